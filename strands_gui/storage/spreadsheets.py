"""CSV as a spreadsheet reads it."""

import csv
import io
from collections.abc import Iterable, Sequence


def as_text(value: str) -> str:
    return f"'{value}" if value.startswith(("=", "+", "-", "@")) else value  # or a spreadsheet would run it


def csv_bytes(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([columns, *rows])
    return buffer.getvalue().encode("utf-8-sig")

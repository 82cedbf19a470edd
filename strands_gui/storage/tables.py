"""A table's players and rounds, kept from one board to the next, and its scores as a spreadsheet."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, locked, read_bytes, write_bytes
from strands_gui.core.folders import data_folder
from strands_gui.core.forms import UNFIT
from strands_gui.storage.naming import SCORE_COLUMNS, check_export_target
from strands_gui.storage.spreadsheets import as_text, csv_bytes

VERSION = 1
_LIMIT = 20 * MEGABYTE
Table = TypeVar("Table")


class _Versioned(msgspec.Struct):
    version: int


class TableFile(Generic[Table]):
    """`form` is a dataclass whose every field has a default."""

    def __init__(self, game: str, form: type[Table], tell: Callable[[str], object]) -> None:
        self._path, self._form, self._tell = data_folder() / f"{game}-table.json", form, tell

    def load(self) -> Table:
        """A damaged file is set aside, and the player is told."""
        if not self._path.exists():
            return self._form()
        data = read_bytes(self._path, _LIMIT)
        try:
            document = json.loads(data)
            if msgspec.convert(document, _Versioned).version <= VERSION:
                return msgspec.convert(document, self._form)
        except (ValueError, *UNFIT):
            write_bytes(aside := self._path.with_suffix(".damaged"), data)
            self._store(self._form())
            self._tell(f"The table’s scores were damaged, so it starts anew. The old file is kept as {aside}.")
            return self._form()
        raise InputError(f"{self._path} was written by a newer version of this app. Update the app to use the table.")

    def update(self, change: Callable[[Table], Table]) -> Table:
        """Change what is stored now, so that another running copy's rounds are kept."""
        with locked(self._path):
            if (new := change(old := self.load())) != old:
                self._store(new)
        return new

    def _store(self, table: Table) -> None:
        data = json.dumps({"version": VERSION} | msgspec.to_builtins(table)).encode()
        if len(data) > _LIMIT:
            raise InputError(f"The table’s lists are over the limit of {_LIMIT // MEGABYTE} MB. Shorten them.")
        write_bytes(self._path, data)


def export_scores(rows: Iterable[Sequence[int | str]], path: Path, inputs: Iterable[Path | None] = ()) -> None:
    """Each row has a value for each of SCORE_COLUMNS."""
    check_export_target(path, inputs)
    cells = ([_as_typed(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    write_bytes(path, csv_bytes(SCORE_COLUMNS, cells))


def _as_typed(text: str) -> str:
    """A spreadsheet would also make a number of 007, a date of 3/4 and a switch of TRUE."""
    return f"'{text}" if text[:1].isdigit() or text.upper() in ("TRUE", "FALSE") else as_text(text)

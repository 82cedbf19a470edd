"""Reading a small JSON file that the app can do without."""

from pathlib import Path
from typing import TypeVar

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, read_bytes
from strands_gui.core.forms import UNFIT

Record = TypeVar("Record")


def read_record(path: Path, form: type[Record], limit: int = MEGABYTE) -> Record | None:
    """None if it is missing, damaged or too large."""
    try:
        return msgspec.json.decode(read_bytes(path, limit), type=form)
    except (InputError, msgspec.DecodeError, *UNFIT):
        return None

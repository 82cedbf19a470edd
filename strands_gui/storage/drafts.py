"""The words of a puzzle that is being made, kept until next time."""

from pathlib import Path

import msgspec

from strands_gui.core.files import make_folder, write_bytes
from strands_gui.core.folders import data_folder
from strands_gui.games.types import Json
from strands_gui.storage.records import read_record

VERSION = 1


def _path(game: str) -> Path:
    return data_folder() / f"{game}-draft.json"


def keep_draft(game: str, draft: Json) -> None:
    make_folder(data_folder())
    write_bytes(_path(game), msgspec.json.encode({"version": VERSION} | draft))


def last_draft(game: str) -> Json:
    """Empty if there is none that can be read."""
    return read_record(_path(game), Json) or {}

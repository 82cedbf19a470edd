"""The puzzle that comes back after a restart or a crash."""

from pathlib import Path

from strands_gui.core.files import make_folder, read_bytes
from strands_gui.core.folders import data_folder
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.inputs import MAX_FILE_BYTES


def _path() -> Path:
    return data_folder() / f"last{saved.SUFFIX}"


def has_last_puzzle() -> bool:
    return _path().is_file()


def last_kept() -> float | None:
    """When the app was last used, in seconds since 1970."""
    return _path().stat().st_mtime if has_last_puzzle() else None


def keep_last_puzzle(state: State) -> None:
    make_folder(data_folder())
    saved.save(state, _path())


def load_last_puzzle() -> State:
    return saved.unpack(read_bytes(_path(), MAX_FILE_BYTES), "Your last puzzle")

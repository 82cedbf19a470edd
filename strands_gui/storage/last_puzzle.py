"""The puzzle that comes back after a restart or a crash. Its picture is the history's, so it goes when that does."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder, read_bytes, write_bytes
from strands_gui.core.folders import data_folder
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import history_file
from strands_gui.storage.inputs import MAX_FILE_BYTES

_NAME = "Your last puzzle"


def _path() -> Path:
    return data_folder() / f"last{saved.SUFFIX}"


def has_last_puzzle() -> bool:
    return _path().is_file()


def last_kept() -> float | None:
    """When the app was last used, in seconds since 1970."""
    return _path().stat().st_mtime if has_last_puzzle() else None


def keep_last_puzzle(state: State) -> None:
    make_folder(data_folder())
    saved.save(state.without_picture(), _path())


def load_last_puzzle() -> State:
    state = saved.unpack(read_bytes(_path(), MAX_FILE_BYTES), _NAME)
    if state.picture is None and state.was_read and history_file().exists():
        with suppress(InputError):
            if (kept := entries.load(entries.board_of(state))).tiles() == state.tiles():
                return replace(state, picture=kept.picture, spots=kept.spots, corrected=kept.corrected)
    return state


def remove_last_picture() -> None:
    """Earlier releases kept the whole picture in the file itself."""
    if not has_last_puzzle() or not (data := read_bytes(_path(), MAX_FILE_BYTES)):
        return
    try:
        state = saved.unpack(data, _NAME, with_picture=False)
    except InputError:
        write_bytes(_path(), b"")  # not deleted, so that whoever is opening it is still told of the damage
        return
    if state.spots:
        keep_last_puzzle(state)

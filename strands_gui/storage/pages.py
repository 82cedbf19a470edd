"""Files as the pages of a document."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.core.text import WESTERN
from strands_gui.session.page import Page, bound_together
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.inputs import PICTURE_SUFFIXES, PUZZLE_SUFFIXES, items_in_file


def pages_in(paths: Sequence[Path], game: str | None = None, code_page: str = WESTERN) -> list[Page]:
    """A folder stands for the pictures and puzzles in it."""
    files = [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]
    if not files:
        raise InputError("That folder holds no pictures or puzzles. Choose another.")
    return bound_together(
        Page(item.source, item.open, file.absolute() if item.source.lower().endswith(saved.SUFFIX) else None)
        for file in files
        for item in items_in_file(file, game, code_page)
    )


def shelved(state: State) -> Callable[[], State]:
    return partial(saved.unpack, saved.pack(state), state.name, state.origin)


def _files_in(folder: Path) -> list[Path]:
    """Not the hidden ones, such as the `._shot.png` that macOS leaves beside each file on a memory stick."""
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in PICTURE_SUFFIXES + PUZZLE_SUFFIXES)

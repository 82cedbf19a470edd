"""Several puzzles opened together. Each is read only when wanted, so a large pile takes little memory."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.inputs import PICTURE_SUFFIXES, PUZZLE_SUFFIXES, Item, items_in_file


class Pile:
    def __init__(self, items: Sequence[Item]) -> None:
        self._items = list(items)

    @classmethod
    def of_files(cls, paths: Sequence[Path], game: str | None = None) -> "Pile":
        """A folder stands for the pictures and puzzles in it."""
        files = [file for path in paths for file in (_files_in(path) if path.is_dir() else [path])]
        if not files:
            raise InputError("That folder holds no pictures or puzzles. Choose another.")
        return cls([item for file in files for item in items_in_file(file, game)])

    def __len__(self) -> int:
        return len(self._items)

    def source(self, position: int) -> str:
        return self._items[position].source

    def open(self, position: int) -> State:
        return self._items[position].open()

    def keep(self, position: int, state: State) -> None:
        """Remember the player's edits, with the picture packed small."""
        source = self.source(position)
        self._items[position] = Item(source, partial(saved.unpack, saved.pack(state), source, state.origin))


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in PICTURE_SUFFIXES + PUZZLE_SUFFIXES)

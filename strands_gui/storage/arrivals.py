"""Pictures that arrive in a folder, such as the one that a phone's screenshots are synced to.

The folder is listed anew on each look, because network and cloud drives send no news of changes.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.session.state import State
from strands_gui.storage.inputs import PICTURE_SUFFIXES, items_in_file
from strands_gui.storage.naming import is_own_export

MOST_TRIED = 20  # of pictures that come at once, as when a whole album is synced
_MOST_FOLLOWED = 200  # only the latest files are checked for being written again, so a large folder costs little


class _Stamp(NamedTuple):
    changed: float
    size: int


class WatchedFolder:
    def __init__(self, path: Path, since: float | None = None) -> None:
        """The pictures that are there at the first look count as arrivals only if they are later than `since`."""
        self.path, self._since = path, since
        self._stamps: dict[str, _Stamp] | None = None  # the oldest first
        self._unsettled: set[str] = set()

    def arrivals(self) -> list[Path]:
        """New pictures that have not changed since the last look, the oldest first. Each version is given once."""
        names = _names(self.path)
        if self._stamps is None:
            self._stamps, since = _stamps(self.path, names), self._since
            self._unsettled = {name for name, stamp in self._stamps.items() if since and stamp.changed > since}
            return []
        followed = names.intersection(list(self._stamps)[-_MOST_FOLLOWED:]) | (names & self._unsettled)
        stamps = _stamps(self.path, followed | (names - self._stamps.keys()))
        changed = {name: stamp for name, stamp in stamps.items() if stamp != self._stamps.get(name)}
        settled = [name for name, stamp in stamps.items() if name in self._unsettled - changed.keys() and stamp.size]
        for name in changed:
            self._stamps.pop(name, None)
        self._stamps |= changed
        self._unsettled = set(changed)
        return [self.path / name for name in settled[-MOST_TRIED:]]


def board_on(picture: Path) -> State | None:
    """None for any other picture, for one that is cut off, and for an export of our own."""
    if is_own_export(picture):
        return None
    item = next(items_in_file(picture))
    with suppress(InputError):
        return item.open() if item.is_picture else None
    return None


def newest_board(folder: Path, job: Job) -> State:
    for picture in newest_pictures(folder):
        job.out_of_time()  # raises after Cancel
        if state := board_on(picture):
            return state
    raise InputError(f"None of the latest pictures in {folder} shows a board. Check that your phone has synced.")


def newest_pictures(folder: Path) -> list[Path]:
    return [folder / name for name in reversed(_stamps(folder, _names(folder)))][:MOST_TRIED]


def _names(folder: Path) -> set[str]:
    """Sync programs write to a hidden name, or one with an ending of their own, until a file is whole."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each of thousands of files is slow)
    except OSError as error:
        raise InputError(
            f"Cannot look into {folder}: {error.strerror}. Choose the screenshots’ folder again."
        ) from error
    return {name for name in names if name.lower().endswith(PICTURE_SUFFIXES) and not name.startswith((".", "~"))}


def _stamps(folder: Path, names: Iterable[str]) -> dict[str, _Stamp]:
    stamps = {}
    for name in names:
        with suppress(OSError):  # it was moved away meanwhile
            status = (folder / name).stat()
            stamps[name] = _Stamp(status.st_mtime, status.st_size)
    return dict(sorted(stamps.items(), key=lambda item: (item[1], item[0])))

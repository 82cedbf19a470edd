"""Pictures that arrive in a folder, such as the one that a phone's screenshots are synced to.

The folder is listed anew on each look, because network and cloud drives send no news of changes.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from strands_gui.core.errors import InputError, explained
from strands_gui.core.job import Job
from strands_gui.session.state import State
from strands_gui.storage.inputs import PICTURE_SUFFIXES
from strands_gui.storage.naming import is_own_export
from strands_gui.storage.reading import NoBoardError, read_state

MOST_TRIED = 20  # of pictures that come at once, as when a whole album is synced
_MOST_FOLLOWED = 200  # only the latest files are checked for being written again, so a large folder costs little
_LONGEST_WAIT = 60  # looks


class _Stamp(NamedTuple):
    changed: float
    size: int


class WatchedFolder:
    def __init__(self, path: Path, since: float | None = None) -> None:
        """The pictures that are there at the first look count as arrivals only if they are later than `since`."""
        self.path, self._since = path, since
        self._stamps: dict[str, _Stamp] | None = None  # the oldest first
        self._unsettled: set[str] = set()
        self._looks = 0
        self.passed_over = 0  # at the last look, for having come with too many later ones
        self._retries: dict[str, tuple[int, int]] = {}  # by file: the look that it is due at, and its wait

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
        self._unsettled, self._looks = set(changed), self._looks + 1
        self._retries = {name: retry for name, retry in self._retries.items() if name in names - changed.keys()}
        self.passed_over = len(settled[:-MOST_TRIED])
        due = [name for name, (look, _) in self._retries.items() if look == self._looks]
        return [self.path / name for name in (*due, *settled[-MOST_TRIED:])]

    def try_again(self, picture: Path) -> None:
        """Give it again, ever more seldom. A cloud's placeholder is filled with no change to its stamp."""
        _, wait = self._retries.pop(picture.name, (0, 1))
        self._retries[picture.name] = self._looks + wait, min(2 * wait, _LONGEST_WAIT)


def board_on(path: Path) -> State | None:
    """None for a picture of anything else, and for an export of our own. A file that will not load raises."""
    from strands_gui.vision.loading import load_picture

    if is_own_export(path):
        return None
    picture = load_picture(path)
    try:
        return read_state(picture, origin=path)
    except NoBoardError:
        return None
    except Exception as error:  # another try would fail alike
        explained(error)
        return None


def newest_boards(folder: Path, job: Job) -> list[State]:
    """The latest that is plainly a game, and then any later one that may be."""
    boards: list[State] = []
    for picture in newest_pictures(folder):
        job.out_of_time()  # raises after Cancel
        with suppress(InputError):
            if (state := board_on(picture)) and state.plainly_a_game:
                return [state, *boards]
            boards = boards or ([state] if state else [])
    if not boards:
        raise InputError(f"None of the latest pictures in {folder} shows a board. Check that your phone has synced.")
    return boards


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

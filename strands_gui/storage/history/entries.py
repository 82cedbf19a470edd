"""Listing, finding, keeping and deleting the history's entries. Each holds a saved puzzle with a small picture."""

import hashlib
import json
import sqlite3
import time
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Cell
from strands_gui.core.job import Job
from strands_gui.games.display import NO_TILE, View
from strands_gui.session.carrying import differ_by_corrections
from strands_gui.session.playing import shown
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.storage.history.database import history_file, remove_damaged_copy, transact
from strands_gui.storage.history.losses import Loss, name_of, note_loss
from strands_gui.storage.history.pictures import packed, unpacked
from strands_gui.storage.history.schema import Pictured

_LETTERS_PER_MISREAD = 16  # two readings of 48 letters may differ in 3 and still be one board
_MOST_CORRECTED = 2
_MOST_HIDDEN = 0.25  # the share of a board that may be unknown in either
_LIST = "SELECT board, opened, game, title, standing, finished, hints FROM puzzles ORDER BY opened DESC"
_LOAD = "SELECT CAST(saved AS BLOB), pictured, finished FROM puzzles WHERE board = ?"
_PICTURED_BEYOND = "SELECT board FROM puzzles WHERE pictured > ?"
_ADD = """
INSERT OR IGNORE INTO puzzles (board, opened, game, title, standing, digest, saved) VALUES (?, ?, ?, '', '', '', '')
"""
_UPDATE = """
UPDATE puzzles SET title = ?, standing = ?, finished = ?, hints = ?, digest = ?, saved = ?, pictured = ? WHERE board = ?
"""
_ENTRY = "That entry of your history"


@dataclass(frozen=True, slots=True)
class Listed:
    board: str
    opened: float  # for the first time, in seconds since 1970
    game: str
    title: str
    standing: str
    finished: str  # the day, in ISO 8601
    hints: int

    @property
    def name(self) -> str:
        return name_of(self.board, self.title)


def board_of(state: State) -> str:
    """The name that a board is known by: its game and its letters."""
    return f"{state.game.name} {state.game.memory.known_as(state.puzzle)}"


def digest_of(state: State) -> str:
    """It changes with the player's progress, and not with the picture."""
    return hashlib.sha256(json.dumps([state.puzzle_json(), state.progress_json()]).encode()).hexdigest()


def stored_digest(board: str) -> str | None:
    row = transact(lambda database: database.execute("SELECT digest FROM puzzles WHERE board = ?", [board]).fetchone())
    return row[0] if row else None


def listing() -> list[Listed]:
    """The latest first."""
    rows = transact(lambda database: database.execute(_LIST).fetchall()) if history_file().exists() else []
    return [Listed(*row) for row in rows if tuple(map(type, row)) == (str, float, str, str, str, str, int)]


def has_pictures() -> bool:
    return history_file().exists() and bool(
        transact(lambda database: database.execute(_PICTURED_BEYOND, [Pictured.NOT]).fetchone())
    )


def load(board: str, with_picture: bool = True) -> State:
    row = transact(lambda database: database.execute(_LOAD, [board]).fetchone())
    if row is None:
        raise InputError("That puzzle is no longer in your history. Open its picture again instead.")
    return _state(row, with_picture)


def _state(row: tuple[bytes, int, str], with_picture: bool) -> State:
    data, pictured, finished = row
    if with_picture and pictured == Pictured.BOARD:
        state = unpacked(data, _ENTRY)
    else:
        state = saved.unpack(data, _ENTRY, with_picture=with_picture)
    state = replace(state, progress=replace(state.progress, finished=finished))  # version 1 had it in the row alone
    return state if with_picture else state.without_picture()


def earlier_than(state: State, may_be_misread: bool) -> State | None:
    """What is known of this board, if anything."""
    board = board_of(state)
    known = {entry.board: entry for entry in listing()}
    if may_be_misread and board not in known:
        board = next((other for other in known if nearly_same(board, other) or _corrects(other, state, board)), board)
    if board not in known:
        return None
    try:
        earlier = load(board, with_picture=False)
    except InputError:
        if stored_digest(board) is not None:  # so it is the entry that is damaged
            note_loss(Loss(None, (known[board].name,)))
            delete([board])
        return None
    return earlier if _shape(earlier) ^ _shape(state) <= earlier.corrected else None


def _corrects(other: str, state: State, board: str) -> bool:
    """Whether it is this reading as the player corrected it. One letter of a hive is too many for `nearly_same`."""
    if len(board) != len(other) or (Counter(board) - Counter(other)).total() > _MOST_CORRECTED:
        return False
    with suppress(InputError):
        earlier = load(other, with_picture=False)
        few = len(earlier.corrected) <= _MOST_CORRECTED  # on a board typed cell by cell, all count as corrected
        return earlier.game is state.game and few and differ_by_corrections(earlier, state)
    return False


def _shape(state: State) -> set[Cell]:
    """The same letters may come again with other squares to fill."""
    return {cell for cell, tile in state.tiles().items() if tile != NO_TILE}


def nearly_same(board: str, other: str) -> bool:
    if len(board) != len(other) or board.partition(" ")[0] != other.partition(" ")[0]:
        return False
    differing = [pair for pair in zip(board, other, strict=True) if pair[0] != pair[1]]
    if len(differing) > len(board) * _MOST_HIDDEN:
        return False
    misread = sum(UNKNOWN not in pair for pair in differing)
    return misread * _LETTERS_PER_MISREAD <= sum(map(str.isupper, board))


def keep(state: State, formerly: str | None = None) -> None:
    """Add the board or bring it up to date. `formerly` is its name before a letter was corrected."""
    board, row = board_of(state), _row(state)

    def write(database: sqlite3.Connection) -> None:
        if formerly not in (None, board):
            database.execute("UPDATE OR IGNORE puzzles SET board = ? WHERE board = ?", [board, formerly])
            database.execute("DELETE FROM puzzles WHERE board = ?", [formerly])
        database.execute(_ADD, [board, time.time(), state.game.name])
        database.execute(_UPDATE, [*row, board])

    transact(write)


def _row(state: State) -> tuple[object, ...]:
    title, progress = state.game.memory.title(state.puzzle), state.progress
    standing = shown(state, None, View(hints_only=True)).standing if progress else ""
    pictured = Pictured.BOARD if state.picture else Pictured.NOT
    return title, standing, progress.finished, len(progress.hints), digest_of(state), packed(state), pictured


def delete(boards: Collection[str]) -> None:
    transact(lambda database: database.executemany("DELETE FROM puzzles WHERE board = ?", zip(boards)))
    remove_damaged_copy()  # it may hold them too


def tidy(most: Pictured, job: Job) -> None:
    """Write anew each entry that has more of its picture than that. One at a time, so that it can stop anywhere."""
    if history_file().exists():
        for (board,) in transact(lambda database: database.execute(_PICTURED_BEYOND, [most]).fetchall()):
            job.out_of_time()  # raises after Cancel
            transact(partial(_write_anew, board, most))
        if most is Pictured.NOT:
            remove_damaged_copy()


def _write_anew(board: str, most: Pictured, database: sqlite3.Connection) -> None:
    """A damaged picture costs only itself. Of a damaged entry nothing is kept, as its picture may be whole."""
    for row in database.execute(f"{_LOAD} AND pictured > ?", [board, most]).fetchall():
        for with_picture in (most is Pictured.BOARD, False):
            with suppress(InputError):
                database.execute(_UPDATE, [*_row(_state(row, with_picture)), board])
                return
        database.execute("UPDATE puzzles SET saved = x'', pictured = ? WHERE board = ?", [Pictured.NOT, board])

"""The history's SQLite file: its version, its transactions, and rescuing what is whole when a part is damaged."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.files import locked
from strands_gui.core.folders import data_folder

VERSION = 1
Result = TypeVar("Result")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_SCHEMA = f"""
PRAGMA auto_vacuum = FULL;
BEGIN;
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY, board TEXT NOT NULL UNIQUE, opened REAL NOT NULL,
    game TEXT NOT NULL, title TEXT NOT NULL, standing TEXT NOT NULL, digest TEXT NOT NULL, saved BLOB NOT NULL
);
CREATE INDEX listing ON puzzles (opened, board, game, title, standing);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def history_file() -> Path:
    return data_folder() / "history.sqlite"


def transact(work: Callable[[sqlite3.Connection], Result]) -> Result:
    """Do the work whole or not at all. The lock also keeps another copy out while a damaged file is replaced."""
    path = history_file()
    try:
        with locked(path):
            try:
                with _opened(path) as database:
                    return work(database)
            except sqlite3.DatabaseError as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DAMAGE:
                    raise
            _rescue(path)
            with _opened(path) as database:
                return work(database)
    except (sqlite3.Error, OSError) as error:
        raise InputError(f"Cannot use the history in {path}: {error}. Check the disk, or turn history off.") from error


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path)
    database.text_factory = lambda text: text.decode(errors="replace")  # a damaged title must not stop the listing
    return database


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(_connect(path)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise InputError("Your history was written by a newer version of this app. Update the app to use it.")
        if not version:
            database.executescript(_SCHEMA)
        database.execute("PRAGMA secure_delete = ON")  # a deleted picture leaves the file
        with database:
            yield database


def _rescue(path: Path) -> None:
    """Copy each row that can be read into a new file. The old one is kept beside it."""
    fresh = path.with_suffix(".rescued")
    fresh.unlink(missing_ok=True)
    with closing(_connect(path)) as old, _opened(fresh) as new:
        for number in _row_numbers(old):
            with suppress(sqlite3.DatabaseError):
                rows = old.execute("SELECT * FROM puzzles WHERE id = ?", [number]).fetchall()
                new.executemany("INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    path.replace(path.with_suffix(".damaged"))
    fresh.replace(path)


def _row_numbers(database: sqlite3.Connection) -> set[int]:
    """Both the table and its index have them, and either may be the damaged part."""
    numbers: set[int] = set()
    for source in ("INDEXED BY listing ORDER BY opened", "NOT INDEXED"):
        with suppress(sqlite3.DatabaseError):
            for (number,) in database.execute(f"SELECT id FROM puzzles {source}"):
                numbers.add(number)
    return numbers


def erase() -> None:
    """Remove the whole history, and any damaged file that was set aside."""
    path = history_file()
    try:
        with locked(path):
            for file in (path, path.with_suffix(".damaged")):
                file.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot delete {path}: {error}. Check that you may change that folder.") from error

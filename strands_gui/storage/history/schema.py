"""The history's table, and its versions."""

import sqlite3
from enum import IntEnum
from pathlib import Path

from strands_gui.core.errors import InputError

VERSION = 2
PAGE_BYTES = 4096
_LAST_VERSION = 127  # no release will pass it, so a higher number is a damaged header


class Pictured(IntEnum):
    NOT = 0
    BOARD = 1
    WHOLLY = 2  # as version 1 kept it, until `entries.tidy` has been by


_SINCE_VERSION_2 = (
    f"pictured INTEGER NOT NULL DEFAULT {Pictured.WHOLLY}",
    "finished TEXT NOT NULL DEFAULT ''",  # the day
    "hints INTEGER NOT NULL DEFAULT 0",
)
_LISTING = "CREATE INDEX listing ON puzzles (opened, board, game, title, standing, finished, hints)"
_CREATE = f"""
PRAGMA page_size = {PAGE_BYTES};
PRAGMA auto_vacuum = FULL;
BEGIN;
CREATE TABLE puzzles (
    id INTEGER PRIMARY KEY, board TEXT NOT NULL UNIQUE, opened REAL NOT NULL,
    game TEXT NOT NULL, title TEXT NOT NULL, standing TEXT NOT NULL, digest TEXT NOT NULL, saved BLOB NOT NULL,
    {", ".join(_SINCE_VERSION_2)}
);
{_LISTING};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_FROM_VERSION_1 = f"""
BEGIN;
{" ".join(f"ALTER TABLE puzzles ADD COLUMN {column};" for column in _SINCE_VERSION_2)}
UPDATE puzzles SET finished = date(opened, 'unixepoch', 'localtime') WHERE standing = 'Finished';
DROP INDEX listing;
{_LISTING};
PRAGMA user_version = {VERSION};
COMMIT;
"""


class DamagedError(Exception):
    """Damage that SQLite itself does not notice."""


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path)
    database.text_factory = lambda text: text.decode(errors="replace")  # a damaged title must not stop the listing
    return database


def create(database: sqlite3.Connection) -> None:
    database.executescript(_CREATE)


def bring_up_to_date(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if not 0 < version <= _LAST_VERSION:
        raise DamagedError
    if version > VERSION:
        raise InputError("Your history was written by a newer version of this app. Update the app to use it.")
    if version == 1:
        database.executescript(_FROM_VERSION_1)

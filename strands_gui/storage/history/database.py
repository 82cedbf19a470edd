"""The history's SQLite file: its transactions, and replacing it when it is damaged."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.files import locked
from strands_gui.core.folders import data_folder
from strands_gui.storage.history import schema
from strands_gui.storage.history.losses import loss_file, note_loss

Result = TypeVar("Result")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)  # the last for a garbled schema
_ASIDE, _FRESH, _SCRATCH = _COPIES = (".damaged", ".rescued", ".rescuing")


def history_file() -> Path:
    return data_folder() / "history.sqlite"


def transact(work: Callable[[sqlite3.Connection], Result]) -> Result:
    """Do the work whole or not at all. The lock also keeps another copy out while a damaged file is replaced."""
    path = history_file()
    try:
        with locked(path):
            try:
                return _done(work, path)
            except (sqlite3.DatabaseError, schema.DamagedError, UnicodeDecodeError) as error:
                if not _is_damage(error, path):
                    raise
            _replace_with_what_is_whole(path)
            return _done(work, path)
    except (sqlite3.Error, OSError) as error:
        raise InputError(f"Cannot use the history in {path}: {error}. Check the disk, or turn history off.") from error


def check() -> None:
    """Look at every page, where other work finds damage only in those that it needs."""

    def looked_over(database: sqlite3.Connection) -> None:
        if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise schema.DamagedError

    if history_file().exists():
        transact(looked_over)


def erase() -> None:
    """Remove the whole history, with all that damage left beside it."""
    _remove(history_file(), history_file().with_name("history.sqlite-journal"), loss_file())


def remove_damaged_copy() -> None:
    _remove()


def _done(work: Callable[[sqlite3.Connection], Result], path: Path) -> Result:
    prepare = schema.bring_up_to_date if path.exists() else schema.create
    with closing(schema.connect(path)) as database:
        prepare(database)
        if path.stat().st_size % schema.PAGE_BYTES:  # SQLite would read the rest of a page that is cut off as zeros
            raise schema.DamagedError
        database.execute("PRAGMA secure_delete = ON")  # a deleted picture leaves the file
        with database:
            return work(database)


def _is_damage(error: Exception, path: Path) -> bool:
    if not isinstance(error, sqlite3.DatabaseError):
        return True
    code = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF in _DAMAGE or (code == sqlite3.SQLITE_READONLY and os.access(path, os.W_OK))  # by its header


def _replace_with_what_is_whole(path: Path) -> None:
    from strands_gui.storage.history.rescue import rescue

    fresh, scratch = path.with_suffix(_FRESH), path.with_suffix(_SCRATCH)
    fresh.unlink(missing_ok=True)
    try:
        note_loss(rescue(path, fresh, scratch))
        path.replace(path.with_suffix(_ASIDE))
        fresh.replace(path)
    finally:
        for file in (fresh, scratch):
            file.unlink(missing_ok=True)


def _remove(*files: Path) -> None:
    path = history_file()
    try:
        with locked(path):
            for file in (*files, *map(path.with_suffix, _COPIES)):
                file.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot delete {path}: {error}. Check that you may change that folder.") from error

"""Getting every entry that can still be read out of a damaged history.

SQLite gives up on a whole file for one bad byte on the way to its rows. So a copy gets a sound first page, which holds
the header and the schema, and each page of rows is then read as if it were the whole table.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.storage import saved
from strands_gui.storage.history.losses import Loss, name_of
from strands_gui.storage.history.schema import PAGE_BYTES, connect, create

# From SQLite's file format.
_PAGE_COUNT = slice(28, 32)  # in the header; with 0 there, the file's size is taken
_PAGE_OF_ROWS, _ROW_COUNT = 0x0D, slice(3, 5)
_UNREADABLE = (sqlite3.DatabaseError, UnicodeError, MemoryError)


def rescue(damaged: Path, fresh: Path, scratch: Path) -> Loss:
    """Fill a new file from the damaged one, which stays as it is."""
    with closing(connect(fresh)) as new:
        create(new)
        (root,) = new.execute("SELECT rootpage FROM sqlite_master WHERE name = 'puzzles'").fetchone()
        first_page, data = bytearray(fresh.read_bytes()[:PAGE_BYTES]), damaged.read_bytes()
        first_page[_PAGE_COUNT] = bytes(4)
        scratch.write_bytes(first_page + data[PAGE_BYTES:] + bytes(-len(data) % PAGE_BYTES))
        listed, all_listed = _listed(scratch)
        with new:
            for start in range(PAGE_BYTES, len(data), PAGE_BYTES):
                for row in filter(_opens, _rows_on(data[start : start + PAGE_BYTES], scratch, root)):
                    new.execute(f"INSERT OR IGNORE INTO puzzles VALUES ({', '.join('?' * len(row))})", row)
        rescued = {board for (board,) in new.execute("SELECT board FROM puzzles")}
    lost = tuple(name for board, name in listed.items() if board not in rescued)
    return Loss(len(rescued), lost, maybe_more=not all_listed)


def _listed(file: Path) -> tuple[dict[str, str], bool]:
    """Each entry's name by its board, from the index, and whether that could be read to its end."""
    names = {}
    with suppress(*_UNREADABLE), closing(connect(file)) as database:
        for board, title in database.execute("SELECT board, title FROM puzzles INDEXED BY listing ORDER BY opened"):
            names[board] = name_of(str(board), str(title))
        return names, True
    return names, False


def _rows_on(page: bytes, file: Path, root: int) -> Iterator[tuple[object, ...]]:
    if page[0] != _PAGE_OF_ROWS:
        return
    with file.open("r+b") as copy:
        copy.seek((root - 1) * PAGE_BYTES)
        copy.write(page.ljust(PAGE_BYTES, b"\0"))
    with closing(connect(file)) as database:
        for place in range(min(int.from_bytes(page[_ROW_COUNT]), PAGE_BYTES // 4)):
            with suppress(*_UNREADABLE):
                yield from database.execute("SELECT * FROM puzzles NOT INDEXED LIMIT 1 OFFSET ?", [place]).fetchall()


def _opens(row: tuple[object, ...]) -> bool:
    if tuple(map(type, row[:7])) != (int, str, float, str, str, str, str) or not isinstance(data := row[7], bytes):
        return False
    with suppress(InputError):
        return bool(saved.unpack(data, "The entry", with_picture=False))
    return False

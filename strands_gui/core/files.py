"""Reading and writing files so that every failure is explained and none leaves half a file."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from strands_gui.core.errors import InputError

MEGABYTE = 1_000_000


@contextmanager
def _reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError as error:
        raise InputError(f"There is no file {path}. Check the name and the folder.") from error
    except IsADirectoryError as error:
        raise InputError(f"{path} is a folder. Choose the files in it.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Choose a file that you may open.") from error


def read_head(path: Path, size: int) -> bytes | None:
    """The first bytes of a file, or None for a pipe, which can be read only once."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 (these two never raise)
        return None
    with _reading(path) as file:
        return file.read(size)


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, refused unread when it is over `limit` bytes."""
    with _reading(path) as file:
        size = os.fstat(file.fileno()).st_size
        data = b"" if size > limit else file.read(size + 1 if size else limit + 1)
    check_file_size(path, max(size, len(data)), limit)
    return data


def check_file_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"{path.name} is over the limit of {limit // MEGABYTE} MB. Use a smaller file.")


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot make the folder {path}: {error.strerror}. Choose a place that is writable."
        ) from error


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step, or leave it as it was."""
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Choose a folder that exists, is writable and has room."
        ) from error

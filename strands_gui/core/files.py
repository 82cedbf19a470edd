"""Reading and writing files so that every failure is explained and none leaves half a file."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from strands_gui.core.errors import InputError

MEGABYTE = 1_000_000
_DRAFTS = "." + "[0-9a-f]" * 12 + ".part"
_ABANDONED_AFTER = 600  # seconds; a younger draft may be another running copy's
_LOCK_PATIENCE = 10  # seconds


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except InputError:
        raise
    except FileNotFoundError as error:
        raise InputError(f"There is no file {path}. Check the name and the folder.") from error
    except OSError as error:
        if os.path.isdir(path):  # noqa: PTH112 (it never raises); Windows calls this a matter of permission
            raise InputError(f"{path} is a folder. Choose the files in it.") from error
        raise InputError(f"Cannot read {path}: {error.strerror}. Choose a file that you may open.") from error
    except ValueError as error:
        raise InputError(f"{str(path)!r} cannot be the name of a file. Check the name.") from error


def read_head(path: Path, size: int) -> bytes | None:
    """The first bytes of a file, or None for a pipe, which can be read only once."""
    if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113 (these two never raise)
        return None
    with reading(path) as file:
        return file.read(size)


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, refused unread when it is over `limit` bytes."""
    with reading(path) as file:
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
    """Replace the file in one step, or leave it as it was. It keeps its permissions, and a link to it stays a link."""
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[BinaryIO]:
    """`write_bytes` for content that comes in parts. An error on the way leaves the file as it was.

    One that is not `durable` is written without waiting for the disk, and a power cut may damage it.
    """
    try:
        is_stream = path.exists() and not path.is_file()  # a pipe or a device cannot be replaced
        with path.open("wb") if is_stream else _draft_of(Path(os.path.realpath(path)), durable) as file:
            yield file
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Choose a folder that exists, is writable and has room."
        ) from error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other running copies from changing a file between our reading and our writing it."""
    from filelock import FileLock

    make_folder(path.parent)
    try:
        held = FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_PATIENCE).acquire()
    except TimeoutError as error:
        raise InputError(f"Another running copy is holding {path}. Close it, then try again.") from error
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Make its folder writable.") from error
    with held:
        yield


@contextmanager
def _draft_of(path: Path, durable: bool) -> Iterator[BinaryIO]:
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    _remove_abandoned_drafts(path.parent)
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # the file is new, or the disk has no permissions
                shutil.copymode(path, draft)
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _remove_abandoned_drafts(folder: Path) -> None:
    """Those that a killed process or a power cut left."""
    for draft in folder.glob(_DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()

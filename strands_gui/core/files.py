"""Reading and writing files so that every failure is explained and none leaves half a file."""

import os
import secrets
from pathlib import Path

from strands_gui.core.errors import InputError

MEGABYTE = 1_000_000


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, refused unread when it is over `limit` bytes."""
    try:
        with path.open("rb") as file:
            too_big = os.fstat(file.fileno()).st_size > limit
            data = b"" if too_big else file.read(limit + 1)
    except FileNotFoundError as error:
        raise InputError(f"There is no file {path}. Check the name and the folder.") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Choose a file that you may open.") from error
    if too_big or len(data) > limit:
        raise InputError(f"{path.name} is over the limit of {limit // MEGABYTE} MB. Use a smaller file.")
    return data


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

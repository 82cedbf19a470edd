"""Keeps an answer in a shared file from being read by accident. It is a wrapper, not a lock."""

import base64
import zlib

from strands_gui.core.errors import InputError

DAMAGED = "The answer in this puzzle is damaged. Ask its maker for the file again."
_MOST_BYTES = 100_000


def seal(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode())).decode("ascii")


def unseal(sealed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.b64decode(sealed), _MOST_BYTES).decode()
    except (ValueError, zlib.error) as error:
        raise InputError(DAMAGED) from error
    if not inflater.eof:
        raise InputError(DAMAGED)
    return text

"""Arrays that are slow to make, kept in the cache and mapped into memory on later runs."""

import json
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder, replacing, write_bytes
from strands_gui.core.folders import cache_folder

Arrays = Mapping[str, np.ndarray]
_CONTENTS = "contents.json"
_PIECE = 1 << 16


def ready_made(name: str, version: str, make: Callable[[], Arrays]) -> Arrays:
    """What `make` gives, made only if the cache lacks this version of it whole. An unwritable cache is done without."""
    folder = cache_folder() / "arrays" / name
    with suppress(OSError, ValueError, KeyError, TypeError, EOFError, SyntaxError):
        return _mapped(folder, version)
    arrays = make()
    with suppress(InputError, OSError):
        _keep(folder, version, arrays)
    return arrays


def _mapped(folder: Path, version: str) -> Arrays:
    """Mapped copy-on-write, as numba would compile each kernel again for a read-only array."""
    checks = json.loads((folder / _CONTENTS).read_bytes())[version]
    files = {key: folder / f"{key}.npy" for key in checks}
    if checks != {key: _checksum(file) for key, file in files.items()}:  # a kernel trusts its indexes, and could crash
        raise ValueError("The cache is damaged.")
    return {key: np.asarray(np.load(file, mmap_mode="c")) for key, file in files.items()}


def _keep(folder: Path, version: str, arrays: Arrays) -> None:
    make_folder(folder)
    checks = {}
    for key, array in arrays.items():
        with replacing(path := folder / f"{key}.npy", durable=False) as file:  # the checksum tells of any damage
            np.save(file, array)
        checks[key] = _checksum(path)
    write_bytes(folder / _CONTENTS, json.dumps({version: checks}).encode())


def _checksum(path: Path) -> int:
    """Read in pieces, since going through the mapping would hold every page in memory."""
    checksum = 0
    with path.open("rb", buffering=0) as file:
        while piece := file.read(_PIECE):
            checksum = zlib.crc32(piece, checksum)
    return checksum

"""Arrays that are slow to make, kept in the cache and mapped into memory on later runs."""

import json
import shutil
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

import numpy as np

from strands_gui.core.caches import key_of, source_key
from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder, replacing, write_bytes
from strands_gui.core.folders import cache_folder

Arrays = Mapping[str, np.ndarray]
_CONTENTS = "contents.json"
_PIECE = 1 << 16


def ready_made(name: str, version: str, make: Callable[[], Arrays]) -> Arrays:
    """What `make` gives, made only if the cache lacks this version of it whole. An unwritable cache is done without.

    `version` tells of the data that `make` reads. Its code has to be in `words`, where any change is noticed.
    """
    key = key_of(version, source_key("core"), source_key("words"), np.__version__)
    folder = cache_folder() / "arrays" / name / key
    with suppress(OSError, ValueError, KeyError, TypeError, EOFError, SyntaxError):
        return _mapped(folder)
    arrays = make()
    with suppress(InputError, OSError):
        _keep(folder, arrays)
    return arrays


def _mapped(folder: Path) -> Arrays:
    """Mapped copy-on-write, as numba would compile each kernel again for a read-only array."""
    checks = json.loads((folder / _CONTENTS).read_bytes())[folder.name]
    files = {key: folder / f"{key}.npy" for key in checks}
    if checks != {key: _checksum(file) for key, file in files.items()}:  # a kernel trusts its indexes, and could crash
        raise ValueError("The cache is damaged.")
    return {key: np.asarray(np.load(file, mmap_mode="c")) for key, file in files.items()}


def _keep(folder: Path, arrays: Arrays) -> None:
    make_folder(folder)
    _drop_other_versions(folder)
    checks = {}
    for key, array in arrays.items():
        with replacing(path := folder / f"{key}.npy", durable=False) as file:  # the checksum tells of any damage
            np.save(file, array)
        checks[key] = _checksum(path)
    write_bytes(folder / _CONTENTS, json.dumps({folder.name: checks}).encode())


def _drop_other_versions(folder: Path) -> None:
    """Each has a folder of its own, so that no running copy maps another's array after checking its own."""
    for path in set(folder.parent.iterdir()) - {folder}:
        with suppress(OSError):  # Windows keeps a file that is mapped
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def _checksum(path: Path) -> int:
    """Read in pieces, since going through the mapping would hold every page in memory."""
    checksum = 0
    with path.open("rb", buffering=0) as file:
        while piece := file.read(_PIECE):
            checksum = zlib.crc32(piece, checksum)
    return checksum

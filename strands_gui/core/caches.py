"""Telling one version of what is cached from another, by the code that makes it."""

import hashlib
import os
import shutil
import sys
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from strands_gui.core.folders import PACKAGE, RESOURCES
from strands_gui.core.release import __version__

KERNEL_LAYERS = ("core", "words", "games")  # a layer imports none above it, so these hold all that a kernel can use
_DIGITS = 16
_VERSIONS_KEPT = 4  # of about 2 MB each, so that a few installed copies can share a cache


def key_of(*parts: object) -> str:
    """Fit for a file's name."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:_DIGITS]


@cache
def source_key(layer: str) -> str:
    digest = hashlib.sha256(__version__.encode())
    for folder, inner, names in os.walk(PACKAGE / layer):
        inner[:] = sorted(set(inner) - {"__pycache__"})
        for name in sorted(names):
            if name.endswith(".py") and name[:-3].isidentifier():  # not an editor's lock or backup
                with open(os.path.join(folder, name), "rb", buffering=0) as file:  # noqa: PTH118, PTH123 (quicker)
                    digest.update(name.encode() + file.read())
    return digest.hexdigest()


def kernel_folder(cache_folder: Path) -> Path:
    """Where the machine code of these sources goes. Asking loads no library."""
    return cache_folder / "compiled" / _kernel_key()


def shipped_kernels() -> Path:
    """What the build of a wheel or a bundle compiled. It is there only if it fits these sources, Python and numba."""
    return kernel_folder(RESOURCES)


def drop_old_kernels(in_use: Path) -> None:
    """Keep the versions that were used last."""
    with suppress(OSError):
        in_use.mkdir(parents=True, exist_ok=True)
        os.utime(in_use)
        others = [path for path in in_use.parent.glob("*" + "[0-9a-f]" * _DIGITS) if path != in_use]
        for path in sorted(others, key=os.path.getmtime, reverse=True)[_VERSIONS_KEPT - 1 :]:
            shutil.rmtree(path, ignore_errors=True)


@cache
def _kernel_key() -> str:
    python = sys.hexversion, sys.platform, getattr(sys, "abiflags", "")
    return key_of(*map(source_key, KERNEL_LAYERS), python, _numba_release())


def _numba_release() -> str | None:
    """The text that holds its version, which would take a fiftieth of a second to look up."""
    with suppress(OSError):
        if (spec := find_spec("numba")) and spec.origin:
            return Path(spec.origin).with_name("_version.py").read_text("utf-8")
    return None

"""The decorator for compiled inner loops. Importing it loads numba, so only kernel modules do."""

import os
from collections.abc import Callable
from typing import TypeVar

from strands_gui.core.folders import cache_folder

os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "kernels"))

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def kernel(function: Function) -> Function:
    """Compile on first use, keep the result in the user's cache, and let other threads run meanwhile."""
    try:
        return numba.njit(cache=True, nogil=True)(function)
    except RuntimeError:  # no folder is writable
        return numba.njit(nogil=True)(function)

"""The decorator for compiled inner loops. Importing it loads numba, so only kernel modules do."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from strands_gui.core.folders import cache_folder

os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "kernels"))

import numba
from numba.core.caching import FunctionCache
from numba.core.config import reload_config

reload_config()  # a program that imported numba first would otherwise cache beside the package

Function = TypeVar("Function", bound=Callable[..., object])


class _ForgivingCache(FunctionCache):
    """numba's own cache raises on a damaged file or a full disk, where compiling again would do."""

    def load_overload(self, *arguments: object) -> object:
        try:
            return super().load_overload(*arguments)
        except Exception:
            logging.getLogger(__name__).warning("Part of the cache was damaged, so it is being made again.")
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *arguments: object) -> None:
        with suppress(Exception):
            super().save_overload(*arguments)


def kernel(function: Function) -> Function:
    """Compile on first use, keep the result in the user's cache, and let other threads run meanwhile."""
    compiled = numba.njit(nogil=True)(function)
    with suppress(RuntimeError):  # no folder is writable
        compiled._cache = _ForgivingCache(function)
    return compiled

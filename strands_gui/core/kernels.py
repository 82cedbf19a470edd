"""The decorator for compiled inner loops. Importing it loads numba, so only kernel modules do."""

import logging
import os
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from strands_gui.core.folders import cache_folder

os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "compiled"))

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.config import reload_config
from numba.core.runtime import rtsys
from numba.core.serialize import dumps
from numba.extending import register_jitable

reload_config()  # a program that imported numba first would otherwise cache beside the package

Function = TypeVar("Function", bound=Callable[..., object])


class _Checksummed(CompileResultCacheImpl):
    """Damaged machine code loads without complaint, and then kills the process."""

    def reduce(self, result: object) -> tuple[int, bytes]:
        data = dumps(super().reduce(result))
        return zlib.crc32(data), data

    def rebuild(self, context: object, stored: tuple[int, bytes]) -> object:
        checksum, data = stored
        if zlib.crc32(data) != checksum:
            raise ValueError("wrong checksum")
        return super().rebuild(context, pickle.loads(data))


class _ForgivingCache(FunctionCache):
    """numba's own cache raises on a damaged file or a full disk, where compiling again would do."""

    _impl_class = _Checksummed

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)  # all that loading needs; numba's own method imports the whole compiler first
        try:
            return self._load_overload(signature, context)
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
    compiled = numba.njit(nogil=True, no_cfunc_wrapper=True)(function)
    with suppress(RuntimeError):  # no folder is writable
        compiled._cache = _ForgivingCache(function)
    return compiled


def inner(function: Function) -> Function:
    """A part of kernels that makes no arrays. It has no entry from Python, so it compiles in half the time."""
    return register_jitable(no_cfunc_wrapper=True, forceinline=True, _nrt=False)(function)

"""The decorator for compiled inner loops. Importing it loads numba, so only kernel modules do."""

import logging
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps
from numba.extending import register_jitable

from strands_gui.core.caches import drop_old_kernels, kernel_folder, key_of, shipped_kernels
from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder, replacing
from strands_gui.core.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., object])
_FOLDER = kernel_folder(cache_folder())
_CHECKSUM_BYTES = 4

drop_old_kernels(_FOLDER)


class _MachineCode(NullCache):
    """A kernel's cache: one file for each set of argument types, with no index for two processes to fight over.

    numba's own watches only the kernel's file, runs damaged code, and imports the whole compiler before it loads any.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"

    def load_overload(self, types: tuple[object, ...], context: Any) -> object:
        rtsys.initialize(context)  # all that loading needs
        path = self._path(types, context)
        try:
            stored = (path if path.exists() else shipped_kernels() / path.name).read_bytes()
        except OSError:
            return None
        data = stored[_CHECKSUM_BYTES:]
        if data and stored.startswith(_checksum(data)):
            with suppress(Exception):  # compiling again always does
                return CompileResult._rebuild(context, *pickle.loads(data))
        logging.getLogger(__name__).warning("Part of the cache was damaged, so it is being made again.")
        return None

    def save_overload(self, types: tuple[object, ...], result: Any) -> None:
        if result.library.has_dynamic_globals:  # it holds this process's addresses
            return
        data = dumps(result._reduce())
        with suppress(InputError):  # the cache cannot be written
            make_folder(_FOLDER)
            with replacing(self._path(types, result.target_context), durable=False) as file:
                file.write(_checksum(data) + data)

    def _path(self, types: tuple[object, ...], context: Any) -> Path:
        processor = context.codegen().magic_tuple()
        key = key_of(self._name, [*map(str, types)], processor, numba.__version__)
        return _FOLDER / f"{self._name.rpartition('.')[2]}-{key}.kernel"


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def kernel(function: Function) -> Function:
    """Compile on first use, keep the result in the user's cache, and let other threads run meanwhile."""
    compiled = numba.njit(nogil=True, no_cfunc_wrapper=True)(function)
    if function.__closure__ is None:  # or its name would not say what it computes
        compiled._cache = _MachineCode(function)
    return compiled


def inner(function: Function) -> Function:
    """A part of kernels that makes no arrays. It has no entry from Python, so it compiles in half the time."""
    return register_jitable(no_cfunc_wrapper=True, forceinline=True, _nrt=False)(function)

"""A network's weights in a safetensors file, mapped and not read. That format's own library cannot do so for numpy."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
_TYPES = {"BF16": "<u2", "F32": "<f4", "I8": "i1"}  # numpy has no bfloat16
_SCALES = ".scales"


class Weights:
    """As its makers give them, in bfloat16, or shrunk to a byte each with a scale for each row."""

    def __init__(self, path: Path) -> None:
        content = np.asarray(np.memmap(path, np.uint8, "r"))
        start = 8 + int.from_bytes(content[:8].tobytes(), "little")
        self._tensors = {
            name: content[start:][slice(*entry["data_offsets"])].view(_TYPES[entry["dtype"]]).reshape(entry["shape"])
            for name, entry in json.loads(content[8:start].tobytes()).items()
            if name != "__metadata__"
        }

    def length(self, name: str) -> int:
        return len(self._tensors[name])

    def rows(self, name: str, which: Any = slice(None)) -> Floats:
        values = _widened(self._tensors[name][which])
        return values * self._tensors[name + _SCALES][which, None] if name + _SCALES in self._tensors else values

    def times(self, name: str, states: Floats, which: slice = slice(None)) -> Floats:
        """Each state's product with each row."""
        products = states @ _widened(self._tensors[name][which]).T
        return products * self._tensors[name + _SCALES][which] if name + _SCALES in self._tensors else products

    def write_shrunk(self, file: BinaryIO, pause: Callable[[], object]) -> None:
        """Every step is exact or rounds as IEEE 754 says, so the file is the same on every computer."""
        tensors: dict[str, NDArray[Any]] = {}
        for name in sorted(self._tensors):
            pause()
            values = self.rows(name)
            if values.ndim == 2:
                scales = tensors[name + _SCALES] = np.maximum(np.abs(values).max(axis=1), 1e-20) / np.float32(127)
                values = np.rint(values / scales[:, None]).astype(np.int8)
            tensors[name] = values
        write_tensors(file, tensors)


def write_tensors(file: BinaryIO, tensors: Mapping[str, NDArray[Any]]) -> None:
    kinds, header, end = {np.dtype(code): kind for kind, code in _TYPES.items()}, {}, 0
    for name, values in tensors.items():
        header[name] = {"dtype": kinds[values.dtype], "shape": values.shape, "data_offsets": [end, end + values.nbytes]}
        end += values.nbytes
    listing = json.dumps(header).encode()
    listing += b" " * (-len(listing) % 8)
    file.write(len(listing).to_bytes(8, "little") + listing)
    for values in tensors.values():
        file.write(values.tobytes())


def _widened(values: NDArray[Any]) -> Floats:
    """A bfloat16 is the top half of a float32."""
    if values.dtype == np.uint16:
        return np.left_shift(values, 16, dtype=np.uint32).view(np.float32)
    return values.astype(np.float32)

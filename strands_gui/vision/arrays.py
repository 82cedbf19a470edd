"""Names for the kinds of array that the readers pass about, and the one test of like size."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.floating]


def alike(sizes: np.ndarray, size: np.ndarray | float, ratio: float = 1.5) -> np.ndarray:
    return (sizes < size * ratio) & (sizes > size / ratio)

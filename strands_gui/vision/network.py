"""Running the shipped models, which OpenCV does."""

import functools
import threading
from collections.abc import Callable

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.folders import RESOURCES

Network = Callable[[np.ndarray], np.ndarray]  # from its one input to its one output


@functools.cache
def shipped_network(name: str) -> Network:
    try:
        net = cv2.dnn.readNetFromONNX(np.fromfile(RESOURCES / "glyphs" / f"{name}.onnx", np.uint8))
        if net.empty():
            raise ValueError("The file holds no model.")
    except (OSError, ValueError, cv2.error) as error:
        raise InputError("The glyph model is missing or damaged. Reinstall the app, or type the letters.") from error
    lock = threading.Lock()

    def run(inputs: np.ndarray) -> np.ndarray:
        with lock:  # the net holds its input, and the camera and the window both read
            net.setInput(inputs)
            return net.forward()

    return run

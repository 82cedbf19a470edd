"""Running a model: by ONNX Runtime or, on a system that it has no wheel for, by OpenCV at half the speed."""

import threading
from collections.abc import Callable
from importlib.util import find_spec

import numpy as np

Network = Callable[[np.ndarray], np.ndarray]  # from its one input to its one output


def load_network(model: bytes) -> Network:
    return by_onnx_runtime(model) if find_spec("onnxruntime") else by_opencv(model)


def by_onnx_runtime(model: bytes) -> Network:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    name = session.get_inputs()[0].name
    return lambda inputs: session.run(None, {name: inputs})[0]


def by_opencv(model: bytes) -> Network:
    import cv2

    net, lock = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8)), threading.Lock()

    def run(inputs: np.ndarray) -> np.ndarray:
        with lock:  # the net holds its input, and the camera and the window both read
            net.setInput(inputs)
            return net.forward()

    return run

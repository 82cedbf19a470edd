import numpy as np
import pytest

from strands_gui.core.folders import RESOURCES
from strands_gui.vision.glyphs import WINDOW
from strands_gui.vision.network import by_onnx_runtime, by_opencv


def test_opencv_runs_the_glyph_model_as_onnx_runtime_does():
    pytest.importorskip("onnxruntime")
    model = (RESOURCES / "glyphs" / "glyphs.onnx").read_bytes()
    usual, spare = by_onnx_runtime(model), by_opencv(model)
    for count in (5, 1, 9):
        windows = np.random.default_rng(count).normal(size=(count, 1, WINDOW, WINDOW)).astype(np.float32)
        assert np.allclose(spare(windows), usual(windows), atol=1e-3)

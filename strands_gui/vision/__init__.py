"""From a picture to a reading."""

import os

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or onnxruntime makes a device id and reports its use
os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")  # or it warns of each camera that is not there

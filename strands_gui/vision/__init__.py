"""From a picture to a reading."""

import os

os.environ.setdefault("OPENCV_LOG_LEVEL", "SILENT")  # or it warns of each camera that is not there

"""Import before numpy, to run it on one thread as the app does. Its idle threads spin, which doubles the CPU time."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

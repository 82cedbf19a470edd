from concurrent.futures import ThreadPoolExecutor

import numpy as np

from strands_gui.vision.glyphs import WINDOW
from strands_gui.vision.network import shipped_network


def test_threads_with_batches_of_other_sizes_each_get_their_own_answers():
    run = shipped_network("glyphs")
    windows = np.random.default_rng(0).normal(size=(8, 1, WINDOW, WINDOW)).astype(np.float32)
    together, parts = run(windows), [slice(start, stop) for stop in (5, 8, 7) for start in range(5)]
    with ThreadPoolExecutor(4) as threads:
        apart = list(threads.map(lambda part: run(windows[part]), parts))
    assert not np.allclose(together[0], together[1], atol=1e-3)
    assert all(np.allclose(answer, together[part], atol=1e-3) for answer, part in zip(apart, parts, strict=True))

"""The whole command beside importing its libraries, and a batch beside one process. Linux only.

Run from the project's root: python -m benchmarks.start_up [SCREENSHOT...]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice

import psutil

from strands_gui.core.files import MEGABYTE
from strands_gui.core.folders import RESOURCES

IMPORTS = [sys.executable, "-c", "import numpy, cv2, numba, PIL.Image"]
COMMAND = [sys.executable, "-P", "-m", "strands_gui", "solve"]
ONE_PROCESS = [sys.executable, "-P", "-c", "import sys, strands_gui.cli.main as m; m.main(sys.argv[1:])", "solve"]
ROUNDS, COLD_ROUNDS, BATCH = 11, 3, 100


def seconds(command: list[str], cache: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, env=os.environ | {"STRANDS_GUI_CACHE": cache}, check=True)
    return time.perf_counter() - start


def peak_megabytes(command: list[str], cache: str) -> float:
    """Of the command with its helpers and Tesseract. A page that several share counts once."""
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"STRANDS_GUI_CACHE": cache})
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_full_info().pss for each in (process, *process.children(recursive=True))))
        time.sleep(0.005 if len(command) < BATCH else 0.2)
    return peak / MEGABYTE


def largest_megabytes(command: list[str], cache: str) -> float:
    """The peak that `time -v` gives."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"STRANDS_GUI_CACHE": cache})
    return os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / MEGABYTE


def cold_seconds(command: list[str]) -> float:
    with tempfile.TemporaryDirectory() as empty:
        return seconds(command, empty)


def main(shots: list[str], cache: str) -> None:
    seconds([*COMMAND, *shots[:ROUNDS]], cache)
    solves = [[*COMMAND, shot] for shot in islice(cycle(shots), ROUNDS)]
    pairs = [(seconds(IMPORTS, cache), seconds(solve, cache)) for solve in solves]
    imports, warm = map(statistics.median, zip(*pairs, strict=True))
    cold = statistics.median(map(cold_seconds, solves[:COLD_ROUNDS]))
    print(f"importing the libraries  {imports:6.2f} s")
    print(f"one screenshot           {warm:6.2f} s, {warm / imports:.2f} times that")
    print(f"with an empty cache      {cold:6.2f} s, {cold / imports:.2f} times that")
    print(f"largest process's memory {max(largest_megabytes(solve, cache) for solve in solves):6.0f} MB")
    print(f"all processes' memory    {max(peak_megabytes(solve, cache) for solve in solves):6.0f} MB", flush=True)
    batch = list(islice(cycle(shots), BATCH))
    alone, helped = seconds([*ONE_PROCESS, *batch], cache), seconds([*COMMAND, *batch], cache)
    print(f"{BATCH} screenshots          {helped:6.1f} s, {alone / helped:.2f} times as fast as one process")
    for times in (1, 3):
        print(f"peak memory for {BATCH * times}      {peak_megabytes([*COMMAND, *batch * times], cache):6.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1:] or [str(RESOURCES / "samples" / "strands.png")], folder)

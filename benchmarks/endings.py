"""Whether the command always ends, quietly and leaving nothing, on a busy machine. Not for Windows.

Run from the project's root: python -m benchmarks.endings [RUNS]
"""

import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from strands_gui.core.folders import RESOURCES
from strands_gui.core.helpers import usable_cores

PROGRAM = "import sys, strands_gui.cli.main as m; {}; print(flush=True); sys.exit(m.main())"
FORKED, SPAWNED = PROGRAM.format("pass"), PROGRAM.format("import numpy")
PATIENCE = 20  # seconds
LATEST_SIGNAL = 1.5  # seconds after the command begins
BATCH = ["solve", *[str(RESOURCES / "samples" / "strands.png")] * 40]


def outcome(program: str, arguments: list[str], endings: list[signal.Signals], seed: int) -> str:
    chance, status = random.Random(seed), 1
    with tempfile.TemporaryDirectory() as folder:
        process = psutil.Popen(
            [sys.executable, "-c", program, *arguments],
            env=os.environ | {"TMPDIR": folder},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            process_group=0,
        )
        if endings:
            process.stdout.readline()
            time.sleep(0.02 + LATEST_SIGNAL * chance.random() ** 2)  # most often while the helpers start
            os.killpg(process.pid, ending := chance.choice(endings))
            status = 128 + ending
        try:
            said = process.communicate(timeout=PATIENCE)[1]  # the pipes close only when the last helper ends
        except subprocess.TimeoutExpired:
            with suppress(psutil.Error):
                for left in (*process.children(recursive=True), process):
                    left.kill()
            return "hung"
        if b"Traceback" in said:
            print(said.decode(), file=sys.stderr)
            return "printed a traceback"
        if process.returncode not in (status, 128 - status):
            return f"gave status {process.returncode}"
        return "left files" if any(Path(folder).iterdir()) else "clean"


def main(runs: int) -> int:
    signals, faults = [signal.SIGINT, signal.SIGTERM], 0
    trials = {
        "solve absent.png": (runs, FORKED, ["solve", "absent.png"], []),
        "the same with spawned helpers": (runs // 5, SPAWNED, ["solve", "absent.png"], []),
        "a batch, ended by a signal": (runs // 5, FORKED, BATCH, signals),
        "that with spawned helpers": (runs // 5, SPAWNED, BATCH, signals),
    }
    with ThreadPoolExecutor(2 * usable_cores()) as pool:  # the runs are each other's load
        for name, (count, *trial) in trials.items():
            outcomes = Counter(pool.map(partial(outcome, *trial), range(count)))
            print(f"{name:<31}{', '.join(f'{times} {what}' for what, times in outcomes.most_common())}", flush=True)
            faults += count - outcomes["clean"]
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))

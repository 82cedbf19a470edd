"""The real program on a real X server, driven from outside."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from strands_gui.storage.last_puzzle import has_last_puzzle, load_last_puzzle
from tests.support import sample
from tests.support.driver import PATIENCE, wait_until

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")

GAME_ON_SCREEN = """
import sys
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QLabel
application, label = QApplication(), QLabel(windowTitle="The game")
label.setPixmap(QPixmap(sys.argv[1]).scaledToHeight(1000))
label.setGeometry(900, 60, 577, 1000)
label.show()
application.exec()
"""


@pytest.fixture
def desktop():
    """Starts programs on a fresh X server, and ends them all afterwards."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    running = [subprocess.Popen(server, stdout=subprocess.PIPE, text=True)]
    variables = {"DISPLAY": f":{running[0].stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}

    def start(*command, **more):
        running.append(subprocess.Popen(command, env=os.environ | variables | more, stderr=subprocess.PIPE, text=True))
        return running[-1]

    yield start
    for process in reversed(running):
        process.terminate()
        process.communicate()


def test_screen_capture_at_150_percent_then_ctrl_c(desktop):
    def xdotool(title, *then):
        assert desktop("xdotool", "search", "--sync", "--onlyvisible", "--name", title, *then).wait(PATIENCE) == 0

    desktop(sys.executable, "-c", GAME_ON_SCREEN, sample.PICTURE)
    xdotool("The game")
    app = desktop(sys.executable, "-m", "strands_gui", QT_SCALE_FACTOR="1.5")
    xdotool("^Strands GUI$", "windowfocus", "--sync", "sleep", "1")
    desktop("xdotool", "key", "ctrl+shift+n").wait()
    wait_until(lambda: has_last_puzzle() or app.poll() is not None)
    app.send_signal(signal.SIGINT)
    assert app.wait(PATIENCE) == 0 and "Traceback" not in app.stderr.read()

    state = load_last_puzzle()
    assert state.puzzle.rows == sample.ROWS and state.puzzle.clue == sample.THEME
    assert state.spots[0, 0].size == pytest.approx(130 * 1000 / 1560, rel=0.05)  # real pixels, not scaled ones
    assert state.picture.pixels.shape[1] < 650

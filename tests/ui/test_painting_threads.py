import subprocess
import sys

RACE = """
import sys, threading
from PySide6.QtGui import QColor, QImage, QPainter
from strands_gui.ui.services.worker import make_qt_types

def paint():
    image = QImage(9, 9, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        together.wait()
        painter.fillRect(image.rect(), QColor("red"))

make_qt_types()
sys.setswitchinterval(1e-6)
together = threading.Barrier(2)
for _ in range(2):
    threading.Thread(target=paint).start()
"""


def test_two_threads_can_begin_painting_at_once():
    ended = subprocess.run([sys.executable, "-c", RACE], capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stderr) == (0, "")

"""The camera, through a video file, and corners marked by hand."""

import threading

import cv2
import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF

from strands_gui.ui.application import start as start_up
from strands_gui.ui.dialogs.camera import CameraDialog
from strands_gui.ui.dialogs.corners import CornersDialog
from tests.support import sample
from tests.support.driver import wait_until
from tests.support.video import record_phone


@pytest.fixture
def video(tmp_path):
    return record_phone(tmp_path / "hand.avi")


@pytest.fixture
def devices(monkeypatch):
    """Stands in for cameras: number 1 gives a few frames and is then unplugged. Lists those still held."""
    held = []

    class Device:
        def __init__(self, number, back_end):
            self.frames = 5 * (number == 1)
            held.append(self)

        def read(self):
            self.frames -= 1
            return self.frames >= 0, np.zeros((48, 64, 3), np.uint8)

        def release(self):
            held.remove(self)

        def set(self, *_):
            return True

        def get(self, _):
            return 30

    monkeypatch.setattr(cv2, "VideoCapture", Device)
    return held


def test_a_steady_reading_is_captured_and_solved(player, video):
    start_up(player.window, [], None, video)
    wait_until(lambda: player.words)
    player.settle()
    assert player.puzzle.rows == sample.ROWS and not player.window.findChildren(CameraDialog)
    assert player.controller.state.picture.pixels.shape == (720, 1280, 3)


def test_the_grid_is_outlined_and_the_button_captures(player, video):
    player.window.dialogs.camera(video)
    dialog = player.dialog(CameraDialog)
    dialog.automatic.setChecked(False)
    wait_until(lambda: dialog.preview.reading)
    assert len(dialog.preview.reading.spots) == 48 and player.controller.state is None
    player.press(dialog.capture)
    assert player.puzzle.rows == sample.ROWS


@pytest.mark.parametrize(
    ("source", "cause"), [(None, "camera stopped"), ("0", "close other apps"), ("x.mp4", "no video")]
)
def test_camera_trouble_is_explained_and_the_camera_released(player, devices, source, cause):
    player.window.dialogs.camera(source)
    dialog = player.dialog(CameraDialog)
    wait_until(dialog.problem.isVisible)
    assert cause in dialog.problem.text()
    wait_until(lambda: not devices)


def test_cancel_does_not_wait_for_a_camera_that_is_slow_to_open(player, devices, monkeypatch):
    device, opening, may_open, opened = cv2.VideoCapture, threading.Event(), threading.Event(), []

    def slow(*arguments):
        opening.set()
        may_open.wait(20)
        opened.append(device(*arguments))
        return opened[0]

    monkeypatch.setattr(cv2, "VideoCapture", slow)
    player.window.dialogs.camera("1")
    wait_until(opening.is_set)
    player.dialog(CameraDialog).reject()
    assert not opened
    may_open.set()
    wait_until(lambda: opened and not devices)


def test_no_camera_is_explained(player, monkeypatch):
    closed = cv2.VideoCapture()
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: closed)
    player.trigger(player.commands.camera)
    dialog = player.dialog(CameraDialog)
    wait_until(dialog.problem.isVisible)
    assert "No camera was found" in dialog.problem.text()


def test_corners_dragged_by_hand_read_that_part(solved):
    solved.trigger(solved.commands.corners)
    dialog, spots = solved.dialog(CornersDialog), solved.controller.state.spots
    editor = dialog.editor
    for corner, target in ((2, spots[3, 5].at(0.5, 0.5)), (3, spots[3, 0].at(-0.5, 0.5))):
        points = (editor.corners[corner], QPointF(*target))
        solved.drag(editor, [editor.to_widget.map(point).toPoint() for point in points])
    dialog.rows.setValue(4)
    solved.press(dialog.read)
    assert solved.puzzle.rows == sample.ROWS[:4]


def test_a_picture_with_no_board_offers_the_corners(player, tmp_path):
    Image.new("RGB", (400, 300), "teal").save(tmp_path / "wall.png")
    player.drop(tmp_path / "wall.png")
    player.press(player.window.banner.offer)
    player.press(player.dialog(CornersDialog).read)
    assert len(player.controller.state.spots) == 48

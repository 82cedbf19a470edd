"""What the app asks of macOS, with stand-ins for its frameworks that follow PyObjC's signatures."""

import shutil
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QGuiApplication

from strands_gui.ui.dialogs import camera
from tests.support import sample
from tests.support.driver import PATIENCE, wait_until


@pytest.fixture
def framework(player, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "cocoa")
    return lambda name, **members: monkeypatch.setitem(sys.modules, name, SimpleNamespace(**members))


def test_without_permission_the_screen_is_asked_for_and_not_captured(player, framework):
    asked = []
    framework("Quartz", CGPreflightScreenCaptureAccess=bool, CGRequestScreenCaptureAccess=lambda: asked.append(1))
    player.commands.capture.trigger()
    assert asked and player.window.isVisible() and not player.window.capture.busy
    assert "Screen Recording" in player.message


@pytest.mark.parametrize("allowed", [True, False])
def test_the_camera_is_asked_for_on_the_main_thread_before_it_is_opened(player, framework, monkeypatch, allowed):
    requests, opened = [], []
    monkeypatch.setattr(camera, "stream", lambda source, *_: opened.append(source))
    device = SimpleNamespace(
        requestAccessForMediaType_completionHandler_=lambda _, reply: requests.append((threading.get_ident(), reply))
    )
    framework("AVFoundation", AVCaptureDevice=device, AVMediaTypeVideo="vide")
    player.window.dialogs.camera("0")
    dialog = player.dialog(camera.CameraDialog)
    ((thread, reply),) = requests
    assert thread == threading.get_ident() and not opened
    threading.Thread(target=reply, args=[allowed]).start()
    wait_until(lambda: opened or dialog.problem.isVisible())
    assert opened == ["0"] if allowed else "> Camera" in dialog.problem.text()


class Promise:
    def __init__(self, name, kept=True):
        self.name, self.kept = name, kept

    def fileNames(self):
        return [self.name]

    def receivePromisedFilesAtDestination_options_operationQueue_reader_(self, folder, options, queue, reader):
        self.file = Path(folder, self.name)

        def deliver():
            if self.kept:
                shutil.copy(sample.PICTURE, self.file)
            reader(SimpleNamespace(path=lambda: str(self.file)), None if self.kept else "an NSError")

        threading.Timer(0.1, deliver).start()


def drag(framework, *promises):
    pasteboard = SimpleNamespace(readObjectsForClasses_options_=lambda classes, options: promises)
    framework(
        "AppKit",
        NSFilePromiseReceiver=Promise,
        NSOperationQueue=SimpleNamespace(new=object),
        NSPasteboard=SimpleNamespace(pasteboardWithName_={"drag": pasteboard}.get),
        NSPasteboardNameDrag="drag",
        NSURL=SimpleNamespace(fileURLWithPath_=str),
    )
    return promises


def test_promised_files_are_opened_and_leave_nothing_behind(player, framework):
    promises = drag(framework, Promise("one.png"), Promise("two.png"))
    player.drop()
    assert player.puzzle.rows == sample.ROWS and len(player.controller.document.pages) == 2
    assert player.controller.state.origin is None and not promises[0].file.parent.exists()


def test_a_broken_promise_is_explained_and_a_plain_file_still_opens(player, framework, shot):
    drag(framework, Promise("one.png", kept=False))
    player.drop()
    assert "did not hand the picture over" in player.message
    drag(framework)
    player.drop(shot)
    assert player.controller.state.origin == shot


FROM_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from strands_gui.core.job import Options
from strands_gui.ui import application
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.solving import Solving

app, lots = application.make_application(), [[], ["c.png"], [sys.orig_argv[-1], "a.png", "b.png"]]

def send():
    for name in lots.pop():
        app.sendEvent(app, QFileOpenEvent(name))
    if not lots:
        app.closeAllWindows()

Opening.warm_up = Solving.warm_up = lambda _: None
Opening.open_files = lambda _, paths, game=None: (print(*paths), QTimer.singleShot(0, send))
QTimer.singleShot(0, send)
application.run([], None, None, Options())
"""


def test_files_from_finder_open_together_at_the_start_and_later():
    command = [sys.executable, "-c", FROM_FINDER, "an-argument"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=True)
    assert done.stdout.splitlines() == ["a.png b.png", "c.png"]

"""What Qt leaves undone on macOS: permission for the screen and the camera, and drops of promised files."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import Any

from PySide6.QtGui import QGuiApplication

from strands_gui.core.errors import InputError
from strands_gui.core.files import read_bytes
from strands_gui.core.job import Job
from strands_gui.session.page import Page, bound_together
from strands_gui.storage.inputs import MAX_FILE_BYTES, items_in_bytes

_ALLOW = "Allow this app, or the terminal that started it, in System Settings > Privacy & Security"
NO_SCREEN = f"macOS has not allowed screen capture. {_ALLOW} > Screen Recording, then start it again."
NO_CAMERA = f"macOS has not allowed the camera. {_ALLOW} > Camera."
_UNDELIVERED = "The other app did not hand the picture over. Copy and paste it, or save it and drop the file."
_PATIENCE = 120  # seconds; Photos may have to fetch the original first


def applies() -> bool:
    return QGuiApplication.platformName() == "cocoa"


def may_record_screen() -> bool:
    """Asks, the first time. Without permission a capture does not fail: it shows the bare wallpaper."""
    import Quartz

    return Quartz.CGPreflightScreenCaptureAccess() or Quartz.CGRequestScreenCaptureAccess()


def ask_for_camera() -> Future[bool]:
    """Call it on the main thread. Qt's own request is always denied outside an app bundle."""
    from AVFoundation import AVCaptureDevice, AVMediaTypeVideo

    answer: Future[bool] = Future()
    AVCaptureDevice.requestAccessForMediaType_completionHandler_(
        AVMediaTypeVideo, lambda allowed: answer.set_result(allowed)
    )
    return answer


def drag_promises_files() -> bool:
    """The floating screenshot and Photos write their file only when asked. A path they offer may be unreadable."""
    return applies() and bool(_promises())


def call_in_promises() -> Callable[[Job], list[Page]]:
    """Call it during the drop. What it returns waits for the files."""
    from AppKit import NSURL, NSOperationQueue

    folder, expected = TemporaryDirectory(ignore_cleanup_errors=True), 0
    arrivals: SimpleQueue[Path | None] = SimpleQueue()
    for promise in _promises():
        promise.receivePromisedFilesAtDestination_options_operationQueue_reader_(
            NSURL.fileURLWithPath_(folder.name),
            {},
            NSOperationQueue.new(),
            lambda url, error: arrivals.put(None if error else Path(url.path())),
        )
        expected += len(promise.fileNames()) or 1
    return partial(_arrived, folder, arrivals, expected)


def _promises() -> list[Any]:
    from AppKit import NSFilePromiseReceiver, NSPasteboard, NSPasteboardNameDrag

    dragged = NSPasteboard.pasteboardWithName_(NSPasteboardNameDrag)
    return list(dragged.readObjectsForClasses_options_([NSFilePromiseReceiver], None) or ())


def _arrived(
    folder: TemporaryDirectory[str], arrivals: SimpleQueue[Path | None], expected: int, job: Job
) -> list[Page]:
    """They are opened as pasted pictures are, so that nothing is later saved beside them."""
    job = job.restarted(_PATIENCE)
    paths: list[Path | None] = []
    with folder:
        while len(paths) < expected and not job.out_of_time():
            try:
                paths.append(arrivals.get(timeout=0.05))
            except Empty:
                continue
        files = sorted(path for path in paths if path)
        if len(files) < expected:
            raise InputError(_UNDELIVERED)
        items = (item for file in files for item in items_in_bytes(read_bytes(file, MAX_FILE_BYTES), file.name))
        return bound_together(Page(item.source, item.open) for item in items)

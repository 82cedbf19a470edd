"""Frames from a camera or a video file, and telling when the reading has held steady."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.core.picture import Picture, Reading

STEADY_READINGS = 3
_CAMERAS_TRIED = 6
_WANTED_SIZE = {cv2.CAP_PROP_FRAME_WIDTH: 1280, cv2.CAP_PROP_FRAME_HEIGHT: 720}
_USUAL_RATE = 30
_BACK_ENDS = {"win32": cv2.CAP_DSHOW}  # the default there, Media Foundation, can take many seconds to open a camera
_RELEASE_PATIENCE = 0.2  # seconds
# A driver's calls cannot be interrupted, so they queue here while the caller stays free to be cancelled.
_DRIVER = ThreadPoolExecutor(1, "camera")

Result = TypeVar("Result")


def awaited(future: Future[Result], job: Job) -> Result:
    while True:
        job.out_of_time()  # raises after Cancel
        if wait([future], timeout=0.02).done:
            return future.result()


@contextmanager
def _opened(source: str, job: Job) -> Iterator[cv2.VideoCapture]:
    """A number is a camera. Anything else has to be a file, so that no address is ever fetched."""
    if not source.isdecimal() and not Path(source).is_file():
        raise InputError(f"There is no video file {source}. Give a camera’s number, such as 0, or a video file.")
    opening = _DRIVER.submit(_open, source)
    try:
        yield awaited(opening, job)
    finally:
        if not opening.cancel():
            wait([_DRIVER.submit(lambda: opening.result().release())], _RELEASE_PATIENCE)


def _open(source: str) -> cv2.VideoCapture:
    if source.isdecimal():
        return cv2.VideoCapture(min(int(source), 99), _BACK_ENDS.get(sys.platform, cv2.CAP_ANY))
    return cv2.VideoCapture(str(Path(source).absolute()))


def _next_frame(device: cv2.VideoCapture, job: Job) -> Picture | None:
    got, frame = awaited(_DRIVER.submit(device.read), job)
    return Picture(np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB), np.uint8)) if got else None


def find_cameras(job: Job) -> dict[str, Picture]:
    """A first frame from each camera that works. They have no names, so the player picks by that."""
    found = {}
    for source in map(str, range(_CAMERAS_TRIED)):
        with _opened(source, job) as device:
            if (frame := _next_frame(device, job)) is not None:
                found[source] = frame
    if not found:
        raise InputError("No camera was found. Plug one in, close other apps that use it, and allow camera access.")
    return found


def stream(source: str, show: Callable[[Picture], None], job: Job) -> None:
    """Hand over frames until cancelled. It ends in an error that says why the frames stopped."""
    is_camera, count = source.isdecimal(), 0
    with _opened(source, job) as device:
        for setting, value in _WANTED_SIZE.items() if is_camera else ():
            awaited(_DRIVER.submit(device.set, setting, value), job)
        rate = _USUAL_RATE if is_camera else min(max(device.get(cv2.CAP_PROP_FPS) or _USUAL_RATE, 5), 60)
        started = time.monotonic()
        while (frame := _next_frame(device, job)) is not None:
            show(frame)
            count += 1
            if not is_camera:
                time.sleep(max(started + count / rate - time.monotonic(), 0))
    if not is_camera:
        raise InputError(
            "The video has ended." if count else f"{source} is not a video that can be played. Use MP4 or AVI."
        )
    if count:
        raise InputError("The camera stopped. Check that it is plugged in, then try again.")
    raise InputError(f"Camera {source} gives no picture. Plug it in, or close other apps that use it, then try again.")


class Steadiness:
    def __init__(self) -> None:
        self._puzzle: object = None
        self.count = 0

    def add(self, reading: Reading[object] | None) -> bool:
        """Whether the last few readings agree on every letter."""
        puzzle = reading.puzzle if reading else None
        self.count = 0 if puzzle is None else self.count + 1 if puzzle == self._puzzle else 1
        self._puzzle = puzzle
        return self.count >= STEADY_READINGS

"""Frames from a camera or a video file, and telling when the reading has held steady."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.core.picture import Picture, Reading

STEADY_READINGS = 3
_CAMERAS_TRIED = 6
_WANTED_SIZE = {cv2.CAP_PROP_FRAME_WIDTH: 1280, cv2.CAP_PROP_FRAME_HEIGHT: 720}
_USUAL_RATE = 30


@contextmanager
def _opened(source: str) -> Iterator[cv2.VideoCapture]:
    """A number is a camera. Anything else has to be a file, so that no address is ever fetched."""
    if not source.isdecimal() and not Path(source).is_file():
        raise InputError(f"There is no video file {source}. Give a camera’s number, such as 0, or a video file.")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    device = (
        cv2.VideoCapture(min(int(source), 99)) if source.isdecimal() else cv2.VideoCapture(str(Path(source).absolute()))
    )
    try:
        yield device
    finally:
        device.release()


def _next_frame(device: cv2.VideoCapture) -> Picture | None:
    got, frame = device.read()
    return Picture(np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB), np.uint8)) if got else None


def find_cameras(job: Job) -> dict[str, Picture]:
    """A first frame from each camera that works. They have no names, so the player picks by that."""
    found = {}
    for source in map(str, range(_CAMERAS_TRIED)):
        job.out_of_time()  # raises after Cancel
        with _opened(source) as device:
            if (frame := _next_frame(device)) is not None:
                found[source] = frame
    if not found:
        raise InputError("No camera was found. Plug one in, close other apps that use it, and allow camera access.")
    return found


def stream(source: str, show: Callable[[Picture], None], job: Job) -> None:
    """Hand over frames until cancelled. It ends in an error that says why the frames stopped."""
    is_camera, count = source.isdecimal(), 0
    with _opened(source) as device:
        for setting, value in _WANTED_SIZE.items() if is_camera else ():
            device.set(setting, value)
        rate, started = min(max(device.get(cv2.CAP_PROP_FPS) or _USUAL_RATE, 5), 60), time.monotonic()
        while (frame := _next_frame(device)) is not None:
            job.out_of_time()  # raises after Cancel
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

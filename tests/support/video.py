"""A video file that stands in for a camera."""

import cv2
import numpy as np

from tests.support import sample


def record_phone(path, rate=5, frames=100, mirrored=False):
    """A desk, then the phone held over it at a tilt."""
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), rate, (1280, 720))
    screen, desk = np.asarray(sample.image().reduce(2))[..., ::-1], np.full((720, 1280, 3), (70, 100, 140), np.uint8)
    writer.write(desk)
    for frame in range(frames):
        held = np.float32([[430, 40], [800, 20], [850, 690], [440, 700]]) + frame % 3
        matrix = cv2.getPerspectiveTransform(np.float32([[0, 0], [450, 0], [450, 780], [0, 780]]), held)
        seen = cv2.warpPerspective(screen, matrix, (1280, 720), desk.copy(), borderMode=cv2.BORDER_TRANSPARENT)
        writer.write(cv2.flip(seen, 1) if mirrored else seen)
    writer.release()
    return str(path)

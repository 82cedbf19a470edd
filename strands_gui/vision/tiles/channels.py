"""A grey in which print stands out from a strong colour."""

import cv2
import numpy as np

from strands_gui.vision.arrays import Pixels


def whiteness(pixels: Pixels) -> Pixels:
    """The weakest channel, in which white stands out from every strong colour."""
    red, green, blue = cv2.split(pixels)
    return np.asarray(cv2.min(cv2.min(red, green), blue), np.uint8)

"""Tesseract's opinion of printed capitals that are in doubt, such as those under a path."""

import re

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strands_gui.core.folders import RESOURCES
from strands_gui.vision import glyphs, ink, ocr
from strands_gui.vision.arrays import bounds
from strands_gui.vision.grids.lettering import Lettering
from strands_gui.vision.pyramid import Pyramid

_ASK_BELOW, _MOST_ASKED = 0.9, 12
_WEIGHT = 3.0  # how many times likelier a letter becomes when Tesseract names it


def second_opinion(grey: Pyramid, lettering: Lettering, weights: np.ndarray) -> np.ndarray:
    """The weights of each cell's symbols, which start with A to Z, with more on those that it names."""
    confidences, weights = weights.max(axis=1) / (weights.sum(axis=1) + 1e-30), weights.copy()
    asked = [index for index in confidences.argsort()[:_MOST_ASKED] if confidences[index] < _ASK_BELOW]
    lines = ocr.read_lines([_in_a_word(grey, lettering, index) for index in asked]).lines
    for index, line in zip(asked, lines, strict=True):
        if match := re.fullmatch("HE([A-Z])EH", re.sub("[l|!1]", "I", line.replace(" ", "")).upper()):
            weights[index, glyphs.LETTERS.index(match[1])] *= _WEIGHT
    return weights


def _in_a_word(grey: Pyramid, lettering: Lettering, index: int) -> np.ndarray:
    """A cell's glyph between HE and EH. Tesseract loses a lone I, P or O, but not one inside a word."""
    height = lettering.grid.glyph_height
    glyph = ink.cut_out(grey, lettering.grid.about(lettering.places[index]), np.zeros(2), height, reach=height * 0.85)
    left, _, width, _ = bounds(glyph < 255)
    font = ImageFont.truetype(RESOURCES / "fonts" / "LibreFranklin-Medium.ttf", ink.CAP / 0.742)
    ends = [Image.new("L", (round(font.getlength("HE")) + 4, len(glyph)), 255) for _ in range(2)]
    for end, text in zip(ends, ("HE", "EH"), strict=True):
        ImageDraw.Draw(end).text((2, (len(glyph) + ink.CAP) / 2), text, 0, font, anchor="ls")
    return np.hstack([np.asarray(ends[0]), glyph[:, left : left + width], np.asarray(ends[1])])

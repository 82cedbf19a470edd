"""Lines of a list. Tesseract knows only English and guesses at é, so the glyph model puts in the accents."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice

import cv2
import numpy as np

from strands_gui.core.languages import SHARP_S
from strands_gui.core.text import capitals
from strands_gui.vision import glyphs, ink, ocr
from strands_gui.vision.accents import with_accents
from strands_gui.vision.glyphs import LETTERS, SMALL_LETTERS, GlyphGuess

_LEAST_BODY = 0.42  # of the line's height: a smaller piece of ink is an accent, a dot or a sign
_SURE = 0.75
_STRIKE_LENGTH, _STRIKE_WIDTH = 2, 1 / 4  # in capitals: no letter has so long a bar, and no pen is so broad


def read_strips(strips: Sequence[np.ndarray]) -> ocr.Transcript:
    strips = [_without_strike(strip) for strip in strips]
    transcript, letters = ocr.read_lines(strips), [list(_letters_in(strip)) for strip in strips]
    cut_outs = [letter for line in letters for letter in line]
    if not cut_outs or transcript.notes:
        return transcript

    def windows(zoom: float) -> np.ndarray:
        side = round(ink.CAP / glyphs.GLYPH_SHARE * zoom)
        squares = (cv2.getRectSubPix(letter, (side, side), middle) for letter, middle in cut_outs)
        return np.array([cv2.resize(square, (glyphs.WINDOW,) * 2, interpolation=cv2.INTER_AREA) for square in squares])

    odds = glyphs.look(windows(1)).odds[..., 0]
    odds = odds[:, glyphs.indexes(LETTERS)] + odds[:, glyphs.indexes(SMALL_LETTERS)]
    guesses = iter(with_accents([glyphs.best_guess(row, LETTERS) for row in odds], windows))
    lines = (
        _accented(text.replace("é", "e"), list(islice(guesses, len(it))))
        for text, it in zip(transcript.lines, letters, strict=True)
    )
    return ocr.Transcript(tuple(lines))


def _without_strike(strip: np.ndarray) -> np.ndarray:
    """A line through a word is taken out, but for where a letter's stroke crosses it."""
    inked = (strip < ink.INKED).astype(np.uint8)
    inked[-ink.CAP // 3 :] = inked[: -ink.CAP * 7 // 8] = 0  # serifs touch each other there
    slack = np.ones((3, 1), np.uint8)  # for a line that is not quite level
    strike = cv2.morphologyEx(
        cv2.dilate(inked, slack), cv2.MORPH_OPEN, np.ones((1, _STRIKE_LENGTH * ink.CAP | 1), np.uint8)
    )
    strokes = cv2.morphologyEx(strip, cv2.MORPH_CLOSE, np.ones((round(_STRIKE_WIDTH * ink.CAP) | 1, 1), np.uint8))
    return np.where(cv2.dilate(strike, slack) > 0, strokes, strip)


def _letters_in(strip: np.ndarray) -> Iterator[tuple[np.ndarray, tuple[float, float]]]:
    """Each letter alone on white with what stands over it, at a capital's height, and the middle of its body."""
    _, labels, stats, centres = cv2.connectedComponentsWithStats((strip < ink.INKED).astype(np.uint8))
    is_body = stats[:, cv2.CC_STAT_HEIGHT] > _LEAST_BODY * ink.CAP
    for label in sorted(np.flatnonzero(is_body)[1:], key=lambda label: centres[label, 0]):
        left, top, width, height, _ = stats[label].tolist()
        is_over = (np.abs(centres[:, 0] - left - width / 2) < max(width / 2, height / 4)) & (centres[:, 1] < top)
        own = (is_over & ~is_body & (stats[:, cv2.CC_STAT_TOP] > 0)) | (np.arange(len(stats)) == label)
        near = np.s_[:, max(left - height, 0) : left + width + height]
        alone = np.where(cv2.dilate(own[labels[near]].astype(np.uint8), np.ones((3, 3), np.uint8)), strip[near], 255)
        scale, middle = ink.CAP / height, (min(left, height) + width / 2 + 1, top + height / 2 + 1)
        alone = cv2.resize(np.pad(alone, 1, constant_values=255).astype(np.uint8), None, fx=scale, fy=scale)
        yield alone, (middle[0] * scale, middle[1] * scale)


def _shapes_of(letters: Sequence[str]) -> list[str]:
    return [capitals(letter[0]).replace("L", "I") for letter in letters]  # a small L is as good as an I to the model


def _accented(text: str, letters: Sequence[GlyphGuess]) -> str:
    """Where the two readings differ about a letter with an accent, as BRILEE and BRÛLÉE do, the model's stands."""
    has_accent = [not letter.symbol.isascii() and letter.confidence > _SURE for letter in letters]
    if not any(has_accent):
        return text
    theirs = re.findall(r"\S\s*", text)  # each with the space after it
    case = str.upper if sum(map(str.isupper, text)) > sum(map(str.islower, text)) else str.lower
    ours = [letter.symbol if letter.symbol == SHARP_S else case(letter.symbol) for letter in letters]
    matcher, spelt = SequenceMatcher(None, _shapes_of(theirs), _shapes_of(ours)), ""
    for _, start, end, first, last in matcher.get_opcodes():
        old = "".join(theirs[start:end])
        if end - start == last - first:
            pairs = zip(theirs[start:end], ours[first:last], has_accent[first:last], strict=True)
            spelt += "".join(our + their[1:] if is_taken else their for their, our, is_taken in pairs)
        else:
            spelt += "".join(ours[first:last]) + " " * old.endswith(" ") if any(has_accent[first:last]) else old
    return spelt

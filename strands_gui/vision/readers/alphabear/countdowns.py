"""Read countdowns from their digits, and check them against the tiles' colours."""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass

from strands_gui.vision.arrays import Mask
from strands_gui.vision.glyphs import DIGITS, read_masks
from strands_gui.vision.readers.alphabear.faces import Face
from strands_gui.vision.readers.alphabear.printing import Print

_PLENTY = 5  # tiles with this many turns or more share one green
_HUES = {1: 12, 2: 31, 3: 53, 4: 95, _PLENTY: 130}  # in degrees
_HUE_SLACK = 8
_AGREEMENT = 0.7  # below this share of tiles the picture's colours have been changed, and are ignored


@dataclass(frozen=True)
class Countdown:
    turns: int | None
    sure: bool


def checked_by_colour(counts: list[Countdown], faces: Sequence[Face], prints: Sequence[Print]) -> list[Countdown]:
    shown = [_from_colour(face) for face in faces]
    clear = [(count.turns, colour) for count, colour in zip(counts, shown, strict=True) if count.turns and count.sure]
    agreed = [colour == min(turns, _PLENTY) for turns, colour in clear]
    if sum(agreed) < _AGREEMENT * len(agreed):
        return counts
    return [_reconciled(*evidence) for evidence in zip(counts, shown, prints, strict=True)]


def agrees_with_colour(count: Countdown, face: Face) -> bool:
    return count.turns is not None and _from_colour(face) == min(count.turns, _PLENTY)


def read_digits(digits: tuple[Mask, ...], least: int = 1) -> Countdown:
    if not digits:
        return Countdown(None, sure=False)
    if len(digits) == 1:
        (only,) = read_masks(digits, DIGITS[least:])
        return Countdown(int(only.symbol), only.is_sure)
    (tens,), (units,) = read_masks(digits[:1], DIGITS[1:]), read_masks(digits[1:], DIGITS)
    # A wide letter often overlaps the first digit, and long countdowns are rare: it is 1 unless clearly not.
    return Countdown(int((tens.symbol if tens.is_sure else "1") + units.symbol), units.is_sure)


def _from_colour(face: Face) -> int | None:
    hue = 360 * colorsys.rgb_to_hsv(*face.colour)[0]
    return next((turns for turns, usual in _HUES.items() if abs(hue - usual) <= _HUE_SLACK), None)


def _reconciled(count: Countdown, colour: int | None, ink: Print) -> Countdown:
    """Colour wins a dispute, as a hat can hide part of a digit but not the whole face."""
    if colour is None:
        return count
    if colour < _PLENTY:
        return Countdown(colour, sure=count.turns == colour or not count.sure)
    if count.turns and count.turns >= _PLENTY:
        return count
    return Countdown(read_digits(ink.digits, _PLENTY).turns or _PLENTY, sure=False)

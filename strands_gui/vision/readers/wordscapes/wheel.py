"""Find the wheel: letters of one height, evenly spaced round a circle, which a photo turns and squashes."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.vision.lattice import Lattice
from strands_gui.vision.loose_letters import LooseLetters
from strands_gui.vision.pyramid import Pyramid

_COUNTS = range(3, 10)
_FEWEST_TO_TRUST = 5  # fewer letters make a ring by chance, and leave no doubt about a missing one
_MOST_LETTERS = 90
_RING_IN_HEIGHTS = (1.1, 4.0)  # Wordscapes has 1.6 for three letters and 2.6 for seven
_SIZE_RATIO = 1.45
# In radii: how far a letter may stand from a true circle's place and from the fitted one, and how oval that may be.
_SLACK, _MOST_MISS, _MOST_SQUASH, _MOST_SQUASH_OF_FEW = 0.3, 0.12, 0.2, 0.1
_CLEAR = 0.85
_ON_THE_RING, _CLOSE_BY = 0.25, 0.9  # in radii inwards, and in heights outwards
_NEAR = 1.15  # times the step from a letter to the next
_ALONE = 3  # radii
_MOST_SCRAPS = 3
_MOST_WHEELS = 6
_RAYS, _RAY = 90, 80  # how many, and the samples on each
_EDGE = 10  # levels


@dataclass(frozen=True, eq=False)
class Wheel:
    lattice: Lattice  # its places are in radii from the centre, with the first letter at the top
    places: np.ndarray  # of the letters, clockwise, as x + iy in pixels
    height: float  # of a capital, in pixels
    is_whole: bool  # false if one place showed no letter at first sight
    scraps: int  # other marks like them inside the ring
    is_alone: bool  # no others stand inside it, beside it or below

    @property
    def radius(self) -> float:
        return self.lattice.spot((0, 0)).size

    @property
    def roll(self) -> float:
        """Clockwise, in radians."""
        (xx, xy), (yx, yy) = self.lattice.homography[:2, :2]
        return math.atan2(yx - xy, xx + yy)

    @property
    def is_no_accident(self) -> bool:
        return len(self.places) >= _FEWEST_TO_TRUST and self.is_whole and not self.scraps


def find_wheels(letters: LooseLetters) -> list[Wheel]:
    """The hollow rings among the letters, the likeliest first."""
    tallest = np.argsort(-letters.heights)[:_MOST_LETTERS]
    rings = [
        np.where(ring < 0, -1, tallest[ring])
        for count in _COUNTS
        for ring in _rings(letters.places[tallest], letters.heights[tallest], count)
    ]
    wheels = [wheel for ring in rings if (wheel := _hollow_wheel(letters, ring))]
    return sorted(wheels, key=lambda it: -(len(it.places) - 1.5 * (not it.is_whole)) * it.height)[:_MOST_WHEELS]


def plate_edges(colour: Pyramid, wheel: Wheel) -> tuple[float, float]:
    """How much of one circle outside the letters is an edge, and the share of the ways out that meet any edge."""
    height = wheel.height / wheel.radius
    reach = max(1 + 1.5 * height, 1.9)
    disc = colour.flattened(wheel.lattice, (-reach, -reach, reach, reach), _RAY / reach)
    middle = (_RAY - 0.5, _RAY - 0.5)
    rays = cv2.warpPolar(disc, (_RAY, _RAYS), middle, _RAY, cv2.WARP_POLAR_LINEAR | cv2.INTER_LINEAR).astype(int)
    outward = np.abs(rays[:, 2:] - rays[:, :-2]).max(axis=2)
    sideways = np.abs(np.roll(rays, 1, axis=0) - rays).max(axis=2)[:, 1:-1]
    edge = ((outward > _EDGE) & (outward > 1.5 * sideways))[:, int(_RAY * (1 + 0.55 * height) / reach) :]
    is_plain = np.percentile(outward[:, : int(_RAY * (1 - 0.8 * height) / reach) + 1], 90) < _EDGE
    rim = (edge[:, 1:] | edge[:, :-1]).mean(axis=0).max()
    return float(rim), float(edge.any(axis=1).mean() * is_plain)


def _turns(count: int) -> np.ndarray:
    """The places of a wheel's letters on the unit circle."""
    return -1j * np.exp(2j * np.pi * np.arange(count) / count)


def _rings(places: np.ndarray, heights: np.ndarray, count: int) -> list[np.ndarray]:
    """Take each pair as a letter and the one opposite, and look for the rest. -1 stands for one that is missing."""
    turns, alike = _turns(count), np.abs(np.log(heights[:, None] / heights)) < math.log(_SIZE_RATIO)
    radii = (places - places[:, None]) / (turns[count // 2] - turns[0])
    in_heights = np.abs(radii) / heights[:, None]
    first, far = np.nonzero(alike & (in_heights > _RING_IN_HEIGHTS[0]) & (in_heights < _RING_IN_HEIGHTS[1]))
    if not len(first):
        return []
    radius = radii[first, far][:, None]
    expected = places[first, None] + radius * (turns - turns[0])
    misses = np.where(alike[first, None], np.abs(expected[..., None] - places) / np.abs(radius[..., None]), np.inf)
    rings = np.where(misses.min(axis=2) < _SLACK, misses.argmin(axis=2), -1)
    rings = np.take_along_axis(rings, (np.arange(count) + expected.imag.argmin(axis=1)[:, None]) % count, axis=1)
    most_missing = 1 if count >= _FEWEST_TO_TRUST else 0
    rings = rings[(rings < 0).sum(axis=1) <= most_missing]
    return list({frozenset(ring.tolist()): ring for ring in rings}.values())


def _hollow_wheel(letters: LooseLetters, ring: np.ndarray) -> Wheel | None:
    """The ring as a wheel, unless other letters stand on it or fill it, as in a grid or a page of text.

    Scraps of the wheel between the lines of a swipe can look like letters, so a few may lie inside.
    """
    seen, turns = ring >= 0, _turns(len(ring))
    basis = np.column_stack([turns, turns.conj(), np.ones(len(ring))])
    turning, squashing, centre = fit = np.linalg.lstsq(basis[seen], letters.places[ring[seen]], rcond=None)[0]
    places, radius = np.where(seen, letters.places[ring], basis @ fit), abs(turning)
    most_squash = _MOST_SQUASH if len(ring) >= _FEWEST_TO_TRUST else _MOST_SQUASH_OF_FEW
    if abs(squashing) > most_squash * radius or np.abs(places - basis @ fit).max() > _MOST_MISS * radius:
        return None
    right, down = turning + squashing, 1j * (turning - squashing)
    lattice = Lattice(np.array([[right.real, down.real, centre.real], [right.imag, down.imag, centre.imag], [0, 0, 1]]))
    height = float(np.median(letters.heights[ring[seen]]))
    others = (np.abs(letters.places[:, None] - places).min(axis=1) > 0.7 * height) & (letters.presences > _CLEAR)
    others &= np.abs(np.log(letters.heights / height)) < math.log(1.25)
    acrosses, downs = lattice.places(np.column_stack([letters.places.real, letters.places.imag]))[others].T
    reaches = np.hypot(acrosses, downs)
    scraps = int((reaches <= 1 - _ON_THE_RING).sum())
    if scraps > _MOST_SCRAPS or (reaches < 1 + _CLOSE_BY * height / radius).sum() > scraps:
        return None
    spacing = radius * abs(turns[1] - turns[0])
    is_near = np.abs(letters.places[others, None] - places).min(axis=1) < _NEAR * max(spacing, radius)
    if (is_near & (reaches > 1) & (downs > -1)).sum() > 1:
        return None  # the word that is being traced stands above, but hardly anything beside or below
    return Wheel(lattice, places, height, bool(seen.all()), scraps, not ((reaches < _ALONE) & (downs > -1)).any())

"""Six letters in a ring round a seventh, whose cell has a colour of its own."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.figures import LetterFigure, fitted_page, read_figure
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.print_marks import LONE_GAP, PrintMarks
from strands_gui.vision.pyramid import Pyramid

_RING = 6
_ANGLES = np.arange(_RING) * np.pi / 3
_PLACES = np.vstack([(0, 0), np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])])
_LIKE_SIZE = 1.45
_LIKE_BOLDNESS = 0.35  # of a letter's: the corners of cells are mostly fainter
_PITCHES = (LONE_GAP, 8.0)  # from letter to letter, in letters
_NEIGHBOURS = 18  # the marks nearest to a letter, among which the rest of its hive is sought
_ROUGH_MISS, _MOST_MISS = 0.3, 0.09  # of the pitch, before and after the perspective is fitted
_MOST_STRAYS = 4  # other marks of the letters' ink within the ring: a page of text or a grid has more
_MOST_SQUASH = 1.5  # six neighbours in a square grid make a ring that is 1.73 times as long as wide
_LEAST_CLARITY, _LEAST_CENTRE = 0.7, 0.4  # a wheel of six has a button where a hive has a letter
_FAR = 1e7  # pixels
_MOST_RINGS, _MOST_TRIES = 30, 4
_PLAIN_DIFFERENCE = 25  # levels of colour, between the centre's cell and the others


def find_hive(grey: Pyramid, marks: PrintMarks) -> LetterFigure | None:
    """The centre comes first, then the ring, clockwise from the top."""
    for page, points, height in islice(_fitted_rings(marks.lone), _MOST_TRIES):
        figure = read_figure(grey, page, points, height, turns=2 * _RING)
        if figure.clarity >= _LEAST_CLARITY and figure.guesses()[0].presence >= _LEAST_CENTRE:
            x, y = (figure.places[1:] - figure.places[0]).T
            return figure.in_order(np.append(0, 1 + np.argsort((np.arctan2(x, -y) + np.pi / 12) % (2 * np.pi))))
    return None


def centre_stands_out(colour: Pyramid, hive: LetterFigure) -> bool:
    """Whether the ground round the middle letter is unlike that round the others, which a wheel's is not."""
    windows = colour.windows(hive.page, hive.places, min(2.2 * hive.glyph_height, 0.75))
    grounds = np.median(windows, axis=(1, 2))
    usual = np.median(grounds[1:], axis=0)
    differences = np.abs(grounds - usual).max(axis=1)
    return bool(differences[0] > max(_PLAIN_DIFFERENCE, 1.5 * np.median(differences[1:])))


def _fitted_rings(marks: PrintMarks) -> Iterator[tuple[Lattice, np.ndarray, float]]:
    """The page, the seven points and the letters' height, for each ring that a perspective explains."""
    seen: list[set[int]] = []
    for members in _rings(marks)[:_MOST_RINGS]:
        is_marked = members >= 0
        found = members[is_marked]
        if any(other.issuperset(found) for other in seen):
            continue
        seen.append(set(found))
        page, miss = fitted_page(_PLACES[is_marked], marks.centres[found])
        if miss < _MOST_MISS and np.linalg.cond([(spot := page.spot((0, 0))).right, spot.down]) < _MOST_SQUASH:
            points = np.where(is_marked[:, None], marks.centres[members], page.pixels(_PLACES))
            yield page, points, float(np.median(marks.sizes[found]))


def _rings(marks: PrintMarks) -> np.ndarray:
    """Rows of seven marks, the boldest and most even first. One of a row may be -1, for a letter that left no mark.

    Any two neighbours on the ring tell where the other five letters must be.
    """
    points, sizes, boldness = marks.centres @ (1, 1j), marks.sizes, np.abs(marks.boldness)
    if len(points) < _RING:
        return np.empty((0, len(_PLACES)), int)
    steps = (points - points[:, None]).astype(np.complex64)
    is_fellow = alike(sizes, sizes[:, None], _LIKE_SIZE) & (boldness > _LIKE_BOLDNESS * boldness[:, None])
    steps[~is_fellow] = _FAR
    near = np.argsort(np.abs(steps), axis=1)[:, :_NEIGHBOURS]
    steps = np.take_along_axis(steps, near, axis=1)
    firsts, seconds = np.nonzero(
        (np.abs(steps) > _PITCHES[0] * sizes[:, None]) & (np.abs(steps) < _PITCHES[1] * sizes[:, None])
    )
    wanted = _PLACES @ (1, 1j) - 1
    misses = np.abs((steps[firsts] / steps[firsts, seconds, None])[:, None] - (wanted / wanted[2])[:, None])
    nearest, is_marked = misses.argmin(axis=2), misses.min(axis=2) < _ROUGH_MISS
    is_inside = (misses[:, 0] < 1 + _ROUGH_MISS) & alike(marks.boldness[near] / marks.boldness[:, None], 1)[firsts]
    is_ring = (is_marked.sum(axis=1) >= _RING) & (is_inside.sum(axis=1) <= len(_PLACES) + _MOST_STRAYS)
    members = np.where(is_marked, near[firsts[:, None], nearest], -1)[is_ring]
    merits = (is_marked * boldness[near[firsts[:, None], nearest]] * (1 - misses.min(axis=2))).sum(axis=1)
    return members[np.argsort(-merits[is_ring])]

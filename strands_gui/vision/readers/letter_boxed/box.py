"""Three letters along each side of a square. Only the letters are looked for, so lines across it do no harm."""

from collections.abc import Iterator

import numpy as np

from strands_gui.vision.arrays import alike
from strands_gui.vision.figures import LetterFigure, fitted_page, read_figure
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.print_marks import PrintMarks
from strands_gui.vision.pyramid import Pyramid

_STEPS = (1.8, 8.0)  # along a side, in letters
_SPREADS = (0.33, 0.8)  # that step, where the letters lie 1 from the middle of the box
_MOST_LINES = 3  # through one letter: a grid has more
_MOST_SIDES = 300
_MOST_PAIRS = 20
_MOST_SKEW = 0.3  # between facing sides, as a share of their step
_ROUGH_MISS, _MOST_MISS = 0.3, 0.1  # in steps along a side; and after fitting, where the letters lie 1 from the middle
_MOST_UNMARKED = 2  # letters that touch their dots, or are too faint
_MOST_INSIDE = 4  # more marks than this in line with the letters make a grid
_LEAST_CLARITY = 0.65
_MOST_TRIES = 4
_INSIDE = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])
_EDGE_REACH = (0.75, 3.0)  # from a letter's middle, in letters
_FAINTEST_EDGE = 10  # grey levels


def find_box(grey: Pyramid, marks: PrintMarks) -> LetterFigure | None:
    """The letters of the top, right, bottom and left sides, each rightwards or downwards."""
    boxes = {
        frozenset(map(tuple, points.round())): (miss, page, points, size) for miss, page, points, size in _boxes(marks)
    }
    tries = sorted(boxes.values(), key=lambda box: (-round(box[3] / box[1].spot((0, 0)).size, 2), box[0]))
    for _, page, points, size in tries[:_MOST_TRIES]:
        figure = read_figure(grey, page, points, size, turns=4)
        if figure.clarity >= _LEAST_CLARITY:
            return figure.in_order(_nearest(figure.places, _places(sum(_SPREADS) / 2))[0])
    return None


def edge_distance(grey: Pyramid, box: LetterFigure) -> float | None:
    """How far inside the letters the square's sides run, or None if there is no square."""
    pitch, (near, far) = 12 / box.glyph_height, np.multiply(_EDGE_REACH, box.glyph_height)
    flat = grey.flattened(box.page, (-1, -1, 1, 1), pitch).astype(np.float32)
    middle, distances = slice(len(flat) // 4, -len(flat) // 4), []
    for turn in range(4):
        levels = np.median(np.rot90(flat, turn)[round(near * pitch) : round(far * pitch), middle], axis=1)
        changes = np.abs(levels - levels[0])
        if changes.max() >= _FAINTEST_EDGE:
            distances.append(near + (np.argmax(changes > 0.3 * changes.max()) + 1.5) / pitch)
    return float(np.median(distances)) if len(distances) >= 3 else None


def _places(spread: float) -> np.ndarray:
    along = (-spread, 0, spread)
    return np.array(
        [*((x, -1) for x in along), *((1, y) for y in along), *((x, 1) for x in along), *((-1, y) for y in along)]
    )


def _boxes(marks: PrintMarks) -> Iterator[tuple[float, Lattice, np.ndarray, float]]:
    """Each two facing sides with letters on the other two: the worst miss, the page, the points and their size."""
    lone = marks.lone
    points = lone.centres
    for top, bottom in _facing(lone, _sides(lone)):
        size = float(np.median(lone.sizes[[*top, *bottom]]))
        fellows = marks.centres[alike(marks.sizes, size)]
        step = np.hypot(*(points[top[2]] - points[top[0]] + points[bottom[2]] - points[bottom[0]])) / 4
        spread = 2 * step / np.hypot(*(points[top[1]] - points[bottom[1]]))
        rough, _ = fitted_page(_places(spread)[[0, 1, 2, 6, 7, 8]], points[[*top, *bottom]])
        if (_nearest(rough.places(fellows), _INSIDE * spread)[1] < _ROUGH_MISS * spread).sum() > _MOST_INSIDE:
            continue
        chosen, misses = _nearest(rough.places(fellows), _places(spread), slack=2.5)
        if (is_marked := misses < _ROUGH_MISS * spread).sum() >= len(misses) - _MOST_UNMARKED:
            spreads = np.linspace(0.75 * spread, 1.3 * spread, 12)
            fits = [(*fitted_page(_places(each)[is_marked], fellows[chosen[is_marked]]), each) for each in spreads]
            page, miss, spread = min(fits, key=lambda fit: fit[1])
            if miss < _MOST_MISS:
                yield miss, page, np.where(is_marked[:, None], fellows[chosen], page.pixels(_places(spread))), size


def _nearest(places: np.ndarray, wanted: np.ndarray, slack: float = 1) -> tuple[np.ndarray, np.ndarray]:
    """A slanted view leaves the box's width unsure, so `slack` forgives that much more of a miss across."""
    misses = np.hypot(*((places - wanted[:, None]) / (slack, 1)).T)
    return misses.argmin(axis=0), misses.min(axis=0)


def _sides(marks: PrintMarks) -> np.ndarray:
    """Rows of three marks, evenly spaced on a line with no fellow between them."""
    points, sizes, sides = marks.centres @ (1, 1j), marks.sizes, []
    steps = points - points[:, None]
    fellows = alike(sizes, sizes[:, None]) & (np.abs(steps) > 0)
    for middle in range(len(points)):
        near = np.flatnonzero(fellows[middle] & (np.abs(steps[middle]) < _STEPS[1] * sizes[middle]))
        near = near[np.abs(steps[middle, near]) > _STEPS[0] * sizes[middle]]
        near = near[np.argsort(np.abs(steps[middle, near]))[:8]]
        out = steps[middle, near]
        firsts, lasts = np.nonzero(np.triu(np.abs(out + out[:, None]) < 0.2 * np.abs(out)))
        sides += [(near[first], middle, near[last]) for first, last in zip(firsts, lasts, strict=True)]
    found = np.array(sides, int).reshape(-1, 3)
    return found[np.bincount(found[:, 1])[found[:, 1]] <= _MOST_LINES][:_MOST_SIDES]


def _facing(marks: PrintMarks, sides: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Pairs of sides that could be the top and bottom of one square, both running rightwards, the squarest first."""
    points, sizes = marks.centres @ (1, 1j), marks.sizes[sides[:, 1]]
    steps, middles = (points[sides[:, 2]] - points[sides[:, 0]]) / 2, points[sides[:, 1]]
    ratios, across = steps / steps[:, None], (middles - middles[:, None]) / steps[:, None]
    skews, leans = np.minimum(np.abs(ratios - 1), np.abs(ratios + 1)), np.abs(across.real) / (np.abs(across) + 1e-9)
    is_apart = (np.abs(across.imag) > 2 / _SPREADS[1]) & (np.abs(across.imag) < 2 / _SPREADS[0])
    is_facing = is_apart & (skews < _MOST_SKEW) & (leans < _MOST_SKEW) & alike(sizes, sizes[:, None])
    pairs = np.argwhere(np.triu(is_facing))
    crowding = sides[pairs].mean(axis=(1, 2)) / len(points)  # the marks come least crowded first
    for top, bottom in pairs[np.argsort((skews + leans)[tuple(pairs.T)] + crowding / 2)[:_MOST_PAIRS]]:
        way = 1 if across[top, bottom].imag > 0 else -1
        yield sides[top][::way], sides[bottom][:: way if ratios[top, bottom].real > 0 else -way]

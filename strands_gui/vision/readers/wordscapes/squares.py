"""Find the crossword's squares over any scenery."""

from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.spot import Spot
from strands_gui.vision.arrays import Floats, Pixels
from strands_gui.vision.figures import Figure
from strands_gui.vision.tiles.flat_view import FlatView
from strands_gui.vision.tiles.tiling import centres_near, fit_tiling, flat_boxes

RING = 110  # the wheel's ring in working pixels, at which the gaps of the finest crossword are two pixels wide
_STEPS = (5, 10, 22, 45)
_PITCHES = (1.02, 1.24)
_FAINTEST = 2.5  # the least step that counts as an edge, in levels
_UNIT = 40  # samples to a pitch
_INSIDE, _GAP, _BEYOND = 16, 20, 24  # samples from a cell's centre to its own edge, the gap and the next cell's edge
_INSIDE_SIZE = 80  # pixels
_SIDE = 12  # half of the straight part of a side


@dataclass(frozen=True)
class PossibleSquare:
    """A cell of the crossword's tiling, which may hold a square."""

    spot: Spot
    inside: Pixels  # without its border
    evidence: int  # one for each side that is an edge, and one for a flat box of the right size
    colour: Floats  # just inside its border, clear of any letter or coin
    roughness: float  # how much that colour varies


def parts_round(screen: FlatView, wheel: Figure) -> list[FlatView]:
    """Where the words may be: above the wheel or, on a screen held sideways, beside it."""
    places = screen.lattice.places(wheel.page.pixels([(0, 0), (0, -1), (0, 1), (-1, 0), (1, 0)]))
    (x, y), ring = places[0], float(np.hypot(*(places[1:] - places[0]).T).mean())
    rim = ring * (1 + 0.7 * wheel.height / wheel.radius)
    above = (x - 4.5 * ring, y - 9 * ring, x + 4.5 * ring, y - rim)
    left = (x - 10 * ring, y - 5 * ring, x - rim, y + 4 * ring)
    right = (x + rim, y - 5 * ring, x + 10 * ring, y + 4 * ring)
    parts = (screen.part(box, RING / ring) for box in (above, left, right))
    return [part for part in parts if min(part.width, part.height) >= RING / 2]


def find_possible_squares(view: FlatView) -> dict[Cell, PossibleSquare]:
    """Every cell in and about the crossword."""
    boxes = flat_boxes(view.pixels, _STEPS, (0.16 * RING, 1.8 * RING))
    boxes = boxes[np.abs(boxes[:, 3] - boxes[:, 2]) <= 0.07 * boxes[:, 2] + 1]
    if len(boxes) < 3:
        return {}
    tiling = fit_tiling(boxes, _PITCHES)
    if len(tiling.members) < 3:
        return {}
    possible, pitch, size = {}, tiling.spot((0, 0)).size, 2 * _BEYOND + 1
    for cell, (x, y) in centres_near(tiling, 4, view).items():
        around = view.patch(x, y, pitch * size / _UNIT, size).astype(np.float32)
        edges = _edge_count(_sides(np.asarray(cv2.cvtColor(around, cv2.COLOR_RGB2YCrCb), np.float32)))
        spot = view.spot(x, y, pitch)
        possible[cell] = PossibleSquare(
            spot,
            view.patch(x, y, 0.82 * pitch, _INSIDE_SIZE),
            edges + (cell in tiling.members),
            *_border(_sides(around)),
        )
    return possible


def _border(sides: Floats) -> tuple[Floats, float]:
    inside = sides[:, :, _INSIDE].reshape(-1, 3)
    colour = np.median(inside, axis=0)
    return colour, float(np.percentile(np.abs(inside - colour).max(axis=1), 75))


def _sides(around: Floats) -> Floats:
    """Side × place along it × distance from the centre × channel."""
    return np.stack([np.rot90(around, k)[_BEYOND - _SIDE : _BEYOND + _SIDE + 1, _BEYOND:] for k in range(4)])


def _edge_count(sides: Floats) -> int:
    """Count the sides where the gap's colour is neither this cell's nor a blur or a JPEG echo of the next one's."""
    inside = sides[:, :, _INSIDE, None]
    step, across = sides[:, :, _GAP - 1 : _GAP + 1] - inside, sides[:, :, _BEYOND, None] - inside
    echo, blur = -0.2 * across, 0.55 * across
    unexplained = step - np.clip(step, np.minimum(echo, blur), np.maximum(echo, blur))
    strength = np.abs(np.median(unexplained, axis=1)).max(axis=1)
    grain = np.abs(sides[:, :, _INSIDE] - sides[:, :, _INSIDE - 2]).mean(axis=1)
    return int((strength > _FAINTEST + grain).any(axis=1).sum())

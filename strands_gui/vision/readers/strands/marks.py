"""What has been played on a Strands board: bubbles, their connectors, and a hint's dashed rings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from strands_gui.core.grid import Cell, Trail, touching
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.strands.colours import BLUENESS, CIRCLE, LIGHTNESS, Colours

_SHORTEST_WORD, _LONGEST_WORD = 4, 24
_FAINTEST_BUBBLE, _FAINTEST_RING = 0.05, 0.03
_ONE_COLOUR = 0.35  # the most by which two things of one colour differ, against the bolder one's step from the ground
# For a trail with no other to compare with. The game's spangram has a chroma of 0.95, its words 0.25, and a word being
# traced 0.09 and little contrast. A tint or an inversion changes their hues, and hardly these.
_VIVID, _DULL, _FAINT = 0.5, 0.14, 0.6
_BUBBLE_RADII = (0.26, 0.33)  # in cells: clear of the letter, and inside the bubble
_ALONG_A_DIAGONAL, _ALONG_A_LINE = np.array([0.34, 0.37, 0.4]), np.array([0.46, 0.48, 0.5])  # in steps
_BESIDE_DIAGONALS = np.array(
    [(a * x, b * y) for x, y in ((0.41, 0.23), (0.23, 0.41)) for a in (-1, 1) for b in (-1, 1)]
)
_FULL_CONNECTOR, _LEAST_LINK, _FILLED = 0.9, 1.1, 0.7  # in shares of a bubble's colour; a link has two ends
_RING_OVER_GRAIN, _PLAIN_RING, _OF_THE_PLAINEST = 3, 0.08, 0.25


@dataclass(frozen=True)
class Marks:
    trails: tuple[tuple[Trail, bool], ...]  # each with whether it is the spangram
    hinted: tuple[Cell, ...]


def read_marks(colour: Pyramid, grid: Grid) -> Marks:
    colours = Colours(colour, grid)
    radius = np.clip(grid.glyph_height * 0.85, *_BUBBLE_RADII)
    fills = {cell: colours.usual(cell, CIRCLE * radius) for cell in grid.cells}
    bubbles = {cell: fill for cell, fill in fills.items() if _is_a_bubble(colours, cell, fill)}
    links = _links(colours, bubbles)
    # A word's colour is judged as a whole, since glare can bleach some of its bubbles.
    tints = {
        trail: np.median([colours.usual(cell, CIRCLE * radius * 0.8) for cell in trail], axis=0)
        for trail in _trails(links)
    }
    tints = {trail: tint for trail, tint in tints.items() if not _is_being_traced(trail, tints)}
    trails = tuple((trail, _is_spangram(trail, tints, grid.shape)) for trail in tints)
    played = {cell for trail in tints for cell in trail}
    rings = {cell: _ring_strength(colours, cell, fills[cell]) for cell in grid.cells if cell not in played}
    return Marks(trails, _hinted(rings))


def _links(colours: Colours, fills: Mapping[Cell, np.ndarray]) -> dict[Cell, list[Cell]]:
    """The bubbles that each is joined to: two at most, the plainest connectors first."""
    strengths = {
        (a, b): _leads_to(colours, a, b, fills[a]) + _leads_to(colours, b, a, fills[b])
        for a, b in combinations(fills, 2)
        if touching(a, b) and _difference(fills[a], fills[b]) < 2 * _ONE_COLOUR
    }
    links: dict[Cell, list[Cell]] = {cell: [] for cell in fills}
    for a, b in sorted(strengths, key=strengths.__getitem__, reverse=True):
        if strengths[a, b] > _LEAST_LINK and len(links[a]) < 2 and len(links[b]) < 2:
            links[a].append(b)
            links[b].append(a)
    return links


def _difference(a: np.ndarray, b: np.ndarray) -> float:
    return float(np.linalg.norm(a - b) / max(np.linalg.norm(a), np.linalg.norm(b)))


def _chroma(tint: np.ndarray) -> float:
    return float(np.linalg.norm(tint[BLUENESS:]))


def _has_a_twin(trail: Trail, tints: Mapping[Trail, np.ndarray]) -> bool:
    return any(_difference(tints[trail], tints[other]) < _ONE_COLOUR for other in tints if other != trail)


def _is_being_traced(trail: Trail, tints: Mapping[Trail, np.ndarray]) -> bool:
    """It is dull and has no twin. So may a word be that HDR has bleached, but then no other keeps its colour."""
    has_colours = any(_DULL <= _chroma(tint) < _VIVID for tint in tints.values())
    is_dull = _chroma(tints[trail]) < _DULL and (has_colours or abs(tints[trail][LIGHTNESS]) < _FAINT)
    return is_dull and not _has_a_twin(trail, tints)


def _is_spangram(trail: Trail, tints: Mapping[Trail, np.ndarray], shape: tuple[int, int]) -> bool:
    """It joins two sides, and differs from the rest. Where they are too few to be a rule, it is the vivid one."""
    spans = any({0, side - 1} <= {cell[axis] for cell in trail} for axis, side in enumerate(shape))
    is_outnumbered = any(_has_a_twin(other, tints) for other in tints)
    is_vivid = _chroma(tints[trail]) >= max(_VIVID, *map(_chroma, tints.values()))
    return spans and not _has_a_twin(trail, tints) and (is_outnumbered or is_vivid)


def _leads_to(colours: Colours, cell: Cell, other: Cell, fill: np.ndarray) -> float:
    """How much of the bubble's colour goes on towards the other cell. A crossing diagonal is not sampled."""
    step = np.subtract(other, cell)[::-1]
    along = (_ALONG_A_DIAGONAL if step.all() else _ALONG_A_LINE)[:, None] * step
    shares = colours.at(cell, along) @ fill / (fill @ fill)
    return min(float(np.median(shares) if step.all() else shares.min()), _FULL_CONNECTOR)


def _is_a_bubble(colours: Colours, cell: Cell, fill: np.ndarray) -> bool:
    """Whether the colour is round. A tile's fills its corners, where it would pass for connectors."""
    corners = colours.at(cell, _BESIDE_DIAGONALS) @ fill / max(fill @ fill, _FAINTEST_BUBBLE**2)
    return bool(np.linalg.norm(fill) > _FAINTEST_BUBBLE and np.percentile(corners, 25) < _FILLED)


def _ring_strength(colours: Colours, cell: Cell, fill: np.ndarray) -> float:
    """How plainly there are blue dashes on nearly every side of the cell, at about a bubble's radius."""
    radii = np.linspace(0.3, 0.5, 9)[:, None, None]
    eighths = colours.at(cell, radii * CIRCLE).reshape(len(radii), 8, -1, 3).mean(axis=2)
    strength = eighths[..., BLUENESS]
    if np.linalg.norm(fill) < 2 * _FAINTEST_BUBBLE:  # a JPEG keeps the dashes' lightness better than their colour
        strength = strength + eighths[..., LIGHTNESS] * (1 if colours.is_dark else -1)
    ridge = strength[1:-1].max(axis=0) - np.maximum(strength[-1], fill[BLUENESS])
    return float(np.sort(ridge)[2]) if eighths[1:-1, :, BLUENESS].mean(axis=1).max() > 0 else 0.0


def _hinted(rings: Mapping[Cell, float]) -> tuple[Cell, ...]:
    """The cells whose rings stand out from the picture's grain. Late in a game every open cell may be ringed."""
    strengths = sorted(rings.values()) or [0.0]
    least = max(
        _FAINTEST_RING,
        min(_RING_OVER_GRAIN * strengths[len(strengths) // 4], _PLAIN_RING),
        _OF_THE_PLAINEST * strengths[-1],
    )
    ringed = [cell for cell, strength in rings.items() if strength > least]
    hinted = tuple(cell for cell in ringed if any(touching(cell, other) for other in ringed))
    return hinted if _SHORTEST_WORD <= len(hinted) <= _LONGEST_WORD else ()


def _trails(links: Mapping[Cell, list[Cell]]) -> Iterator[Trail]:
    """Each chain of linked cells from one end to the other."""
    for start in (cell for cell in links if len(links[cell]) == 1):
        trail = [start]
        while onward := [cell for cell in links[trail[-1]] if cell not in trail[-2:]]:
            trail += onward
        if len(trail) >= _SHORTEST_WORD and trail[0] < trail[-1]:
            yield tuple(trail)

"""From a few letters in rows and columns to the whole grid."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from strands_gui.core.picture import Frame
from strands_gui.games.word_search.puzzle import MAX_SIDE
from strands_gui.vision import glyphs
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.word_search.mesh import Mesh

LEAST_SIDE = 5
_CORE = np.array([(column, row) for row in (-1, 0, 1) for column in (-1, 0, 1)])
_GLYPH_HEIGHTS = (0.33, 0.47, 0.66)  # in cells: one of them is near enough for the classifier to tell the true one
_CORE_EVIDENCE = 0.65
_LINE_EVIDENCE = 0.55  # the mean that makes a line part of the grid
_OUTLINE_EVIDENCE = 0.9  # the same for a shaped grid's line, where blank paper counts as well as a letter
_FULL_EVIDENCE = 0.8  # the mean of cells among which there are no holes
_OFF_CENTRE = 0.33  # in cells: a glyph this far from its place is as likely something else
_OFF_HEIGHT = 0.45  # the same for the logarithm of its height
_SIDES = ((0, 1), (1, 1), (0, -1), (1, -1))
_NUMBERS_SHARE = 0.3  # a line with more digits than this, 0 and 1 aside, only numbers the rows or columns
_MOST_SEEDS = 6
_SAMPLE = 30


def largest_mesh(grey: Pyramid, lattices: Iterable[Lattice]) -> Mesh | None:
    """The grid with the most letters that grows from any of the lattices."""
    grown: list[Mesh] = []
    for lattice in sorted(lattices, key=lambda lattice: -len(lattice.members))[:_MOST_SEEDS]:
        core = _core(lattice)
        if core is None or any(_covers(mesh, core) for mesh in grown):
            continue
        if (seed := _seed(grey, core)).evidence.mean() >= _CORE_EVIDENCE:
            grown.append(_grown(grey, seed))
    large = [mesh for mesh in grown if min(mesh.shape) >= LEAST_SIDE]
    return max(large, key=lambda mesh: mesh.evidence.sum(), default=None)


def mesh_in(grey: Pyramid, frame: Frame) -> Mesh:
    """The grid that the player outlined."""
    places = np.indices((frame.rows, frame.columns))[::-1].reshape(2, -1).T
    outlined = Mesh(places, Lattice.of_frame(frame).pixels(places), np.ones(len(places)), _GLYPH_HEIGHTS[0])
    sample = outlined.points[:: len(places) // _SAMPLE + 1]
    return _surveyed(grey, replace(outlined, glyph_height=_height_and_turns(grey, outlined, sample)[0]), places)[0]


def _look_at(grey: Pyramid, mesh: Mesh, points: np.ndarray) -> tuple[glyphs.Sight, np.ndarray]:
    """What the classifier sees round each point, and where it puts the glyph."""
    on_page, side = mesh.page.places(points), mesh.glyph_height / glyphs.GLYPH_SHARE
    sight = glyphs.look(grey.windows(mesh.page, on_page, side))
    return sight, mesh.page.pixels(on_page + sight.offsets * side)


def _core(lattice: Lattice) -> Mesh | None:
    """Three by three cells in the thick of the lattice."""
    places = np.array(list(lattice.members))[:, ::-1]
    steps = np.abs(places - places[:, None]).max(axis=2)
    near = (steps <= 1).sum(axis=1)
    middle = np.lexsort(((steps <= 2).sum(axis=1), near))[-1]
    if near[middle] < len(_CORE) - 2:
        return None
    return Mesh(_CORE, lattice.pixels(places[middle] + _CORE), np.ones(len(_CORE)), _GLYPH_HEIGHTS[0])


def _covers(mesh: Mesh, core: Mesh) -> bool:
    """Whether the core would only grow into this mesh again."""
    apart = np.abs(mesh.page.places(core.points)[:, None] - mesh.page.places(mesh.points)).max(axis=2).min(axis=1)
    return min(mesh.shape) >= LEAST_SIDE and bool((apart < 1).all()) and mesh.evidence.mean() > _OUTLINE_EVIDENCE


def _seed(grey: Pyramid, core: Mesh) -> Mesh:
    """The core with its letters' height known, and numbered so that they stand upright."""
    height, turns = _height_and_turns(grey, core, core.points)
    places = core.places
    for _ in range(turns):
        places = places[:, ::-1] * (-1, 1)
    turned = replace(core, places=places)
    height *= core.page.spot((0, 0)).size / turned.page.spot((0, 0)).size
    return _surveyed(grey, replace(turned, glyph_height=height), places)[0]


def _height_and_turns(grey: Pyramid, mesh: Mesh, points: np.ndarray) -> tuple[float, int]:
    sights = [_look_at(grey, replace(mesh, glyph_height=height), points)[0] for height in _GLYPH_HEIGHTS]
    by_turn = np.array([_letter_odds(sight).sum(axis=0) for sight in sights])
    best, turns = np.unravel_index(by_turn.argmax(), by_turn.shape)
    return _GLYPH_HEIGHTS[best] * float(np.median(sights[best].heights)) / glyphs.GLYPH_SHARE, int(turns)


def _grown(grey: Pyramid, mesh: Mesh) -> Mesh:
    """Add lines on every side until none will join. A side that refused is asked again once it is longer."""
    refused: dict[tuple[int, int], int] = {}
    while sides := [side for side in _SIDES if len(mesh.beyond(*side)) > refused.get(side, 0)]:
        for side in sides:
            line, blank = _surveyed(grey, mesh, mesh.beyond(*side))
            if _belongs(line.evidence, blank) and mesh.shape[1 - side[0]] <= MAX_SIDE:
                mesh = mesh.joined(line)
            else:
                is_bare = blank.mean() > _OUTLINE_EVIDENCE and len(blank) >= LEAST_SIDE and line.evidence.max() < 0.5
                refused[side] = int(len(blank) * (2 if is_bare else 1))
    return _trimmed(mesh).in_reading_order()


def _belongs(evidence: np.ndarray, blank: np.ndarray) -> bool:
    is_outline = evidence.max() > _FULL_EVIDENCE and np.maximum(evidence, blank).mean() > _OUTLINE_EVIDENCE
    return bool(evidence.mean() > _LINE_EVIDENCE or is_outline)


def _trimmed(mesh: Mesh) -> Mesh:
    """Without an outer line that joined while it was short, or that only a few stray letters stand in."""
    for axis, way in _SIDES * 2:
        depth = mesh.places[:, axis] * way
        outer, inner = (mesh.evidence[depth == depth.max() - n] for n in (0, 1))
        is_full = len(inner) > 0 and min(inner.mean(), mesh.evidence[depth < depth.max()].mean()) > _FULL_EVIDENCE
        if is_full and outer.mean() < _LINE_EVIDENCE:
            mesh = mesh.only(depth < depth.max())
    return mesh


def _surveyed(grey: Pyramid, mesh: Mesh, places: np.ndarray) -> tuple[Mesh, np.ndarray]:
    """What lies at these places, and the odds that each is blank."""
    expected = mesh.frames(places)[:, 0]
    sight, points = _look_at(grey, mesh, expected)
    off_centre = np.hypot(*sight.offsets.T) * mesh.glyph_height / glyphs.GLYPH_SHARE / _OFF_CENTRE
    off_height = np.log(sight.heights / glyphs.GLYPH_SHARE) / _OFF_HEIGHT
    inside = ((expected >= 0) & (expected < (grey.width, grey.height))).all(axis=1)
    evidence = (
        np.minimum(_letter_odds(sight)[:, 0], glyphs.presence_in(sight.odds))
        * inside
        / (1 + off_centre**6 + off_height**6)
    )
    if sight.odds[:, glyphs.indexes(glyphs.DIGITS[2:])].sum(axis=(1, 2)).mean() > _NUMBERS_SHARE:
        evidence[:] = 0
    blank = sight.odds[:, glyphs.SYMBOLS.index(glyphs.NOTHING)].sum(axis=1)
    return Mesh(places, np.where(evidence[:, None] > 0.5, points, expected), evidence, mesh.glyph_height), blank


def _letter_odds(sight: glyphs.Sight) -> np.ndarray:
    """Windows × turns, in either case or hand. An O or an N at another turn is as good as an upright one."""
    poses = sight.odds[:, glyphs.indexes(glyphs.LETTERS + glyphs.SMALL_LETTERS + glyphs.DIGITS)].sum(axis=1)
    turns = poses[:, :4] + poses[:, 4:]
    return np.minimum(turns.sum(axis=1, keepdims=True), glyphs.MOST_TWINS * turns)

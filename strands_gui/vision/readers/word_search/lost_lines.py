"""Whether a word search goes on beyond its picture. It has no usual shape to fall short of, but its list can tell."""

from collections import Counter
from collections.abc import Iterator

from strands_gui.core.grid import Trail
from strands_gui.core.languages import ENGLISH
from strands_gui.core.picture import EDGES, Edge
from strands_gui.games.word_search.puzzle import SearchPuzzle, step_of
from strands_gui.games.word_search.rays import Rays
from strands_gui.vision.grids.cut_off import crop_of
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.word_search.mesh import Mesh
from strands_gui.vision.readers.word_search.telling import holds_its_list

_SHORTEST_PART = 3
_MOST_ACCIDENTS = 0.3  # a part of a word that chance would give more often than this points at nothing
_TELLING_WORDS = 2  # one alone may have gained a letter in the reading of the list


def lost_edges(colour: Pyramid, mesh: Mesh, puzzle: SearchPuzzle) -> tuple[Edge, ...]:
    """Where part of a line shows, where listed words run off, or where the picture ends and the list leaves doubt."""
    rays = Rays(puzzle.rows)
    missing = [word for word in map(ENGLISH.word, puzzle.targets) if not rays.fitting(word)]
    overruns = Counter(edge for word in missing for edge in set(_edges_overrun(word, rays, mesh.shape)))
    crop = crop_of(colour, mesh.as_flat_grid())
    lost = crop.through | {edge for edge, count in overruns.items() if count >= _TELLING_WORDS or edge in crop.close}
    if not lost and (missing or not holds_its_list(puzzle)):
        lost = crop.lopsided
    return tuple(edge for edge in EDGES if edge in (lost or crop.short))


def _edges_overrun(word: str, rays: Rays, shape: tuple[int, int]) -> Iterator[Edge]:
    """The edges at which the start or the end of the word stops short."""
    for text in (word, word[::-1]):
        for length in range(_SHORTEST_PART, len(word)):
            if rays.accidents(text[:length]) <= _MOST_ACCIDENTS:
                for path in rays.fitting(text[:length]):
                    yield from _edges_ahead(path, shape)


def _edges_ahead(path: Trail, shape: tuple[int, int]) -> list[Edge]:
    (row, column), (down, across), (height, width) = path[-1], step_of(path), shape
    ahead: dict[Edge, bool] = {
        "top": row + down < 0,
        "bottom": row + down == height,
        "left": column + across < 0,
        "right": column + across == width,
    }
    return [edge for edge in EDGES if ahead[edge]]

"""The words that a board's trails spell. A picture does not show which end of a trail is its start."""

from collections.abc import Iterable, Sequence

from strands_gui.core.grid import UNKNOWN, Cell, Rows, Trail, spell, tiles_of, touching
from strands_gui.core.picture import Edge
from strands_gui.games.strands.puzzle import Word
from strands_gui.words.lists.play import built_in

# What a piece of a phrase costs: the fewer and the commoner its words, the likelier it reads that way.
_COMMON_WORD, _RARE_WORD, _STRAY_LETTER = 1.0, 1.9, 2.0
_SHORTEST_COMMON = 3


def played_words(rows: Rows, trails: Iterable[tuple[Trail, bool]], cut_off: Sequence[Edge]) -> tuple[Word, ...]:
    """Each trail the way round that it reads. One that may go on out of sight is left out."""
    unseen = [cell for cell, tile in tiles_of(rows).items() if tile == UNKNOWN] + _beyond(rows, cut_off)
    words = []
    for trail, is_spangram in trails:
        hidden_end = any(touching(end, cell) for end in (trail[0], trail[-1]) for cell in unseen)
        if not hidden_end and UNKNOWN not in spell(rows, trail):
            path = min(trail, trail[::-1], key=lambda path: _oddness(spell(rows, path)))
            words.append(Word(spell(rows, path), path, spangram=is_spangram))
    return tuple(words)


def _beyond(rows: Rows, edges: Sequence[Edge]) -> list[Cell]:
    height, width = len(rows), len(rows[0])
    lines = {
        "top": [(-1, column) for column in range(width)],
        "bottom": [(height, column) for column in range(width)],
        "left": [(row, -1) for row in range(height)],
        "right": [(row, width) for row in range(height)],
    }
    return [cell for edge in edges for cell in lines[edge]]


def _oddness(letters: str) -> float:
    """The cost of the cheapest way to cut the letters into words."""
    costs = [0.0]
    for stop in range(1, len(letters) + 1):
        costs.append(min(costs[start] + _cost(letters[start:stop]) for start in range(stop)))
    return costs[-1]


def _cost(piece: str) -> float:
    words = built_in()
    if piece not in words:
        return _STRAY_LETTER * len(piece)
    return _COMMON_WORD if len(piece) >= _SHORTEST_COMMON and words.is_common(piece) else _RARE_WORD

"""What each cell shows, and the cost in nats of its really being another letter."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Cell, Rows, tiles_of
from strands_gui.core.languages import ENGLISH
from strands_gui.core.picture import LetterOdds
from strands_gui.games.strands.puzzle import MAX_CELLS
from strands_gui.games.strands.solver.board.bitboard import Path, bitboard_of

Costs = NDArray[np.float64]
Changes = tuple[tuple[int, str], ...]  # cells, and the letters that they would have to be

NEAR_SLIP, FAR_SLIP = 6.3, 9.5  # a typed or surely read letter is really one that is like it, or any other
UNLIKELY_READING = 6.0  # a doubtful cell is a letter that the reader gave next to no chance
MOST_OPEN_CELLS = 6  # doubtful cells that the first search takes as any letter
UNKNOWN_LEANING = 2.0  # the most that the reader's odds count for in a cell that it could not read
_KEYBOARD = "QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"
_SHAPES = "CGOQD", "BPRF", "EFB", "IJLT", "HMNW", "UVWY", "KXY", "AHR", "BSZ"


class Letters:
    def __init__(self, rows: Rows, odds: LetterOdds | None = None) -> None:
        tiles = _checked_tiles(rows)
        self.board, self.text = bitboard_of(tuple(tiles)), "".join(tiles.values())
        self.unknown = np.array([tile == UNKNOWN for tile in self.text], np.bool_)
        self.costs: Costs = np.array([_slip_costs(tile) for tile in self.text]).reshape(-1, len(ENGLISH.alphabet))
        self.open = self.unknown.copy()  # the cells in which another letter is no slip
        doubtful = [(self.board.number[cell], chances) for cell, chances in (odds or {}).items() if cell in tiles]
        for rank, (cell, chances) in enumerate(sorted(doubtful, key=lambda item: max(item[1].values(), default=0))):
            self.costs[cell] = _doubtful_costs(self.text[cell], chances, rank < MOST_OPEN_CELLS)
            self.open[cell] = True

    def changes(self, path: Path, word: str) -> Changes:
        """What has to differ for the path to spell the word."""
        return tuple(
            (cell, letter) for cell, letter in zip(path, word, strict=True) if self.text[cell] not in (letter, UNKNOWN)
        )

    def can_spell(self, path: Path, word: str) -> bool:
        return len(path) == len(word) and not self.changes(path, word)

    def slips(self, changes: Changes) -> int:
        return sum(not self.open[cell] for cell, _ in changes)

    def cost(self, path: Path, word: str) -> float:
        return sum(
            self.costs.item(cell, ENGLISH.alphabet.index(letter))
            for cell, letter in zip(path, word, strict=True)
            if self.text[cell] != letter
        )

    def spell(self, path: Path) -> str:
        """With the commonest letter for an unknown one."""
        return "".join(self.text[cell] for cell in path).replace(UNKNOWN, "E")


def _checked_tiles(rows: Rows) -> dict[Cell, str]:
    tiles = {cell: tile for cell, tile in tiles_of(rows).items() if tile}
    if len(tiles) > MAX_CELLS:
        raise InputError(f"This board has {len(tiles):,} letters and the limit is {MAX_CELLS}. Check the rows.")
    if odd := [tile for tile in tiles.values() if len(tile) > 1 or tile not in ENGLISH.alphabet + UNKNOWN]:
        raise InputError(f"A Strands cell holds one letter from A to Z, or ?, not {odd[0]!r}. Correct that cell.")
    return tiles


def alike(shown: str) -> set[str]:
    """The letters that lie beside one on a keyboard, or have much its shape."""
    pairs = [*(pair for row in _KEYBOARD for pair in pairwise(row)), *_SHAPES]
    return {letter for group in pairs if shown in group for letter in group} - {shown}


@cache
def _slip_costs(shown: str) -> Costs:
    if shown == UNKNOWN:
        return np.zeros(len(ENGLISH.alphabet))
    near = alike(shown)
    return np.array(
        [0 if letter == shown else NEAR_SLIP if letter in near else FAR_SLIP for letter in ENGLISH.alphabet]
    )


def _doubtful_costs(shown: str, chances: Mapping[str, float], any_letter: bool) -> Costs:
    """The reader's odds against each letter. The one shown stays the likeliest."""
    odds = np.array([chances.get(letter, 0.0) for letter in ENGLISH.alphabet]) + 1e-9
    against = np.log(odds.max() / odds)
    if shown == UNKNOWN:
        return np.minimum(against, UNKNOWN_LEANING)
    ceiling = np.minimum(_slip_costs(shown), UNLIKELY_READING if any_letter else np.inf)
    return np.minimum(np.where(odds > 1e-9, np.maximum(against, 0.1), np.inf), ceiling)

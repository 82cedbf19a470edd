"""Every straight line of a grid, laid out so that a word is compared with all of them at once."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import UNKNOWN, Cell, Rows, Trail
from strands_gui.core.languages import ENGLISH, Language, on_tiles
from strands_gui.games.word_search.puzzle import DIRECTIONS, step_of

_STEPS = list(DIRECTIONS)
_MOST_ACCIDENTS = 0.3  # a near fit that chance would give more often than this points at nothing
_NOTHING = " "  # a hole, or beyond the edge
_ENCODING, _CODE = "utf-16-le", "<u2"  # a tile is one number


class Rays:
    """A ray runs from one cell in one direction, as far as the edge or a hole."""

    def __init__(self, rows: Rows, language: Language = ENGLISH) -> None:
        """Tiles and words are matched as the language folds them."""
        self.language, tiles = language, [[language.tiles(tile) for tile in row] for row in rows]
        codes = np.array([[ord(tile or _NOTHING) for tile in row] for row in tiles], _CODE)
        self._shape, reach = codes.shape, max(codes.shape)
        padded = np.pad(codes, reach, constant_values=ord(_NOTHING))
        starts = np.indices(codes.shape).reshape(2, 1, 1, -1) + reach
        steps = np.array(_STEPS).T[:, None, :, None] * np.arange(reach + 1)[:, None, None]
        self._letters = padded[tuple(starts + steps)].reshape(reach + 1, -1)  # a row for each step along the rays
        self._lengths = (self._letters == ord(_NOTHING)).argmax(axis=0)
        self._counts = Counter(tile for row in tiles for tile in row if tile)

    def fitting(self, word: str) -> list[Trail]:
        """The lines that spell the word. One grid may have FUSS with a tile ß, and WASSER without."""
        word = self.language.folded(word)
        spellings = dict.fromkeys((word, on_tiles(word, "".join(self._counts))))
        return [path for spelt in spellings for path in self._spelling(spelt, wrong=0)]

    def _spelling(self, word: str, wrong: int) -> list[Trail]:
        """The lines that spell the word but for just so many letters. Unknown tiles may stand for a third of it."""
        if len(word) >= len(self._letters):
            return []
        letters = self._letters[: len(word)]
        unknown = (letters == ord(UNKNOWN)).sum(axis=0)
        right = (letters == np.frombuffer(word.encode(_ENCODING), _CODE)[:, None]).sum(axis=0)
        fits = (self._lengths >= len(word)) & (right + unknown == len(word) - wrong) & (3 * unknown <= len(word))
        rays: NDArray[np.intp] = np.flatnonzero(fits)
        lines: dict[frozenset[Cell], Trail] = {}  # a palindrome lies on its line once, not once each way
        for ray in rays[np.argsort(unknown[rays], kind="stable")].tolist():
            path = self.path(ray, len(word))
            lines.setdefault(frozenset((path[0], path[-1])), path)
        return list(lines.values())

    def near_fit(self, word: str) -> Trail:
        """The one line that is a letter from the word, unless chance would explain it."""
        paths = self._spelling(word := self.language.folded(word), wrong=1)
        return paths[0] if len(paths) == 1 and self.accidents(word, wrong=1) <= _MOST_ACCIDENTS else ()

    def path(self, ray: int, length: int) -> Trail:
        direction, row, column = map(int, np.unravel_index(ray, (len(_STEPS), *self._shape)))
        down, across = _STEPS[direction]
        return tuple((row + n * down, column + n * across) for n in range(length))

    def text_after(self, path: Trail) -> str:
        """What the line spells beyond the end of the path."""
        ray = np.ravel_multi_index((_STEPS.index(step_of(path)), *path[0]), (len(_STEPS), *self._shape))
        return self._letters[len(path) : self._lengths[ray], ray].tobytes().decode(_ENCODING)

    def texts(self) -> Iterator[str]:
        """What each ray spells."""
        return (
            ray[:length].tobytes().decode(_ENCODING) for ray, length in zip(self._letters.T, self._lengths, strict=True)
        )

    def room_for(self, length: int) -> int:
        """The number of lines of this length."""
        return int((self._lengths >= length).sum())

    def chance_of(self, word: str) -> float:
        """That a line of the grid's letters, drawn at random, would spell the word."""
        total = self._counts.total() + len(self.language.alphabet)
        return math.prod((self._counts[letter] + 1) / total for letter in word)

    def accidents(self, word: str, wrong: int = 0) -> float:
        """How many lines would spell the word by chance, but for no letter or one."""
        parts = [word[:n] + word[n + 1 :] for n in range(len(word))] if wrong else [word]
        return self.room_for(len(word)) * sum(map(self.chance_of, parts))

"""A grid that is being filled. A set of its cells is the bits of an int, so a word is tried everywhere at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from strands_gui.core.grid import Cell, Trail
from strands_gui.games.word_search.puzzle import DIRECTIONS, step_of

Step = tuple[int, int]  # down, across


class Grid:
    def __init__(self, cells: Sequence[Cell]) -> None:
        self._stride = max(c for _, c in cells) + 2  # a column of nothing, at which every line ends
        self._free = self._bits(cells)
        self._having: dict[str, int] = defaultdict(int)
        self._along: dict[int, int] = defaultdict(int)  # the cells of the words that lie each way, or the opposite
        self.letters: dict[Cell, str] = {}

    def write(self, cell: Cell, letter: str) -> None:
        """An empty letter frees the cell."""
        bit = self._bits([cell])
        self._having[self.letters.pop(cell, "")] &= ~bit
        self._free = self._free & ~bit if letter else self._free | bit
        if letter:
            self._having[letter] |= bit
            self.letters[cell] = letter

    def claim(self, path: Trail) -> None:
        """Other words may cross it, but not run along it."""
        self._along[abs(self._shift(step_of(path)))] |= self._bits(path)

    def starts(self, word: str, step: Step) -> list[int]:
        """Where the word could start so as to cross at least no word, one and two. It keeps a letter of its own."""
        shift = self._shift(step)
        fits, once, twice, has_own = -1, 0, 0, 0
        for n, letter in enumerate(word):
            crossing = _moved(self._having[letter] & ~self._along[abs(shift)], n * shift)
            free = _moved(self._free, n * shift)
            fits, has_own = fits & (crossing | free), has_own | free
            once, twice = once | crossing, twice | once & crossing
        return [fits & has_own & crossings for crossings in (-1, once, twice)]

    def paths(self, starts: int, step: Step, length: int) -> list[Trail]:
        return [self.path(number, step, length) for number in members(starts)]

    def path(self, start: int, step: Step, length: int) -> Trail:
        r, c = divmod(start, self._stride)
        return tuple((r + n * step[0], c + n * step[1]) for n in range(length))

    def spelling(self, word: str) -> Iterator[Trail]:
        """Every line that spells the word."""
        for step in DIRECTIONS:
            starts, shift = self._having[word[0]], self._shift(step)
            for n in range(1, len(word)):
                if not (starts := starts & _moved(self._having[word[n]], n * shift)):
                    break
            else:
                yield from self.paths(starts, step, len(word))

    def _shift(self, step: Step) -> int:
        return step[0] * self._stride + step[1]

    def _bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << r * self._stride + c for r, c in cells)


def members(cells: int) -> list[int]:
    return [number for number, bit in enumerate(reversed(f"{cells:b}")) if bit == "1"]


def _moved(cells: int, back: int) -> int:
    return cells >> back if back >= 0 else cells << -back

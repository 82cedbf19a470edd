"""The question whether some words fit a grid, as a formula for a SAT solver."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import combinations

from strands_gui.games.gridogram.bound import LetterGraph, fewest_copies
from strands_gui.games.gridogram.sizes import Size

Clause = list[int]


class Formula:
    """Variables say that a cell shows a letter, that a word's nth letter is at a cell, and that a letter has spares.

    The cells, the paths and the fixed letters are the whole question. The other clauses follow from those, and turn
    minutes of search into moments.
    """

    def __init__(self, words: Sequence[str], size: Size, fixed: Sequence[str]) -> None:
        self._words, self._size, self._fixed = words, size, fixed
        self._cells, self._adjacency = range(size.cells), [set(others) for others in size.adjacency()]
        self._copies, self._graph = fewest_copies(words), LetterGraph(words)
        self._single = [letter for letter, count in self._copies.items() if count == 1]
        self._numbers = itertools.count(1)
        self._variables: dict[tuple[object, ...], int] = defaultdict(self._numbers.__next__)

    def clauses(self) -> Iterator[Clause]:
        yield from self._one_letter_a_cell()
        for word in self._words:
            yield from self._path(word)
            yield from self._no_choice_without_spares(word)
        yield from self._letter_counts()
        yield from self._room_for_neighbours()
        yield from self._room_for_shared_neighbours()
        yield from self._fixed_letters() if any(self._fixed) else self._no_mirror_images()

    def letters_in(self, is_true: Callable[[int], bool]) -> list[str]:
        """The grid of a solution, in reading order."""
        shown = ("".join(x for x in self._copies if is_true(self._shows(cell, x))) for cell in self._cells)
        return [given or letter for given, letter in zip(self._fixed, shown, strict=True)]

    def _shows(self, cell: int, letter: str) -> int:
        return self._variables[cell, letter]

    def _at(self, cell: int, word: str, place: int) -> int:
        return self._variables[cell, word, place]

    def _spare(self, letter: str, count: int = 1) -> int:
        """The letter has at least so many cells beyond its fewest."""
        return self._variables[letter, count]

    def _one_letter_a_cell(self) -> Iterator[Clause]:
        for cell in self._cells:
            yield from ([-self._shows(cell, a), -self._shows(cell, b)] for a, b in combinations(self._copies, 2))

    def _path(self, word: str) -> Iterator[Clause]:
        steps = [[self._at(cell, word, place) for cell in self._cells] for place in range(len(word))]
        for place, step in enumerate(steps):
            yield step
            for cell in self._cells:
                yield [-step[cell], self._shows(cell, word[place])]
                for beside in (place - 1, place + 1):
                    if 0 <= beside < len(word):
                        yield [-step[cell], *(steps[beside][other] for other in self._adjacency[cell])]
        for one, other in combinations(range(len(word)), 2):
            if word[one] == word[other]:
                yield from ([-steps[one][cell], -steps[other][cell]] for cell in self._cells)

    def _fixed_letters(self) -> Iterator[Clause]:
        for cell, given in enumerate(self._fixed):
            if given:
                yield from ([self._shows(cell, x) if x == given else -self._shows(cell, x)] for x in self._copies)

    def _no_choice_without_spares(self, word: str) -> Iterator[Clause]:
        """A word that has as many of a letter as the grid goes through all of them."""
        for letter, fewest in self._copies.items():
            if len(places := [place for place, x in enumerate(word) if x == letter]) == fewest:
                for cell in self._cells:
                    yield [self._spare(letter), -self._shows(cell, letter), *(self._at(cell, word, p) for p in places)]

    def _letter_counts(self) -> Iterator[Clause]:
        """Spare copies come out of the cells that are left over."""
        foreign = sum(given not in self._copies for given in self._fixed if given)
        slack = max(self._size.cells - foreign - self._copies.total(), 0)
        for letter, fewest in self._copies.items():
            at_least = yield from self._count([self._shows(cell, letter) for cell in self._cells], fewest + slack + 1)
            yield at_least[fewest - 1 : fewest]
            yield [-self._spare(letter, slack + 1)]
            for count, reached in enumerate(at_least[fewest:], 1):
                yield from ([-reached, self._spare(letter, count)], [reached, -self._spare(letter, count)])
        spares = [self._spare(letter, count) for letter in self._copies for count in range(1, slack + 1)]
        if len(spares) > slack:
            at_least = yield from self._count(spares, slack + 1)
            yield [-at_least[slack]]

    def _count(self, inputs: list[int], most: int) -> Generator[Clause, None, list[int]]:
        """A totalizer. Returns variables that are true exactly when at least 1, 2... `most` of the inputs are."""
        if len(inputs) == 1:
            return inputs
        left = yield from self._count(inputs[: len(inputs) // 2], most)
        right = yield from self._count(inputs[len(inputs) // 2 :], most)
        total = [next(self._numbers) for _ in range(min(len(inputs), most))]
        for i in range(len(left) + 1):
            for j in range(len(right) + 1):
                if 0 < i + j <= len(total):
                    yield [*(-x for x in left[i - 1 : i] + right[j - 1 : j]), total[i + j - 1]]
                if i + j < len(total):
                    yield [*left[i : i + 1], *right[j : j + 1], -total[i + j]]
        return total

    def _room_for_neighbours(self) -> Iterator[Clause]:
        """A letter's only cell has room for all its neighbours; if only just, for nothing else."""
        for letter in self._single:
            for cell, others in enumerate(self._adjacency):
                elsewhere = [self._spare(letter), -self._shows(cell, letter)]
                if len(others) < self._graph.cells_round(letter):
                    yield elsewhere
                elif len(others) == self._graph.cells_round(letter):
                    touching = sorted(self._graph.touching[letter])
                    yield from ([*elsewhere, *(self._shows(other, x) for x in touching)] for other in others)

    def _room_for_shared_neighbours(self) -> Iterator[Clause]:
        """Two single letters stand where their cells have as many neighbours in common as the letters do."""
        in_common = [[len(one & other) for other in self._adjacency] for one in self._adjacency]
        for a, b in combinations(self._single, 2):
            forced = self._graph.between[a, b]
            optional = sorted(self._graph.touching[a].intersection(self._graph.touching[b], self._single) - forced)
            for singles in dict.fromkeys([(), tuple(optional)]):
                if (shared := len(forced) + len(singles)) > 1:
                    spares = [self._spare(letter) for letter in (a, b, *singles)]
                    for cell in self._cells:
                        near = [other for other in self._cells if other != cell and in_common[cell][other] >= shared]
                        yield [*spares, -self._shows(cell, a), *(self._shows(other, b) for other in near)]
                        yield [*spares, -self._shows(cell, b), *(self._shows(other, a) for other in near)]

    def _no_mirror_images(self) -> Iterator[Clause]:
        """Any grid can be turned and flipped to bring one busy letter of one word into its top left part."""
        letter = max(self._copies, key=lambda x: (self._copies[x] == 1, self._graph.cells_round(x)))
        word = next(word for word in self._words if letter in word)
        height, width = self._size
        for cell in self._cells:
            r, c = divmod(cell, width)
            if 2 * r >= height or 2 * c >= width or (height == width and r > c):
                yield [-self._at(cell, word, word.index(letter))]

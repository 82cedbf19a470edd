"""Deciding with a SAT solver whether the words fit a grid."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from pysat.card import CardEnc, EncType
from pysat.formula import IDPool
from pysat.solvers import Solver

from strands_gui.games.gridogram.bound import LetterGraph, fewest_copies
from strands_gui.games.gridogram.sizes import Size

Clause = list[int]
NAME = "glucose4"
PROPAGATIONS_A_SLICE = 200_000


class Prover:
    def __init__(self, words: Sequence[str], size: Size, fixed: Sequence[str]) -> None:
        self._formula = Formula(words, size)
        self._solver = Solver(name=NAME, bootstrap_with=list(self._formula.clauses(fixed)))

    def advance(self) -> bool | None:
        self._solver.prop_budget(PROPAGATIONS_A_SLICE)
        return self._solver.solve_limited(expect_interrupt=True)

    def letters(self) -> list[str]:
        return self._formula.letters_in(self._solver.get_model())


class Formula:
    """A variable says that a cell shows a letter, or that a word's nth letter is taken from a cell."""

    def __init__(self, words: Sequence[str], size: Size) -> None:
        self._words, self._size, self._adjacency = words, size, size.adjacency()
        self._cells = range(size.cells)
        self._copies = fewest_copies(words)
        self._graph = LetterGraph(words)
        self._pool = IDPool()

    def clauses(self, fixed: Sequence[str]) -> Iterator[Clause]:
        yield from self._one_letter_a_cell()
        yield from self._letter_counts()
        for word in self._words:
            yield from self._path(word)
        for cell, letter in enumerate(fixed):
            if letter in self._copies:
                yield [self._shows(cell, letter)]
            elif letter:
                yield from ([-self._shows(cell, other)] for other in self._copies)
        if not any(fixed):
            yield from self._one_of_each_mirror_image()

    def letters_in(self, model: Sequence[int]) -> list[str]:
        true = set(model)
        return ["".join(x for x in self._copies if self._shows(cell, x) in true) for cell in self._cells]

    def _shows(self, cell: int, letter: str) -> int:
        return self._pool.id((cell, letter))

    def _one_letter_a_cell(self) -> Iterator[Clause]:
        for cell in self._cells:
            yield from ([-self._shows(cell, a), -self._shows(cell, b)] for a, b in combinations(self._copies, 2))

    def _path(self, word: str) -> Iterator[Clause]:
        steps = [[self._pool.id((cell, word, place)) for cell in self._cells] for place in range(len(word))]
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

    def _letter_counts(self) -> Iterator[Clause]:
        return iter(())

    def _one_of_each_mirror_image(self) -> Iterator[Clause]:
        return iter(())

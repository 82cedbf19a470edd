"""How much of the board the player has covered, by the picture's marks, the locks and the guesses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from strands_gui.core.grid import UNKNOWN, Cell, tiles_of
from strands_gui.games.display import percent
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.strands.puzzle import SURE, Answer, StrandsPuzzle, Word

SHORTEST_WORD = 4
WORDS_FOR_A_HINT = 3


def is_sure(word: Word) -> bool:
    return word.probability is None or (word.probability >= SURE and not word.unlisted)


def odds_if_unsure(word: Word) -> str:
    return "" if word.probability is None or is_sure(word) else percent(word.probability)


def spells(tiles: Sequence[str], word: str) -> bool:
    """An unknown letter on either side fits any."""
    return len(tiles) == len(word) and all(a == b or UNKNOWN in (a, b) for a, b in zip(tiles, word, strict=True))


@dataclass(frozen=True)
class Cover:
    puzzle: StrandsPuzzle
    answer: Answer | None  # None until the board is solved
    progress: Progress

    @cached_property
    def guesses(self) -> tuple[Step, ...]:
        """Those that the board still spells: a letter may have been corrected since."""
        tiles = tiles_of(self.puzzle.rows)
        guesses = (step for step in self.progress.found if step.kind is Kind.GUESSED)
        return tuple(guess for guess in guesses if spells([tiles.get(cell, "") for cell in guess.cells], guess.word))

    @cached_property
    def found(self) -> tuple[Word, ...]:
        """Each with what the solver adds: its direction, its spaces, its odds and whether it is the spangram."""
        known = (self._as_answered(word) or word for word in self.puzzle.found + self.puzzle.locked)
        return tuple(_apart((*known, *self._lit())))

    @cached_property
    def used(self) -> frozenset[Cell]:
        return frozenset(cell for word in self.found for cell in word.path)

    @cached_property
    def left(self) -> tuple[Word, ...]:
        return tuple(word for word in self.answer.words if self.used.isdisjoint(word.path)) if self.answer else ()

    @property
    def finished(self) -> bool:
        return bool(self.used) and self.used >= {cell for cell, tile in tiles_of(self.puzzle.rows).items() if tile}

    @cached_property
    def ordinary(self) -> tuple[Step, ...]:
        answers = {word.word for word in self.found}
        return tuple(guess for guess in self.guesses if guess.role == "bonus" and guess.word not in answers)

    @property
    def hints_in_hand(self) -> int:
        """Those earned with ordinary words and not taken since."""
        earning, in_hand = self.ordinary[WORDS_FOR_A_HINT - 1 :: WORDS_FOR_A_HINT], 0
        for step in self.progress.steps:
            in_hand = max(in_hand + (step in earning) - (step.kind is Kind.HINT), 0)
        return in_hand

    def _lit(self) -> Iterable[Word]:
        """A correction or a ban changes the answer, and with it which guesses are theme words."""
        for guess in self.guesses:
            word = Word(guess.word, guess.cells, guess.role == "spangram")
            if self.answer is None and guess.role != "bonus":
                yield word
            elif (answered := self._as_answered(word)) and answered.word == guess.word:
                yield replace(answered, path=guess.cells)

    def _as_answered(self, known: Word) -> Word | None:
        words = self.answer.words if self.answer else ()
        return next(
            (w for w in words if (set(w.path) == set(known.path) if known.path else w.word == known.word)), None
        )


def _apart(words: Sequence[Word]) -> Iterable[Word]:
    """Each word that shares no cell with an earlier one."""
    used: set[Cell] = set()
    for word in words:
        if used.isdisjoint(word.path):
            used.update(word.path)
            yield word

"""How far the player has come, from the picture's marks, the locks and the guesses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from strands_gui.core.grid import UNKNOWN, Cell, tiles_of
from strands_gui.core.overlay import GOLD, HINT, PLAYED
from strands_gui.games.display import View, percent
from strands_gui.games.progress import Guess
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
class Progress:
    puzzle: StrandsPuzzle
    answer: Answer | None  # None until the board is solved
    view: View

    @cached_property
    def guesses(self) -> tuple[Guess, ...]:
        """Those that the board still spells: a letter may have been corrected since."""
        tiles = tiles_of(self.puzzle.rows)
        guesses = self.view.guesses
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
    def ordinary(self) -> tuple[Guess, ...]:
        answers = {word.word for word in self.found}
        return tuple(guess for guess in self.guesses if guess.colour is None and guess.word not in answers)

    @property
    def hints_in_hand(self) -> int:
        """Those earned with ordinary words and not taken since."""
        in_hand = taken = 0
        for guess in self.ordinary[WORDS_FOR_A_HINT - 1 :: WORDS_FOR_A_HINT]:
            in_hand, taken = max(in_hand - (guess.hints_before - taken), 0) + 1, guess.hints_before
        return max(in_hand - (len(self.view.hints) - taken), 0)

    def turns(self) -> tuple[int, ...]:
        """The colours of the words and hints in the order played. Words that came with the picture are first."""
        when = {frozenset(guess.cells): (guess.hints_before, n) for n, guess in enumerate(self.guesses)}
        words = [(when.get(frozenset(w.path), (0, -1)), GOLD if w.spangram else PLAYED) for w in self.found]
        hints = [((n, len(self.guesses)), HINT) for n in range(len(self.view.hints))]
        return tuple(colour for _, colour in sorted(words + hints, key=lambda turn: turn[0]))

    def _lit(self) -> Iterable[Word]:
        """A correction or a ban changes the answer, and with it which guesses are theme words."""
        for guess in self.guesses:
            word = Word(guess.word, guess.cells, guess.colour == GOLD)
            if self.answer is None and guess.colour is not None:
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

"""What might be misread or mistyped, and what change is worth suggesting."""

from collections.abc import Iterable, Mapping
from typing import Generic

from strands_gui.core.grid import Cell
from strands_gui.core.languages import Language
from strands_gui.core.picture import Edge, LetterOdds
from strands_gui.games.types import Move, Puzzle, Solution

_FEWEST_WORDS = 3


class Doubts(Generic[Puzzle, Solution]):
    def about_text(self, text: str, puzzle: Puzzle) -> tuple[str, ...]:
        """Sentences for the player, where the text that gave this puzzle might have meant another."""
        return ()

    def fit(self, puzzle: Puzzle, language: Language) -> float | None:
        """How far, from 0 to 1, a language's commonest words explain the puzzle. None if it has no words to tell by."""
        return None

    def for_solver(self, puzzle: Puzzle, odds: LetterOdds, cut_off: tuple[Edge, ...]) -> Puzzle:
        """The puzzle for a solver that can weigh the reader's doubtful cells, and edges that may be cut off."""
        return puzzle

    def misread(self, solution: Solution) -> Mapping[Cell, str]:
        """Cells that this solution shows to be other letters, beyond reasonable doubt."""
        return {}

    def suggestion(self, puzzle: Puzzle, solution: Solution) -> Move[Puzzle] | None:
        """The edit that `Display.suggestion` asks about."""
        return None


def share_known(texts: Iterable[str], language: Language) -> float | None:
    """A `fit` for a puzzle that brings words. It goes by letters, as short words are in many languages."""
    from strands_gui.words.lists.commonest import commonest

    words = [word for text in texts for piece in text.split() if (word := language.word(piece))]
    if len(words) < _FEWEST_WORDS:
        return None
    return sum(len(word) for word in words if word in commonest(language)) / sum(map(len, words))

"""Noticing that a puzzle is in another language than the one chosen: by its letters, its words or its crossword."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from strands_gui.core.languages import ENGLISH, LANGUAGES, MARKED_LETTERS, Language
from strands_gui.games.base import Game
from strands_gui.games.types import BasePuzzle
from strands_gui.session.state import State

_GOOD_FIT = 0.85  # with which no other language is tried
_LEAST_FIT, _LEAST_GAIN = 0.6, 0.18  # for another language to be offered on its words alone
_FIT_WEIGHT = 40  # a perfect fit, against the log odds of the letters
_UNSEEN = 1e-5  # the share of a letter that a language's common words lack


class OtherLanguage(NamedTuple):
    language: Language
    reason: str  # a sentence

    @property
    def offer(self) -> str:
        return f"Use {self.language.name}"

    @property
    def note(self) -> str:
        return f"{self.reason} For {self.language.name} words, add --language {self.language.code}."


def other_language(state: State) -> OtherLanguage | None:
    """It may load some words, so the window asks from its solver's thread first."""
    return (
        None
        if state.game.play.is_sealed(state.puzzle) and state.language is not ENGLISH
        else _other(state.game, state.puzzle)
    )


@lru_cache(maxsize=8)
def _other(game: Game, puzzle: BasePuzzle) -> OtherLanguage | None:
    chosen, letters = puzzle.language, "".join(filter(str.isalpha, "".join(game.board.bare(puzzle).tiles.values())))
    marked = set(letters).intersection(MARKED_LETTERS)
    fit = game.doubts.fit(puzzle, chosen)
    if strangers := marked - set(chosen.marked):
        shared = {language: len(marked.intersection(language.marked)) for language in LANGUAGES.values()}
        best = _likeliest([each for each in shared if shared[each] == max(shared.values())], game, puzzle, letters)
        is_loan = fit is not None and fit >= (game.doubts.fit(puzzle, best) or 0) + _LEAST_GAIN
        told = f"This board has letters that {chosen.name} lacks: {' '.join(sorted(strangers))}."
        return None if is_loan or shared[best] == shared[chosen] else OtherLanguage(best, told)
    if fit is None:
        is_unsolvable = game.is_english and chosen is not ENGLISH and not marked
        return OtherLanguage(ENGLISH, "Is this board in English after all?") if is_unsolvable else None
    if fit >= _GOOD_FIT:
        return None
    best = _likeliest(LANGUAGES.values(), game, puzzle, letters)
    is_better = (game.doubts.fit(puzzle, best) or 0) >= max(fit + _LEAST_GAIN, _LEAST_FIT)
    return OtherLanguage(best, f"This puzzle fits {best.name} far better than {chosen.name}.") if is_better else None


def _likeliest(languages: Iterable[Language], game: Game, puzzle: BasePuzzle, letters: str) -> Language:
    from strands_gui.words.lists.commonest import letter_shares

    def log_odds(language: Language) -> float:
        fit, shares = game.doubts.fit(puzzle, language), letter_shares(language)
        telling = letters if fit is None else set(letters).intersection(MARKED_LETTERS)  # filler may be of no language
        return _FIT_WEIGHT * (fit or 0) + sum(math.log(shares.get(letter, _UNSEEN)) for letter in telling)

    return max(languages, key=log_odds)

"""Whether a grid's letters were set as a word search, and not to be traced from neighbour to neighbour."""

import math
import re
from functools import partial

from strands_gui.core.languages import ENGLISH, LANGUAGES, Language
from strands_gui.games.word_search.planted import count_sure_words, fit_of_grid
from strands_gui.games.word_search.puzzle import SearchPuzzle, squeezed
from strands_gui.games.word_search.rays import Rays
from strands_gui.words.lists.play import built_in

_TELLING_WORDS = 3
_LISTED_SHARE = 2 / 3
_RARE_LETTERS = frozenset("FJKQVWXZ")
# Their share where the filler is drawn evenly from the alphabet, and on a board that is made to hold many words.
_EVEN_SHARE, _WORDY_SHARE = 0.19, 0.07
_TELLING_ODDS = 30
# What each game is called, or says of itself, without spaces or accents. Strands is often called a word search too.
_NAMES = {
    "strands": "STRANDS|SPANGRAM|THEMEWORDS",
    "boggle": "BOGGLE|SQUAREDLE|WORDAMENT|RUZZLE",
    "word-search": "WORDSEARCH|WORDFIND|SOPADELETRAS|SUCHSEL|WORTSUCH|BUCHSTABENSALAT|MOTSMELES|MOTSCACHES|WOORDZOEKER"
    "|CRUCIPUZZLE|PAROLEINTRECCIATE|CACAPALAVRAS|ORDSOK|ORDFLATA|WYKRESLANKA",
}


def game_named_in(text: str) -> str:
    return next((game for game, names in _NAMES.items() if re.search(names, ENGLISH.word(text))), "")


def holds_its_list(puzzle: SearchPuzzle) -> bool:
    rays = Rays(puzzle.rows)
    found = sum(bool(rays.fitting(squeezed(target))) for target in puzzle.targets)
    return found >= max(_TELLING_WORDS, _LISTED_SHARE * len(puzzle.targets))


def holds_planted_words(puzzle: SearchPuzzle) -> bool:
    """In English, or in the language whose commonest words it has most of."""

    def holds(language: Language) -> bool:
        return (
            count_sure_words(Rays(puzzle.rows, language), len(_letters(puzzle)), built_in(language)) >= _TELLING_WORDS
        )

    return holds(ENGLISH) or holds(max(LANGUAGES.values(), key=partial(fit_of_grid, puzzle.rows)))


def has_even_filler(puzzle: SearchPuzzle) -> bool:
    letters = _letters(puzzle)
    rare = sum(letter in _RARE_LETTERS for letter in letters)
    for_rare, for_usual = math.log(_EVEN_SHARE / _WORDY_SHARE), math.log((1 - _EVEN_SHARE) / (1 - _WORDY_SHARE))
    return rare * for_rare + (len(letters) - rare) * for_usual > math.log(_TELLING_ODDS)


def _letters(puzzle: SearchPuzzle) -> list[str]:
    return [tile for row in puzzle.rows for tile in row if tile]

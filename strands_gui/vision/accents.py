"""The last step of reading letters: Ñ was found as an N, and now gets its accent.

A board is in one language, so its letters settle for each other which accents are to be expected, if any.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from strands_gui.core.languages import LANGUAGES, MARKED_LETTERS
from strands_gui.vision import glyphs
from strands_gui.vision.glyphs import ACCENTS, GlyphGuess

PRINTED = {glyphs.parts_of(letter): letter for letter in (*glyphs.LETTERS, *MARKED_LETTERS)}  # by symbol and accent
_ZOOMS = (1.05, 1.25)  # of the usual window, to leave an accent room
_TAUGHT = 0.4  # how often the model saw a letter with a given accent, for each time that it saw it bare
_PLAIN_BOARDS = 0.75  # the share of boards that have no accent
_RATES = (0.02, 0.25)  # of a letter with an accent against the bare one: where only words have them, and filler too
_STRAY = 3e-4  # the same for an accent that the board's language lacks
_NEVER_SURER = 1e-5  # the least odds of an accent, or of none
_WORTH_A_LOOK = 0.5  # the odds of an accent that leave a cell doubtful, however plain the rest of its board is
_UNDER_A_TAIL = 0.08  # how much a look counts where the tail of a J or Q above may pass for an accent
_PLAIN = 0.9  # if every letter has these odds of being bare at first sight, no more is asked
_NEGLIGIBLE = 1e-3


def _priors(letters: str, rate: float) -> np.ndarray:
    """Symbols × accents, on a board that has these letters."""
    priors = np.zeros((len(glyphs.LETTERS), len(ACCENTS)))
    for (symbol, accent), letter in PRINTED.items():
        priors[glyphs.LETTERS.index(symbol), accent] = 1 if not accent else rate if letter in letters else _STRAY
    return priors / priors.sum(axis=1, keepdims=True)


# Most games print only a language's own letters, but some print every accent.
_SETS = sorted({it for each in LANGUAGES.values() for it in (each.own_letters, each.own_letters + each.accented) if it})
_BOARDS = np.array([_priors("", 0), *(_priors(letters, rate) for letters in _SETS for rate in _RATES)])
_BOARD_SHARES = np.array([_PLAIN_BOARDS, *[(1 - _PLAIN_BOARDS) / (len(_BOARDS) - 1)] * (len(_BOARDS) - 1)])


def with_accents(
    guesses: Sequence[GlyphGuess],
    windows: Callable[[float], np.ndarray],
    any_turn: bool = False,
    tailed: Sequence[int] = (),
) -> list[GlyphGuess]:
    """The letters of one board as they are printed. `windows` gives one for each, so many times as wide as usual."""
    bearers = [
        n for n, guess in enumerate(guesses) if any((guess.symbol, it) in PRINTED for it in range(1, len(ACCENTS)))
    ]
    if not bearers or glyphs.look(windows(_ZOOMS[0])[bearers]).accents[:, 0].min() > _PLAIN:
        return list(guesses)
    views = [windows(zoom)[bearers] for zoom in _ZOOMS]
    views = [np.rot90(view, turn, axes=(1, 2)) for view in views for turn in range(4 if any_turn else 1)]
    seen = np.exp(np.mean([np.log(glyphs.look(view).accents + _NEVER_SURER) for view in views], axis=0))
    priors = _BOARDS[:, [glyphs.LETTERS.index(guesses[n].symbol) for n in bearers]]
    seen[np.isin(bearers, tailed)] **= _UNDER_A_TAIL
    seen *= priors[0] > 0
    seen /= seen.sum(axis=1, keepdims=True)
    fits = priors * seen / np.where(np.arange(len(ACCENTS)), _TAUGHT, 1)
    scores = np.log(fits.sum(axis=2)).sum(axis=1) + np.log(_BOARD_SHARES)
    odds = np.tensordot(np.exp(scores - scores.max()), fits / fits.sum(axis=2, keepdims=True), 1)
    odds /= odds.sum(axis=1, keepdims=True)
    odds = np.where(seen.max(axis=1, keepdims=True) > _WORTH_A_LOOK, np.maximum(odds, seen / 4), odds)
    accented = dict(zip(bearers, odds / odds.sum(axis=1, keepdims=True), strict=True))
    return [_accented(guess, accented[n]) if n in accented else guess for n, guess in enumerate(guesses)]


def _accented(guess: GlyphGuess, odds: np.ndarray) -> GlyphGuess:
    if odds[0] > 1 - _NEGLIGIBLE:
        return guess
    forms = {PRINTED[guess.symbol, accent]: odds[accent] * guess.confidence for accent in np.flatnonzero(odds).tolist()}
    forms = dict.fromkeys(guess.runners_up, 0.0) | guess.odds | forms
    best, *others = sorted(forms, key=lambda form: -forms[form])[: glyphs.RUNNERS_UP + 1]
    chances = tuple(float(forms[other]) for other in others)
    return replace(guess, symbol=best, confidence=float(forms[best]), runners_up=tuple(others), chances=chances)

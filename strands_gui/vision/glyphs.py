"""The glyph classifier: a small network trained on letters and digits rendered from open fonts.

`read_masks` names single upright glyphs that have been cut out. `look` takes square grey windows, and also tells
each glyph's pose, place and size.
"""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.vision.arrays import Mask, cut_tight
from strands_gui.vision.network import shipped_network

LETTERS = tuple(string.ascii_uppercase)
SMALL_LETTERS = tuple(string.ascii_lowercase)
DIGITS = tuple(string.digits)
PAIRS = ("QU", "IN", "TH", "ER", "HE", "AN")  # as dice print them: Qu, In...
MARKS = ("/", "-")
BLOCKED = "#"  # the filled square on a 6×6 die
SEVERAL = "+"  # a run of capitals, to be split and read one by one
COVERED = "?"  # a glyph that is mostly hidden
NOTHING = ""
SYMBOLS = (*LETTERS, *PAIRS, *DIGITS, *MARKS, BLOCKED, SEVERAL, COVERED, NOTHING, *SMALL_LETTERS)
SHAPELESS = (COVERED, NOTHING)  # these have no place or size, and only the first pose
POSES = 8  # four quarter turns anticlockwise, then the same of the mirror image
# Ñ is the symbol N with an accent. The last two stand for the stroke of Ł, and for what tells ß from B.
ACCENTS = ("", *"\u0300\u0301\u0302\u0303\u0307\u0308\u030a\u0327\u0328", "/", "s")
_UNDECOMPOSED = {"Ł": "L/", "ß": "Bs"}
_INDEXES = {symbol: index for index, symbol in enumerate(SYMBOLS)}
# Of a Boggle set's 96 faces about so many bear each letter. The square root lets that tip only a near tie.
LETTER_SHARES = np.sqrt([6, 2, 2, 3, 11, 2, 2, 5, 6, 1, 1, 4, 2, 6, 7, 2, 0.5, 5, 6, 9, 3, 2, 3, 1, 3, 1])

WINDOW = 32  # pixels a side
GLYPH_SHARE = 0.56  # of a window's side that a capital's height should take; 0.4 to 0.75 will do
RUNNERS_UP = 3
MOST_TWINS = 6  # the turns and symbols that a glyph may share its odds with
_SURE = 0.9
_BATCH = 8  # as quick as more; with over 12, OpenCV 5 for Windows overruns its stack in a dense layer
_ODD_TILE = 0.45  # the evidence in a blocked face or a run of capitals, which other things mimic
_TWIN_DIGITS = 0.85
_LEGIBLE = 0.8
# Symbols that are one shape in another case or pose, each group in a column.
_TWINS = ["Pbdpq", "Unu", "Iil", "Cc", "Jj", "Kk", "MWmw", "Oo", "Ss", "Vv", "Xx", "Yy", "NZz"]
_LONERS = sorted({*LETTERS, *SMALL_LETTERS, *PAIRS, BLOCKED, SEVERAL} - {*"".join(_TWINS)})
_GROUPS = [*map(tuple, _TWINS), *((symbol,) for symbol in _LONERS)]
_SHAPES = np.array([[symbol in group for group in _GROUPS] for symbol in SYMBOLS], np.float32)


@dataclass(frozen=True)
class GlyphGuess:
    symbol: str
    confidence: float  # its probability among the symbols allowed
    runners_up: tuple[str, ...]  # likeliest first
    presence: float = 1.0  # the probability that there is an allowed symbol at all
    chances: tuple[float, ...] = ()  # of the runners-up

    @property
    def odds(self) -> dict[str, float]:
        """The probability of the symbol and of each runner-up."""
        return dict(zip(self.runners_up, self.chances, strict=False)) | {self.symbol: self.confidence}

    @property
    def merit(self) -> float:
        return self.confidence * self.presence

    @property
    def is_sure(self) -> bool:
        return self.merit >= _SURE

    def taken_for(self, symbol: str) -> GlyphGuess:
        """With another symbol first, and no surer of it than before."""
        others = {other: self.odds[other] for other in (self.symbol, *self.runners_up) if other != symbol}
        return GlyphGuess(symbol, self.odds.get(symbol, 0), tuple(others), self.presence, tuple(others.values()))

    def hidden(self) -> GlyphGuess:
        """An unknown letter, of which this is the best guess."""
        return GlyphGuess(COVERED, 0.0, (self.symbol, *self.runners_up), 0.0)


@dataclass(frozen=True, eq=False)
class Sight:
    """What the network saw in each of some windows."""

    odds: np.ndarray  # windows × SYMBOLS × POSES; each window's sum to 1
    offsets: np.ndarray  # windows × (x, y) from the window's middle to the glyph's, in windows
    heights: np.ndarray  # of a capital, in windows
    accents: np.ndarray  # windows × ACCENTS; each window's sum to 1


def read_masks(masks: Sequence[Mask], allowed: Sequence[str]) -> list[GlyphGuess]:
    """Read the one upright glyph in each mask."""
    if not masks:
        return []
    odds = look(np.stack([_window_round(mask) for mask in masks])).odds
    weights = odds[:, indexes(allowed), 0]
    rivals = odds[:, indexes([*SHAPELESS, SEVERAL, BLOCKED])].sum(axis=(1, 2))
    return [
        best_guess(row, allowed, float(row.sum() / (row.sum() + rival + 1e-12)))
        for row, rival in zip(weights, rivals, strict=True)
    ]


def presence_in(odds: np.ndarray) -> np.ndarray:
    """The evidence for a tile. Digits count little against it, as 0 and 1 share their odds with O and I.

    Small print and texture look like some letter but like none in particular, which halves their evidence.
    """
    by_symbol = odds.sum(axis=2)

    def total(*symbols: str) -> np.ndarray:
        return by_symbol[:, indexes(symbols)].sum(axis=1)

    tile = total(*LETTERS, *SMALL_LETTERS, *PAIRS)
    tile += _ODD_TILE * total(BLOCKED, SEVERAL)
    each = by_symbol @ _SHAPES
    legibility = np.minimum(each.max(axis=1) / (each.sum(axis=1) + 1e-12) / _LEGIBLE, 1)
    return tile / (1 - _TWIN_DIGITS * total(*DIGITS, *MARKS)) * (1 + legibility) / 2


def best_guess(weights: np.ndarray, symbols: Sequence[str], presence: float = 1.0) -> GlyphGuess:
    """The heaviest symbol and the next few."""
    first, *others = order = np.argsort(-weights)[: RUNNERS_UP + 1]
    confidence, *chances = (weights[order] / max(weights.sum(), 1e-30)).clip(0, 1).tolist()
    return GlyphGuess(symbols[first], confidence, tuple(symbols[other] for other in others), presence, tuple(chances))


def parts_of(letter: str) -> tuple[str, int]:
    """A printed capital's symbol, and the index of its accent."""
    parts = _UNDECOMPOSED.get(letter) or unicodedata.normalize("NFD", letter)
    return parts[0], ACCENTS.index(parts[1:])


def indexes(symbols: Sequence[str]) -> list[int]:
    return [_INDEXES[symbol] for symbol in symbols]


def _window_round(mask: Mask) -> np.ndarray:
    glyph = cut_tight(mask)
    height, width = glyph.shape
    side = round((max(height, width * 0.75) * 1.1 + 1) / (GLYPH_SHARE * 1.12))
    window = np.zeros((side, side), np.uint8)
    top, left = (side - height) // 2, (side - width) // 2
    window[top : top + height, left : left + width] = glyph * 255
    return cv2.resize(window, (WINDOW, WINDOW), interpolation=cv2.INTER_AREA if side > WINDOW else cv2.INTER_CUBIC)


def look(windows: np.ndarray) -> Sight:
    """Run the network on grey windows, N × WINDOW × WINDOW, with levels from 0 to 255."""
    inputs = standardised(windows)[:, None]
    batches = [shipped_network("glyphs")(inputs[at : at + _BATCH]) for at in range(0, len(inputs), _BATCH)]
    batches = batches or [np.zeros((0, len(SYMBOLS) * POSES + 3 + len(ACCENTS)))]
    scores, places, accents = np.split(np.concatenate(batches), [-3 - len(ACCENTS), -len(ACCENTS)], axis=1)
    odds = _as_odds(scores).reshape(-1, len(SYMBOLS), POSES)
    return Sight(odds, places[:, :2], GLYPH_SHARE * np.exp(places[:, 2]), _as_odds(accents))


def _as_odds(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def look_all_ways(windows: np.ndarray) -> np.ndarray:
    """The odds of `look`, made steadier by pooling the four quarter turns of each window."""
    turned = look(np.concatenate([np.rot90(windows, turn, axes=(1, 2)) for turn in range(4)])).odds
    logs = [turned_back(np.log(odds + 1e-12), turn) for turn, odds in enumerate(np.split(turned, 4))]
    odds = np.exp(np.mean(logs, axis=0))
    return odds / odds.sum(axis=(1, 2), keepdims=True)


def turned_back(odds: np.ndarray, turns: int) -> np.ndarray:
    """The odds as they would be if glyphs that lie at this quarter turn were upright."""
    poses = np.arange(odds.shape[2])
    turned = odds[:, :, poses - poses % 4 + (poses + turns) % 4]
    turned[:, indexes(SHAPELESS)] = odds[:, indexes(SHAPELESS)]
    return turned


def standardised(windows: np.ndarray) -> np.ndarray:
    """Take out brightness and contrast, without blowing up the noise of an empty window."""
    levels = windows.astype(np.float32)
    levels -= levels.mean(axis=(1, 2), keepdims=True)
    return levels / (levels.std(axis=(1, 2), keepdims=True) + 2)

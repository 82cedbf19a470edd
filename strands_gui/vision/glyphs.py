"""The glyph classifier: a small network trained on letters and digits rendered from open fonts.

`read_masks` names single upright glyphs that have been cut out. `look` takes square grey windows, and also tells
each glyph's pose, place and size.
"""

from __future__ import annotations

import functools
import string
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.folders import RESOURCES
from strands_gui.vision.arrays import Mask
from strands_gui.vision.masks import cut_tight
from strands_gui.vision.network import Network, load_network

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
_INDEXES = {symbol: index for index, symbol in enumerate(SYMBOLS)}

WINDOW = 32  # pixels a side
GLYPH_SHARE = 0.56  # of a window's side that a capital's height should take; 0.4 to 0.75 will do
RUNNERS_UP = 3
MOST_TWINS = 6  # the turns and symbols that a glyph may share its odds with
_SURE = 0.9
_BATCH = 32  # larger ones are no quicker, and take more memory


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


@dataclass(frozen=True, eq=False)
class Sight:
    """What the network saw in each of some windows."""

    odds: np.ndarray  # windows × SYMBOLS × POSES; each window's sum to 1
    offsets: np.ndarray  # windows × (x, y) from the window's middle to the glyph's, in windows
    heights: np.ndarray  # of a capital, in windows


def read_masks(masks: Sequence[Mask], allowed: Sequence[str]) -> list[GlyphGuess]:
    """Read the one upright glyph in each mask."""
    if not masks:
        return []
    odds = look_at_masks(masks)
    weights = odds[:, indexes(allowed), 0]
    rivals = odds[:, indexes([*SHAPELESS, SEVERAL, BLOCKED])].sum(axis=(1, 2))
    return [
        best_guess(row, allowed, float(row.sum() / (row.sum() + rival + 1e-12)))
        for row, rival in zip(weights, rivals, strict=True)
    ]


def look_at_masks(masks: Sequence[Mask]) -> np.ndarray:
    return look(np.stack([_window_round(mask) for mask in masks])).odds


def best_guess(weights: np.ndarray, symbols: Sequence[str], presence: float = 1.0) -> GlyphGuess:
    """The heaviest symbol and the next few."""
    first, *others = order = np.argsort(-weights)[: RUNNERS_UP + 1]
    confidence, *chances = (weights[order] / max(weights.sum(), 1e-30)).clip(0, 1).tolist()
    return GlyphGuess(symbols[first], confidence, tuple(symbols[other] for other in others), presence, tuple(chances))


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
    batches = [_network()(inputs[at : at + _BATCH]) for at in range(0, len(inputs), _BATCH)]
    outputs = np.concatenate(batches)
    odds = np.exp(outputs[:, :-3] - outputs[:, :-3].max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return Sight(odds.reshape(-1, len(SYMBOLS), POSES), outputs[:, -3:-1], GLYPH_SHARE * np.exp(outputs[:, -1]))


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


@functools.cache
def _network() -> Network:
    try:
        return load_network((RESOURCES / "glyphs" / "glyphs.onnx").read_bytes())
    except Exception as error:  # ONNX Runtime's errors have no base class of their own
        raise InputError("The glyph model is missing or damaged. Reinstall the app, or type the letters.") from error

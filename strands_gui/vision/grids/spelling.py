"""The verdict on each cell: the classifier's odds, with Tesseract's opinion on the cells that are not plain."""

import functools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strands_gui.core.folders import RESOURCES
from strands_gui.core.grid import UNKNOWN, Cell, Rows
from strands_gui.core.picture import Reading
from strands_gui.vision import glyphs, ink, ocr
from strands_gui.vision.glyphs import GlyphGuess
from strands_gui.vision.grids.grid import Grid
from strands_gui.vision.grids.lettering import Lettering
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.masks import bounds
from strands_gui.vision.pyramid import Pyramid

# Of a Boggle set's 96 faces about so many bear each letter. The square root lets that tip only a near tie.
_FACES = (6, 2, 2, 3, 11, 2, 2, 5, 6, 1, 1, 4, 2, 6, 7, 2, 0.5, 5, 6, 9, 3, 2, 3, 1, 3, 1)
LETTER_PRIORS = {letter: faces**0.5 for letter, faces in zip(glyphs.LETTERS, _FACES, strict=True)}
_SURE, _SURE_DIE = 0.9, 0.95  # below this a cell is doubtful. The model overrates itself on blurred dice
_PRESENT = 0.5
_MAY_BE_HIDDEN = 0.1  # the odds of a cover that make a letter doubtful
_HIDDEN, _HIDDEN_DIE = 0.5, 0.9  # and that make it unknown. Glare on a die mostly leaves its letter to be guessed
_TWIN_DIGITS = 0.9
_ASK_BELOW = 0.99
_MOST_ASKED = 12
_TESSERACT_WEIGHT = 3.0  # how many times likelier a letter becomes when Tesseract names it
_BEFORE, _AFTER = "HE", "EH"  # Tesseract loses a lone I, P or O, but not one inside a word
Puzzle = TypeVar("Puzzle")


@dataclass(frozen=True)
class Spelling:
    grid: Grid
    guesses: Mapping[Cell, GlyphGuess]
    captions: tuple[str, ...] = ()  # what Tesseract read in the strips that came along
    notes: tuple[str, ...] = ()
    sure: float = _SURE

    @property
    def rows(self) -> Rows:
        height, width = self.grid.shape
        return tuple(tuple(self.guesses[row, column].symbol for column in range(width)) for row in range(height))

    def with_guesses(self, guesses: Mapping[Cell, GlyphGuess]) -> "Spelling":
        return replace(self, guesses={**self.guesses, **guesses})

    def reading(self, game: str, puzzle: Puzzle) -> Reading[Puzzle]:
        doubtful = [
            cell for cell, guess in self.guesses.items() if guess.confidence < self.sure or guess.presence < _PRESENT
        ]
        runners_up = {cell: guess.runners_up for cell, guess in self.guesses.items()}
        odds = {cell: guess.odds for cell, guess in self.guesses.items() if guess.symbol != UNKNOWN}
        return Reading(game, puzzle, self.grid.spots(), frozenset(doubtful), runners_up, self.notes, odds)


def spell(
    grey: Pyramid,
    lettering: Lettering,
    priors: Mapping[str, float],
    *,
    careful: bool,
    any_turn: bool = False,
    captions: Sequence[np.ndarray] = (),
) -> Spelling:
    """Choose each cell's symbol among `priors`. Only a `careful` reading calls Tesseract, and then only once."""
    symbols, weights = list(priors), lettering.weights(priors, any_turn)
    hidden = lettering.share(*(symbol for symbol in glyphs.SHAPELESS if symbol not in priors))
    presences = lettering.share(*symbols) / (1 - _TWIN_DIGITS * lettering.share(*glyphs.DIGITS, *glyphs.MARKS))
    transcript = ocr.Transcript(())
    if careful:
        asked = [] if lettering.style.small else _unsure(weights, symbols)  # the word round it is in capitals
        strips = [_in_a_word(grey, lettering, index, any_turn) for index in asked]
        transcript = ocr.read_lines([*captions, *strips])
        for index, line in zip(asked, transcript.lines[len(captions) :], strict=True):
            if letter := _letter_in(line):
                weights[index, symbols.index(letter)] *= _TESSERACT_WEIGHT
    guesses = {
        cell: _unless_hidden(glyphs.best_guess(row, symbols, float(presence)), float(cover), any_turn)
        for cell, row, presence, cover in zip(lettering.grid.cells, weights, presences, hidden, strict=True)
    }
    sure = _SURE_DIE if any_turn else _SURE
    return Spelling(lettering.grid, guesses, transcript.lines[: len(captions)], transcript.notes, sure)


def _unless_hidden(guess: GlyphGuess, hidden: float, on_a_die: bool) -> GlyphGuess:
    """The guess, less sure by as much as its cell may be hidden, and unknown if it probably is."""
    if hidden > (_HIDDEN_DIE if on_a_die else _HIDDEN):
        return GlyphGuess(UNKNOWN, 0.0, (guess.symbol, *guess.runners_up), 0.0)
    if hidden < _MAY_BE_HIDDEN:
        return guess
    chances = tuple(chance * (1 - hidden) for chance in guess.chances)
    return replace(guess, confidence=guess.confidence * (1 - hidden), chances=chances)


def _unsure(weights: np.ndarray, symbols: Sequence[str]) -> list[int]:
    """The cells that are probably a letter but not certainly which, least certain first."""
    confidences = weights.max(axis=1) / (weights.sum(axis=1) + 1e-30)
    unsure = [int(index) for index in confidences.argsort() if confidences[index] < _ASK_BELOW]
    return [index for index in unsure if symbols[weights[index].argmax()] in glyphs.LETTERS][:_MOST_ASKED]


def _in_a_word(grey: Pyramid, lettering: Lettering, index: int, any_turn: bool) -> np.ndarray:
    """A cell's glyph, upright, between letters of our own."""
    turns = int(lettering.odds[index, glyphs.indexes(glyphs.LETTERS)].max(axis=0).argmax()) if any_turn else 0
    spin = np.linalg.matrix_power(np.array([[0, 1, 0], [-1, 0, 0], [0, 0, 1]]), turns)
    lattice = Lattice(lettering.grid.about(lettering.places[index]).homography @ spin)
    height = lettering.grid.glyph_height
    glyph = ink.cut_out(grey, lattice, np.zeros(2), height, reach=height * 0.85)
    left, _, width, _ = bounds(glyph < 255)
    return np.hstack([_printed(_BEFORE, len(glyph)), glyph[:, left : left + width], _printed(_AFTER, len(glyph))])


@functools.cache
def _printed(text: str, height: int) -> np.ndarray:
    font = ImageFont.truetype(RESOURCES / "fonts" / "LibreFranklin-Medium.ttf", ink.CAP / 0.742)
    image = Image.new("L", (round(font.getlength(text)) + 4, height), 255)
    ImageDraw.Draw(image).text((2, (height + ink.CAP) / 2), text, 0, font, anchor="ls")
    return np.asarray(image)


def _letter_in(line: str) -> str | None:
    match = re.fullmatch(f"{_BEFORE}([A-Z]){_AFTER}", re.sub("[l|!1]", "I", line.replace(" ", "")).upper())
    return match[1] if match else None

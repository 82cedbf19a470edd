"""Letters set in a figure, such as a ring or the sides of a square, where no letter comes twice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import cv2
import numpy as np

from strands_gui.core.grid import Cell
from strands_gui.core.picture import Reading
from strands_gui.vision import glyphs
from strands_gui.vision.arrays import alike
from strands_gui.vision.glyph_styles import GlyphStyle, style_of
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.presence import presence_in
from strands_gui.vision.print_marks import PrintMarks
from strands_gui.vision.pyramid import Pyramid

_ZOOMS = (0.88, 1.0, 1.12)
_NEXT_DOOR = 1.25  # steps from letter to letter
_LIKE_SIZE, _CLEAR, _MOST_NEIGHBOURS = 1.3, 0.8, 3
Puzzle = TypeVar("Puzzle")


@dataclass(frozen=True, eq=False)
class LetterFigure:
    page: Lattice  # its places are the same length both ways, and the letters stand upright on it
    places: np.ndarray  # of each letter
    glyph_height: float  # in places
    odds: np.ndarray  # letters × glyphs.LETTERS; what a row lacks of 1 is the odds of something else

    @property
    def clarity(self) -> float:
        """From 0 to 1: how well different letters explain what was seen."""
        return float(np.mean([guess.merit for guess in self.guesses()]))

    def guesses(self) -> list[glyphs.GlyphGuess]:
        """The surest glyph has first choice of letter. One that has to make do with another is left in doubt."""
        odds, guesses = self.odds + 1e-9, {}
        for index in np.argsort(-odds.max(axis=1)).tolist():
            guesses[index] = glyphs.best_guess(odds[index], glyphs.LETTERS, min(float(odds[index].sum()), 1))
            odds[:, odds[index].argmax()] = 0
        return [guesses[index] for index in range(len(odds))]

    @property
    def letters(self) -> str:
        return "".join(guess.symbol for guess in self.guesses())

    def stands_alone(self, grey: Pyramid, marks: PrintMarks) -> bool:
        """Whether few letters like its own stand next to it. Keys make rings by chance, and a crossword squares."""
        own = self.places @ (1, 1j)
        step = np.median(np.sort(np.abs(own[:, None] - own), axis=1)[:, 1])
        lone = marks.lone.only(alike(marks.lone.sizes, self.glyph_height * self.page.spot((0, 0)).size, _LIKE_SIZE))
        places = self.page.places(lone.centres)
        distances = np.abs((places @ (1, 1j))[:, None] - own).min(axis=1)
        places = places[(distances > self.glyph_height) & (distances < _NEXT_DOOR * step)]
        if len(places) <= _MOST_NEIGHBOURS:
            return True
        odds = glyphs.look(grey.windows(self.page, places, self.glyph_height / glyphs.GLYPH_SHARE)).odds
        is_a_dot = odds[:, glyphs.indexes("Oo0")].sum(axis=(1, 2)) > 1 - _CLEAR
        return bool(((presence_in(odds) > _CLEAR) & ~is_a_dot).sum() <= _MOST_NEIGHBOURS)

    def in_order(self, order: np.ndarray) -> "LetterFigure":
        return replace(self, places=self.places[order], odds=self.odds[order])

    def reading(self, game: str, puzzle: Puzzle, cells: Sequence[Cell], size: float) -> Reading[Puzzle]:
        """With a cell on each letter, `size` places wide."""
        guesses = dict(zip(cells, self.guesses(), strict=True))
        lattices = (self.page.holding(Lattice.upright(x, y, size)) for x, y in self.places.tolist())
        return Reading(
            game,
            puzzle,
            spots={cell: lattice.spot((0, 0)) for cell, lattice in zip(cells, lattices, strict=True)},
            doubtful=frozenset(cell for cell, guess in guesses.items() if not guess.is_sure),
            runners_up={cell: guess.runners_up for cell, guess in guesses.items()},
            letter_odds={cell: guess.odds for cell, guess in guesses.items()},
        )


def read_figure(grey: Pyramid, page: Lattice, points: np.ndarray, height: float, turns: int) -> LetterFigure:
    """Letters about `height` pixels high, on a page that is upright at one of so many equal turns."""
    pages = [_turned(page, turn / turns) for turn in range(turns)]
    side = height / page.spot((0, 0)).size / glyphs.GLYPH_SHARE
    sights = [glyphs.look(grey.windows(each, each.places(points), side)) for each in pages]
    leans = [np.arctan2(*each.spot((0, 0)).right[::-1]) for each in pages]
    merits = [
        _upright_letters(sight).max(axis=1).sum() + np.cos(lean) for sight, lean in zip(sights, leans, strict=True)
    ]
    page, sight = pages[best := int(np.argmax(merits))], sights[best]
    places = page.places(points) + sight.offsets * side
    side *= float(np.median(sight.heights)) / glyphs.GLYPH_SHARE
    looks = [_upright_letters(glyphs.look(grey.windows(page, places, side * zoom))) for zoom in _ZOOMS]
    return LetterFigure(page, places, side * glyphs.GLYPH_SHARE, np.mean(looks, axis=0))


def fitted_page(places: np.ndarray, points: np.ndarray) -> tuple[Lattice, float]:
    """The perspective that takes the places nearest the points, and the worst miss, in places."""
    homography, _ = cv2.findHomography(places.astype(float), points.astype(float))
    if homography is None:
        return Lattice(np.eye(3)), np.inf
    page = Lattice(homography)
    return page, float(np.hypot(*(page.places(points) - places).T).max())


def _turned(page: Lattice, share: float) -> Lattice:
    return page.holding(Lattice(np.vstack([cv2.getRotationMatrix2D((0, 0), 360 * share, 1), (0, 0, 1)])))


def _upright_letters(sight: glyphs.Sight) -> np.ndarray:
    """A glyph that is a letter at some turn, or a digit, is taken for the upright letter that it is most like."""
    odds = GlyphStyle(small=style_of(sight.odds, upright=True).small).applied(sight.odds)
    upright = odds[:, glyphs.indexes(glyphs.LETTERS), 0]
    any_way = odds[:, glyphs.indexes(glyphs.LETTERS + glyphs.DIGITS)].sum(axis=(1, 2))
    return upright * np.minimum(any_way / (upright.sum(axis=1) + 1e-9), glyphs.MOST_TWINS)[:, None]

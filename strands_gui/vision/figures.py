"""Letters set in a figure: a ring, a hive or the sides of a box. One fitter finds them all, in any perspective."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from strands_gui.vision import glyphs
from strands_gui.vision.accents import with_accents
from strands_gui.vision.arrays import alike
from strands_gui.vision.glyph_styles import GlyphStyle, style_of
from strands_gui.vision.glyphs import LETTERS, GlyphGuess
from strands_gui.vision.ink import boldest_greys
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.letters import CLEAR, Letters
from strands_gui.vision.pyramid import Pyramid

_MOST_LETTERS, _MOST_TRIES = 70, 5  # the tallest letters are searched, and the best fits are read
_RADII = (1.1, 14)  # in letters' heights: from a wheel of three to a box with small print
_LIKE_SIZE = 1.4
# How far a letter may stand from where two others put it, and from where all do, in steps from letter to letter.
_SLACK, _MOST_MISS = 0.35, 0.16
_MOST_SQUASH, _MOST_SQUASH_OF_FEW = 1.5, 1.3  # a figure's length over its width
FEW = 4  # so few letters make a figure by chance, and cannot tell where a missing one would be
_PLACES_A_GAP = 3  # beyond the two places that set a figure, one in so many may show no letter at first sight
_NEXT_DOOR = 1.25  # steps from letter to letter
_VIEWS = [(tilt, zoom) for tilt in (-0.25, 0, 0.25) for zoom in (0.88, 1.08)]  # the letters on a baking tray lean
_ABSENT = 0.3


@dataclass(frozen=True, eq=False)
class Figure:
    page: Lattice  # in radii from the middle
    points: np.ndarray  # of each letter, in pixels
    height: float  # of a capital, in pixels
    fit: float  # the letters that it explains, less what its unevenness and its gaps cost, which a squash can feign
    company: np.ndarray  # the letters like its own, inside it or next to it, that it does not explain: how far out
    guesses: Sequence[GlyphGuess] = ()
    mirrored: bool = False

    @cached_property
    def radius(self) -> float:
        return self.page.spot((0, 0)).size

    @property
    def places(self) -> np.ndarray:
        return self.page.places(self.points)

    @property
    def text(self) -> str:
        return "".join(guess.symbol for guess in self.guesses)

    @property
    def clarity(self) -> float:
        """From 0 to 1: how well its letters explain what was seen."""
        return float(np.mean([guess.merit for guess in self.guesses]))

    def windows(self, colour: Pyramid, zoom: float, tilt: float = 0) -> np.ndarray:
        page, side = self.page.turned(tilt), zoom * self.height / self.radius / glyphs.GLYPH_SHARE
        return boldest_greys(colour.windows(page, page.places(self.points), side))

    def in_order(self, order: np.ndarray) -> Figure:
        return replace(self, points=self.points[order], guesses=[self.guesses[index] for index in order])

    def without_repeats(self) -> Figure:
        """The surest glyph has first choice of letter. One that has to make do with another is left in doubt."""
        guesses, taken = list(self.guesses), set[str]()
        for index in np.argsort([-guess.merit for guess in guesses]):
            odds = dict.fromkeys(LETTERS, 1e-9) | guesses[index].odds
            free = [letter for letter in odds if letter not in taken and letter.isalpha()]
            weights = np.array([odds[letter] for letter in free])
            guesses[index] = glyphs.best_guess(weights, free, guesses[index].presence * min(weights.sum(), 1))
            taken.add(guesses[index].symbol)
        return replace(self, guesses=guesses)


def ring(count: int) -> np.ndarray:
    """Places clockwise from the top."""
    angles = 2 * np.pi * np.arange(count) / count
    return np.column_stack([np.sin(angles), -np.cos(angles)])


def clockwise(places: np.ndarray) -> np.ndarray:
    """The order of a ring's places, from the one at the top or just after it."""
    return np.argsort((np.arctan2(places[:, 0], -places[:, 1]) + 0.6 * np.pi / len(places)) % (2 * np.pi))


def find_figures(
    colour: Pyramid, letters: Letters, shapes: Iterable[np.ndarray], most_company: int, turns: int = 0
) -> Iterator[Figure]:
    """The best fits of any of the shapes, read. A shape is the same at so many `turns`, or at one for each place."""
    fits = [fit for shape in shapes for fit in _fits(letters, shape, most_company) if len(fit.company) <= most_company]
    fits.sort(key=lambda fit: (fit.fit - len(fit.company) / 2) * fit.height)
    best = {tuple(fit.points.sum(axis=0) // fit.height): fit for fit in fits}  # of those through the same letters
    for fit in [fit for fit in fits[::-1] if fit in best.values()][:_MOST_TRIES]:
        yield _read(colour, _upright(colour, fit, turns or len(fit.points)))


def _fits(letters: Letters, shape: np.ndarray, most_company: int) -> Iterator[Figure]:
    """Take each two letters for the shape's first place and the one farthest from it, and look for the rest."""
    tallest = np.argsort(-letters.heights)[:_MOST_LETTERS]
    points, heights = (letters.points[tallest] @ (1, 1j)).astype(np.complex64), letters.heights[tallest]
    steps = ((shape - shape[0]) @ (1, 1j)).astype(np.complex64)
    radii, fellows = (
        (points - points[:, None]) / steps[np.abs(steps).argmax()],
        alike(heights, heights[:, None], _LIKE_SIZE),
    )
    spans = np.abs(radii) / heights[:, None]
    first, far = np.nonzero(fellows & (spans > _RADII[0]) & (spans < _RADII[1]))
    if not len(first):
        return
    expected = points[first, None] + radii[first, far, None] * steps
    misses = np.where(fellows[first, None], np.abs(expected[..., None] - points), np.inf)
    step, radius = _step(shape), np.abs(radii[first, far, None])
    members = np.where(misses.min(axis=2) < _SLACK * min(step, 1) * radius, tallest[misses.argmin(axis=2)], -1)
    # Text has thousands of chance fits. Those in a plain crowd are dropped before the slow work.
    crowd = (misses.min(axis=1) < step * radius) & (points.imag > expected.imag.min(axis=1, keepdims=True))
    crowd &= ((letters.presences > CLEAR) & (letters.share("Oo0") <= 0.5))[tallest]
    are_whole = (members < 0).sum(axis=1) <= (len(shape) - 2) // _PLACES_A_GAP
    members = members[are_whole & (crowd.sum(axis=1) <= len(shape) + most_company + 1)]
    for row in {frozenset(row.tolist()): row for row in members}.values():
        if figure := _fitted(letters, shape, step, row):
            yield figure


def _step(shape: np.ndarray) -> float:
    places = shape @ (1, 1j)
    return float(np.median(np.sort(np.abs(places[:, None] - places), axis=1)[:, 1]))


def _fitted(letters: Letters, shape: np.ndarray, step: float, members: np.ndarray) -> Figure | None:
    """The shape through these letters, of which -1 is one that was not found."""
    seen = members >= 0
    page = Lattice.through(shape[seen], letters.points[members[seen]])
    squash = np.linalg.cond([(middle := page.spot((0, 0))).right, middle.down])
    if squash > (_MOST_SQUASH if len(shape) > FEW else _MOST_SQUASH_OF_FEW):
        return None
    places = page.places(letters.points)
    if (miss := np.hypot(*(places[members[seen]] - shape[seen]).T).max() / step / _MOST_MISS) > 1:
        return None
    points = np.where(seen[:, None], letters.points[members], page.pixels(shape))
    height = float(np.median(letters.heights[members[seen]]))
    apart = np.hypot(*(places[:, None] - page.places(points)).T).min(axis=0)
    is_near = (apart < _NEXT_DOOR * step) | (np.hypot(*places.T) < 1)
    is_a_caption = letters.points[:, 1] <= points[:, 1].min() - height
    is_near &= (apart * middle.size > 0.7 * height) & ~is_a_caption
    is_a_dot = (letters.share("Oo0") > 0.5) & (np.abs(places).max(axis=1) < 1)  # as on a box's sides
    is_print = (letters.presences > CLEAR) | (letters.share(glyphs.DIGITS) > CLEAR)
    company = is_near & is_print & ~is_a_dot & alike(letters.heights, height, _LIKE_SIZE)
    fit = (2 * letters.presences[members] * seen - 1).sum() - miss - (squash - 1) * (~seen).sum()
    return Figure(page, points, height, fit, np.hypot(*places[company].T))


def _upright(colour: Pyramid, figure: Figure, turns: int) -> Figure:
    """The page turned so that the letters stand upright on it. That is likeliest where the picture does too."""
    angles = [-figure.page.roll, *(2 * np.pi * np.arange(turns) / turns)]
    tries = [replace(figure, page=figure.page.turned(angle)) for angle in angles]
    sights = [glyphs.look(each.windows(colour, 1)) for each in tries]
    merits = [_letter_odds(it.odds, style_of(it.odds, upright=True)).max(axis=1).sum() for it in sights]
    best = int(np.argmax(merits + np.cos([each.page.roll for each in tries])))
    figure, sight = tries[best], sights[best]
    side = figure.height / glyphs.GLYPH_SHARE
    points = figure.page.pixels(figure.places + sight.offsets * side / figure.radius)
    return replace(figure, points=points, height=side * float(np.median(sight.heights)))


def _read(colour: Pyramid, figure: Figure) -> Figure:
    looks = [glyphs.look(figure.windows(colour, zoom, tilt)).odds for tilt, zoom in _VIEWS]
    style = style_of(np.mean(looks, axis=0), upright=True)
    odds = np.mean([_letter_odds(look, style) for look in looks], axis=0)
    guesses = [glyphs.best_guess(row * glyphs.LETTER_SHARES, LETTERS, min(float(row.sum()), 1)) for row in odds]
    guesses = [guess if guess.presence > _ABSENT else guess.hidden() for guess in guesses]
    guesses = with_accents(guesses, lambda zoom: figure.windows(colour, zoom))
    return replace(figure, guesses=guesses, mirrored=style.mirrored)


def _letter_odds(odds: np.ndarray, style: GlyphStyle) -> np.ndarray:
    """A glyph that is a letter at some turn, or a digit, is taken for the upright letter that it is most like."""
    own, other = (each.applied(odds) for each in (style, replace(style, small=not style.small)))
    upright = own[:, glyphs.indexes(LETTERS), 0]
    any_way = own[:, glyphs.indexes(LETTERS + glyphs.DIGITS)].sum(axis=(1, 2))
    upright *= np.minimum(any_way / (upright.sum(axis=1) + 1e-9), glyphs.MOST_TWINS)[:, None]
    unexplained = (1 - upright.sum(axis=1, keepdims=True)).clip(0)  # a display face may have an m among its capitals
    return upright + unexplained * other[:, glyphs.indexes(LETTERS), 0]

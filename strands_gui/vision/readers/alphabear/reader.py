"""Read an Alphabear screen: each tile's letter and countdown."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from strands_gui.core.picture import Reading
from strands_gui.games.alphabear.puzzle import AlphabearPuzzle, Tile, tile_cell
from strands_gui.vision.accents import with_accents
from strands_gui.vision.glyphs import GLYPH_SHARE, LETTERS, GlyphGuess, read_masks
from strands_gui.vision.ink import boldest_greys
from strands_gui.vision.readers.alphabear.countdowns import (
    Countdown,
    agrees_with_colour,
    checked_by_colour,
    read_digits,
)
from strands_gui.vision.readers.alphabear.faces import LETTER_HEIGHT, LETTER_PLACE, Face, find_faces, may_be_a_face
from strands_gui.vision.readers.alphabear.printing import Print, find_print
from strands_gui.vision.readers.base import Evidence, Reader, Strength
from strands_gui.vision.scan import Scan
from strands_gui.vision.tiles.flat_view import FlatView

_LEAST_PRESENCE = 0.5
_FEW = 1 / 3
_SAME_TILE = 0.7  # in pitches


class AlphabearReader(Reader[AlphabearPuzzle]):
    game = "alphabear"
    missing = "No Alphabear tiles were found. Use a picture that shows the whole board, or type the letters."

    def at_best(self, scan: Scan) -> Strength:
        """A whole grid is a block of its tiles only if the letters are light, on a strong colour."""
        board = scan.board
        if board is None or not (grid := board.grid).is_solid:
            return Strength.STRONG
        cells = scan.colour.windows(grid.lattice, grid.places, grid.window)[:, ::2, ::2]
        return Strength.STRONG if sum(map(may_be_a_face, cells)) > len(cells) / 3 else Strength.NONE

    def find(self, scan: Scan) -> Evidence[AlphabearPuzzle] | None:
        *straightened, whole = scan.flat_views
        faces = find_faces(whole)
        if not straightened:
            return _evidence(scan, _lettered(faces))
        faces += [face for view in straightened for face in find_faces(view, scan.letters)]
        return _evidence(scan, _in_reading_order(_best_of_each(_lettered(faces)), straightened[0]))


@dataclass(frozen=True)
class _Tile:
    face: Face
    ink: Print
    letter: GlyphGuess
    countdown: Countdown

    @property
    def merit(self) -> float:
        return self.letter.merit + 0.5 * self.countdown.sure + 0.3 * agrees_with_colour(self.countdown, self.face)


def _evidence(scan: Scan, tiles: list[_Tile]) -> Evidence[AlphabearPuzzle] | None:
    """Only countdowns tell this game from others with coloured tiles."""
    counted = sum(bool(tile.ink.digits) and tile.letter.presence > _LEAST_PRESENCE for tile in tiles)
    if counted <= len(tiles) / 2 or not any(tile.countdown.sure for tile in tiles):
        return None
    faces = [tile.face for tile in tiles]
    letters = with_accents([tile.letter for tile in tiles], partial(_windows, scan, faces))
    countdowns = checked_by_colour([tile.countdown for tile in tiles], faces, [tile.ink for tile in tiles])
    strength = Strength.NONE if _are_few_of_a_grid(scan, tiles) else Strength.STRONG
    return Evidence(strength, lambda: _reading(faces, letters, countdowns))


def _windows(scan: Scan, faces: Sequence[Face], zoom: float) -> np.ndarray:
    centres, pitches = (
        np.array([face.spot.at(*LETTER_PLACE) for face in faces]),
        np.array([it.spot.size for it in faces]),
    )
    return boldest_greys(scan.colour.squares(centres, pitches * LETTER_HEIGHT / GLYPH_SHARE * zoom))


def _are_few_of_a_grid(scan: Scan, tiles: list[_Tile]) -> bool:
    """Among many coloured tiles, a serif or two will pass for a countdown."""
    board = scan.board
    grid = board and board.grid
    return bool(grid and grid.is_solid and len(tiles) < _FEW * grid.evidence.size)


def _best_of_each(tiles: list[_Tile]) -> list[_Tile]:
    kept: list[_Tile] = []
    for tile in sorted(tiles, key=lambda tile: -tile.merit):
        spot = tile.face.spot
        if all(math.dist(spot.centre, other.face.spot.centre) > _SAME_TILE * spot.size for other in kept):
            kept.append(tile)
    return kept


def _in_reading_order(tiles: list[_Tile], view: FlatView) -> list[_Tile]:
    if not tiles:
        return []
    xs, ys = view.lattice.places(np.array([tile.face.spot.centre for tile in tiles])).T
    gaps = np.diff(np.sort(ys), prepend=ys.min()) > tiles[0].face.spot.size / 3
    rows = np.cumsum(gaps)[ys.argsort().argsort()]
    return [tiles[index] for index in np.lexsort((xs, rows))]


def _reading(
    faces: Sequence[Face], letters: Sequence[GlyphGuess], countdowns: Sequence[Countdown]
) -> Reading[AlphabearPuzzle]:
    pairs = list(zip(letters, countdowns, strict=True))
    return Reading(
        AlphabearReader.game,
        AlphabearPuzzle(tuple(Tile(letter.symbol, count.turns, must=count.turns == 1) for letter, count in pairs)),
        spots={tile_cell(i): face.spot for i, face in enumerate(faces)},
        doubtful=frozenset(
            tile_cell(i) for i, (letter, count) in enumerate(pairs) if not (letter.is_sure and count.sure)
        ),
        runners_up={tile_cell(i): letter.runners_up for i, letter in enumerate(letters)},
        plainly_a_game=True,  # it has countdowns, or it would not have been chosen
    )


def _lettered(faces: list[Face]) -> list[_Tile]:
    """A face with no countdown in sight counts only if its letter is beyond doubt; it may be a bear's."""
    printed = [(face, ink) for face in faces if (ink := find_print(face))]
    guesses = read_masks([ink.letter for _, ink in printed], (*LETTERS, "QU"))
    return [
        _Tile(face, ink, _settle_q(guess, ink), read_digits(ink.digits))
        for (face, ink), guess in zip(printed, guesses, strict=True)
        if ink.digits or guess.is_sure
    ]


def _settle_q(guess: GlyphGuess, ink: Print) -> GlyphGuess:
    """QU is the game's only tile of two letters."""
    if not ink.paired or guess.symbol == "QU":
        return guess
    return GlyphGuess("QU", 0.5, (guess.symbol, *(it for it in guess.runners_up if it != "QU")), guess.presence)

"""A web page's board, as SVG. It needs no script to be seen, and the script takes its cells from it."""

import re
from html import escape
from itertools import groupby

from strands_gui.core.grid import Cell
from strands_gui.core.overlay import PLAIN, Label, Plate
from strands_gui.games.parts.page import Moves
from strands_gui.render.palette import STANDARD
from strands_gui.session.state import State

_CELL = 100  # as in the script
_LETTER_SIZE = {Moves.TOUCHING: 46, Moves.STRAIGHT: 60, Moves.ANY: 50}
_CAPITAL = 0.74  # of the typeface's size
_MARGIN = {Moves.TOUCHING: 52, Moves.STRAIGHT: 52, Moves.ANY: 80}
_LARGEST_CELL = 96  # pixels on the screen
_NUMBER = re.compile(r"\d*$")  # a tile's value


class PageBoard:
    def __init__(self, state: State, moves: Moves) -> None:
        board, self._moves = state.game.board, moves
        self._bare, self._is_boxed = board.bare(state.puzzle), board.boxed_tiles
        self.tiles = {cell: tile for cell, tile in self._bare.tiles.items() if tile}
        self._numbers = {cell: number for number, cell in enumerate(self.tiles)}
        plates = (shape for shape in self._bare.backdrop if isinstance(shape, Plate) and shape.colour != PLAIN)
        self._on_colour = {cell for plate in plates for cell in plate.cells}
        self._spots = board.layout(self._bare.tiles)

    def number(self, cell: Cell) -> int:
        return self._numbers[cell]

    def svg(self) -> str:
        xs, ys = zip(*map(self._point, self._spots), strict=True)
        margin = _MARGIN[self._moves]
        width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
        frame = f'viewBox="{min(xs) - margin} {min(ys) - margin} {width} {height}"'
        style = f'style="--shape:{width / height:.3f};--widest:{width * _LARGEST_CELL // _CELL}px"'
        kind, size = ' class="hive"' * (self._moves is Moves.ANY), _LETTER_SIZE[self._moves]
        plates = (self._plate(shape) for shape in self._bare.backdrop if isinstance(shape, Plate))
        squares = map(self._square, self.tiles if self._is_boxed else ())
        rows = (
            f'<g transform="translate(0 {y})">{"".join(map(self._letter, cells))}</g>'
            for y, cells in groupby(self.tiles, lambda cell: self._point(cell)[1])
        )
        badges = (self._badge(shape) for shape in self._bare.backdrop if isinstance(shape, Label))
        return (
            f'<svg id="board"{kind} {frame} {style}>{"".join([*plates, *squares])}<g id="marks"></g>'
            f'<g id="letters" font-size="{size}" transform="translate(0 {_CAPITAL * size / 2:.0f})">'
            f"{''.join(rows)}</g>{''.join(badges)}</svg>"
        )

    def _point(self, cell: Cell, across: float = 0, down: float = 0) -> tuple[int, int]:
        x, y = self._spots[cell].at(across, down)
        return round(_CELL * x), round(_CELL * y)

    def _plate(self, plate: Plate) -> str:
        points = " ".join("{},{}".format(*self._point(*corner)) for corner in plate.corners)
        paint = 'class="plate"' if plate.colour == PLAIN else f'fill="{STANDARD.colour(plate.colour)}"'
        return f'<polygon points="{points}" {paint}/>'

    def _square(self, cell: Cell) -> str:
        return '<rect x="{}" y="{}" width="90" height="90" rx="13"/>'.format(*self._point(cell, -0.45, -0.45))

    def _letter(self, cell: Cell) -> str:
        letters, size = _NUMBER.sub("", tile := self.tiles[cell]), _LETTER_SIZE[self._moves]
        fitted = min(size, 100 // len(letters) - 4 * (len(letters) > 1))
        looks = f' font-size="{fitted}" y="{_CAPITAL * (fitted - size) / 2:.0f}"' * (fitted < size)
        looks += ' class="on-plate"' * (cell in self._on_colour)
        value = f'<tspan font-size="18" dy="10">{tile[len(letters) :]}</tspan>' * (letters != tile)
        return f'<text x="{self._point(cell)[0]}"{looks}>{escape("Qu" if letters == "QU" else letters)}{value}</text>'

    def _badge(self, label: Label) -> str:
        x, y = self._point(label.cell, *label.at)
        disc = f'<circle cx="{x}" cy="{y}" r="{label.radius * _CELL:.0f}" fill="{STANDARD.colour(label.colour)}"/>'
        return f'{disc}<text x="{x}" y="{y + 6}" font-size="17" class="on-colour">{escape(label.text)}</text>'

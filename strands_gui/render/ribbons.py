"""Words' paths: the game's bubbles, or thin lines where words share cells."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPathStroker

from strands_gui.core.grid import Cell, touching
from strands_gui.core.overlay import PLAIN, Ribbon
from strands_gui.render.brush import Brush, disc, round_pen, tinted
from strands_gui.render.palette import INK, Palette
from strands_gui.render.paths import chevron, mean_size, polyline, steps_along

Corner = tuple[int, int]  # where four cells meet: the sum of two that are diagonally across it

BUBBLE = 0.39  # radius, in cells; just over the game's own, so that it covers them
_CONNECTOR = 0.23
_BADGE_OUT = 0.31  # from the centre towards a corner, each way
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))  # in the order that a badge prefers them
_BRIDGE = (0.3, 0.7)  # the part of a diagonal that is shown passing over another


def paint_ribbons(brush: Brush, ribbons: Sequence[Ribbon], palette: Palette, progress: float) -> None:
    """Bubbles go over every connector, and badges over every bubble."""
    strong = [ribbon for ribbon in ribbons if not ribbon.faint and not ribbon.slim]
    covered = [cell for ribbon in strong if ribbon.colour != PLAIN for cell in ribbon.cells]
    if len(set(covered)) < len(covered):  # bubbles would hide each other
        ribbons, strong = [replace(ribbon, slim=True) for ribbon in ribbons], []
    slim = [ribbon for ribbon in ribbons if ribbon.slim]
    for ribbon in ribbons:
        if ribbon.slim:
            _line(brush, ribbon, palette.colour(ribbon.colour), progress)
        elif ribbon.faint:
            _wash(brush, ribbon, palette.colour(ribbon.colour))
    for cell in {cell for ribbon in slim for cell in ribbon.cells}:
        brush.letter(cell, brush.scene.tiles[cell], brush.scene.ink, halo=brush.scene.ground)
    for ribbon in (ribbon for ribbon in slim if not ribbon.faint):
        brush.badge(
            ribbon.cells[0], str(ribbon.number or ""), _lane(ribbon), 0.085, (palette.colour(ribbon.colour), INK)
        )
    crossed: set[Corner] = set()
    uses = Counter(_corner(*step) for ribbon in strong for step in pairwise(ribbon.cells))
    for ribbon in strong:
        _connectors(brush, ribbon, palette.colour(ribbon.colour), progress, crossed)
        _chevrons(brush, ribbon, progress, uses)
    for ribbon in strong:
        _bubbles(brush, ribbon, palette.colour(ribbon.colour), progress)
    for ribbon in strong:
        _numbers(brush, ribbon, palette, progress, crossed)


def _corner(start: Cell, end: Cell) -> Corner | None:
    """The one that a diagonal step runs through."""
    diagonal = touching(start, end) and start[0] != end[0] and start[1] != end[1]
    return (start[0] + end[0], start[1] + end[1]) if diagonal else None


def _connectors(brush: Brush, ribbon: Ribbon, colour: str, progress: float, crossed: set[Corner]) -> None:
    """`crossed` gains the corners that this path runs through."""
    size, points = mean_size(brush, ribbon.cells), [brush.scene.centre(cell) for cell in ribbon.cells]
    lines = steps_along(points, progress)
    brush.painter.strokePath(polyline(lines), round_pen(colour, size * _CONNECTOR))
    whole = lines if progress >= 1 else lines[:-1]
    for line, step in zip(whole, pairwise(ribbon.cells), strict=False):
        if (corner := _corner(*step)) in crossed:
            _bridge(brush, line, colour, size)
        elif corner:
            crossed.add(corner)


def _chevrons(brush: Brush, ribbon: Ribbon, progress: float, uses: Counter[Corner | None]) -> None:
    """Midway along each step, or short of that where two diagonals cross."""
    size, lines = mean_size(brush, ribbon.cells), steps_along([brush.scene.centre(cell) for cell in ribbon.cells], 1)
    for line, step in zip(lines[: int(progress * len(lines))], pairwise(ribbon.cells), strict=False):
        is_clear = (corner := _corner(*step)) is not None and uses[corner] == 1
        tip = line.pointAt(0.52 if is_clear else 0.53 * min(size / max(line.length(), 1e-6), 1))
        brush.painter.strokePath(chevron(tip, line, size * 0.06), round_pen(tinted(INK, 0.75), size * 0.028))


def _bridge(brush: Brush, line: QLineF, colour: str, size: float) -> None:
    """Where two steps cross, the later is given edges, so that neither seems to turn into the other."""
    span = polyline([QLineF(*map(line.pointAt, _BRIDGE))])
    edges = round_pen(brush.scene.ground, size * (_CONNECTOR + 0.09))
    edges.setCapStyle(Qt.PenCapStyle.FlatCap)
    brush.painter.strokePath(span, edges)
    brush.painter.strokePath(span, round_pen(colour, size * _CONNECTOR))


def _bubbles(brush: Brush, ribbon: Ribbon, colour: str, progress: float) -> None:
    reach = progress * len(ribbon.cells)
    for n, cell in enumerate(ribbon.cells[: math.ceil(reach)]):
        grown = min(reach - n, 1)
        brush.fill(cell, disc(BUBBLE * math.sqrt(grown)), colour)
        if n == 0:
            brush.stroke(cell, disc((BUBBLE - 0.055) * math.sqrt(grown)), tinted(INK, 0.8), 0.028)
        brush.letter(cell, brush.scene.tiles[cell], tinted(INK, grown))


def _numbers(brush: Brush, ribbon: Ribbon, palette: Palette, progress: float, crossed: Collection[Corner]) -> None:
    if ribbon.number is None:
        return
    reached = ribbon.cells[: int(progress * len(ribbon.cells))]
    for n, cell in enumerate(reached if palette.numbers_everywhere else reached[:1]):
        colours = ("#FFFFFF", INK) if n else (INK, "#FFFFFF")
        brush.badge(cell, str(ribbon.number), _badge_place(ribbon, cell, crossed), 0.1 if n else 0.125, colours)


def _badge_place(ribbon: Ribbon, cell: Cell, crossed: Collection[Corner]) -> QPointF:
    """At a corner that no path runs through, or failing that one that this word's path does not."""
    own = {_corner(*step) for step in pairwise(ribbon.cells) if cell in step}

    def crowding(way: tuple[int, int]) -> tuple[bool, bool]:
        corner = (2 * cell[0] + way[0], 2 * cell[1] + way[1])
        return corner in own, corner in crossed

    down, right = min(_CORNERS, key=crowding)
    return QPointF(right, down) * _BADGE_OUT


def _wash(brush: Brush, ribbon: Ribbon, colour: str) -> None:
    """One translucent shape, through which the letters beneath still show."""
    stroker = QPainterPathStroker()
    stroker.setWidth(mean_size(brush, ribbon.cells) * _CONNECTOR)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    shape = stroker.createStroke(polyline(steps_along([brush.scene.centre(cell) for cell in ribbon.cells], 1)))
    for cell in ribbon.cells:
        shape = shape.united(brush.scene.frame(cell).map(disc(BUBBLE)))
    brush.painter.fillPath(shape, tinted(colour, 0.26))


def _lane(ribbon: Ribbon) -> QPointF:
    """Each word keeps to a lane of its own, set round the letter by the golden angle."""
    angle = math.radians(225 + 137.5 * ribbon.colour)
    return QPointF(math.cos(angle), math.sin(angle)) * 0.32


def _line(brush: Brush, ribbon: Ribbon, colour: str, progress: float) -> None:
    lane, size = _lane(ribbon), mean_size(brush, ribbon.cells)
    lines = steps_along([brush.scene.frame(cell).map(lane) for cell in ribbon.cells], progress)
    path = polyline(lines)
    if lines:
        path.addPath(chevron(lines[-1].p2(), lines[-1], size * 0.08))
    if ribbon.faint:
        brush.painter.strokePath(path, round_pen(tinted(colour, 0.25), size * 0.055))
        return
    brush.painter.strokePath(path, round_pen(tinted(INK, 0.55), size * 0.072))
    brush.painter.strokePath(path, round_pen(colour, size * 0.055))

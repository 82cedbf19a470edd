"""Words' paths: the game's bubbles, or thin lines where words share cells."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker

from strands_gui.core.overlay import PLAIN, Ribbon
from strands_gui.render.brush import Brush, disc, round_pen, tinted
from strands_gui.render.palette import INK, Palette

BUBBLE = 0.39  # radius, in cells; just over the game's own, so that it covers them
_CONNECTOR = 0.23
_BADGE_AT = QPointF(-0.31, -0.31)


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
    for ribbon in strong:
        _connectors(brush, ribbon, palette.colour(ribbon.colour), progress)
    for ribbon in strong:
        _bubbles(brush, ribbon, palette.colour(ribbon.colour), progress)
    for ribbon in strong:
        _numbers(brush, ribbon, palette, progress)


def _steps(points: Sequence[QPointF], progress: float) -> list[QLineF]:
    """The lines from point to point, as far as the drawing has come."""
    reach = progress * (len(points) - 1)
    lines = [QLineF(a, b) for a, b in pairwise(points)]
    return [QLineF(line.p1(), line.pointAt(min(reach - n, 1))) for n, line in enumerate(lines) if reach > n]


def _polyline(lines: Sequence[QLineF]) -> QPainterPath:
    path = QPainterPath(lines[0].p1()) if lines else QPainterPath()
    for line in lines:
        path.lineTo(line.p2())
    return path


def _chevron(tip: QPointF, line: QLineF, size: float) -> QPainterPath:
    along = (line.p2() - line.p1()) * (size / max(line.length(), 1e-6))
    across = QPointF(-along.y(), along.x())
    return _polyline([QLineF(tip - along + across, tip), QLineF(tip, tip - along - across)])


def _size(brush: Brush, ribbon: Ribbon) -> float:
    return sum(brush.scene.spots[cell].size for cell in ribbon.cells) / len(ribbon.cells)


def _connectors(brush: Brush, ribbon: Ribbon, colour: str, progress: float) -> None:
    size, points = _size(brush, ribbon), [brush.scene.centre(cell) for cell in ribbon.cells]
    lines = _steps(points, progress)
    brush.painter.strokePath(_polyline(lines), round_pen(colour, size * _CONNECTOR))
    for line in lines if progress >= 1 else lines[:-1]:
        tip = line.pointAt(0.53 * min(size / max(line.length(), 1e-6), 1))  # short of where diagonals cross
        brush.painter.strokePath(_chevron(tip, line, size * 0.06), round_pen(tinted(INK, 0.75), size * 0.028))


def _bubbles(brush: Brush, ribbon: Ribbon, colour: str, progress: float) -> None:
    reach = progress * len(ribbon.cells)
    for n, cell in enumerate(ribbon.cells[: math.ceil(reach)]):
        grown = min(reach - n, 1)
        brush.fill(cell, disc(BUBBLE * math.sqrt(grown)), colour)
        if n == 0:
            brush.stroke(cell, disc((BUBBLE - 0.055) * math.sqrt(grown)), tinted(INK, 0.8), 0.028)
        brush.letter(cell, brush.scene.tiles[cell], tinted(INK, grown))


def _numbers(brush: Brush, ribbon: Ribbon, palette: Palette, progress: float) -> None:
    if ribbon.number is None:
        return
    reached = ribbon.cells[: int(progress * len(ribbon.cells))]
    for n, cell in enumerate(reached if palette.numbers_everywhere else reached[:1]):
        colours = ("#FFFFFF", INK) if n else (INK, "#FFFFFF")
        brush.badge(cell, str(ribbon.number), _BADGE_AT, 0.1 if n else 0.125, colours)


def _wash(brush: Brush, ribbon: Ribbon, colour: str) -> None:
    """One translucent shape, through which the letters beneath still show."""
    stroker = QPainterPathStroker()
    stroker.setWidth(_size(brush, ribbon) * _CONNECTOR)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    shape = stroker.createStroke(_polyline(_steps([brush.scene.centre(cell) for cell in ribbon.cells], 1)))
    for cell in ribbon.cells:
        shape = shape.united(brush.scene.frame(cell).map(disc(BUBBLE)))
    brush.painter.fillPath(shape, tinted(colour, 0.26))


def _lane(ribbon: Ribbon) -> QPointF:
    """Each word keeps to a lane of its own, set round the letter by the golden angle."""
    angle = math.radians(225 + 137.5 * ribbon.colour)
    return QPointF(math.cos(angle), math.sin(angle)) * 0.32


def _line(brush: Brush, ribbon: Ribbon, colour: str, progress: float) -> None:
    lane, size = _lane(ribbon), _size(brush, ribbon)
    lines = _steps([brush.scene.frame(cell).map(lane) for cell in ribbon.cells], progress)
    path = _polyline(lines)
    if lines:
        path.addPath(_chevron(lines[-1].p2(), lines[-1], size * 0.08))
    if ribbon.faint:
        brush.painter.strokePath(path, round_pen(tinted(colour, 0.25), size * 0.055))
        return
    brush.painter.strokePath(path, round_pen(tinted(INK, 0.55), size * 0.072))
    brush.painter.strokePath(path, round_pen(colour, size * 0.055))

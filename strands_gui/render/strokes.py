"""Capsules round straight words, lines from point to point, and the plates of a board that we draw."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPolygonF

from strands_gui.core.overlay import PLAIN, Anchor, Capsule, Line, Plate, Shape
from strands_gui.render.brush import Brush, disc, round_pen, tinted
from strands_gui.render.palette import INK, Palette
from strands_gui.render.paths import chevron, mean_size, polyline, steps_along

_CAPSULE = 0.76  # wide, in cells
_EDGE, _LINE = 0.055, 0.06
_TIP_AT = 0.62  # along a step, clear of the middle where many cross


def paint_strokes(brush: Brush, shapes: Sequence[Shape], palette: Palette, progress: float) -> None:
    """Those of the shapes that are plates, capsules or lines, in order, and then their numbers."""
    for shape in shapes:
        if isinstance(shape, Plate) and brush.scene.image is None:
            _plate(brush, shape, palette)
        elif isinstance(shape, Capsule) and len(shape.cells) > 1:
            _capsule(brush, shape, palette.colour(shape.colour), progress)
        elif isinstance(shape, Line):
            _line(brush, shape, palette.colour(shape.colour), progress)
    for line in shapes:
        if isinstance(line, Capsule) and line.number is not None and not line.faint:
            _number_behind(brush, line, palette.colour(line.colour))
        if isinstance(line, Line) and line.number is not None and not line.faint:
            cell, across, down = line.points[0]
            brush.badge(cell, str(line.number), QPointF(across, down), 0.17, (palette.colour(line.colour), INK))


def _plate(brush: Brush, plate: Plate, palette: Palette) -> None:
    scene, path = brush.scene, QPainterPath()
    path.addPolygon(QPolygonF([_point(brush, corner) for corner in plate.corners]))
    path.closeSubpath()
    if plate.hollow:
        brush.painter.strokePath(path, round_pen(scene.ink, 0.04 * scene.spots[plate.corners[0][0]].size))
        return
    is_plain = plate.colour == PLAIN
    brush.painter.fillPath(
        path, QColor(("#3A3A3C" if scene.dark else "#E6E6E6") if is_plain else palette.colour(plate.colour))
    )
    for cell in plate.cells:
        brush.letter(cell, scene.tiles[cell], scene.ink if is_plain else INK)


def _capsule(brush: Brush, capsule: Capsule, colour: str, progress: float) -> None:
    """Its tint lets the letters show, and a dot marks where the word starts."""
    size, points = mean_size(brush, capsule.cells), [brush.scene.centre(cell) for cell in capsule.cells]
    stroker = QPainterPathStroker()
    stroker.setWidth(size * _CAPSULE)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    shape = stroker.createStroke(polyline(steps_along(points, progress))).simplified()
    strength = 0.3 if capsule.faint else 1
    edge = QColor(colour) if brush.scene.dark else QColor(colour).darker(150)
    edge.setAlphaF(strength)
    pen = round_pen(edge, size * _EDGE)
    if capsule.dashed:
        pen.setDashPattern([2, 2.5])
    else:
        brush.painter.fillPath(shape, tinted(colour, strength * (0.22 if brush.scene.dark else 0.33)))
        if brush.scene.image is not None:  # a photo's paper may be as grey as the edge is
            brush.painter.strokePath(shape, round_pen(tinted(INK, 0.6 * strength), size * (_EDGE + 0.04)))
    brush.painter.strokePath(shape, pen)
    back = QLineF(points[0], points[1])
    brush.painter.fillPath(
        disc(1.7 * size * _EDGE, back.pointAt(-size * _CAPSULE / 2 / max(back.length(), 1e-6))), edge
    )


def _number_behind(brush: Brush, capsule: Capsule, colour: str) -> None:
    """On the rim behind its first letter, so that words which start in one cell keep theirs apart."""
    (row, column), (next_row, next_column) = capsule.cells[:2]
    back = QLineF(0, 0, column - next_column, row - next_row).unitVector().p2() * 0.42
    brush.badge((row, column), str(capsule.number), back, 0.19, (colour, INK))


def _line(brush: Brush, line: Line, colour: str, progress: float) -> None:
    size, points = mean_size(brush, line.cells), [_point(brush, anchor) for anchor in line.points]
    path = QPainterPath()
    for step in steps_along(points, progress):
        if step.length():
            path.addPath(polyline([step]))
            path.addPath(chevron(step.pointAt(_TIP_AT), step, size * 0.085))
    if not line.faint:
        brush.painter.strokePath(path, round_pen(tinted(INK, 0.6), size * (_LINE + 0.025)))
    brush.painter.strokePath(path, round_pen(tinted(colour, 0.25 if line.faint else 1), size * _LINE))


def _point(brush: Brush, anchor: Anchor) -> QPointF:
    cell, across, down = anchor
    return QPointF(*brush.scene.spots[cell].at(across, down))

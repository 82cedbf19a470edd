"""The geometry that every kind of path through cells shares."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainterPath

from strands_gui.core.grid import Trail
from strands_gui.render.brush import Brush


def steps_along(points: Sequence[QPointF], progress: float) -> list[QLineF]:
    """The lines from point to point, as far as the drawing has come."""
    reach = progress * (len(points) - 1)
    lines = [QLineF(a, b) for a, b in pairwise(points)]
    return [QLineF(line.p1(), line.pointAt(min(reach - n, 1))) for n, line in enumerate(lines) if reach > n]


def polyline(lines: Sequence[QLineF]) -> QPainterPath:
    path = QPainterPath(lines[0].p1()) if lines else QPainterPath()
    for line in lines:
        path.lineTo(line.p2())
    return path


def chevron(tip: QPointF, line: QLineF, size: float) -> QPainterPath:
    along = (line.p2() - line.p1()) * (size / max(line.length(), 1e-6))
    across = QPointF(-along.y(), along.x())
    return polyline([QLineF(tip - along + across, tip), QLineF(tip, tip - along - across)])


def mean_size(brush: Brush, cells: Trail) -> float:
    return sum(brush.scene.spots[cell].size for cell in cells) / len(cells)

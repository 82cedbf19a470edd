"""The strokes that boards and overlays are made of, each placed in its cell's own perspective."""

import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from strands_gui.core.grid import Cell
from strands_gui.render.lettering import outline
from strands_gui.render.scene import Scene

ORIGIN = QPointF()


def disc(radius: float, at: QPointF = ORIGIN) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(at, radius, radius)
    return path


def square(half: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), 0.13, 0.13)
    return path


def tinted(colour: str, opacity: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(opacity)
    return tint


def round_pen(colour: QColor | str, width: float) -> QPen:
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


class Brush:
    def __init__(self, painter: QPainter, scene: Scene) -> None:
        self.painter, self.scene = painter, scene

    def fill(self, cell: Cell, path: QPainterPath, colour: QColor | str) -> None:
        self.painter.fillPath(self.scene.frame(cell).map(path), QColor(colour))

    def stroke(self, cell: Cell, path: QPainterPath, colour: QColor | str, width: float, dashed: bool = False) -> None:
        pen = round_pen(colour, width * self.scene.spots[cell].size)
        if dashed:
            pen.setDashPattern([0.12 / width, 0.12 / width])
        self.painter.strokePath(self.scene.frame(cell).map(path), pen)

    def letter(self, cell: Cell, text: str, colour: QColor | str, halo: str | None = None) -> None:
        """A tile's text. Digits after it are a countdown, set small at its foot."""
        letters = re.sub(r"\d+$", "", text)
        path = QPainterPath(
            outline("Qu" if letters == "QU" else letters, self.scene.capital, self.scene.capital + 0.27)
        )
        if digits := text[len(letters) :]:
            path.translate(-0.05, -0.04)
            path.addPath(outline(digits, 0.14, 0.24).translated(0.24, 0.25))
        if halo:
            self.stroke(cell, path, halo, 0.07)
        self.fill(cell, path, colour)

    def raised_tile(self, cell: Cell, text: str, colour: str) -> None:
        """A face on a darker base, with its letter and countdown in white."""
        for height, shade in ((0.87, QColor(colour).darker(190)), (0.72, QColor(colour))):
            slab = QPainterPath()
            slab.addRoundedRect(QRectF(-0.43, -0.43, 0.86, height), 0.08, 0.08)
            self.fill(cell, slab, shade)
        letters = re.sub(r"\d+$", "", text)
        letter = outline("Qu" if letters == "QU" else letters, 0.33, 1)
        narrowing = min(0.38 / letter.boundingRect().width(), 1)  # clear of the countdown
        self.fill(cell, QTransform(narrowing, 0, 0, 1, 0, -0.04).map(letter), "white")
        self.fill(cell, outline(text[len(letters) :], 0.17, 0.17).translated(0.29, 0.13), "white")

    def badge(self, cell: Cell, text: str, at: QPointF, radius: float, colours: tuple[str, str]) -> None:
        face, ink = colours
        self.fill(cell, disc(radius * 1.14, at), ink)
        self.fill(cell, disc(radius, at), face)
        self.fill(cell, QTransform.fromTranslate(at.x(), at.y()).map(outline(text, radius, radius * 1.5)), ink)

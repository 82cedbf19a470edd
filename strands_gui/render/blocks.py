"""The parts that cards and pages are stacked from. Each is as wide as its figure, and paints from the origin down."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from strands_gui.render.brush import tinted
from strands_gui.render.lettering import font
from strands_gui.render.painter import SMOOTH

_CENTRED = int(Qt.AlignmentFlag.AlignHCenter) | int(Qt.TextFlag.TextWordWrap)
UNITS_ACROSS = 26  # a unit is the size of ordinary text, and the margin
MUTED = 0.66  # the opacity of lesser text


@dataclass(frozen=True)
class Block:
    height: float
    paint: Callable[[QPainter], object] = lambda _: None


@dataclass(frozen=True)
class Figure:
    """A block on a plain ground."""

    width: int
    content: Block
    ground: str

    @property
    def size(self) -> QSize:
        return QSize(self.width, round(self.content.height))

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHints(SMOOTH)
        painter.fillRect(0, 0, self.width, self.size.height(), QColor(self.ground))
        self.content.paint(painter)


@contextmanager
def shifted(painter: QPainter, x: float, y: float) -> Iterator[None]:
    painter.save()
    painter.translate(x, y)
    yield
    painter.restore()


def stack(*blocks: Block) -> Block:
    def paint(painter: QPainter) -> None:
        top = 0.0
        for block in blocks:
            with shifted(painter, 0, top):
                block.paint(painter)
            top += block.height

    return Block(sum(block.height for block in blocks), paint)


def paragraph(text: str, width: float, size: float, ink: QColor, bold: bool = False) -> Block:
    """Centred and wrapped, with a little room below. It takes none when there is no text."""
    face, margin = font(size, bold), width / UNITS_ACROSS * 1.5
    box = QRectF(margin, 0, width - 2 * margin, 0)
    needed = QFontMetricsF(face).boundingRect(box, _CENTRED, text)
    if needed.width() > box.width():  # one word is too long for a line
        face = font(int(size * box.width() / needed.width()), bold)
        needed = QFontMetricsF(face).boundingRect(box, _CENTRED, text)
    box.setHeight(needed.height())

    def paint(painter: QPainter) -> None:
        painter.setFont(face)
        painter.setPen(ink)
        painter.drawText(box, _CENTRED, text)

    return Block(box.height() + 0.35 * size, paint) if text else Block(0)


def heading(game: str, title: str, width: float, unit: float, ink: str) -> Block:
    """The game's name over the puzzle's title, or in its place."""
    size = unit * (1.7 if len(title) < 60 else 1.15)
    overline = paragraph(game.upper() if title else "", width, 0.75 * unit, tinted(ink, MUTED), bold=True)
    return stack(Block(1.3 * unit), overline, paragraph(title or game, width, size, QColor(ink), bold=True))


def flow(widths: Sequence[float], width: float, gap: float, line: float) -> tuple[list[QPointF], float]:
    """The top left of each item when they run on in centred lines, and the height of all the lines."""
    lines: list[list[float]] = []
    for item in widths:
        if not lines or sum(lines[-1]) + gap * len(lines[-1]) + item > width - 2 * width / UNITS_ACROSS:
            lines.append([])
        lines[-1].append(item)
    places = [
        QPointF((width - sum(items) - gap * (len(items) - 1)) / 2 + sum(items[:n]) + gap * n, row * line)
        for row, items in enumerate(lines)
        for n in range(len(items))
    ]
    return places, len(lines) * line

"""A puzzle without its answer: its board, list and blanks, and a card to share."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QSize
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from strands_gui.core.overlay import Overlay
from strands_gui.games.handout import BLANK, Handout
from strands_gui.render.blocks import MUTED, UNITS_ACROSS, Block, Figure, flow, heading, paragraph, stack
from strands_gui.render.brush import disc, round_pen, tinted
from strands_gui.render.framing import centred, fitted
from strands_gui.render.lettering import font
from strands_gui.render.painter import paint_ground, paint_overlay
from strands_gui.render.palette import STANDARD
from strands_gui.render.scene import Scene

Turn = tuple[str, bool]  # a colour, and whether it stands for a hint
_USUAL_COLUMNS, _LONG_COLUMN = 4, 7
_MANY_BLANKS = 90  # more characters than this are set smaller


def spoiler_free_card(game: str, handout: Handout, scene: Scene, fittings: Overlay, turns: Sequence[Turn]) -> Figure:
    """`turns` are the player's words and hints, in the order played."""
    width, unit = scene.size.width(), scene.size.width() / UNITS_ACROSS
    content = stack(
        heading(game, handout.title, width, unit, scene.ink),
        board_block(scene, fittings, width, scene.size.height()),
        _dots(turns, width, unit),
        list_block(handout.listed, width, 0.8 * unit, scene.ink),
        blanks_block(handout.blanks, width, unit, scene.ink),
        paragraph(handout.task, width, 0.85 * unit, tinted(scene.ink, MUTED)),
        Block(unit),
    )
    return Figure(width, content, scene.ground)


def board_block(scene: Scene, fittings: Overlay, width: int, height: int) -> Block:
    placed = centred(fitted(scene, QSize(width, height)), width)

    def paint(painter: QPainter) -> None:
        paint_ground(painter, placed)
        paint_overlay(painter, placed, fittings, STANDARD)

    return Block(placed.size.height(), paint)


def list_block(words: Sequence[str], width: float, unit: float, ink: str) -> Block:
    """In columns, read downwards. `unit` is the size of the text."""
    if not words:
        return Block(0)
    room, gap, line = width * (1 - 3 / UNITS_ACROSS), 1.8 * unit, 1.45 * unit
    widest = max(map(QFontMetricsF(font(unit, bold=True)).horizontalAdvance, words))
    face = font(unit * min(room / widest, 1), bold=True)
    most = min(max(int((room + gap) // (widest + gap)), 1), max(_USUAL_COLUMNS, len(words) // _LONG_COLUMN))
    rows = math.ceil(len(words) / most)
    columns = [words[start : start + rows] for start in range(0, len(words), rows)]
    widths = [max(map(QFontMetricsF(face).horizontalAdvance, column)) for column in columns]
    gap = min((room - sum(widths)) / max(len(columns) - 1, 1), 2 * gap)

    def paint(painter: QPainter) -> None:
        painter.setFont(face)
        painter.setPen(QColor(ink))
        x = (width - sum(widths) - gap * (len(columns) - 1)) / 2
        for column, taken in zip(columns, widths, strict=True):
            for n, word in enumerate(column):
                painter.drawText(QPointF(x, unit + n * line), word)
            x += taken + gap

    return Block(rows * line + 0.5 * unit, paint)


def _dots(turns: Sequence[Turn], width: float, unit: float) -> Block:
    places, height = flow([1.4 * unit] * len(turns), width, 0.3 * unit, 1.7 * unit)

    def paint(painter: QPainter) -> None:
        for place, (colour, is_hint) in zip(places, turns, strict=True):
            centre = place + QPointF(0.7, 0.7) * unit
            if is_hint:
                painter.strokePath(disc(0.5 * unit, centre), QPen(QColor(colour), 0.16 * unit))
            else:
                painter.fillPath(disc(0.7 * unit, centre), QColor(colour))

    return Block(height + 0.6 * unit if turns else 0, paint)


def blanks_block(words: Sequence[str], width: float, unit: float, ink: str) -> Block:
    """A short rule for each letter, and the punctuation as it was written."""
    pitch = unit * (1.5 if sum(map(len, words)) <= _MANY_BLANKS else 1.1)
    pitch = min(pitch, 0.9 * width / max(map(len, words), default=1))
    face = font(pitch, bold=True)

    def advance(text: str) -> float:
        return sum(
            pitch if mark == BLANK else QFontMetricsF(face).horizontalAdvance(mark) + 0.1 * pitch for mark in text
        )

    def paint(painter: QPainter) -> None:
        painter.setFont(face)
        painter.setPen(round_pen(ink, 0.05 * pitch))
        for place, word in zip(places, words, strict=True):
            for n, mark in enumerate(word):
                x, y = place.x() + advance(word[:n]), place.y() + 1.1 * pitch
                if mark == BLANK:
                    painter.drawLine(QLineF(x + 0.1 * pitch, y, x + 0.9 * pitch, y))
                else:
                    painter.drawText(QPointF(x + 0.05 * pitch, y - 0.05 * pitch), mark)

    places, height = flow(list(map(advance, words)), width, 0.8 * pitch, 1.7 * pitch)
    return Block(height + 0.4 * unit if words else 0, paint)

"""A puzzle without its answer: a card to share, and a page to print."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from strands_gui.core.overlay import Overlay, Ribbon
from strands_gui.games.handout import BLANK, Handout
from strands_gui.render.blocks import MUTED, UNITS_ACROSS, Block, Figure, flow, heading, paragraph, shifted, stack
from strands_gui.render.brush import disc, round_pen, tinted
from strands_gui.render.framing import centred, fitted
from strands_gui.render.lettering import font
from strands_gui.render.painter import paint_ground, paint_overlay
from strands_gui.render.palette import INK, STANDARD
from strands_gui.render.scene import Scene
from strands_gui.render.sheet import Sheet
from strands_gui.render.small_boards import MOST_BOARDS, SmallBoards

Turn = tuple[str, bool]  # a colour, and whether it stands for a hint
PAGE = QSize(1700, 2300)  # it fits both A4 and Letter at 220 dots an inch
_PAGE_UNIT = 40
_KEY_PAGE_HEIGHT, _KEY_FOOT_HEIGHT = 1950, 560
_LEAST_BOARD = 500
_LARGEST_CELL = 230
_LINES_ABREAST, _LINE_PITCH = 3, 2.4
_MANY_BLANKS = 90  # more characters than this are set smaller


@dataclass(frozen=True)
class Printable:
    """A puzzle and its key, on a page each. On one page, the key is upside down at the foot."""

    game: str
    handout: Handout
    scene: Scene
    fittings: Overlay  # what is part of the board besides its letters
    key: Sheet | None  # none while the answer is kept back

    @property
    def pages(self) -> tuple[Figure, ...]:
        if self.key is None:
            return (self._page(Block(0)),)
        title = heading("Answer key", self.handout.title, PAGE.width(), _PAGE_UNIT, INK)
        key = _abreast([stack(*_in_full(self.key))], self.key.size.width(), _KEY_PAGE_HEIGHT - title.height)
        return self._page(Block(0)), self._on_paper(stack(title, key))

    @property
    def on_one_page(self) -> Figure:
        if self.key is None:
            return self._page(Block(0))
        key = _abreast(_parts(self.key), self.key.size.width(), _KEY_FOOT_HEIGHT)
        return self._page(stack(_fold_line(), _upside_down(key)))

    def _page(self, foot: Block) -> Figure:
        handout, width, unit = self.handout, PAGE.width(), _PAGE_UNIT
        task = paragraph(handout.task, width, 0.85 * unit, tinted(INK, MUTED))
        above = stack(heading(self.game, handout.title, width, unit, INK), task)
        below = stack(
            _listed(handout.listed, width, unit, INK),
            _blanks(handout.blanks, width, unit, INK),
            _ruled_lines(handout.lines, width, unit),
            Block(unit),
        )
        room = max(round(PAGE.height() - above.height - below.height - foot.height), _LEAST_BOARD)
        cell = max((spot.size for spot in self.scene.spots.values()), default=_LARGEST_CELL)
        board = _board(
            self.scene, self.fittings, width, min(room, round(self.scene.size.height() * _LARGEST_CELL / cell))
        )
        spare = room - board.height
        rows = 0 if handout.listed or handout.blanks or handout.lines else int(spare / (_LINE_PITCH * unit))
        jottings = _ruled_lines([""] * _LINES_ABREAST * rows, width, unit)
        return self._on_paper(stack(above, board, jottings, below, Block(spare - jottings.height), foot))

    def _on_paper(self, content: Block) -> Figure:
        return Figure(PAGE.width(), stack(content, Block(max(PAGE.height() - content.height, 0))), self.scene.ground)


def spoiler_free_card(game: str, handout: Handout, scene: Scene, fittings: Overlay, turns: Sequence[Turn]) -> Figure:
    """`turns` are the player's words and hints, in the order played."""
    width, unit = scene.size.width(), scene.size.width() / UNITS_ACROSS
    content = stack(
        heading(game, handout.title, width, unit, scene.ink),
        _board(scene, fittings, width, scene.size.height()),
        _dots(turns, width, unit),
        _listed(handout.listed, width, unit, scene.ink),
        _blanks(handout.blanks, width, unit, scene.ink),
        paragraph(handout.task, width, 0.85 * unit, tinted(scene.ink, MUTED)),
        Block(unit),
    )
    return Figure(width, content, scene.ground)


def _parts(key: Sheet) -> list[Block]:
    return [key.words] if key.has_small_boards else [key.board, key.words]


def _in_full(key: Sheet) -> list[Block]:
    """With a page to itself, an answer whose paths would tangle on one board has a board for each."""
    ribbons = [shape for entry in key.entries for shape in entry.shapes if isinstance(shape, Ribbon)]
    if key.has_small_boards or not any(ribbon.slim for ribbon in ribbons) or len(key.entries) > MOST_BOARDS:
        return _parts(key)
    boards, width = SmallBoards(key.scene, key.entries, key.plates), key.size.width()
    title = paragraph(key.display.title, width, width / UNITS_ACROSS, QColor(INK), bold=True)
    return [title, Block(boards.height, lambda painter: boards.paint(painter, key.palette))]


def _board(scene: Scene, fittings: Overlay, width: int, height: int) -> Block:
    placed = centred(fitted(scene, QSize(width, height)), width)

    def paint(painter: QPainter) -> None:
        paint_ground(painter, placed)
        paint_overlay(painter, placed, fittings, STANDARD)

    return Block(placed.size.height(), paint)


def _listed(words: Sequence[str], width: float, unit: float, ink: str) -> Block:
    text = "      ".join(word.replace(" ", "\N{NO-BREAK SPACE}") for word in words)
    return paragraph(text, width, 0.85 * unit, QColor(ink), bold=True)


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


def _blanks(words: Sequence[str], width: float, unit: float, ink: str) -> Block:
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


def _ruled_lines(labels: Sequence[str], width: float, unit: float) -> Block:
    length = width / (_LINES_ABREAST + 0.8)
    places, height = flow([length] * len(labels), width, 1.2 * unit, _LINE_PITCH * unit)

    def paint(painter: QPainter) -> None:
        painter.setFont(font(0.55 * unit))
        painter.setPen(round_pen(tinted(INK, MUTED), 0.04 * unit))
        for place, text in zip(places, labels, strict=True):
            start = place + QPointF(0, 1.4 * unit)
            painter.drawLine(start, start + QPointF(length, 0))
            painter.drawText(start + QPointF(0, 0.7 * unit), text)

    return Block(height, paint)


def _fold_line() -> Block:
    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(tinted(INK, MUTED), 2, Qt.PenStyle.DashLine))
        painter.drawLine(QLineF(_PAGE_UNIT, 0, PAGE.width() - _PAGE_UNIT, 0))

    note = paragraph("Fold here to hide the key", PAGE.width(), 0.55 * _PAGE_UNIT, tinted(INK, MUTED))
    return stack(note, Block(0.3 * _PAGE_UNIT, paint))


def _abreast(blocks: Sequence[Block], width: int, height: float) -> Block:
    """Blocks of one width side by side, as large as the page and the height allow."""
    tallest = max(block.height for block in blocks)
    scale = min(height / tallest, PAGE.width() / (width * len(blocks)))

    def paint(painter: QPainter) -> None:
        for n, block in enumerate(blocks):
            left = PAGE.width() / 2 + scale * width * (n - len(blocks) / 2)
            with shifted(painter, left, scale * (tallest - block.height) / 2):
                painter.scale(scale, scale)
                block.paint(painter)

    return Block(scale * tallest, paint)


def _upside_down(block: Block) -> Block:
    def paint(painter: QPainter) -> None:
        with shifted(painter, PAGE.width(), block.height):
            painter.rotate(180)
            block.paint(painter)

    return Block(block.height, paint)

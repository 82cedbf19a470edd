"""Pages to print: a puzzle with its key, or a pack of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from strands_gui.core.overlay import Overlay, Ribbon
from strands_gui.games.handout import Handout
from strands_gui.render.blocks import MUTED, UNITS_ACROSS, Block, Figure, flow, heading, paragraph, shifted, stack
from strands_gui.render.brush import round_pen, tinted
from strands_gui.render.handouts import blanks_block, board_block, list_block
from strands_gui.render.lettering import font
from strands_gui.render.palette import INK
from strands_gui.render.scene import Scene
from strands_gui.render.sheet import Sheet
from strands_gui.render.small_boards import MOST_BOARDS, SmallBoards

PAGE = QSize(1700, 2300)  # it fits both A4 and Letter at 220 dots an inch
_PAGE_UNIT, _LARGE_UNIT = 40, 68  # ordinary text is 0.85 of one: 11 points, or over 18
_KEY_FOOT_HEIGHT = 560
_LEAST_BOARD = 700
_LARGEST_CELL = 230
_LEAST_CAPITAL = (25, 42)  # with smaller letters than this, the list moves to a page of its own; and in large print
_LINES_ABREAST, _LINE_PITCH = 3, 2.4
_MOST_LIST_PAGES = 15  # which hold the longest list, unless the title and the message leave it no room
_KEYS_A_SIDE = 2  # of a pack's page


@dataclass(frozen=True)
class Printable:
    """A puzzle and its key, on a page each. On one page, the key is upside down at the foot."""

    game: str
    handout: Handout
    scene: Scene
    fittings: Overlay  # what is part of the board besides its letters
    key: Sheet | None  # none while the answer is kept back
    is_large: bool = False

    @property
    def pages(self) -> tuple[Figure, ...]:
        if self.key is None:
            return self.puzzle_pages
        title = heading("Answer key", self.handout.title, PAGE.width(), self._unit, INK)
        return *self.puzzle_pages, _on_paper(stack(title, self.key_within(PAGE.width(), PAGE.height() - title.height)))

    @property
    def puzzle_pages(self) -> tuple[Figure, ...]:
        """One, unless a long list would leave the board's letters too small."""
        room = PAGE.height() - self._above.height
        needed = min(self._board_height(_LEAST_CAPITAL[self.is_large] / self.scene.capital), room)
        if not self.handout.listed or self._below.height + needed <= room:
            return (self._page(Block(0)),)
        board = replace(self, handout=replace(self.handout, listed=(), blanks=()))._page(Block(0), has_jottings=False)
        return board, *self._list_pages()

    def _list_pages(self) -> list[Figure]:
        """As few as hold it."""
        listed = self.handout.listed
        for count in range(1, len(listed) + 1):
            each = math.ceil(len(listed) / count)
            handouts = (
                replace(
                    self.handout, listed=listed[n : n + each], blanks=self.handout.blanks * (n + each >= len(listed))
                )
                for n in range(0, len(listed), each)
            )
            pages = [stack(self._above, Block(self._unit), replace(self, handout=part)._below) for part in handouts]
            if all(page.height <= PAGE.height() for page in pages) or count == _MOST_LIST_PAGES:
                break
        return list(map(_on_paper, pages))

    @property
    def on_one_page(self) -> Figure:
        if self.key is None:
            return self._page(Block(0))
        key = _abreast(_parts(self.key), self.key.size.width(), _KEY_FOOT_HEIGHT)
        return self._page(stack(Block(2 * _PAGE_UNIT), _fold_line(), _upside_down(key)))

    def key_within(self, width: float, height: float) -> Block:
        assert self.key is not None
        return _abreast([stack(*_in_full(self.key))], self.key.size.width(), height - _PAGE_UNIT, width)

    @property
    def _unit(self) -> int:
        return _LARGE_UNIT if self.is_large else _PAGE_UNIT

    @property
    def _above(self) -> Block:
        ink = QColor(INK) if self.is_large else tinted(INK, MUTED)
        named = self.handout.title and self.handout.title_label + self.handout.title
        title = heading(self.game, named, PAGE.width(), (self._unit + _PAGE_UNIT) / 2, INK)
        return stack(title, paragraph(self.handout.task, PAGE.width(), 0.85 * self._unit, ink))

    @property
    def _below(self) -> Block:
        is_a_quote = bool(self.handout.blanks) and not self.handout.listed
        return stack(
            Block(_LARGEST_CELL * is_a_quote),  # any nearer, and a camera takes the blanks for a row of the grid
            list_block(self.handout.listed, PAGE.width(), 0.85 * self._unit, INK),
            blanks_block(self.handout.blanks, PAGE.width(), (self._unit + _PAGE_UNIT) / 2, INK),
            _ruled_lines(self.handout.lines, self._unit),
            Block(_PAGE_UNIT),
        )

    def _board_height(self, cell: float) -> int:
        """With cells of this size, or as large as the page is wide."""
        scale = cell / max((spot.size for spot in self.scene.spots.values()), default=cell)
        return round(self.scene.size.height() * min(scale, PAGE.width() / self.scene.size.width()))

    def _page(self, foot: Block, has_jottings: bool = True) -> Figure:
        """A picture grows longer than a page where it must."""
        handout, above, below = self.handout, self._above, self._below
        least = self._board_height(_LEAST_CAPITAL[self.is_large] / self.scene.capital) if handout.listed else 0
        room = max(round(PAGE.height() - above.height - below.height - foot.height), _LEAST_BOARD, least)
        board = board_block(self.scene, self.fittings, PAGE.width(), min(room, self._board_height(_LARGEST_CELL)))
        spare = room - board.height
        has_jottings = has_jottings and not (handout.listed or handout.blanks or handout.lines)
        jottings = _ruled_lines(
            [""] * _LINES_ABREAST * int(has_jottings * spare / (_LINE_PITCH * self._unit)), self._unit
        )
        return _on_paper(stack(above, board, jottings, below, Block(spare - jottings.height), foot))


@dataclass(frozen=True)
class Pack:
    """Numbered puzzles, and then their keys."""

    sheets: Sequence[Printable]

    @cached_property
    def pages(self) -> tuple[Figure, ...]:
        if len(self.sheets) == 1:
            return self.sheets[0].pages
        numbered = [replace(sheet, game=f"{sheet.game} {number}") for number, sheet in enumerate(self.sheets, 1)]
        keyed = [sheet for sheet in numbered if sheet.key]
        side = 1 if any(sheet.is_large for sheet in keyed) else _KEYS_A_SIDE
        keys = (_key_page(keyed[start : start + side**2], side) for start in range(0, len(keyed), side**2))
        return *(page for sheet in numbered for page in sheet.puzzle_pages), *keys


def _key_page(sheets: Sequence[Printable], side: int) -> Figure:
    title = heading("Answer keys", "", PAGE.width(), _PAGE_UNIT, INK)
    width, height = PAGE.width() / side, (PAGE.height() - title.height) / side

    def paint(painter: QPainter) -> None:
        for number, sheet in enumerate(sheets):
            name = paragraph(sheet.game, width, 1.5 * _PAGE_UNIT / side, QColor(INK), bold=True)
            with shifted(painter, number % side * width, number // side * height):
                stack(name, sheet.key_within(width, height - name.height)).paint(painter)

    return _on_paper(stack(title, Block(side * height, paint)))


def _on_paper(content: Block) -> Figure:
    return Figure(PAGE.width(), stack(content, Block(max(PAGE.height() - content.height, 0))), "#FFFFFF")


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


def _ruled_lines(labels: Sequence[str], unit: float) -> Block:
    length = PAGE.width() / (_LINES_ABREAST + 0.8)
    places, height = flow([length] * len(labels), PAGE.width(), 1.2 * _PAGE_UNIT, _LINE_PITCH * unit)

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

    # At the side, where it passes for no row of the key.
    note = paragraph("Fold here to hide the key", PAGE.width() / 5, 0.55 * _PAGE_UNIT, tinted(INK, MUTED))
    return stack(note, Block(0.3 * _PAGE_UNIT, paint))


def _abreast(blocks: Sequence[Block], width: int, height: float, room: float = PAGE.width()) -> Block:
    """Blocks of one width side by side, as large as the room and the height allow."""
    tallest = max(block.height for block in blocks)
    scale = min(height / tallest, room / (width * len(blocks)))

    def paint(painter: QPainter) -> None:
        for n, block in enumerate(blocks):
            left = room / 2 + scale * width * (n - len(blocks) / 2)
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

"""How a line of a list of words is painted. A hint takes as many lines as it needs."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from strands_gui.games.display import Entry
from strands_gui.render.legend import paint_swatch
from strands_gui.ui.board.matrix import Index
from strands_gui.ui.controller import Controller
from strands_gui.ui.style.theme import look

ENTRY = Qt.ItemDataRole.UserRole
_CENTRED = Qt.AlignmentFlag.AlignVCenter
_WRAPPED = int(_CENTRED) | int(Qt.TextFlag.TextWordWrap)
_LINE, _SWATCH = 1.9, 0.63  # a line's height and a swatch's radius, in heights of the font
_MARGIN = 6


class EntryPainter(QStyledItemDelegate):
    def __init__(self, words: QListView, controller: Controller) -> None:
        super().__init__(words)
        self._words, self._controller = words, controller

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        entry, metrics = index.data(ENTRY), option.fontMetrics
        height = metrics.height()
        if self._flows(entry):
            room = self._words.viewport().width() - 2 * _MARGIN - _indent(entry, metrics)
            height = metrics.boundingRect(QRect(0, 0, int(room), 0), _WRAPPED, _sentence(entry)).height()
        return QSize(100, height + round(metrics.height() * (0.3 if entry.columns else _LINE - 1)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, colours, box = index.data(ENTRY), look(), QRectF(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selected = entry is self._controller.one_word or option.state & QStyle.StateFlag.State_Selected
        if selected or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.picked if selected else colours.window))
            painter.drawRoundedRect(box, 5, 5)
        box.adjust(_MARGIN, 0, -_MARGIN, 0)
        if entry.colour is not None:
            radius = option.fontMetrics.height() * _SWATCH
            centre = QPointF(box.left() + radius, box.center().y())
            paint_swatch(painter, centre, radius, entry, self._controller.preferences.palette)
        box.setLeft(box.left() + _indent(entry, option.fontMetrics))
        painter.setFont(option.font)
        painter.setPen(QColor(colours.muted if entry.muted else colours.text))
        if self._flows(entry):
            painter.drawText(box, _WRAPPED, _sentence(entry))
        else:
            _paint_word(painter, box, entry)
        painter.restore()

    def _flows(self, entry: Entry) -> bool:
        return not (entry.word or entry.columns or self._words.uniformItemSizes())


def _indent(entry: Entry, metrics: QFontMetrics) -> float:
    return 0 if entry.colour is None else metrics.height() * (2 * _SWATCH + 0.5)


def _sentence(entry: Entry) -> str:
    return f"{entry.text}{' ' if entry.detail.startswith('(') else ': '}{entry.detail}" if entry.detail else entry.text


def _paint_word(painter: QPainter, box: QRectF, entry: Entry) -> None:
    plain, strong = painter.font(), QFont(painter.font())
    strong.setBold(bool(entry.word) and not entry.muted)
    strong.setStrikeOut(entry.struck)
    text = QFontMetrics(strong).elidedText(entry.text, Qt.TextElideMode.ElideRight, int(box.width()))
    room = int(box.width()) - QFontMetrics(strong).horizontalAdvance(text) - 8
    is_crowded = not entry.columns and QFontMetrics(plain).horizontalAdvance(entry.detail) > max(room, 0)
    painter.setFont(strong)
    painter.drawText(box, Qt.AlignmentFlag.AlignTop if is_crowded else _CENTRED, text)
    painter.setFont(plain)
    if entry.columns:
        _paint_columns(painter, box, entry.columns)
    else:
        painter.setPen(QColor(look().muted))
        _paint_detail(painter, box, entry.detail, is_crowded)


def _paint_detail(painter: QPainter, box: QRectF, detail: str, beneath: bool) -> None:
    """Beside its word, or in small print beneath a long one, where it would be cut short."""
    if not beneath:
        painter.drawText(box, _CENTRED | Qt.AlignmentFlag.AlignRight, detail)
        return
    small = QFont(painter.font())
    small.setPixelSize(round(0.8 * painter.fontInfo().pixelSize()))
    painter.setFont(small)
    detail = QFontMetrics(small).elidedText(detail, Qt.TextElideMode.ElideLeft, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignBottom, detail)


def _paint_columns(painter: QPainter, box: QRectF, columns: Sequence[str]) -> None:
    """In equal widths, after one more for the entry's own text, so that rows line up in any font."""
    width = box.width() / (len(columns) + 1)
    for number, text in enumerate(columns, 1):
        cell = QRectF(box.left() + number * width, box.top(), width, box.height())
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, text)

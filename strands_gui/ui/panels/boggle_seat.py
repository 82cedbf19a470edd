"""One player at the table: their name, their list, what it scores and their total."""

from collections.abc import Collection

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from strands_gui.games.boggle.formats import LONGEST_NAME
from strands_gui.games.boggle.puzzle import Scorecard
from strands_gui.games.display import counted
from strands_gui.ui.style.theme import look
from strands_gui.ui.widgets.controls import column, label, line_edit, row

_WORD = Qt.ItemDataRole.UserRole


class Seat(QWidget):
    typed = Signal()
    allowed = Signal(str, bool)

    def __init__(self, number: int, name: str, words: str) -> None:
        super().__init__()
        self.name = line_edit(f"Name of player {number}", f"Player {number}", lambda _: self.typed.emit())
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(name)
        self.words = QPlainTextEdit(words, tabChangesFocus=True, placeholderText="Type or paste the words")
        self.words.setAccessibleName(f"Words of player {number}")
        self.words.moveCursor(QTextCursor.MoveOperation.End)
        self.words.textChanged.connect(self.typed)
        self.card = QListWidget()
        self.card.setAccessibleName(f"Scorecard of player {number}")
        self.card.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.card.itemChanged.connect(self._allow)
        self.points = label(role="muted", name=f"Points of player {number} in this round", wrap=False)
        self.total = label(role="headline", name=f"Total of player {number}", wrap=False)
        layout = column(self.name, self.words, self.card, row(self.total, self.points, None))
        layout.setStretch(1, 2)
        layout.setStretch(2, 3)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setMinimumWidth(220)

    def show_card(self, card: Scorecard | None, allowed: Collection[str], total: int) -> None:
        """Words that may be allowed come first, and keep their place when they are."""
        self.points.setText(f"{card.score if card else 0:,} this round")
        self.total.setText(f"{total:,} in all")
        counting = {each.word: counted(each.score, "point") for each in card.counted} if card else {}
        told = counting | {each.word: "shared" for each in card.shared} | dict(card.refused) if card else {}
        allowable = card.allowable if card else ()
        words = list(dict.fromkeys([*allowable, *told]))
        self.card.blockSignals(True)
        while self.card.count() > len(words):
            self.card.takeItem(len(words))
        for place, word in enumerate(words):
            item = self.card.item(place) or QListWidgetItem(self.card)
            item.setText(f"{word} · {told[word]}")
            item.setData(_WORD, word)
            item.setSizeHint(QSize(0, self.fontMetrics().height() + 6))  # room for a tick box
            item.setForeground(QColor(look().text if word in counting else look().muted))
            mark = Qt.CheckState.Checked if word in allowed else Qt.CheckState.Unchecked
            item.setData(Qt.ItemDataRole.CheckStateRole, mark if word in allowable else None)
        self.card.blockSignals(False)

    def _allow(self, item: QListWidgetItem) -> None:
        self.allowed.emit(item.data(_WORD), item.checkState() == Qt.CheckState.Checked)

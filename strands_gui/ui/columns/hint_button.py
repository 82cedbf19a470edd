"""The button that gives the next hint, and its menu of what a hint may be about."""

import time
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QSizePolicy

from strands_gui.games.play.hints import Topic, square_hint
from strands_gui.session.wording import REVEALING_HINT, hint_text
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.judging import Judging
from strands_gui.ui.widgets.controls import ToolButton

READING_SECONDS = 0.6
_LENGTHS = range(3, 13)  # the same for every board, as those that remain are a hint


class HintButton(ToolButton):
    def __init__(self, controller: Controller, judging: Judging) -> None:
        super().__init__(popupMode=ToolButton.ToolButtonPopupMode.MenuButtonPopup)
        self.setObjectName("hint")
        self._controller, self._judging = controller, judging
        self._gives_word, self._pressed = False, 0.0
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleDescription("The down arrow chooses what the hint is about.")
        self.setMenu(QMenu(self))
        self._lengths = QMenu("About a word of", self)
        self.menu().aboutToShow.connect(self._fill)
        self.clicked.connect(self._press)
        controller.selection_changed.connect(self._refresh)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Menu):
            self.menu().popup(self.mapToGlobal(self.rect().bottomLeft()))
        else:
            super().keyPressEvent(event)

    def _press(self) -> None:
        """A double click or a held key comes before the player can read that it would give the word away."""
        last, self._pressed = self._pressed, time.monotonic()
        if not self._gives_word or self._pressed - last >= READING_SECONDS:
            self._judging.hint(self._aim()[0])

    def _aim(self) -> tuple[Topic, str]:
        """A listed word or an empty square that is selected, while there is a hint about it."""
        controller, cell = self._controller, self._controller.cell
        aims: list[tuple[Topic, str]] = [(each.word, f" about {each.text}") for each in controller.picked if each.word]
        if cell is not None and (hint := self._judging.hint_on(cell)) and hint.name == square_hint(cell):
            aims.append((cell, " about this square"))
        return next((aim for aim in aims[:1] if self._judging.hint_on(aim[0])), ("", ""))

    def _refresh(self) -> None:
        controller = self._controller
        if not controller.is_playing:
            return
        about, named = self._aim()
        hint = self._judging.hint_on(about)
        self._gives_word = bool(hint and hint.gives_word)
        self.setText(REVEALING_HINT if self._gives_word else f"Hint{named}".replace("&", "&&"))
        self.setEnabled(not controller.display.result and (hint is not None or not controller.settled))

    def _fill(self) -> None:
        menu, state, cell = self.menu(), self._controller.state, self._controller.cell
        menu.clear()
        self._lengths.clear()
        for topic, text in state.game.play.topics.items() if state else ():
            self._offer(menu, text, topic)
        menu.addSeparator()
        menu.addMenu(self._lengths)
        for length in _LENGTHS:
            self._offer(self._lengths, f"{length} letters", length)
        if cell is None:
            menu.addAction("About a cell: right-click it").setEnabled(False)
        else:
            self._offer(menu, f"About the selected {self._controller.display.tiles[cell] or 'square'}", cell)

    def _offer(self, menu: QMenu, text: str, about: Topic) -> None:
        hint = self._judging.hint_on(about)
        menu.addAction(hint_text(text, hint), partial(self._judging.hint, about)).setEnabled(hint is not None)

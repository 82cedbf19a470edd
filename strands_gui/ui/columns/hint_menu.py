"""What the player may ask for a hint about."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from strands_gui.games.progress import Topic
from strands_gui.ui.controller import Controller


class HintMenu(QMenu):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__("Choos&e a hint", parent)
        self._controller = controller
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        self.clear()
        if (state := self._controller.state) is None:
            return
        for topic, text in state.game.hint_topics.items():
            self._offer(text, topic)
        self.addSeparator()
        if (cell := self._controller.cell) is None:
            self.addAction("About a letter’s word: select the letter first").setEnabled(False)
        else:
            self._offer(f"About the word through the selected {self._controller.display.tiles[cell]}", cell)

    def _offer(self, text: str, about: Topic) -> None:
        action = self.addAction(text, partial(self._controller.next_hint, about))
        action.setEnabled(bool(self._controller.hint_on(about)))

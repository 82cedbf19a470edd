"""The games' panels. Each is made when its game is first shown, which lets the window open sooner."""

from itertools import pairwise

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services
from strands_gui.ui.panels.registry import PANELS


class Panels(QObject):
    made = Signal(object)  # a Panel, for the columns to take in

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self._services = services
        self.by_game: dict[str, Panel] = {}

    def show(self, state: State) -> None:
        name = state.game.name
        if name not in self.by_game:
            self.by_game[name] = PANELS.get(name, Panel)(self._services)
            self.made.emit(self.by_game[name])
        for other, panel in self.by_game.items():
            panel.set_shown(other == name)
        self.by_game[name].refresh(state)


def tab_after(first: QWidget, part: QWidget) -> None:
    """Qt puts the controls of a part that is added late at the end of the order of Tab."""
    controls = [
        each
        for each in part.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy() and each.window() is part.window()
    ]
    for earlier, later in pairwise([first, *controls]):
        QWidget.setTabOrder(earlier, later)

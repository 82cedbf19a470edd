"""The toolbar. Its buttons at either end are the same in both views, and in the same places."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSizePolicy, QToolBar, QWidget

from strands_gui.ui.commands import Commands
from strands_gui.ui.controller import Controller, Screen
from strands_gui.ui.widgets.controls import ToolButton, label

_ICON = 20
_WIDEST_SWITCH = "Correct letters"


class Toolbar(QToolBar):
    def __init__(self, controller: Controller, commands: Commands) -> None:
        super().__init__("Tools", movable=False, iconSize=QSize(_ICON, _ICON))
        self._controller = controller
        self.buttons: dict[QAction, ToolButton] = {}
        self.toggleViewAction().setVisible(False)
        self._add(commands.home)
        self._for_solving = [self._add(each) for each in (commands.phone, commands.undo, commands.redo, commands.fit)]
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        self.position = label(name="Position among the open files", wrap=False)
        self._for_files = (
            self._add(commands.previous_file),
            self.addWidget(self.position),
            self._add(commands.next_file),
        )
        self._for_solving.append(self._add(commands.export))
        self._add(commands.reveal)
        self._add(commands.switch)
        self.buttons[commands.switch].setFixedWidth(self.fontMetrics().horizontalAdvance(_WIDEST_SWITCH) + 3 * _ICON)
        controller.display_changed.connect(self._refresh)
        self._refresh()

    def _add(self, action: QAction) -> QAction:
        """As a button of our own, which can be hidden while its command stays in the menus."""
        made = self.buttons[action] = ToolButton(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        made.setDefaultAction(action)
        made.setIconSize(self.iconSize())
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return self.addWidget(made)

    def _refresh(self) -> None:
        document, screen = self._controller.document, self._controller.screen
        for slot in self._for_solving:
            slot.setVisible(screen is Screen.SOLVE)
        for slot in self._for_files:
            slot.setVisible(screen is Screen.SOLVE and len(document.pages) > 1)
        self.position.setText(f"{document.position + 1} of {len(document.pages)}")
        self.setVisible(screen is not Screen.HOME)

"""The empty window's invitation."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QWidget

from strands_gui.games.registry import GAMES
from strands_gui.ui.style.icons import app_icon
from strands_gui.ui.widgets.controls import button, column, holder, label, row


class Welcome(QWidget):
    def __init__(self, ways_in: Sequence[QAction], sample: QAction) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(app_icon().pixmap(104))
        *others, last = (game.title for game in GAMES.values())
        lines = [
            logo,
            label("Drop a screenshot here", "hero"),
            label(f"{', '.join(others)} or {last}. Your pictures never leave this computer.", "muted"),
        ]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = [button(action.iconText(), action.trigger) for action in ways_in]
        for each, action in zip(buttons, ways_in, strict=True):
            each.setIcon(action.icon())
        self.sample = button("Try a sample", sample.trigger, primary=True)
        inside = column(None, *lines, row(None, *buttons, None), row(None, self.sample, None), None)
        inside.setSpacing(16)
        layout = column(holder(inside, 24, "drop-zone"))
        layout.setContentsMargins(36, 36, 36, 28)
        self.setLayout(layout)

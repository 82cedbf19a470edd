"""A message for the player, and the banner that shows it without getting in the way."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from strands_gui.ui.widgets.controls import button, icon_button, label
from strands_gui.ui.widgets.speech import announce

_NEWS_MS = 6000
_NARROWEST, _WIDEST = 420, 620


@dataclass(frozen=True)
class Notice:
    text: str
    is_error: bool = False
    offer: tuple[str, Callable[[], object]] | None = None  # a button's text and what it does
    fleeting: bool = False  # it goes by itself although it has an offer
    lasting: bool = False  # it is said only once, so it stays until the player dismisses it


class Banner(QFrame):
    """It floats over the picture, so that nothing moves under the pointer when it comes and goes."""

    def __init__(self, parent: QWidget, area: Callable[[], QRect]) -> None:
        super().__init__(parent)
        self._area = area
        self.setObjectName("banner")
        self.notice: Notice | None = None
        self._lasting: Notice | None = None
        self.text = label(name="Message", selectable=True)
        self.offer = button("", self._accept_offer)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._timer.timeout.connect(self.dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 6, 6, 6)
        row.addWidget(self.text, 1)
        row.addWidget(self.offer)
        row.addWidget(icon_button("close", "Dismiss the message", self.dismiss))
        self.hide()

    def tell(self, notice: Notice | None) -> None:
        """None clears the last one. A lasting one comes back when those that covered it have gone."""
        self._lasting = notice if notice and notice.lasting else self._lasting
        self.notice = notice = notice or self._lasting
        if notice is None:
            self.hide()
            return
        self.text.setText(notice.text)
        announce(self, notice.text)
        self.offer.setVisible(notice.offer is not None)
        self.offer.setText(notice.offer[0] if notice.offer else "")
        self.setProperty("error", notice.is_error)
        self.style().polish(self)
        self.show()
        self.raise_()
        self.place()
        if notice.is_error or (notice.offer and not notice.fleeting):
            self._timer.stop()
        else:
            self._timer.start()

    def dismiss(self) -> None:
        self._lasting = None if self.notice is self._lasting else self._lasting
        self.tell(None)

    def place(self) -> None:
        area = self._area()
        wanted = self.fontMetrics().horizontalAdvance(self.text.text()) + 80
        if self.offer.isVisibleTo(self):
            wanted += self.offer.sizeHint().width()
        width = min(max(area.width() - 20, _NARROWEST), _WIDEST, wanted)
        height = self.heightForWidth(width)
        self.setGeometry(area.center().x() - width // 2, max(area.bottom() - height - 10, 4), width, height)

    def _accept_offer(self) -> None:
        offer = self.notice and self.notice.offer
        self.dismiss()
        if offer:
            offer[1]()

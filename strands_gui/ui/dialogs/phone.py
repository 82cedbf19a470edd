"""The code that a phone scans, and what to try when it does not get through."""

import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from strands_gui.phone import addresses
from strands_gui.storage.phone_link import remembered_link
from strands_gui.ui.services.phoning import Phoning
from strands_gui.ui.widgets.controls import Dialog, button, check_box, choice_box, column, label, row, show_text

_SIDE = 300
_TRUST = "The link is not encrypted, so use it on a network that you trust. Whoever has the code can send pictures."


class Code(QWidget):
    """Black on white in either theme, in whole pixels, with the margin that scanners need."""

    def __init__(self) -> None:
        super().__init__()
        self.url = ""
        self.setFixedSize(_SIDE, _SIDE)
        self.setAccessibleName("QR code of the address")

    def paintEvent(self, event: QPaintEvent) -> None:
        rows = list(segno.make_qr(self.url).matrix_iter())
        step = _SIDE // len(rows)
        start = (_SIDE - step * len(rows)) // 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, x in ((y, x) for y, line in enumerate(rows) for x, is_dark in enumerate(line) if is_dark):
                painter.fillRect(QRect(start + x * step, start + y * step, step, step), Qt.GlobalColor.black)


class PhoneDialog(Dialog):
    """Closing it leaves the phone's page working."""

    def __init__(self, parent: QWidget, phoning: Phoning) -> None:
        super().__init__(parent, "From your phone")
        self._phoning = phoning
        self.code, self.headline = Code(), label(role="headline", name="State")
        self.problem = label(role="problem", name="Problem")
        self.address = label(name="Address", selectable=True, wrap=False)
        self.networks = choice_box("Network", {}, phoning.listen)
        self.advice = label(role="muted", name="Advice")
        self.remember = check_box("&Remember this phone, and listen for it whenever the app starts", phoning.remember)
        self.forget = button("&Forget", phoning.forget)
        self.forget.setToolTip("Every phone loses its access at once, and there is a new code")
        self.switch = button("", lambda: phoning.stop_listening() if phoning.server else phoning.listen())
        self.switch.setMinimumWidth(self.fontMetrics().horizontalAdvance("Stop listening") + 32)
        told = column(self.headline, self.problem, label(_TRUST), self.networks, self.advice, None)
        told.setSpacing(12)
        top = row(self.code, told)
        top.setSpacing(18)
        buttons = row(self.forget, self.switch, None, done := button("Close", self.accept, primary=True))
        self.setLayout(column(top, self.address, self.remember, buttons))
        self.setMinimumWidth(720)
        done.setFocus()
        phoning.changed.connect(self._refresh)
        phoning.arriving.connect(self.accept)
        if phoning.server is None:
            phoning.listen()
        self._refresh()

    def _refresh(self) -> None:
        phoning, server, own = self._phoning, self._phoning.server, addresses.local_addresses()
        self.code.url = server.link.url if server else ""
        self.code.setVisible(server is not None)
        self.code.update()
        self.address.setText(self.code.url)
        waiting = "Connected. Send a screenshot" if phoning.has_contact else "Scan this with your phone’s camera"
        self.headline.setText(waiting if server else "Nothing is listening")
        show_text(self.problem, phoning.problem)
        self.networks.clear()
        for each in own:
            self.networks.addItem(f"{each.host} ({each.interface})", each.host)
        self.networks.setPlaceholderText("Choose a network")
        self.networks.setCurrentIndex(self.networks.findData(server.link.host) if server else -1)
        self.networks.setVisible(len(own) > bool(server))
        others = ["This computer is on several networks. Choose the phone’s, above."] * (len(own) > 1)
        tips = "\n• ".join(("If the page does not open:", *others, *addresses.IF_IT_FAILS))
        self.advice.setText(tips if server and not phoning.has_contact else "")
        self.remember.setChecked(remembered_link() is not None)
        self.remember.setEnabled(server is not None)
        self.switch.setText("&Stop listening" if server else "&Listen")

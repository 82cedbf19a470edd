"""Pictures shown side by side, as large as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from strands_gui.ui.style.theme import look

_MARGIN = 12


class Preview(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.images: Sequence[QImage] = ()
        self.text = ""
        self.setAccessibleName(name)
        self.setMinimumSize(300, 300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_images(self, images: Sequence[QImage]) -> None:
        self.images, self.text = images, ""
        self.update()

    def show_text(self, text: str) -> None:
        self.images, self.text = (), text
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inside = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(look().canvas))
            painter.setPen(QColor(look().muted))
            painter.drawText(inside, int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextWordWrap), self.text)
            painter.setPen(QColor(look().line))
            for n, image in enumerate(self.images):
                pitch = (inside.width() + _MARGIN) // len(self.images)
                self._draw(painter, image, QRect(_MARGIN + n * pitch, _MARGIN, pitch - _MARGIN, inside.height()))

    def _draw(self, painter: QPainter, image: QImage, room: QRect) -> None:
        box = QRect(room.topLeft(), image.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(room.center())
        pixels = (box.size() * self.devicePixelRatioF()).expandedTo(QSize(1, 1))
        painter.drawImage(box, image.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation))
        painter.drawRect(box.adjusted(-1, -1, 0, 0))

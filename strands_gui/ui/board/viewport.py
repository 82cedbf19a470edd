"""A widget that shows something large, with pan, zoom and fit."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QNativeGestureEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

_MARGIN = 14
_MOST_ZOOM = 40


class Viewport(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scale, self._offset = 1.0, QPointF()
        self._whole = QRectF(0, 0, 1, 1)
        self._fitted: QRectF | None = None  # kept in view on resize, until the player zooms or pans
        self._untouched = False
        self._halves: list[QImage] = []

    @property
    def to_widget(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self._offset.x(), self._offset.y())

    def to_content(self, point: QPointF) -> QPointF:
        return (point - self._offset) / self.scale

    def set_content(self, whole: QRectF, image: QImage | None) -> None:
        self._whole, self._halves = whole, [] if image is None else [image]
        self._start_view()

    def first_view(self) -> None:
        """How new content is shown, at whatever size the widget takes, until the player chooses otherwise."""
        self.fit()

    def _start_view(self) -> None:
        self.first_view()
        self._untouched = True

    def sharp_image(self) -> QImage | None:
        """The picture halved as often as the zoom allows; shrinking it further in one step would look ragged."""
        level, scale = 0, self.scale * self.devicePixelRatioF()
        while self._halves and scale < 0.5 and min(self._halves[level].width(), self._halves[level].height()) > 32:
            level, scale = level + 1, scale * 2
            if level == len(self._halves):
                last = self._halves[-1]
                self._halves.append(last.scaledToWidth(last.width() // 2, Qt.TransformationMode.SmoothTransformation))
        return self._halves[level] if self._halves else None

    def fit(self, part: QRectF | None = None) -> None:
        self._fitted = part = self._whole if part is None else part
        self._untouched = False
        self.scale = self._scale_to_fit(part)
        self._offset = QRectF(self.rect()).center() - part.center() * self.scale
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self.rect()).center() if about is None else about
        anchor, least = self.to_content(about), self._scale_to_fit(self._whole)
        self.scale = min(max(self.scale * factor, least / 2), least * _MOST_ZOOM)
        self.pan(about - anchor * self.scale - self._offset)

    def pan(self, by: QPointF) -> None:
        """Move the content, but never so far that none of it is left near the middle."""
        middle, size, wanted = QRectF(self.rect()).center(), self._whole.size() * self.scale, self._offset + by
        x = min(max(wanted.x(), middle.x() - size.width()), middle.x())
        y = min(max(wanted.y(), middle.y() - size.height()), middle.y())
        self._offset, self._fitted, self._untouched = QPointF(x, y), None, False
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._untouched:
            self._start_view()
        elif self._fitted is not None:
            self.fit(self._fitted)

    def _scale_to_fit(self, part: QRectF) -> float:
        width, height = max(self.width() - 2 * _MARGIN, 1), max(self.height() - 2 * _MARGIN, 1)
        return min(width / max(part.width(), 1), height / max(part.height(), 1))

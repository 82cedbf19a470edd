"""The live preview, which captures by itself once the reading holds steady."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPaintEvent, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from strands_gui.core.errors import InputError
from strands_gui.core.overlay import GOLD
from strands_gui.core.picture import Picture, Reading
from strands_gui.render.brush import round_pen
from strands_gui.render.painter import SMOOTH
from strands_gui.render.palette import STANDARD
from strands_gui.render.scene import to_qimage
from strands_gui.ui.board.viewport import Viewport
from strands_gui.ui.capture import macos
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.widgets.controls import Dialog, button, check_box, choice_box, column, label, row, show_text
from strands_gui.vision.camera import Steadiness, awaited, find_cameras, stream

_FRAME_MS = 20
_CELL_CORNERS = ((-0.46, -0.46), (0.46, -0.46), (0.46, 0.46), (-0.46, 0.46))


class Viewfinder(Viewport):
    def __init__(self) -> None:
        super().__init__()
        self.reading: Reading | None = None
        self.flipped = False  # the camera mirrors, so that is undone. It stays so while the board is out of view
        self.frames_shown = 0
        self._image = QImage()
        self.setMinimumSize(640, 400)
        self.setAccessibleName("Camera preview")

    def show_frame(self, frame: Picture) -> None:
        before, self._image = self._image.size(), to_qimage(frame)
        if before != self._image.size():
            self.set_content(QRectF(self._image.rect()), None)
        self.frames_shown += 1
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.fillRect(self.rect(), QColor("black"))
            painter.setTransform(self.to_widget)
            painter.save()
            if self.flipped:
                painter.setTransform(QTransform(-1, 0, 0, 1, self._image.width(), 0), combine=True)
            painter.drawImage(0, 0, self._image)
            painter.restore()
            painter.setPen(round_pen(STANDARD.colour(GOLD), 2 / self.scale))
            for spot in self.reading.spots.values() if self.reading else ():
                painter.drawPolygon(QPolygonF([QPointF(*spot.at(x, y)) for x, y in _CELL_CORNERS]))


class CameraDialog(Dialog):
    def __init__(
        self, parent: QWidget, source: str | None, game: str | None, then: Callable[[Picture], object]
    ) -> None:
        super().__init__(parent, "Camera")
        self._given_source, self._game, self._then = source, game, then
        self._camera, self._reader, self._steadiness = Worker(self), Worker(self), Steadiness()
        self._newest: Picture | None = None  # set by the camera's thread; a slow window skips frames, never lags
        self._shown: Picture | None = None
        self._glanced: Picture | None = None
        self.preview = Viewfinder()
        self.cameras = choice_box("Camera", {}, self._play)
        self.cameras.setIconSize(QSize(64, 36))
        self.status, self.problem = label(name="Status"), label(role="problem", name="Problem")
        self.automatic = check_box("Capture when steady", lambda _: None)
        self.automatic.setChecked(True)
        self.retry = button("Try again", self._start)
        self.capture = button("Capture", lambda: self._take(self._shown), primary=True)
        layout = column(self.status, self.problem)
        layout.addWidget(self.preview, 1)
        layout.addLayout(
            row(self.cameras, self.automatic, None, self.retry, button("Cancel", self.reject), self.capture)
        )
        self.setLayout(layout)
        self.resize(parent.size() * 0.8)
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self.finished.connect(self._release)
        self._start()

    def _start(self) -> None:
        for control in (self.cameras, self.problem, self.retry):
            control.hide()
        self.capture.setEnabled(self._shown is not None)
        show_text(self.status, "Starting the camera…")
        if macos.applies() and (self._given_source or "0").isdecimal():
            self._camera.replace(Task(partial(awaited, macos.ask_for_camera()), self._open, self._failed))
        else:
            self._open(allowed=True)

    def _open(self, allowed: bool) -> None:
        if not allowed:
            self._failed(InputError(macos.NO_CAMERA))
        elif self._given_source is None:
            self._camera.replace(Task(find_cameras, self._offer, self._failed))
        else:
            self._play(self._given_source)

    def _offer(self, cameras: dict[str, Picture]) -> None:
        self.cameras.clear()
        for source, frame in cameras.items():
            self.cameras.addItem(QIcon(QPixmap.fromImage(to_qimage(frame))), f"Camera {source}", source)
        self.cameras.setVisible(len(cameras) > 1)
        self._play(next(iter(cameras)))

    def _play(self, source: str) -> None:
        self.problem.hide()
        self._camera.replace(Task(partial(stream, source, partial(setattr, self, "_newest")), failed=self._failed))

    def _tick(self) -> None:
        if (frame := self._newest) is None:
            return
        if frame is not self._shown:
            self._shown = frame
            self.preview.show_frame(frame)
            self.capture.setEnabled(True)
        if frame is not self._glanced and not self._reader.busy:
            self._glanced = frame
            self._reader.submit(Task(lambda _: _glance(frame, self._game), partial(self._read, frame), self._failed))

    def _read(self, frame: Picture, reading: Reading | None) -> None:
        self.preview.reading = reading
        self.preview.flipped = reading.mirrored if reading else self.preview.flipped
        self.preview.update()
        is_whole = reading is not None and not reading.cut_off
        self.status.setText("Found the board. Hold still…" if is_whole else _advice(reading))
        if self._steadiness.add(reading if is_whole else None) and self.automatic.isChecked():
            self._take(frame)

    def _take(self, frame: Picture | None) -> None:
        if frame is not None:
            self.accept()
            self._then(frame)

    def _failed(self, error: InputError) -> None:
        show_text(self.problem, str(error))
        self.status.hide()
        self.retry.show()

    def _release(self) -> None:
        self._timer.stop()
        self._camera.stop()
        self._reader.stop()


def _advice(reading: Reading | None) -> str:
    if reading is None:
        return "Point the camera at the whole board."
    return f"The board seems to be cut off at the {' or '.join(reading.cut_off)}. Move back, or press Capture."


def _glance(frame: Picture, game: str | None) -> Reading | None:
    from strands_gui.vision.read import glance

    return glance(frame, game)

"""The rows of the history. A thumbnail is made only when its row comes into view, and shows no unfound word."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QAbstractListModel, QDateTime, QLocale, QObject, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QImage, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QListView

from strands_gui.core.errors import InputError
from strands_gui.games.display import View
from strands_gui.games.registry import GAMES
from strands_gui.render.painter import paint_ground, paint_overlay
from strands_gui.render.palette import Palette
from strands_gui.render.scene import build_scene
from strands_gui.session import playing
from strands_gui.storage.history import entries
from strands_gui.ui.board.matrix import TOP, Index
from strands_gui.ui.services.worker import Task, Worker
from strands_gui.ui.style.icons import app_icon
from strands_gui.ui.style.theme import is_dark
from strands_gui.ui.widgets.controls import is_enter

THUMBNAIL = 84
_DRAWN_SIDE = 4 * THUMBNAIL  # painted larger and then reduced, which keeps small letters legible
_MOST_KEPT = 200


class HistoryModel(QAbstractListModel):
    def __init__(self, parent: QObject, palette: Palette) -> None:
        super().__init__(parent)
        self.rows: Sequence[entries.Listed] = ()
        self._listed: Sequence[entries.Listed] = ()
        self._palette, self._painter = palette, Worker(self)
        self._thumbnails: dict[str, QIcon] = {}
        self._damaged: set[str] = set()
        blank = QPixmap(THUMBNAIL, THUMBNAIL)
        blank.fill(Qt.GlobalColor.transparent)
        self._blank = QIcon(blank)

    @property
    def busy(self) -> bool:
        return self._painter.busy

    def show(self, listed: Sequence[entries.Listed], search: str = "") -> None:
        wanted = search.casefold().split()
        self.beginResetModel()
        if listed is not self._listed:  # more may have been played since
            self._listed, self._thumbnails = listed, {}
        self.rows = [entry for entry in listed if not wanted or _has_all(_described(entry), wanted)]
        self.endResetModel()

    def stop(self) -> None:
        self._painter.stop()

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | QIcon | None:
        entry = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return _described(entry, entry.board in self._damaged)
        return self._thumbnail(entry.board) if role == Qt.ItemDataRole.DecorationRole else None

    def _thumbnail(self, board: str) -> QIcon:
        if board not in self._thumbnails:
            if len(self._thumbnails) > _MOST_KEPT:  # also drops those that a long scroll asked for on its way
                self._painter.cancel()
                self._thumbnails.clear()
            self._thumbnails[board] = self._blank
            draw, ended = partial(_draw, board, self._palette, is_dark()), partial(self._drawn, board)
            self._painter.submit(Task(lambda _: draw(), ended, ended))
        return self._thumbnails[board]

    def _drawn(self, board: str, outcome: QImage | InputError) -> None:
        if isinstance(outcome, InputError):
            self._damaged.add(board)
        elif outcome.isNull():
            self._thumbnails[board] = app_icon()
        else:
            self._thumbnails[board] = icon = QIcon(pixmap := QPixmap.fromImage(outcome))
            icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
        if self.rows:
            self.dataChanged.emit(self.index(0), self.index(len(self.rows) - 1))


class PuzzleList(QListView):
    def __init__(self, name: str, model: HistoryModel) -> None:
        super().__init__(uniformItemSizes=True, spacing=2)
        self.setObjectName("history")
        self.setIconSize(QSize(THUMBNAIL, THUMBNAIL))
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setModel(model)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would pass Enter on to the primary button as well, and on macOS to that alone."""
        if is_enter(event) and self.currentIndex().isValid():
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)


def _described(entry: entries.Listed, damaged: bool = False) -> str:
    game = GAMES[entry.game].title if entry.game in GAMES else entry.game
    day = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(entry.opened)).date())
    standing = "damaged" if damaged else entry.standing
    return f"{entry.name}\n{day}\n{' · '.join(filter(None, (game, standing)))}"


def _has_all(text: str, wanted: Sequence[str]) -> bool:
    text = text.casefold()
    return all(word in text for word in wanted)


def _draw(board: str, palette: Palette, dark: bool) -> QImage:
    state = entries.load(board)
    shown = playing.shown(state, None, View(hints_only=True))
    if not shown.tiles:  # the solver has yet to make its board
        return QImage()
    scene = build_scene(state, shown.tiles, dark)
    image = QImage(_DRAWN_SIDE, _DRAWN_SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    place = QRectF(image.rect())
    place.setSize(QSizeF(scene.size).scaled(place.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(QRectF(image.rect()).center())
    with QPainter(image) as painter:
        painter.setViewport(place.toRect())
        painter.setWindow(scene.rect.toRect())
        paint_ground(painter, scene)
        paint_overlay(painter, scene, shown.overlay(), palette)
    return image.scaledToWidth(_DRAWN_SIDE // 2, Qt.TransformationMode.SmoothTransformation)

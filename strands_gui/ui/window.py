"""The main window: it puts the parts together, and knows no game."""

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QSplitter, QStackedWidget

from strands_gui.core.grid import Trail
from strands_gui.core.job import Options
from strands_gui.ui.board.canvas import Canvas
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.playing import Playing
from strands_gui.ui.capture import macos
from strands_gui.ui.capture.screen import ScreenCapture
from strands_gui.ui.columns.answer import AnswerColumn
from strands_gui.ui.columns.play_box import PlayBox
from strands_gui.ui.columns.puzzle import PuzzleColumn
from strands_gui.ui.commands import Commands
from strands_gui.ui.controller import Controller
from strands_gui.ui.dialogs.launcher import Dialogs
from strands_gui.ui.panels.base import Services
from strands_gui.ui.panels.on_demand import Panels
from strands_gui.ui.parts import Parts
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.services.fetching import Fetching
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.remembering import Remembering
from strands_gui.ui.services.saving import Saving
from strands_gui.ui.services.sharing import Sharing
from strands_gui.ui.services.solving import Solving
from strands_gui.ui.services.watching import Watching
from strands_gui.ui.services.worker import make_qt_types
from strands_gui.ui.style.icons import app_icon
from strands_gui.ui.style.theme import apply_theme
from strands_gui.ui.welcome import Welcome
from strands_gui.ui.widgets.activity import Activity
from strands_gui.ui.widgets.file_dialogs import FileDialogs
from strands_gui.ui.widgets.notice import Banner, Notice

TITLE = "Strands GUI"
_AFTER_FIRST_PAINT_MS = 250


class Window(QMainWindow):
    def __init__(self, options: Options | None = None) -> None:
        super().__init__()
        self.preferences = Preferences(options or Options(), self)
        self._apply_theme()
        self.preferences.changed.connect(self._apply_theme)  # first, so that what redraws next sees the new theme
        self.controller = Controller(self.preferences, self)
        self._make_services()
        self._pages = QStackedWidget()
        self.setCentralWidget(self._pages)  # before it is filled, as Qt styles a widget anew with each new ancestor
        self._make_columns()
        self.commands = Commands(self._parts())
        self.welcome = Welcome(self.commands.ways_in, self.commands.sample)
        self._pages.addWidget(self.welcome)
        self._pages.setCurrentWidget(self.welcome)
        self.banner = Banner(self._pages, lambda: (self.canvas if self.canvas.isVisible() else self.welcome).geometry())
        self.statusBar().addWidget(self.activity, 1)
        self.setWindowTitle(TITLE)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1240, 800)) - QSize(0, 40))
        self.restoreGeometry(QByteArray.fromBase64(self.preferences.settings.geometry.encode()))
        self.controller.noticed.connect(self.banner.tell)
        self.controller.display_changed.connect(self._show_puzzle)
        self.controller.opened.connect(self._take_keyboard)
        self.preferences.failed.connect(self.controller.complain)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, make_qt_types)  # sooner than a player can start an export
        if self.preferences.problem:
            self.banner.tell(Notice(self.preferences.problem, is_error=True))

    def _make_services(self) -> None:
        controller, files = self.controller, FileDialogs(self, self.preferences)
        self.activity = Activity()
        self.solving = Solving(controller, self.activity)
        self.opening = Opening(controller, self.activity)
        self.saving = Saving(controller, files, self.opening.remember)
        self.sharing = Sharing(controller, self.activity, files)
        self.capture = ScreenCapture(self, self.opening, controller)
        self.playing = Playing(controller)
        self.remembering = Remembering(controller)
        self.watching = Watching(controller, self.opening, self.playing, files)
        self.fetching = Fetching(self, controller, self.activity, files, self.solving.solve)
        self.dialogs = Dialogs(self, controller, self.opening, self.solving, files)

    def _make_columns(self) -> None:
        controller = self.controller
        gestures = self._gestures = Gestures(controller, self.playing, self)
        services = Services(self, controller, self.solving, self.sharing, self.saving, self.fetching)
        self.panels = Panels(services)
        self.puzzle_column = PuzzleColumn(controller, gestures, self.opening, self.panels)
        self.canvas = Canvas(controller, gestures)
        self.canvas.traced.connect(self._traced)
        self.playing.overruled.connect(self.solving.trace)
        self.answer_column = AnswerColumn(controller, gestures, PlayBox(controller, self.playing), self.panels)
        self.solving.compiling.connect(self.answer_column.show_first_run)
        self._columns = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        self._pages.addWidget(self._columns)
        for part in (self.puzzle_column, self.canvas, self.answer_column):
            self._columns.addWidget(part)
        self.setTabOrder(self.puzzle_column.matrix, self.answer_column.words)
        self._columns.setStretchFactor(1, 1)
        self._columns.setSizes([270, 600, 330])

    @property
    def busy(self) -> bool:
        services = self.opening, self.solving, self.sharing, self.saving, self.capture, self.playing, self.remembering
        return any(service.busy for service in (*services, self.fetching))

    def _parts(self) -> Parts:
        return Parts(
            self,
            self.controller,
            self.activity,
            self.opening,
            self.solving,
            self.saving,
            self.sharing,
            self.capture,
            self.dialogs,
            self.canvas,
            self.playing,
            self.remembering,
            self.watching,
            self.fetching,
        )

    def _traced(self, cells: Trail) -> None:
        (self.playing if self.controller.can_play else self.solving).trace(cells)

    def _take_keyboard(self) -> None:
        """An empty board is typed from its first cell, and a guess must not land in a field of the last puzzle."""
        if self.playing.must_correct or self._is_blank():
            self.controller.select(next(iter(self.controller.display.tiles), None))
            self.puzzle_column.matrix.setFocus()
        elif self.playing.active:
            self.canvas.setFocus()

    def _is_blank(self) -> bool:
        return (state := self.controller.state) is not None and state.puzzle == state.game.blank()

    def _show_puzzle(self) -> None:
        if (state := self.controller.state) is None:
            return
        document = self.controller.document
        name = document.path.name.replace("[*]", "[*][*]") if document.path else state.game.title
        self.setWindowTitle(f"{name}[*] – {TITLE}")
        self.setWindowModified(document.is_unsaved)
        if self._pages.currentWidget() is not self._columns:
            self._pages.setCurrentWidget(self._columns)
            self.canvas.setFocus()
            self.banner.raise_()

    def _apply_theme(self) -> None:
        apply_theme(self.preferences.settings.theme)

    def _follow_system_theme(self) -> None:
        self.preferences.changed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasImage() or data.hasText() or macos.drag_promises_files():
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would have the file manager delete the file
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if macos.drag_promises_files():
            self.opening.open_pages(macos.call_in_promises())
        else:
            self.opening.open_dropped(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._gestures.begins_guess(event):
            self.canvas.setFocus()
            self._gestures.press(event)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.banner.place()
        self.commands.fit_toolbar(self.width())

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self.dialogs.lost_by_quitting():
            event.ignore()
            self.dialogs.quit()
            return
        self.preferences.set(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        keepers = self.saving, self.remembering
        for service in (*keepers, self.watching, self.playing, self.capture, self.opening, self.sharing, self.solving):
            service.stop()
        self.fetching.stop()
        event.accept()

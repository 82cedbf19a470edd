"""The main window: it puts the parts together, and knows no game."""

from PySide6.QtCore import QByteArray, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QDialog, QLineEdit, QMainWindow, QPushButton, QStackedWidget

from strands_gui.core.job import Options
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.playing import Playing
from strands_gui.ui.capture import macos
from strands_gui.ui.capture.screen import ScreenCapture
from strands_gui.ui.commands import Commands
from strands_gui.ui.controller import Controller, Screen
from strands_gui.ui.dialogs.launcher import Dialogs
from strands_gui.ui.home import Home
from strands_gui.ui.panels.base import Services
from strands_gui.ui.panels.on_demand import Panels
from strands_gui.ui.parts import Parts
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.services.fetching import Fetching
from strands_gui.ui.services.judging import Judging
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.phoning import Phoning
from strands_gui.ui.services.printing import Printing
from strands_gui.ui.services.remembering import Remembering
from strands_gui.ui.services.saving import Saving
from strands_gui.ui.services.sharing import Sharing
from strands_gui.ui.services.solving import Solving
from strands_gui.ui.services.watching import Watching
from strands_gui.ui.services.worker import make_qt_types
from strands_gui.ui.style.icons import app_icon
from strands_gui.ui.style.theme import apply_theme
from strands_gui.ui.toolbar import Toolbar
from strands_gui.ui.views import Views
from strands_gui.ui.widgets.activity import Activity
from strands_gui.ui.widgets.controls import is_enter, label
from strands_gui.ui.widgets.file_dialogs import FileDialogs
from strands_gui.ui.widgets.guess_field import GuessField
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
        self._make_views()
        self.commands = Commands(self._parts())
        self.toolbar = Toolbar(self.controller, self.commands)
        self.addToolBar(self.toolbar)
        self.toolbar.hide()
        self.home = Home(self.controller, self.commands, self.remembering, self.opening)
        self._pages.addWidget(self.home)
        self._pages.setCurrentWidget(self.home)
        self.banner = Banner(self._pages, self._banner_area)
        self.statusBar().addWidget(self.activity, 1)
        self.listening = label(name="Phone", wrap=False)
        self.statusBar().addPermanentWidget(self.listening)
        self.phoning.changed.connect(self._show_listening)
        self.setWindowTitle(TITLE)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.resize(self.screen().availableSize().boundedTo(QSize(1240, 800)) - QSize(0, 40))
        self.restoreGeometry(QByteArray.fromBase64(self.preferences.settings.geometry.encode()))
        self.controller.noticed.connect(self.banner.tell)
        self.controller.display_changed.connect(self._show_puzzle)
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
        self.printing = Printing(self, controller, self.sharing)
        self.capture = ScreenCapture(self, self.opening, controller)
        self.judging = Judging(controller)
        self.playing = Playing(controller, self.judging)
        self.remembering = Remembering(controller)
        self.watching = Watching(controller, self.opening, self.playing, files)
        self.phoning = Phoning(controller, self.opening, self.solving, self.playing)
        self.fetching = Fetching(self, controller, self.activity, files, self.solving.solve)
        self.dialogs = Dialogs(self, controller, self.opening, self.solving, files)

    def _make_views(self) -> None:
        controller = self.controller
        self._gestures = Gestures(controller, self.playing, self)
        services = Services(self, controller, self.solving, self.judging, self.sharing, self.saving, self.fetching)
        self.panels = Panels(services)
        self.views = Views(self._pages, controller, self._gestures, self.opening, self.panels, self.dialogs.reveal)
        self.canvas = self.views.canvas
        self._pages.addWidget(self.views)
        self.solving.compiling.connect(self.views.show_first_run)

    @property
    def busy(self) -> bool:
        services = self.opening, self.solving, self.sharing, self.saving, self.capture, self.judging, self.remembering
        return any(service.busy for service in (*services, self.fetching, self.phoning, self.printing))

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
            self.views.play_column.hint,
            self.playing,
            self.remembering,
            self.watching,
            self.phoning,
            self.fetching,
            self.printing,
        )

    def _banner_area(self) -> QRect:
        """In play it lies over the title, as every part of the board is in use."""
        under = next((each for each in (self.views.title, self.canvas) if each.isVisible()), self.home)
        return QRect(under.mapTo(self._pages, under.rect().topLeft()), under.size())

    def _primary_button(self) -> QPushButton | None:
        """Enter in a field only ends what is typed there."""
        field = self.focusWidget()
        if isinstance(field, QAbstractSpinBox) or (isinstance(field, QLineEdit) and not isinstance(field, GuessField)):
            return None
        buttons = self._pages.findChildren(QPushButton)
        return next((each for each in buttons if each.isDefault() and each.isVisible() and each.isEnabled()), None)

    def _show_puzzle(self) -> None:
        state, document = self.controller.state, self.controller.document
        page = self.home if self.controller.screen is Screen.HOME else self.views
        if self._pages.currentWidget() is not page:
            self._pages.setCurrentWidget(page)
            self.banner.raise_()
        self.views.refresh()
        if state is not None:
            name = document.path.name.replace("[*]", "[*][*]") if document.path else state.game.title
            among = f" ({document.position + 1} of {len(document.pages)})" if len(document.pages) > 1 else ""
            self.setWindowTitle(f"{name}[*]{among} – {TITLE}")
            self.setWindowModified(document.is_unsaved)

    def _show_listening(self) -> None:
        self.listening.setText("● Listening for your phone" if self.phoning.server else "")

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
        elif is_enter(event) and not event.isAutoRepeat() and (primary := self._primary_button()):
            primary.click()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.banner.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self.dialogs.lost_by_quitting():
            event.ignore()
            self.dialogs.quit()
            return
        self.preferences.set(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        for dialog in self.findChildren(QDialog):
            dialog.reject()
        self.phoning.stop()
        keepers = self.saving, self.remembering
        for service in (*keepers, self.watching, self.judging, self.capture, self.opening, self.sharing, self.solving):
            service.stop()
        self.printing.stop()
        self.fetching.stop()
        self.home.stop()
        event.accept()

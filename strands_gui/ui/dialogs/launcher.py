"""Opens each dialog and carries its result to the puzzle."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from strands_gui import __version__
from strands_gui.core.languages import ENGLISH
from strands_gui.core.picture import Frame
from strands_gui.games.display import counted
from strands_gui.games.registry import DEFAULT_GAME
from strands_gui.storage.history.keeper import is_remembered
from strands_gui.storage.inputs import PICTURE_SUFFIXES, PUZZLE_SUFFIXES
from strands_gui.storage.reading import NoBoardError, read_state
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.services.solving import Solving
from strands_gui.ui.widgets.file_dialogs import FileDialogs

_GESTURES = """\
In Play, drag over the letters, click them or type a word, then press Enter. The arrows and Space pick letters too.
In Solve, click a letter and type to change it. Delete empties it, and Enter takes a longer tile such as QU.
Right-click a cell or a word, or press the menu key, for a hint about it, a correction and more.
In a list, Space or a double click marks a word as found. Ctrl+[ and Ctrl+] step through the answers.
F8 steps through the doubtful cells. Hold F9 to see the bare picture.
Drag beside the board to pan. Scroll, pinch or press Ctrl with + or - to zoom. \
Ctrl+0 fits the picture, Ctrl+1 the board.
Esc cancels, and F5 solves again. Alt+Home goes to the home screen. Each menu shows its own shortcuts."""
_ABOUT = f"""\
Strands GUI {__version__}. Free software under the MIT licence.

It uses Qt through PySide6 under the LGPL, and other open software, fonts and word lists named in its notices. \
The games belong to their publishers, who have no part in this app."""


class Dialogs:
    def __init__(
        self, window: QWidget, controller: Controller, opening: Opening, solving: Solving, files: FileDialogs
    ) -> None:
        self._window, self._controller, self._files = window, controller, files
        self._opening, self._solving = opening, solving
        opening.corners_wanted.connect(self.corners)

    def open_files(self) -> None:
        self._files.ask_to_open("Open", PICTURE_SUFFIXES + PUZZLE_SUFFIXES, self._opening.open_files)

    def type_letters(self) -> None:
        from strands_gui.ui.dialogs.letters import LettersDialog

        LettersDialog(self._window, self._game_name(), self._opening.show).open()

    def corners(self, unread: NoBoardError | None = None) -> None:
        """Outline the grid on a picture where none was found, or on the open one."""
        from strands_gui.ui.dialogs.corners import CornersDialog

        state = self._controller.state
        if unread:
            picture, origin, spots = unread.picture, unread.origin, {}
        elif state and state.picture is not None:
            picture, origin, spots = state.picture, state.origin, dict(state.spots)
        else:
            return

        def read(game: str, frame: Frame) -> None:
            reading = partial(read_state, picture, game, frame, origin)
            if unread:
                self._opening.load(reading)
            else:
                self._opening.read_again("Corners", reading)

        CornersDialog(self._window, picture, spots, self._game_name(), read).open()

    def camera(self, source: str | None = None, game: str | None = None) -> None:
        from strands_gui.ui.dialogs.camera import CameraDialog

        CameraDialog(
            self._window, source, game, lambda picture: self._opening.load(partial(read_state, picture, game))
        ).open()

    def anagrams(self) -> None:
        from strands_gui.ui.dialogs.anagrams import AnagramDialog

        AnagramDialog(self._window, self._controller.preferences).show()

    def dictionary(self) -> None:
        from strands_gui.ui.dialogs.dictionary import DictionaryDialog

        word = next((entry.word for entry in self._controller.picked), "")
        DictionaryDialog(self._window, word, self._controller.preferences.settings.offensive).open()

    def own_words(self) -> None:
        from strands_gui.ui.dialogs.own_words import OwnWordsDialog

        language = state.language if (state := self._controller.state) else ENGLISH
        OwnWordsDialog(self._window, self._controller.preferences, self._solving.solve, language).open()

    def reveal(self) -> None:
        from strands_gui.ui.dialogs.reveal import RevealDialog

        RevealDialog(self._window, self._controller).open()

    def settings(self, offer_model: Callable[[], object]) -> None:
        from strands_gui.ui.dialogs.settings import SettingsDialog

        SettingsDialog(self._window, self._controller.preferences, offer_model).open()

    def gestures(self) -> None:
        self._say("Mouse and keyboard", _GESTURES.replace("\n", "\n\n"))

    def about(self) -> None:
        self._say("About Strands GUI", _ABOUT)

    def lost_by_quitting(self) -> list[str]:
        """The names of the changed puzzles that neither come back at the next start nor are in the history."""
        document, settings = self._controller.document, self._controller.preferences.settings
        unkept = [state.name for state in document.unsaved_before if not is_remembered(state, settings)]
        return [Path(page.source).name for page in document.unsaved_elsewhere] + unkept

    def quit(self) -> None:
        if not (names := self.lost_by_quitting()):
            self._window.close()
            return
        told = f"{counted(len(names), 'other puzzle')}, such as {names[0]}, would lose changes."
        remedy = "Go back" if self._controller.document.unsaved_elsewhere else "Go back with Undo"
        box = self._say("Quit without saving?", f"{told} {remedy} to save them first.")
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.addButton("Quit anyway", QMessageBox.ButtonRole.DestructiveRole).clicked.connect(self._window.close)

    def _game_name(self) -> str:
        return self._controller.state.game.name if self._controller.state else DEFAULT_GAME

    def _say(self, title: str, text: str) -> QMessageBox:
        box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, QMessageBox.StandardButton.Close, self._window)
        box.setIconPixmap(self._window.windowIcon().pixmap(64))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()
        return box

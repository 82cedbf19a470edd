"""Every command of the window, with its shortcut and its place in the menus and the toolbar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from strands_gui.games.registry import GAMES
from strands_gui.session.guess_draft import GuessDraft
from strands_gui.storage.settings import HINTS, THEMES
from strands_gui.ui.board.holding import Hold
from strands_gui.ui.columns.doubts import step_doubt
from strands_gui.ui.columns.hint_menu import HintMenu
from strands_gui.ui.panels.registry import NEW_COMMANDS
from strands_gui.ui.parts import Parts
from strands_gui.ui.style.icons import icon
from strands_gui.ui.widgets.controls import label

Standard = QKeySequence.StandardKey
_ZOOM_STEP = 1.3
_SWITCHES = {
    "colour_blind": "&Colour-blind palette",
    "animate": "&Animate the paths",
    "common_only": "Co&mmon words only",
    "offensive": "Show offensive &words",
}


class Commands:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._window, self._controller = parts, parts.window, parts.controller
        self._preferences = parts.controller.preferences
        self._need_puzzle: list[QAction] = []
        self._file_menu(self._menu("&File"))
        self._edit_menu(self._menu("&Edit"))
        self._solve_menu(self._menu("&Solve"))
        self._view_menu(self._menu("&View"))
        self._help_menu(self._menu("&Help"))
        self._toolbar()
        self._controller.display_changed.connect(self._refresh)
        self._refresh()

    def _menu(self, title: str) -> QMenu:
        return self._window.menuBar().addMenu(title)

    def _add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        keys: Standard | str = "",
        tool: tuple[str, str] | None = None,  # the icon and the short name for the toolbar
        needs_puzzle: bool = False,
    ) -> QAction:
        action = QAction(text, self._window)
        action.triggered.connect(lambda: act())
        if isinstance(keys, Standard):
            action.setShortcuts(keys)
        else:
            action.setShortcuts([QKeySequence(key) for key in keys.split()])
        if tool:
            action.setIcon(icon(tool[0]))
            action.setIconText(tool[1])
            action.setIconVisibleInMenu(False)
        menu.addAction(action)
        if needs_puzzle:
            self._need_puzzle.append(action)
        return action

    def _file_menu(self, menu: QMenu) -> None:
        parts, opening, add = self._parts, self._parts.opening, partial(self._add, menu)
        new, examples = menu.addMenu("&New"), QMenu("E&xample", menu)
        self.new = {name: self._add(new, name, partial(act, parts), keys) for name, keys, act in NEW_COMMANDS}
        empty = new.addMenu("&Empty board")
        self.sample = self._add(examples, "Strands screenshot", opening.open_sample)
        for game in GAMES.values():
            self._add(empty, game.title, partial(opening.open_blank, game))
            self._add(examples, game.title, partial(opening.open_example, game))
        self.open = add("&Open…", parts.dialogs.open_files, Standard.Open, ("open", "Open"))
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._list_recent)
        browse = partial(parts.remembering.browse, self._window, partial(opening.show, as_it_was=True))
        self.history = add("&History…", browse, "Ctrl+Shift+H")
        self._phone_menu(menu.addMenu("Fro&m the phone"))
        self.type_letters = add("&Type the letters…", parts.dialogs.type_letters, "Ctrl+T", ("type", "Type"))
        self.camera = add("Use a &camera…", parts.dialogs.camera, "Ctrl+K", ("camera", "Camera"))
        self.capture = add("Capt&ure the screen", parts.capture.start, "Ctrl+Shift+N", ("screen", "Screen"))
        menu.addMenu(examples)
        menu.addSeparator()
        self.previous_file = add("&Previous file", partial(opening.step, -1), "Ctrl+PgUp", ("previous", "Previous"))
        self.next_file = add("Next &file", partial(opening.step, 1), "Ctrl+PgDown", ("next", "Next"))
        menu.addSeparator()
        self.save = add("&Save puzzle", parts.saving.save, Standard.Save, needs_puzzle=True)
        add("Sa&ve puzzle as…", parts.saving.save_as, "Ctrl+Shift+S", needs_puzzle=True)
        self.export = add("&Export…", parts.sharing.export, "Ctrl+E", ("export", "Export"), needs_puzzle=True)
        self.export_all = add("Export &all…", parts.sharing.export_all, "Ctrl+Shift+E")
        menu.addSeparator()
        add("&Quit", parts.dialogs.quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _phone_menu(self, menu: QMenu) -> None:
        watching, add = self._parts.watching, partial(self._add, menu)
        self.newest = add("Open the &newest screenshot", watching.open_newest, "Ctrl+Shift+O")
        self.watch = add("&Watch for new boards", watching.switch)
        self.watch.setCheckable(True)
        self.watch.triggered.connect(self._refresh)  # it stays unticked until a folder is chosen
        self._preferences.changed.connect(self._refresh)
        self.screenshots = add("Choose the &folder…", watching.choose_folder)

    def _edit_menu(self, menu: QMenu) -> None:
        parts, add = self._parts, partial(self._add, menu)
        self.undo = add("&Undo", self._controller.undo, Standard.Undo, ("undo", "Undo"))
        self.redo = add("&Redo", self._controller.redo, "Ctrl+Shift+Z Ctrl+Y", ("redo", "Redo"))
        menu.addSeparator()
        self.copy_picture = add("&Copy picture", parts.sharing.copy_picture, Standard.Copy, needs_puzzle=True)
        self.copy_words = add("Copy &words", parts.sharing.copy_words, "Ctrl+Shift+C", needs_puzzle=True)
        self.paste = add("&Paste", parts.opening.paste, Standard.Paste, ("paste", "Paste"))
        menu.addSeparator()
        self.next_doubt = add("&Next doubtful cell", partial(self._step_doubt, 1), "F8 Ctrl+J")
        self.previous_doubt = add("Previous &doubtful cell", partial(self._step_doubt, -1), "Shift+F8 Ctrl+Shift+J")
        self.corners = add("Mark the &grid’s corners…", parts.dialogs.corners, "Ctrl+G")
        self.own_words = add("&My words…", parts.dialogs.own_words)

    def _solve_menu(self, menu: QMenu) -> None:
        parts, controller, add = self._parts, self._controller, partial(self._add, menu)
        self.solve = add("&Solve again", parts.solving.solve, "F5 Ctrl+R", needs_puzzle=True)
        self.cancel = add("&Cancel, or clear the selection", self._escape, "Esc")
        menu.addSeparator()
        self.hints_only = add("Hints &only", self._switch_hints, "Ctrl+Shift+I", ("hint", "Hints only"))
        self.hints_only.setCheckable(True)
        self.hint = add("Next &hint", controller.next_hint, "Ctrl+I", needs_puzzle=True)
        self._choose_hint = menu.addMenu(HintMenu(controller, menu))
        add("&Next answer", partial(controller.step_alternative, 1), "Ctrl+]", needs_puzzle=True)
        add("&Previous answer", partial(controller.step_alternative, -1), "Ctrl+[", needs_puzzle=True)
        menu.addSeparator()
        self.anagrams = add("&Anagrams…", parts.dialogs.anagrams, "Ctrl+Shift+A")
        self.dictionary = add("&Dictionary…", parts.dialogs.dictionary, "Ctrl+D")
        self.language_model = add("&Language model…", parts.fetching.offer)

    def _view_menu(self, menu: QMenu) -> None:
        canvas, add = self._parts.canvas, partial(self._add, menu)
        self.zoom_in = add("Zoom &in", partial(canvas.zoom, _ZOOM_STEP), "Ctrl++ Ctrl+=", needs_puzzle=True)
        add("Zoom &out", partial(canvas.zoom, 1 / _ZOOM_STEP), Standard.ZoomOut, needs_puzzle=True)
        self.fit = add("&Fit the picture", canvas.fit, "Ctrl+0", ("fit", "Fit"), needs_puzzle=True)
        add("Fit the &board", canvas.fit_board, "Ctrl+1", needs_puzzle=True)
        hold = Hold(canvas, canvas.show_bare)
        self.bare = add("Bare &picture, while held", hold.begin, "F9 Ctrl+B", needs_puzzle=True)
        menu.addSeparator()
        names, group = ("Follow the &system", "&Light", "&Dark"), QActionGroup(menu)
        self.themes = {
            theme: group.addAction(add(name, partial(self._preferences.set, theme=theme)))
            for theme, name in zip(THEMES, names, strict=True)
        }
        menu.addSeparator()
        self.switches = {setting: add(name, partial(self._flip, setting)) for setting, name in _SWITCHES.items()}
        for action in (*self.themes.values(), *self.switches.values()):
            action.setCheckable(True)

    def _help_menu(self, menu: QMenu) -> None:
        self._add(menu, "&Mouse and keyboard", self._parts.dialogs.gestures, "F1")
        self._add(menu, "&About", self._parts.dialogs.about).setMenuRole(QAction.MenuRole.AboutRole)

    def _toolbar(self) -> None:
        bar = self._bar = self._window.addToolBar("Tools")
        bar.setMovable(False)
        bar.toggleViewAction().setVisible(False)
        bar.setIconSize(QSize(20, 20))
        bar.addActions(self.ways_in)
        bar.addSeparator()
        bar.addActions([self.undo, self.redo, self.fit])
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        self.position = label(name="Position among the open files", wrap=False)
        bar.addAction(self.previous_file)
        self._position_slot = bar.addWidget(self.position)
        bar.addActions([self.next_file, self.hints_only, self.export])

    def fit_toolbar(self, width: int) -> None:
        """A narrow window drops the names rather than the tools."""
        self._bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        if self._bar.sizeHint().width() > width:
            self._bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

    @property
    def ways_in(self) -> list[QAction]:
        return [self.open, self.paste, self.camera, self.capture, self.type_letters]

    def _step_doubt(self, step: int) -> None:
        step_doubt(self._controller, step)
        self._parts.canvas.setFocus()  # so that typing corrects it

    def _escape(self) -> None:
        self._parts.activity.cancel()
        self._controller.noticed.emit(None)
        self._parts.playing.show(GuessDraft())
        self._controller.pick(())
        self._controller.select(None)

    def _switch_hints(self) -> None:
        self._controller.show_hints_only(self.hints_only.isChecked())

    def _flip(self, setting: str) -> None:
        self._preferences.set(**{setting: self.switches[setting].isChecked()})

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in self._preferences.settings.recent:
            action = self.recent.addAction(Path(name).name.replace("&", "&&"))
            action.triggered.connect(lambda _=False, name=name: self._parts.opening.open_files([Path(name)]))

    def _refresh(self) -> None:
        state, steps, settings = self._controller.state, self._controller.document.steps, self._preferences.settings
        for action in self._need_puzzle:
            action.setEnabled(state is not None)
        for action, verb, name in ((self.undo, "&Undo", steps.undo_name), (self.redo, "&Redo", steps.redo_name)):
            action.setEnabled(name is not None)
            action.setText(f"{verb} {name or ''}".strip())
        for action in (self.next_doubt, self.previous_doubt):
            action.setEnabled(bool(state and state.doubtful))
        self.corners.setEnabled(state is not None and state.picture is not None)
        self.recent.setEnabled(bool(settings.recent))
        self.hints_only.setChecked(self._controller.reveal == HINTS)
        self._choose_hint.setEnabled(bool(state and state.game.hint_topics) and self._controller.hides_answer)
        self.watch.setChecked(settings.watching)
        self.themes[settings.theme].setChecked(True)
        for setting, action in self.switches.items():
            action.setChecked(getattr(settings, setting))
        count, position = len(self._controller.document.pages), self._controller.document.position
        for action in (self.previous_file, self._position_slot, self.next_file, self.export_all):
            action.setVisible(count > 1)
        self.previous_file.setEnabled(position > 0)
        self.next_file.setEnabled(position < count - 1)
        self.position.setText(f"{position + 1} of {count}")

"""Every command of the window, with its shortcut and its place in the menus."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from strands_gui.games.registry import GAMES
from strands_gui.session.guess_draft import GuessDraft
from strands_gui.session.state import State
from strands_gui.ui.board.holding import Hold
from strands_gui.ui.columns.doubts import step_doubt
from strands_gui.ui.controller import Screen
from strands_gui.ui.making.commands import choose_practice, open_maker, practise_again
from strands_gui.ui.parts import Parts
from strands_gui.ui.style.icons import icon

Standard = QKeySequence.StandardKey
_ZOOM_STEP = 1.3


class Commands:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._window, self._controller = parts, parts.window, parts.controller
        self._preferences = parts.controller.preferences
        self._need_puzzle: list[QAction] = []
        self._file_menu(self._menu("&File"))
        self._edit_menu(self._menu("&Edit"))
        self._puzzle_menu(self._menu("&Puzzle"))
        self._help_menu(self._menu("&Help"))
        self._keys()
        self._controller.display_changed.connect(self._refresh)
        self._refresh()

    def _menu(self, title: str) -> QMenu:
        return self._window.menuBar().addMenu(title)

    def _add(
        self,
        menu: QWidget,
        text: str,
        act: Callable[[], object],
        keys: Standard | str = "",
        tool: tuple[str, str] | None = None,  # the icon and the short name for a button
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
        self.practice = self._add(new, "&Practice…", partial(choose_practice, parts))
        self.practise_again = self._add(new, "&Another practice puzzle", partial(practise_again, parts), "Ctrl+N")
        self.make = self._add(new, "&Make a puzzle…", partial(open_maker, parts))
        new.addMenu(examples)
        self.sample = self._add(examples, "Strands screenshot", opening.open_sample)
        for game in GAMES.values():
            self._add(examples, game.title, partial(opening.open_example, game))
        self.open = add("&Open…", parts.dialogs.open_files, Standard.Open, ("open", "Open"))
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._list_recent)
        browse = partial(parts.remembering.browse, self._window, partial(opening.show, as_it_was=True))
        self.history = add("&History…", browse, "Ctrl+Shift+H")
        self.phone = add("Fro&m your phone…", self._show_code, "Ctrl+Shift+P", ("phone", "From your phone"))
        self._folder_menu(menu.addMenu("&Watched folder"))
        self.type_letters = add("&Type the letters…", parts.dialogs.type_letters, "Ctrl+T", ("type", "Type"))
        self.camera = add("Use a &camera…", parts.dialogs.camera, "Ctrl+K", ("camera", "Camera"))
        self.capture = add("Capt&ure the screen", parts.capture.start, "Ctrl+Shift+N", ("screen", "Screen"))
        menu.addSeparator()
        self.previous_file = add("&Previous file", partial(opening.step, -1), "Ctrl+PgUp", ("previous", "Previous"))
        self.next_file = add("Next &file", partial(opening.step, 1), "Ctrl+PgDown", ("next", "Next"))
        menu.addSeparator()
        self.save = add("&Save puzzle", parts.saving.save, Standard.Save, needs_puzzle=True)
        add("Sa&ve puzzle as…", parts.saving.save_as, "Ctrl+Shift+S", needs_puzzle=True)
        self.export = add("&Export…", parts.sharing.export, "Ctrl+E", ("export", "Export"), needs_puzzle=True)
        self.export_all = add("Export &all…", parts.sharing.export_all, "Ctrl+Shift+E")
        self.send = add("Sen&d to a friend…", parts.sharing.send_open_puzzle, needs_puzzle=True)
        self.print = add("Pr&int…", parts.printing.offer_open_puzzle, "Ctrl+P", needs_puzzle=True)
        menu.addSeparator()
        add("&Quit", parts.dialogs.quit, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _folder_menu(self, menu: QMenu) -> None:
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
        self.own_words = add("&My words…", parts.dialogs.own_words)
        self.settings = add("&Settings…", partial(parts.dialogs.settings, parts.fetching.offer), "Ctrl+,")
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _puzzle_menu(self, menu: QMenu) -> None:
        parts, add = self._parts, partial(self._add, menu)
        self.switch = add("&Play", self._switch_view, "Ctrl+Shift+I", ("play", "Play"))
        self.hint = add("&Hint", self._hint, "Ctrl+I")
        for action in (self.switch, self.hint):
            action.setAutoRepeat(False)
        self.reveal = add("&Reveal…", parts.dialogs.reveal, "Ctrl+Shift+R", ("reveal", "Reveal…"))
        menu.addSeparator()
        self.corners = add("Mark the &grid’s corners…", parts.dialogs.corners, "Ctrl+G")
        menu.addSeparator()
        self.anagrams = add("&Anagrams…", parts.dialogs.anagrams, "Ctrl+Shift+A")
        self.dictionary = add("&Dictionary…", parts.dialogs.dictionary, "Ctrl+D")

    def _help_menu(self, menu: QMenu) -> None:
        self._add(menu, "&Mouse and keyboard", self._parts.dialogs.gestures, "F1")
        self._add(menu, "&About", self._parts.dialogs.about).setMenuRole(QAction.MenuRole.AboutRole)

    def _keys(self) -> None:
        """Commands that are in no menu, as each has a button or a gesture."""
        controller, canvas = self._controller, self._parts.canvas
        add = partial(self._add, self._window, needs_puzzle=True)
        self.home = add("Home", controller.go_home, "Alt+Home", ("home", "Home"))
        self.cancel = add("Cancel", self._escape, "Esc", needs_puzzle=False)
        self.solve = add("Solve again", self._parts.solving.solve, "F5 Ctrl+R")
        add("Next doubtful cell", partial(self._step_doubt, 1), "F8 Ctrl+J")
        add("Previous doubtful cell", partial(self._step_doubt, -1), "Shift+F8 Ctrl+Shift+J")
        add("Next answer", partial(controller.step_alternative, 1), "Ctrl+]")
        add("Previous answer", partial(controller.step_alternative, -1), "Ctrl+[")
        self.zoom_in = add("Zoom in", partial(canvas.zoom, _ZOOM_STEP), "Ctrl++ Ctrl+=")
        add("Zoom out", partial(canvas.zoom, 1 / _ZOOM_STEP), Standard.ZoomOut)
        self.fit = add("Fit the picture", canvas.fit, "Ctrl+0", ("fit", "Fit"))
        add("Fit the board", canvas.fit_board, "Ctrl+1")
        self.bare = add("Bare picture", Hold(canvas, canvas.show_bare).begin, "F9 Ctrl+B")

    @property
    def ways_in(self) -> list[QAction]:
        return [self.phone, self.open, self.paste, self.camera, self.capture, self.type_letters]

    def _show_code(self) -> None:
        from strands_gui.ui.dialogs.phone import PhoneDialog

        PhoneDialog(self._window, self._parts.phoning).open()

    def _step_doubt(self, step: int) -> None:
        if self._controller.is_playing and (state := self._controller.state) and state.doubtful:
            self._controller.correct_letters()
        step_doubt(self._controller, step)
        self._parts.canvas.setFocus()  # so that typing corrects it

    def _escape(self) -> None:
        self._parts.activity.cancel()
        self._controller.go_home(False)
        self._parts.playing.show(GuessDraft())
        self._controller.pick(())
        self._controller.select(None)

    def _switch_view(self) -> None:
        if self._controller.is_playing:
            self._controller.correct_letters()
        else:
            self._controller.play()

    def _hint(self) -> None:
        """The key stops short of giving a word away until the button says that it will."""
        if self._controller.is_playing:
            self._parts.hint_button.click()
        else:
            self._controller.play()
            if not ((hint := self._parts.playing.judging.hint_on()) and hint.gives_word):
                self._parts.playing.judging.hint()

    def _list_recent(self) -> None:
        self.recent.clear()
        for name in self._preferences.settings.recent:
            action = self.recent.addAction(Path(name).name.replace("&", "&&"))
            action.triggered.connect(lambda _=False, name=name: self._parts.opening.open_files([Path(name)]))

    def _refresh(self) -> None:
        controller, document = self._controller, self._controller.document
        state, steps = None if controller.screen is Screen.HOME else controller.state, document.steps
        for action in self._need_puzzle:
            action.setEnabled(state is not None)
        for action, verb, name in ((self.undo, "&Undo", steps.undo_name), (self.redo, "&Redo", steps.redo_name)):
            action.setEnabled(bool(state and name))
            action.setText(f"{verb} {name or ''}".strip())
        self.corners.setEnabled(state is not None and state.picture is not None)
        self.recent.setEnabled(bool(self._preferences.settings.recent))
        self.watch.setChecked(self._preferences.settings.watching)
        self._name_the_switch(state)
        self.switch.setEnabled(state is not None and controller.can_play)
        for action in (self.hint, self.reveal):
            action.setEnabled(self.switch.isEnabled() and controller.hides_answer)
        count = len(document.pages)
        for action in (self.previous_file, self.next_file, self.export_all):
            action.setVisible(count > 1)
        self.previous_file.setEnabled(document.position > 0)
        self.next_file.setEnabled(document.position < count - 1)

    def _name_the_switch(self, state: State | None) -> None:
        text, picture = "&Play", "play"
        if state and self._controller.is_playing:
            text, picture = "&Options" if state.game.play.is_sealed(state.puzzle) else "&Correct letters", "correct"
        self.switch.setText(text)
        self.switch.setIconText(text.lstrip("&"))
        self.switch.setIcon(icon(picture))

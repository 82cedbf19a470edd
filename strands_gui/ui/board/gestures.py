"""What keys, clicks and menus do to a cell or a word. The matrix, the canvas and the lists all share it."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from strands_gui.core.grid import Cell
from strands_gui.core.languages import ENGLISH
from strands_gui.games.display import NO_TILE, Entry
from strands_gui.games.play.hints import Topic
from strands_gui.session.wording import hint_text
from strands_gui.ui.board.playing import Playing
from strands_gui.ui.board.word_choices import Choice, WordChoices, word_choices
from strands_gui.ui.controller import Controller

Key = Qt.Key
_ARROWS = {Key.Key_Left: (0, -1), Key.Key_Right: (0, 1), Key.Key_Up: (-1, 0), Key.Key_Down: (1, 0)}
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_ALT = Qt.KeyboardModifier.AltModifier
_RUNNERS_UP = 3


class Gestures:
    def __init__(self, controller: Controller, playing: Playing, window: QWidget) -> None:
        self._controller, self.playing, self.judging, self._window = controller, playing, playing.judging, window
        self._typed_up_to: tuple[object, Cell] | None = None  # the state that typing left, and the next cell of its row
        self._digits_go_to: tuple[Cell, str] | None = None  # so that A, 1, 0 types one tile, A with 10
        controller.moves_outdated.connect(self._end_tile)

    def click(self, cell: Cell) -> None:
        self._end_tile()
        selected = self._controller.cell
        self._controller.select(cell)
        if self._controller.is_playing:
            had_draft = bool(self.playing.draft)
            self.playing.click(cell)
            if had_draft and not self.playing.draft:
                self._controller.select(None)
        elif cell == selected:
            self._toggle(cell)

    def begins_guess(self, event: QKeyEvent) -> bool:
        """Whether a key pressed away from the board is meant for it."""
        goes_on = bool(self.playing.draft) and event.key() in (Key.Key_Return, Key.Key_Enter, Key.Key_Backspace)
        return self._controller.is_playing and (event.text().isalpha() or goes_on) and not _is_command(event)

    def focus(self, event: QFocusEvent) -> None:
        """Arriving by Tab selects a cell, which shows where the keys will go."""
        tabbed = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if tabbed and self._controller.cell is None:
            self._controller.select(next(iter(self._controller.display.tiles), None))

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it was ours."""
        state, cells = self._controller.state, list(self._controller.display.tiles)
        if state is None or not cells or _is_command(event):
            return False
        selected, key, text = self._controller.cell, event.key(), event.text()
        cell = selected or cells[0]
        typed, self._digits_go_to = self._digits_go_to, None
        if key in _ARROWS:
            self._controller.select(_beside(cell, _ARROWS[Key(key)], cells) if selected else cell)
        elif self._controller.is_playing:
            return self.playing.press(event)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            self._erase(cell, cells, back=key == Key.Key_Backspace)
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_F2) and selected:
            self._ask_for_tile(cell)
        elif key == Key.Key_Space:
            self._toggle(cell)
        elif text.isdecimal():
            target, digits = typed or (cell, "")
            if self._controller.set_tile(target, digits + text):
                self._digits_go_to = target, (digits + text)[-1:]
        elif typed and (joined := self._joined(typed[0], text)):
            self._controller.set_tile(typed[0], joined)
        elif text.isalpha() or text in set(state.game.editing.typed_marks):
            self._type(selected or state.game.editing.next_cell(self._controller.display.tiles, None) or cell, text)
        else:
            return False
        return True

    def compose(self, event: QInputMethodEvent) -> None:
        """A dead key and a letter, as for É, come as text and not as a key."""
        for letter in filter(str.isalpha, event.commitString()):
            self.press(QKeyEvent(QEvent.Type.KeyPress, Key.Key_unknown, Qt.KeyboardModifier.NoModifier, letter))

    def cell_menu(self, cell: Cell, where: QPoint) -> None:
        controller = self._controller
        if (state := controller.state) is None:
            return
        controller.select(cell)
        tile = controller.display.tiles[cell]
        others = [other for other in state.runners_up.get(cell, ()) if other != tile][:_RUNNERS_UP]
        letters: list[Choice] = [
            (f"Change to {other or 'a hole'}", partial(controller.set_tile, cell, other)) for other in others
        ]
        if cell in state.doubtful:
            letters.insert(0, (f"{tile or 'The hole'} is right", partial(controller.set_tile, cell, tile)))
        moves = [(m.name, partial(controller.make, m)) for m in state.game.editing.cell_moves(state.puzzle, cell)]
        drawn = [entry for entry in controller.display.through(cell) if entry.drawn]
        words = [choice for entry in drawn for choice in self.word_choices(entry).all]
        if not state.game.play.is_sealed(state.puzzle):
            letters.append(("Correct this letter…", partial(self._ask_for_tile, cell)))
        if (verdict := self.judging.verdict) and (step := verdict.overruled) and cell in step.cells:
            words.append((f"{step.word} counted in the game", self.judging.overrule))
        self._pop_up(self._hint("Hint here", cell), letters, moves, words, where=where)

    def word_choices(self, entry: Entry) -> WordChoices:
        return word_choices(self._controller, self.judging, entry)

    def word_menu(self, entry: Entry, where: QPoint) -> None:
        if entry.word:
            is_english = bool((state := self._controller.state) and state.language is ENGLISH)
            look_up = f"Look up {entry.word}…", partial(self._look_up, entry.word)
            hint = self._hint(f"Hint about {entry.word}", entry.word)
            self._pop_up(hint, self.word_choices(entry).all, [look_up] * is_english, where=where)

    def _hint(self, text: str, about: Topic) -> list[Choice]:
        hint = self.judging.hint_on(about)
        return [(hint_text(text, hint), partial(self.judging.hint, about))] if hint else []

    def _look_up(self, word: str) -> None:
        from strands_gui.ui.dialogs.dictionary import DictionaryDialog

        DictionaryDialog(self._window, word, self._controller.preferences.settings.offensive).open()

    def _pop_up(self, *groups: Iterable[Choice], where: QPoint) -> None:
        menu, seen = QMenu(self._window), set()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller.moves_outdated.connect(menu.close)
        for group in groups:
            for text, act in group:
                if text not in seen:
                    menu.addAction(text).triggered.connect(lambda _=False, act=act: act())
                    seen.add(text)
            menu.addSeparator()
        if seen:
            menu.popup(where)
        else:
            menu.deleteLater()

    def _joined(self, cell: Cell, text: str) -> str:
        """The tile that a second letter makes of the one just typed, such as QU; empty if they stay apart."""
        state = self._controller.state
        pair = "".join(filter(str.isalpha, self._controller.display.tiles[cell] + text)).upper()
        return pair if state and state.game.editing.joins(state.puzzle, pair) else ""

    def _end_tile(self) -> None:
        self._digits_go_to = None

    def _type(self, cell: Cell, text: str) -> None:
        """Letters typed one after another along a row are one step for Undo."""
        before, tiles = self._controller.state, self._controller.display.tiles
        if before and self._controller.set_tile(cell, text, merge=self._typed_up_to == (before, cell)):
            self._digits_go_to = cell, ""
            following, after = before.game.editing.next_cell(tiles, cell), self._controller.state
            begun = after is not before or self._typed_up_to == (before, cell)
            self._typed_up_to = (after, following) if begun and following and following[0] == cell[0] else None
            self._controller.select(following)

    def _erase(self, cell: Cell, cells: list[Cell], back: bool) -> None:
        if back and not self._controller.display.tiles[cell]:
            cell = cells[max(cells.index(cell) - 1, 0)]
        if self._controller.display.tiles[cell] != NO_TILE:
            self._controller.set_tile(cell, "")
        self._controller.select(cell)

    def _toggle(self, cell: Cell) -> None:
        state = self._controller.state
        if state and (move := state.game.editing.toggle(state.puzzle, cell)):
            self._controller.make(move)

    def _ask_for_tile(self, cell: Cell) -> None:
        if (state := self._controller.state) is None:
            return
        dialog = QInputDialog(self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle("Correct the letter")
        dialog.setLabelText(f"Type {state.game.board.place(cell)}:")
        dialog.setTextValue(self._controller.display.tiles[cell])
        dialog.textValueSelected.connect(lambda text: self._controller.set_tile(cell, text))
        self._controller.puzzle_changed.connect(dialog.close)
        dialog.open()


def _beside(cell: Cell, step: Cell, cells: list[Cell]) -> Cell:
    """The next cell that way. Rows may differ in length, so going up or down takes the nearest column."""
    row = [other for other in cells if other[0] == cell[0] + step[0]]
    return min(row, key=lambda other: abs(other[1] - cell[1] - step[1]), default=cell)


def _is_command(event: QKeyEvent) -> bool:
    """Option on a Mac, and AltGr, which Windows reports as Ctrl with Alt, type letters such as Ł."""
    is_marked_letter = event.text().isalpha() and not event.text().isascii()
    return bool(event.modifiers() & _COMMAND) and not (is_marked_letter and event.modifiers() & _ALT)

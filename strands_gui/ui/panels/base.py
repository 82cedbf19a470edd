"""What a game's panel is given, and what it provides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, cast

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from strands_gui.games.types import Puzzle, Solution
from strands_gui.session.state import State
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.fetching import Fetching
from strands_gui.ui.services.judging import Judging
from strands_gui.ui.services.saving import Saving
from strands_gui.ui.services.sharing import Sharing
from strands_gui.ui.services.solving import Solving
from strands_gui.ui.widgets.controls import label, line_edit, row, set_quietly, spin_box


@dataclass(frozen=True)
class Services:
    window: QWidget
    controller: Controller
    solving: Solving
    judging: Judging
    sharing: Sharing
    saving: Saving
    fetching: Fetching


class Panel(Generic[Puzzle, Solution]):
    """`fields` stands above the letters and `tools` above the words. A game with no controls gets this as it is."""

    def __init__(self, services: Services) -> None:
        self.services, self.controller = services, services.controller
        self.fields, self.tools = QWidget(), QWidget()

    # A panel is on show only with its own game's puzzle, which is what makes these two casts true.
    @property
    def state(self) -> State[Puzzle, Solution]:
        return cast("State[Puzzle, Solution]", self.controller.state)

    @property
    def solution(self) -> Solution | None:
        return cast("Solution | None", self.controller.solution)

    def edit(self, name: str, change: Callable[[Puzzle], Puzzle], typing: bool = False, merge: bool = False) -> None:
        """An undoable change to the puzzle. An InputError from it is shown to the player."""
        self.controller.edit(name, lambda state: state.with_puzzle(change(self.state.puzzle)), typing, merge)

    def entered_line(self, name: str, placeholder: str, entered: Callable[[str], object]) -> QLineEdit:
        """A field that counts once it is left or Enter is pressed. What is half typed never reaches another puzzle."""
        field = line_edit(name, placeholder)

        def finish() -> None:
            if field.isModified():
                field.setModified(False)
                entered(field.text())

        field.editingFinished.connect(finish)
        self.controller.replaced.connect(lambda _: field.setModified(False))
        return field

    def lay_out(self, fields: QLayout, tools: QLayout | None = None) -> None:
        for part, layout in ((self.fields, fields), (self.tools, tools)):
            if layout is not None:
                layout.setContentsMargins(0, 0, 0, 0)
                part.setLayout(layout)

    def set_shown(self, shown: bool) -> None:
        for part in (self.fields, self.tools):
            part.setVisible(shown and part.layout() is not None)

    def refresh(self, state: State[Puzzle, Solution]) -> None:
        """Show this state in the controls."""


class SizeFields(QWidget):
    """The board's rows and columns."""

    def __init__(self, controller: Controller, least: int, most: int, name: str = "Size") -> None:
        super().__init__()
        self._controller = controller
        self.rows = spin_box("Rows", least, most, self._resize)
        self.columns = spin_box("Columns", least, most, self._resize)
        layout = row(label(name, wrap=False), None, self.rows, label("×", wrap=False), self.columns)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def show_size(self, rows: Sequence[Sequence[str]]) -> None:
        set_quietly(self.rows, len(rows))
        set_quietly(self.columns, len(rows[0]) if rows else 0)

    def _resize(self, _: int) -> None:
        def resized(state: State) -> State:
            height, width = self.rows.value(), self.columns.value()
            return state.with_puzzle(state.game.editing.resized(state.puzzle, height, width)).within_limits()

        self._controller.edit("Resizing", resized, typing=True)

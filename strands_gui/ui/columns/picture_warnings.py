"""What is amiss with the picture as a whole, and its remedies: a board that is cut off, or one of several."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from strands_gui.core.picture import EDGES, Edge
from strands_gui.session.boards import board_number
from strands_gui.session.cut_off import can_add_line, cut_off_warning, line_name, with_line_added
from strands_gui.storage.reading import read_other_board
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.widgets.controls import button, choice_box, column, label, show_text


class PictureWarnings(QWidget):
    def __init__(self, controller: Controller, opening: Opening) -> None:
        super().__init__()
        self._controller, self._opening = controller, opening
        self.several = label(name="Several boards")
        self.boards = choice_box("Board", {}, self._choose)
        self.cut_off = label(role="problem", name="Cut off")
        self.add = {edge: button(f"Add {line_name(edge)} as “?”", partial(self._add_line, edge)) for edge in EDGES}
        self.whole = button("The board is whole", self._overrule)
        layout = column(self.several, self.boards, self.cut_off, *self.add.values(), self.whole)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        self.setLayout(layout)
        self.hide()
        controller.display_changed.connect(self._refresh)

    def _refresh(self) -> None:
        if (state := self._controller.state) is None:
            return
        count = state.board_count if state.board_count > 1 else 0
        show_text(self.several, f"There are {count} boards to choose from." if count else "")
        if self.boards.count() != count:
            self.boards.clear()
            for number in range(1, count + 1):
                self.boards.addItem(f"Board {number}", str(number))
        self.boards.setCurrentIndex(board_number(state) - 1)
        self.boards.setVisible(bool(count))
        show_text(self.cut_off, cut_off_warning(state))
        for edge, offer in self.add.items():
            offer.setVisible(edge in state.cut_off and can_add_line(state))
        self.whole.setVisible(bool(state.cut_off))
        self.setVisible(bool(count or state.cut_off))

    def _choose(self, number: str) -> None:
        if (state := self._controller.state) and int(number) != board_number(state):
            self._opening.read_again("Choice of board", partial(read_other_board, state, int(number)))

    def _add_line(self, edge: Edge) -> None:
        self._controller.edit(f"Adding {line_name(edge)}", lambda state: with_line_added(state, edge), same_board=True)

    def _overrule(self) -> None:
        if self._controller.edit("Taking the board as whole", lambda state: replace(state, cut_off=())):
            self._controller.puzzle_changed.emit(False)  # the odds allowed for a lost line

"""The left column: which game it is, the game's own fields, the letters, and the words through a cell."""

from PySide6.QtWidgets import QWidget

from strands_gui.core.languages import ENGLISH
from strands_gui.games.registry import GAMES
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.board.matrix import Matrix
from strands_gui.ui.columns.doubts import DoubtCard
from strands_gui.ui.columns.picture_warnings import PictureWarnings
from strands_gui.ui.columns.word_list import WordList
from strands_gui.ui.controller import Controller
from strands_gui.ui.panels.base import Panel
from strands_gui.ui.panels.on_demand import Panels, tab_after
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.widgets.controls import choice_box, column, label, language_box, row, show_text


class PuzzleColumn(QWidget):
    def __init__(self, controller: Controller, gestures: Gestures, opening: Opening, panels: Panels) -> None:
        super().__init__()
        self._controller, self._panels = controller, panels
        self._listed: tuple[object, object] | None = None
        titles = {name: game.title for name, game in GAMES.items()}
        self.game = choice_box("Game", titles, lambda name: opening.change_game(GAMES[name]))
        self.language = language_box(ENGLISH, controller.set_language)
        self.matrix = Matrix(controller, gestures)
        self.advice = label(role="muted", name="Advice")
        self.through = WordList("Words through the selected cell", controller, gestures)
        self.warnings, self.doubts = PictureWarnings(controller, opening), DoubtCard(controller)
        choices = row(self.game, self.language)
        choices.setStretch(0, 1)
        layout = self._layout = column(choices, self.warnings, self.matrix, self.doubts, self.advice)
        layout.addWidget(self.through, 100)
        layout.addStretch(1)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        self.setMinimumWidth(250)
        self.through.setMinimumHeight(40)
        panels.made.connect(self._take_in)
        controller.display_changed.connect(self._refresh)
        controller.selection_changed.connect(self._list_words_through_cell)

    def _take_in(self, panel: Panel) -> None:
        self._layout.insertWidget(self._layout.indexOf(self.matrix), panel.fields)
        tab_after(self.warnings.whole, panel.fields)

    def _refresh(self) -> None:
        if (state := self._controller.state) is None:
            return
        self.game.setCurrentIndex(self.game.findData(state.game.name))
        self.language.setCurrentIndex(self.language.findData(state.language.code))
        self.language.setEnabled(not state.game.play.is_sealed(state.puzzle))
        self._panels.show(state)

    def _list_words_through_cell(self) -> None:
        cell, display = self._controller.cell, self._controller.display
        if self._listed is None or self._listed[0] is not display or self._listed[1] != cell:
            self._listed = display, cell
            self.through.show_entries(() if cell is None else display.through(cell))
        self.through.setVisible(bool(self.through.entries))
        show_text(self.advice, self._advice())

    def _advice(self) -> str:
        state, cell, display = self._controller.state, self._controller.cell, self._controller.display
        lines = []
        if state and state.doubtful and state.picture:
            lines.append("Hold F9 to see the bare picture.")
        if cell is not None and self.through.entries:
            lines.append(f"Words through this {display.tiles[cell] or 'square'}:")
        if not lines and display.tiles and state and not state.game.play.is_sealed(state.puzzle):
            lines.append("Click a letter and type to change it.")
        return "\n".join(lines)

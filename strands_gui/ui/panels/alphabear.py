"""Alphabear: the rack as text, and a switch for each tile that the word must use."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton

from strands_gui.games.alphabear.puzzle import TILES_A_ROW, AlphabearPuzzle, AlphabearSolution, tile_cell
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services
from strands_gui.ui.widgets.controls import button, check_box, column, keep_its_place, label, set_quietly


class AlphabearPanel(Panel[AlphabearPuzzle, AlphabearSolution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.rack = self.entered_line("Tiles", "Tiles, such as B1 E3 A4", self._retype_rack)
        self.switches: list[QPushButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(3)
        for position in range(TILES_A_ROW):
            self._grid.setColumnStretch(position, 1)
        self.common_first = check_box("Common words first", lambda on: self.controller.look(common_first=on))
        self.lay_out(
            column(self.rack),
            column(label("Press the tiles that the word must use:", "muted"), self._grid, self.common_first),
        )

    def refresh(self, state: State[AlphabearPuzzle, AlphabearSolution]) -> None:
        tiles = state.puzzle.tiles
        self.common_first.setChecked(self.controller.view.common_first)
        self.common_first.setVisible(not self.controller.hides_answer)
        if not self.rack.isModified():
            set_quietly(self.rack, state.game.to_text(state.puzzle).rstrip(". "))
        for index in range(len(self.switches), len(tiles)):
            self.switches.append(switch := button("", partial(self._toggle, index)))
            switch.setCheckable(True)
            keep_its_place(switch)
            switch.setProperty("role", "tile")
            self._grid.addWidget(switch, *tile_cell(index))
            switch.setTabOrder(self.common_first, switch)  # Qt would put it last in the window
            switch.setTabOrder(switch, self.common_first)
        while len(self.switches) > len(tiles):
            self.switches.pop().deleteLater()
        for tile, switch in zip(tiles, self.switches, strict=True):
            switch.setVisible(bool(tile.letter))
            switch.setText(f"{tile.letter}{tile.countdown or ''}")
            switch.setAccessibleName(f"Must use {switch.text()}")
            switch.setChecked(tile.must)

    def _toggle(self, index: int) -> None:
        if move := self.state.game.editing.toggle(self.state.puzzle, tile_cell(index)):
            self.controller.make(move)

    def _retype_rack(self, text: str) -> None:
        self.edit("Tiles", lambda _: self.state.game.parse(text))

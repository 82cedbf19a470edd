"""The two views of a puzzle. They share one board: Play sets a column beside it, and Solve one on each side."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from strands_gui.session.state import State
from strands_gui.ui.board.canvas import Canvas
from strands_gui.ui.board.gestures import Gestures
from strands_gui.ui.columns.answer import AnswerColumn
from strands_gui.ui.columns.play import PlayColumn
from strands_gui.ui.columns.puzzle import PuzzleColumn
from strands_gui.ui.controller import Controller, Screen
from strands_gui.ui.panels.on_demand import Panels
from strands_gui.ui.services.opening import Opening
from strands_gui.ui.style.theme import play_style_sheet
from strands_gui.ui.widgets.controls import column, holder, label

_PLAY_WIDTH = 340
_USUAL_SIZE = 1200, 680  # in a larger window the Play view's text grows with the board


class Views(QSplitter):
    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        gestures: Gestures,
        opening: Opening,
        panels: Panels,
        reveal: Callable[[], object],
    ) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent, childrenCollapsible=False, handleWidth=1)
        self._controller, self._screen, self._scale = controller, Screen.HOME, 0.0
        self.puzzle_column = PuzzleColumn(controller, gestures, opening, panels)
        self.title = label(role="title", name="Theme")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.canvas = Canvas(controller, gestures)
        stage = column(self.title, self.canvas)
        stage.setSpacing(0)
        stage.setStretch(1, 1)
        self.answer_column = AnswerColumn(controller, gestures, panels, reveal)
        self.play_column = PlayColumn(controller, gestures)
        for part in (self.puzzle_column, holder(stage), self.answer_column, self.play_column):
            self.addWidget(part)
        self.setTabOrder(self.canvas, self.play_column.guess)
        self.setStretchFactor(1, 1)
        self.setSizes([270, 600, 330, _PLAY_WIDTH])
        controller.opened.connect(self.take_keyboard)
        gestures.judging.turn_played.connect(self._await_tiles)

    def show_first_run(self, compiling: bool) -> None:
        for each in (self.answer_column, self.play_column):
            each.first_run.setVisible(compiling)

    def refresh(self) -> None:
        controller = self._controller
        before, self._screen = self._screen, controller.screen
        for part in (self.puzzle_column, self.answer_column):
            part.setVisible(not controller.is_playing)
        for shown in (self.title, self.play_column):
            shown.setVisible(controller.is_playing)
        if state := controller.state:
            self.title.setText(controller.display.title or state.game.title)
        if before is not self._screen:
            self.take_keyboard()

    def take_keyboard(self) -> None:
        """A board that lacks letters is typed from its first cell, and no key may land in a field of the last one."""
        controller = self._controller
        if (state := controller.state) is None or controller.screen is Screen.HOME:
            return
        if not controller.is_playing and (state.lacks or state.puzzle == state.game.editing.blank()):
            self._begin_typing(state)
        else:
            self.canvas.setFocus()

    def _await_tiles(self) -> None:
        """What is typed next is the tiles that were dealt, unless the player is typing words."""
        self._controller.select(None)
        state = self._controller.state
        if state and not (self._controller.is_playing or self.answer_column.found.hasFocus()):
            self._begin_typing(state)

    def _begin_typing(self, state: State) -> None:
        tiles = self._controller.display.tiles
        self._controller.select(first if (first := state.game.editing.next_cell(tiles, None)) in tiles else None)
        self.puzzle_column.matrix.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        scale = max(int(4 * min(self.width() / _USUAL_SIZE[0], self.height() / _USUAL_SIZE[1])) / 4, 1)
        if scale != self._scale:
            self._scale = scale
            self.play_column.setFixedWidth(round(_PLAY_WIDTH * scale))
            for part in (self.title, self.play_column):
                part.setStyleSheet(play_style_sheet(self.font().pointSizeF(), scale))

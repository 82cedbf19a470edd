"""The guess that clicks, drags and keys build in the Play view. They never change the letters there."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, Trail
from strands_gui.core.text import as_printed
from strands_gui.games.display import NO_TILE
from strands_gui.games.play.base import Guess, Play, Verdict
from strands_gui.session.guess_draft import GuessDraft
from strands_gui.session.playing import words_in
from strands_gui.session.wording import OVERRULE
from strands_gui.ui.controller import Controller
from strands_gui.ui.services.judging import Judging
from strands_gui.ui.widgets.controls import is_enter
from strands_gui.ui.widgets.notice import Notice

Key = Qt.Key


class Playing(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, judging: Judging) -> None:
        super().__init__(controller)
        self._controller, self.judging = controller, judging
        self._was_playing = self._dragging = False
        self.draft = GuessDraft()
        controller.replaced.connect(lambda _: self.show(GuessDraft()))
        controller.puzzle_changed.connect(lambda _: self.show(GuessDraft(typed=self.draft.typed)))
        controller.display_changed.connect(self._follow_screen)
        judging.judged.connect(self._tell_outside_play)

    @property
    def word(self) -> str:
        tiles = self._controller.display.tiles
        return self.draft.word(tiles) if tiles.keys() >= set(self.draft.cells) else ""  # the board has just changed

    @property
    def advice(self) -> str:
        return "Press Enter to try it." if len(self.word) > 1 and not self._dragging else ""

    @property
    def _rules(self) -> Play:
        assert self._controller.state is not None
        return self._controller.state.game.play

    def trail(self) -> Trail:
        state = self._controller.state
        return self.draft.trail(self._free_tiles(), self._rules, state.language) if self.draft and state else ()

    def show(self, draft: GuessDraft, dragging: bool = False) -> None:
        self.draft, self._dragging = draft, dragging
        if draft:
            self.judging.clear()
        self.changed.emit()

    def click(self, cell: Cell) -> None:
        if cell not in self._free_tiles():
            self.show(GuessDraft())
        elif not self.draft.is_ended_by(cell, self._rules):
            self.show(self.draft.clicked(cell, self._rules))
        elif len(self.draft.cells) > 1:
            self.enter()
        else:
            self.show(GuessDraft())

    def dragged(self, trail: Trail, cell: Cell) -> Trail:
        """A word being traced, in either view, once the pointer reaches this cell. Crossing it does not cut it."""
        free = self._free_tiles()
        if trail[0] in free and cell in free and (self._rules.reuses_cells or cell not in trail[:-2]):
            trail = GuessDraft(trail).dragged(cell, self._rules).cells
        if self._controller.is_playing and (len(trail) > 1 or self._dragging):
            self.show(GuessDraft(trail if len(trail) > 1 else ()), dragging=len(trail) > 1)
        return trail

    def trace(self, cells: Trail) -> None:
        self.draft = GuessDraft(cells)
        self.enter()

    def enter(self) -> None:
        word, cells = self.word, self.draft.cells
        if cells:
            self.show(GuessDraft())
            self._submit([Guess(word, cells)])
        elif self.enter_text(word):
            self.show(GuessDraft())

    def enter_text(self, text: str) -> bool:
        """False if it has a slip. That is explained, and the text should stay to be mended."""
        try:
            words = words_in(text, state) if (state := self._controller.state) else []
        except InputError as error:
            self.judging.say(Verdict(str(error)))
            return False
        self._submit([Guess(word) for word in words])
        return True

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it was ours."""
        key, text, cell = event.key(), event.text(), self._controller.cell
        if is_enter(event) and self.draft:
            self.enter()
        elif key in (Key.Key_Backspace, Key.Key_Delete):
            self.show(self.draft.shortened())
        elif text.isalpha() or (self.draft.typed and text in (" ", ",")):
            self._controller.select(None)
            self.show(GuessDraft(typed=self.word + as_printed(text)))
        elif key == Key.Key_Space and cell is not None:
            self.click(cell)
        else:
            return False
        return True

    def _submit(self, guesses: list[Guess]) -> None:
        takes_our_word = self._controller.is_playing or not self._rules.tracing_locks
        (self.judging.guess if takes_our_word else self.judging.mark)(guesses)

    def _free_tiles(self) -> dict[Cell, str]:
        display = self._controller.display
        spent = display.spent if self._controller.is_playing else ()
        return {cell: tile for cell, tile in display.tiles.items() if tile not in ("", NO_TILE) and cell not in spent}

    def _tell_outside_play(self, verdict: Verdict) -> None:
        controller = self._controller
        if not controller.is_playing:
            word = verdict.step and verdict.step.word
            controller.pick([entry for entry in controller.display.entries if entry.word == word][:1])
            offer = (OVERRULE, self.judging.overrule) if verdict.unsure else None
            controller.noticed.emit(Notice(verdict.message, offer=offer, fleeting=True))

    def _follow_screen(self) -> None:
        if self._was_playing != self._controller.is_playing:
            self._was_playing = not self._was_playing
            self.judging.clear()
            self.show(GuessDraft())

"""The open puzzle as every widget sees it. Widgets ask for changes here and redraw on its signals."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, Signal

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell
from strands_gui.core.languages import Language
from strands_gui.games.colours import Colours, with_kept_colours
from strands_gui.games.display import Display, Entry, View
from strands_gui.games.types import Json, Move
from strands_gui.session.document import Document
from strands_gui.session.page import Page
from strands_gui.session.playing import shown, with_day_finished
from strands_gui.session.retyping import after_edit
from strands_gui.session.solving import Correction
from strands_gui.session.state import State
from strands_gui.storage.history.keeper import is_remembered
from strands_gui.storage.pages import shelved
from strands_gui.storage.settings import ASK, EVERYTHING, HINTS
from strands_gui.ui.preferences import Preferences
from strands_gui.ui.widgets.notice import Notice


class Screen(Enum):
    HOME = auto()
    PLAY = auto()
    SOLVE = auto()


class Controller(QObject):
    replaced = Signal(bool)  # by another puzzle, not yet on show; true if that is as it was left, such as a save
    opened = Signal()  # the other puzzle is now on show
    puzzle_changed = Signal(bool)  # true while the player is typing, so that solving waits for a pause
    moves_outdated = Signal()  # a move holds a whole puzzle, so making an old one would undo the change
    words_changed = Signal()  # the puzzle is the same, but other words count now
    game_wanted = Signal(object)  # the picture is to be read as this game
    display_changed = Signal()
    selection_changed = Signal()
    noticed = Signal(object)  # a Notice, or None to clear the last

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.preferences = preferences
        self.document = Document(shelved, lambda state: is_remembered(state, preferences.settings))
        self.solution: object = None  # of the state's game
        self.settled = False  # the solution is final, not the best so far
        self.view = View()
        self.display = Display({})
        self.cell: Cell | None = None
        self.picked: tuple[Entry, ...] = ()
        self.pointed: Entry | None = None
        self._colours: Colours = {}
        self._usual_reveal = preferences.settings.reveal
        self._own_reveal = ""  # what the player chose for this puzzle alone
        self._correcting = self._at_home = False
        self._common_only = preferences.settings.common_only
        preferences.changed.connect(self._follow_preferences)

    @property
    def state(self) -> State | None:
        return self.document.state

    @property
    def reveal(self) -> str:
        """The setting, as it holds for the puzzle on show."""
        if self._own_reveal:
            return self._own_reveal
        if (state := self.state) and not state.game.play.has_spoilers(state.puzzle):
            return EVERYTHING
        return HINTS if state and state.is_for_playing else self._usual_reveal

    @property
    def hides_answer(self) -> bool:
        return self.reveal != EVERYTHING and bool(self.state and self.state.game.play.has_spoilers(self.state.puzzle))

    @property
    def screen(self) -> Screen:
        if self.state is None or self._at_home:
            return Screen.HOME
        return Screen.PLAY if self.hides_answer and self.reveal == HINTS and not self._correcting else Screen.SOLVE

    @property
    def is_playing(self) -> bool:
        return self.screen is Screen.PLAY

    @property
    def can_play(self) -> bool:
        return bool((state := self.state) and state.game.play.has_spoilers(state.puzzle) and not self._lacks_letters)

    @property
    def full_view(self) -> View:
        """The view, with the parts of it that the settings hold."""
        settings = self.preferences.settings
        return replace(
            self.view, hints_only=self.hides_answer, offensive=settings.offensive, numbered=settings.colour_blind
        )

    @property
    def one_word(self) -> Entry | None:
        """The word that a button or key acts on: the only one selected, or else the only one of the answer drawn."""
        if self.picked:
            return self.picked[0] if len(self.picked) == 1 else None
        return None if self.hides_answer else self.display.lone

    def open(self, state: State, page: Page | None = None, as_it_was: bool = False) -> None:
        state, note = (state, "") if as_it_was else self.preferences.applied_to(state)
        self.document.open(state, page)
        self._show_another(note, as_it_was)

    def swap(self, name: str, state: State) -> None:
        """Put another reading or game in the open puzzle's place. It still saves to the same file."""
        if self.state and self.state.game is state.game:
            state = state.in_language(self.state.language)
        state, note = self.preferences.applied_to(state)
        self.document.edit(name, state)
        self._show_another(note)

    def amend(self, state: State) -> None:
        """Add what was known of the puzzle from before. Undo does not take that away."""
        before = self.state
        self.document.amend(state)
        self._follow(before, state)

    def attend(self) -> None:
        """The player has done something with the puzzle, so it is one that they want kept."""
        if (page := self.document.page) and page.unattended:
            page.unattended = False
            self.display_changed.emit()

    def play(self) -> None:
        """Hiding spoils nothing, so a player who had yet to choose is not asked again."""
        self._own_reveal, self._correcting = HINTS, False
        self._change_screen()
        if self._usual_reveal == ASK:
            self.preferences.set(reveal=HINTS)

    def correct_letters(self) -> None:
        self._correcting = True
        self._change_screen()

    def show_answer(self) -> None:
        """Of this puzzle alone."""
        self._own_reveal = EVERYTHING
        self._change_screen()

    def go_home(self, at_home: bool = True) -> None:
        self._at_home = at_home
        self.noticed.emit(None)
        self.display_changed.emit()

    def edit(
        self,
        name: str,
        change: Callable[[State], State],
        typing: bool = False,
        merge: bool = False,
        same_board: bool = False,
    ) -> bool:
        """Make an undoable change. One that is refused is explained, and leaves the puzzle as it was.

        With `same_board` it stays this board however many tiles change, as they do when a turn is played.
        """
        if (before := self.state) is None:
            return False
        try:
            after = change(before)
            after = replace(after, before_typing=None) if same_board else after_edit(before, after)
        except InputError as error:
            self.complain(error)
            self.display_changed.emit()
            return False
        if after != before:
            self.document.edit(name, after, merge)
            self._follow(before, after, typing)
            if (old := after.typed_over) and old is not before.typed_over and old != old.without_progress():
                self.tell("This is another board, so it starts with no progress. Undo brings the last one back.")
        return True

    def set_tile(self, cell: Cell, text: str, merge: bool = False) -> bool:
        def typed(state: State) -> State:
            after = state.with_tile(cell, text, self.solution)
            if state.game.play.is_sealed(state.puzzle) and not state.game.play.is_sealed(after.puzzle):
                raise InputError("This board came with its own answer, so its letters cannot be changed.")
            return after

        return self.edit("Typing", typed, typing=True, merge=merge)

    def set_values(self, name: str, values: Json, typing: bool = False) -> None:
        self.edit(name, lambda state: state.with_values(values), typing, merge=typing)

    def set_language(self, language: Language) -> None:
        if (state := self.state) is not None:
            self.preferences.remember_language(state.game.name, language)
            self.edit("Change of language", lambda state: state.in_language(language), same_board=True)

    def make(self, move: Move) -> None:
        self.edit(move.name, lambda state: state.with_puzzle(move.puzzle), same_board=True)

    def correct(self, corrections: Sequence[Correction]) -> None:
        """Take the solver's letters. It has solved them already, and what the player did meanwhile is kept."""
        if (state := self.state) is None:
            return
        corrected = state.with_tiles({each.cell: each.better for each in corrections})

        def take_back() -> None:
            if self.state is corrected:
                self.undo()
            else:  # Undo would take back a later guess or hint instead
                self.edit("Typing", lambda later: later.with_tiles({each.cell: each.read for each in corrections}))

        self.document.edit("Correction", corrected, by_player=False)
        self.moves_outdated.emit()
        self.noticed.emit(Notice(" ".join(map(str, corrections)), offer=("Undo", take_back)))

    def undo(self) -> None:
        self._travel(self.document.steps.undo)

    def redo(self) -> None:
        self._travel(self.document.steps.redo)

    def show_solution(self, solution: object, settled: bool) -> None:
        self.solution, self.settled = solution, settled
        self._redisplay()

    def look(self, **changes: Any) -> None:
        self.view = replace(self.view, **changes)
        self._redisplay()

    def step_alternative(self, step: int) -> None:
        if 0 <= self.view.alternative + step < self.display.alternatives:
            self.picked = ()
            self.look(alternative=self.view.alternative + step)

    def select(self, cell: Cell | None) -> None:
        self.cell = cell
        self.selection_changed.emit()

    def pick(self, entries: Sequence[Entry]) -> None:
        self.picked = tuple(entries)
        self.selection_changed.emit()

    def point_at(self, entry: Entry | None) -> None:
        if entry is not self.pointed:
            self.pointed = entry
            self.selection_changed.emit()

    def tell(self, text: str) -> None:
        self.noticed.emit(Notice(text))

    def complain(self, error: InputError) -> None:
        self.noticed.emit(Notice(str(error), is_error=True))

    def _travel(self, step: Callable[[], None]) -> None:
        before, page = self.state, self.document.page
        step()
        if before is None or (state := self.state) is None:
            return
        other_reading = state.picture is not before.picture or state.spots is not before.spots
        if page is not self.document.page or state.game is not before.game or other_reading:
            self._show_another(as_it_was=True)
        elif state.cut_off != before.cut_off:
            self._start_afresh()
        else:
            self._follow(before, state)

    @property
    def _lacks_letters(self) -> bool:
        return bool(self.state and self.state.lacks and not self.display.result)

    def _change_screen(self) -> None:
        self.attend()
        self.view, self.picked, self._at_home = replace(self.view, alternative=0), (), False
        self.noticed.emit(None)
        self._redisplay()

    def _follow(self, before: State | None, after: State, typing: bool = False) -> None:
        """Where only the progress steers the solver anew, the last answer stays on show until the next comes."""
        if before is None or before.puzzle != after.puzzle:
            self._start_afresh(typing)
        elif before.as_played == after.as_played:
            self._redisplay()
        else:
            self.settled, self.view = False, replace(self.view, alternative=0)
            self.noticed.emit(None)
            self._redisplay()
            self.moves_outdated.emit()
            self.words_changed.emit()

    def _show_another(self, note: str = "", as_it_was: bool = False) -> None:
        self._own_reveal, self._correcting, self._at_home = "", False, False
        self.replaced.emit(as_it_was)
        self.view, self.cell, self._colours = View(), None, {}
        self._start_afresh()
        self.opened.emit()
        if note:
            self.tell(note)

    def _start_afresh(self, typing: bool = False) -> None:
        self.solution, self.settled, self.picked = None, False, ()
        self.view = replace(self.view, alternative=0)
        self.noticed.emit(None)
        self._redisplay()
        self.moves_outdated.emit()
        self.puzzle_changed.emit(typing)

    def _follow_preferences(self) -> None:
        if self._usual_reveal != self.preferences.settings.reveal:  # it is for the next puzzle, so it spoils nothing
            self._own_reveal = self.reveal if self.state else ""
            self._usual_reveal = self.preferences.settings.reveal
        if self._common_only != self.preferences.settings.common_only:
            self._common_only = self.preferences.settings.common_only
            self.words_changed.emit()
        self._redisplay()

    def _redisplay(self) -> None:
        if (state := self.state) is not None:
            self.display, colours = with_kept_colours(shown(state, self.solution, self.full_view), self._colours)
            self._colours = colours if self.settled else self._colours
            self._correcting |= self._lacks_letters
            if self.display.result or (self.display.hidden and self.settled and self.solution is not None):
                self.document.amend(with_day_finished(state, self.display))
        words = {entry.word for entry in self.picked if entry.word}
        still_there = {entry.word: entry for entry in reversed(self.display.entries) if entry.word in words}
        self.picked, self.pointed = tuple(reversed(still_there.values())), None
        if self.cell not in self.display.tiles and self.display.tiles:
            self.cell = None
        self.display_changed.emit()
        self.selection_changed.emit()

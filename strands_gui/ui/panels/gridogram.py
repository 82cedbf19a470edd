"""Gridogram: make a grid, build one by hand, play it or crack one."""

import html
import re
from functools import partial

from PySide6.QtCore import Qt

from strands_gui.core.languages import Language
from strands_gui.games.gridogram import modes
from strands_gui.games.gridogram.puzzle import BY_HAND, CRACK, MAKE, MAX_SEED, PLAY, GridogramPuzzle, MadeGrid, Solution
from strands_gui.games.gridogram.sizes import LONGEST_SIDE
from strands_gui.render.styles import Style
from strands_gui.session.state import State
from strands_gui.ui.panels.base import Panel, Services, SizeFields
from strands_gui.ui.widgets.controls import (
    button,
    check_box,
    choice_box,
    column,
    holder,
    label,
    line_edit,
    row,
    set_quietly,
    show_text,
)
from strands_gui.ui.widgets.notice import Notice

_MODES = {MAKE: "Make the smallest grid", BY_HAND: "Make one by hand", PLAY: "Play it", CRACK: "Solve someone else’s"}


class GridogramPanel(Panel[GridogramPuzzle, Solution]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        change = self.controller.set_values
        self.mode = choice_box("What to do", _MODES, self._change_mode)
        self.quote = line_edit("Quote", "The quote to hide", lambda text: change("Quote", {"quote": text}, typing=True))
        self.lengths = line_edit("Word lengths", "Word lengths, such as 4 9 6 4", self._change_lengths)
        self.size = SizeFields(self.controller, 1, LONGEST_SIDE)
        self.fill = check_box("Fill the spare cells", lambda on: change("Filling", {"fill_blanks": on}))
        self.another = button("Another grid", self._reseed)
        self.finish = button("Finish it for me", self._finish, primary=True)
        self.clear = button("Clear", self._clear)
        self.progress = label(name="The quote so far")
        self.progress.setTextFormat(Qt.TextFormat.RichText)
        self.why = button("Why no smaller?", self._explain)
        self.export_puzzle = button("Printable sheet…", partial(services.sharing.export, Style.PRINTABLE))
        self.share = button("Send to a friend…", services.sharing.send_open_puzzle)
        self.alphabetical = check_box("Blanks in alphabetical order", lambda on: self.controller.look(alphabetical=on))
        self._made = holder(column(self.why, row(self.export_puzzle, self.share)))
        self._handwork = holder(row(self.clear, self.finish))
        fields = column(self.mode, self.quote, self.lengths, self.size, self.fill, self.another, self._handwork)
        self.lay_out(fields, column(self.progress, self.alphabetical, self._made))

    def refresh(self, state: State[GridogramPuzzle, Solution]) -> None:
        puzzle, mode, made = state.puzzle, state.puzzle.activity, self._made_grid()
        self.mode.setCurrentIndex(self.mode.findData(mode))
        set_quietly(self.quote, "" if puzzle.sealed else puzzle.quote)
        self.alphabetical.setChecked(self.controller.view.alphabetical)
        if tuple(_numbers(self.lengths.text())) != puzzle.lengths:
            set_quietly(self.lengths, " ".join(map(str, puzzle.lengths)))
        self.size.show_size(puzzle.rows)
        self.fill.setChecked(puzzle.fill_blanks)
        shown_in = {
            self.quote: (MAKE, BY_HAND),
            self.lengths: (CRACK,),
            self.size: (BY_HAND, CRACK) if state.picture is None else (),
            self.fill: (MAKE,),
            self.another: (MAKE,),
            self._handwork: (BY_HAND,),
            self.alphabetical: (PLAY,),
            self._made: (MAKE, BY_HAND) if made and made.rows else (),
        }
        for control, its_modes in shown_in.items():
            control.setVisible(mode in its_modes)
        if mode == BY_HAND:
            show_text(self.progress, _underlined(puzzle.quote, made, puzzle.language))
        else:
            blanks = html.escape(self.controller.display.title).replace("   ", " &nbsp; ").replace("\u202f", "&nbsp;")
            show_text(self.progress, f"<big>{blanks}</big>" if mode == PLAY else "")

    def _made_grid(self) -> MadeGrid | None:
        return self.solution if isinstance(self.solution, MadeGrid) else None

    def _change_mode(self, mode: str) -> None:
        if self.state.puzzle.sealed and mode in (MAKE, BY_HAND):
            self.refresh(self.state)  # puts the choice back
            offer = "Show the quote", partial(self._enter_mode, mode)
            self.controller.noticed.emit(Notice("Making a grid shows the quote that your friend hid.", offer=offer))
        else:
            self._enter_mode(mode)

    def _enter_mode(self, mode: str) -> None:
        """What was found in one mode means nothing in another."""
        if (state := self.controller.state) and mode != self.state.puzzle.activity:
            changed = state.with_puzzle(modes.in_mode(self.state.puzzle, self.solution, mode))
            self.controller.swap("Change of mode", changed.without_progress())

    def _clear(self) -> None:
        self.edit("Clearing", lambda puzzle: modes.cleared(puzzle, self.solution))

    def _finish(self) -> None:
        self.services.solving.attempt("Finishing the grid…", partial(modes.finished, self.state.puzzle))

    def _change_lengths(self, text: str) -> None:
        self.controller.set_values("Lengths", {"lengths": _numbers(text), "pinned": None}, typing=True)

    def _reseed(self) -> None:
        self.controller.set_values("Another grid", {"seed": (self.state.puzzle.seed + 1) % MAX_SEED})

    def _explain(self) -> None:
        from strands_gui.ui.panels.gridogram_graph import LetterGraphDialog

        if made := self._made_grid():
            selected = next((entry.word for entry in self.controller.picked), "")
            LetterGraphDialog(self.services.window, made.bound, self.state.puzzle, selected).open()


def _numbers(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]+", text)]


def _underlined(quote: str, made: MadeGrid | None, language: Language) -> str:
    """The quote as markup, with the words that can be traced underlined."""
    traced = made.paths if made else {}
    pieces = re.split(r"([^\W\d_]+(?:['’ʼ][^\W\d_]+)*)", quote)
    marked = (f"<u><b>{html.escape(p)}</b></u>" if language.word(p) in traced else html.escape(p) for p in pieces)
    return f"<big>{''.join(marked)}</big>" if quote else ""

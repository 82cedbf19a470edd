"""Boggle as the app sees it: formats, edits and the way to the solver."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Cell, Rows, Trail
from strands_gui.core.job import Job, Options
from strands_gui.core.picture import Edge
from strands_gui.games.base import GridGame, Json, Move, Traced
from strands_gui.games.boggle import edits, formats
from strands_gui.games.boggle.display import display
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution
from strands_gui.games.boggle.rules import RULES, TRAY_RULES, list_name, rules_for
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag
from strands_gui.games.handout import Handout
from strands_gui.games.lines import padded
from strands_gui.games.rows import folded, parse_rows

LAST_RULES = "boggle rules"  # among the remembered choices
_BARE_QU = re.compile(r"(?i)qu(?![^\[\]]{0,9}\])")  # one that is not inside a tile's brackets


class Boggle(GridGame[BogglePuzzle, BoggleSolution]):
    name = "boggle"
    title = "Boggle"
    example = "SLAT/[QU]IEN/ORTA/DEMS"
    typing_help = "Rows on lines or between slashes. Put a longer tile in brackets, a dot for a hole and ? for a blank."
    telling_keys = ("rules", "values", "bonuses", "players")
    flags = (
        Flag("--rules", "rules", "default told from the picture, or by the board's size", "R", choices=tuple(RULES)),
        Flag(
            "--player",
            "players",
            "a list to score; may be repeated",
            "'NAME: WORDS'",
            formats.player_from_text,
            repeated=True,
        ),
        Flag("--timed", "timed", "list the words in the order that earns most for the swiping"),
    )
    progress_keys = ("players",)
    usual_sizes = ((4, 4), (5, 5), (6, 6))
    single_letters = False
    allows_unknown = True
    typed_marks = "." + UNKNOWN
    keys_tied_to_cells = ("values", "bonuses")

    def parse(self, text: str) -> BogglePuzzle:
        """QU is one die where that, and not two, makes a tray."""
        if (joined := _BARE_QU.sub("[QU]", text)) != text and not self._is_a_tray(text) and self._is_a_tray(joined):
            text = joined
        return self.from_json({"rows": self._rows(text)})

    def _rows(self, text: str) -> Rows:
        return folded(parse_rows(text, self.usual_sizes, self.title), self.usual_sizes)

    def _is_a_tray(self, text: str) -> bool:
        with suppress(InputError):
            return (len(rows := self._rows(text)), len(rows[0])) in self.usual_sizes
        return False

    def from_json(self, data: Json) -> BogglePuzzle:
        return formats.puzzle_from(data)

    def to_json(self, puzzle: BogglePuzzle) -> Json:
        return formats.puzzle_json(puzzle)

    def solution_json(self, solution: BoggleSolution) -> Json:
        return formats.solution_json(solution)

    def as_last_time(self, puzzle: BogglePuzzle, choices: Mapping[str, str]) -> Move[BogglePuzzle] | None:
        if puzzle.rules or not puzzle.app_unknown or (rules := RULES.get(choices.get(LAST_RULES, ""))) is None:
            return None
        note = f"The picture does not show which app this is, so it has the {rules.title} rules that you chose last."
        return Move(note, replace(puzzle, rules=rules.name))

    def on_equal_terms(self, earlier: BogglePuzzle, later: BogglePuzzle) -> tuple[BogglePuzzle, BogglePuzzle]:
        """The rules say whether a tile shows a value."""
        rules = later.rules or earlier.rules
        return replace(earlier, rules=rules), replace(later, rules=rules)

    @property
    def word_lists(self) -> dict[str, str]:
        return {list_name(rules): self.title if rules in TRAY_RULES else rules.title for rules in RULES.values()}

    def list_name(self, puzzle: BogglePuzzle) -> str:
        return list_name(rules_for(puzzle))

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.boggle.solver import warm_up

        warm_up(options)

    def solve(self, puzzle: BogglePuzzle, options: Options, job: Job) -> BoggleSolution:
        from strands_gui.games.boggle.solver import solve

        return solve(puzzle, options, job)

    def display(self, puzzle: BogglePuzzle, solution: BoggleSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def handout(self, puzzle: BogglePuzzle, shown: Display) -> Handout:
        task = "Trace words through touching letters, using none twice in a word."
        return replace(super().handout(puzzle, shown), task=task)

    def lacks(self, puzzle: BogglePuzzle) -> str | None:
        return None if any(map(any, puzzle.rows)) else "Type the letters. An empty cell is a hole."

    def with_tile(self, puzzle: BogglePuzzle, solution: BoggleSolution | None, cell: Cell, text: str) -> BogglePuzzle:
        return edits.with_typed_tile(puzzle, cell, text)

    def with_line(self, puzzle: BogglePuzzle, edge: Edge) -> BogglePuzzle:
        values, bonuses = padded(puzzle.values, edge, 0), padded(puzzle.bonuses, edge, "")
        return replace(super().with_line(puzzle, edge), values=values, bonuses=bonuses)

    def joins(self, puzzle: BogglePuzzle, letters: str) -> bool:
        return letters == "QU" and rules_for(puzzle) in TRAY_RULES

    def cell_moves(self, puzzle: BogglePuzzle, cell: Cell) -> list[Move[BogglePuzzle]]:
        return edits.bonus_moves(puzzle, cell)

    def check(self, puzzle: BogglePuzzle, text: str, options: Options) -> Traced[BogglePuzzle]:
        from strands_gui.games.boggle.checking import check_words

        return check_words(puzzle, text, options)

    def trace(
        self, puzzle: BogglePuzzle, solution: BoggleSolution | None, cells: Trail, options: Options
    ) -> Traced[BogglePuzzle]:
        from strands_gui.games.boggle.checking import check_trail

        return check_trail(puzzle, cells, options)

"""Boggle as the app sees it: formats, edits and the way to the solver."""

from itertools import product

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import Trail
from strands_gui.core.job import Job, Options
from strands_gui.games import fields
from strands_gui.games.base import GridGame, Json, Traced
from strands_gui.games.boggle.display import display
from strands_gui.games.boggle.puzzle import MAX_CELLS, RULE_NAMES, BogglePuzzle, BoggleSolution
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag
from strands_gui.games.rows import folded, parse_rows

_MOST_SPELLINGS = 16  # of a trace over either-or tiles


class _Form(Struct):
    rows: fields.TypedRows
    rules: fields.Text = ""


class Boggle(GridGame[BogglePuzzle, BoggleSolution]):
    name = "boggle"
    title = "Boggle"
    example = "SLAT/[QU]IEN/ORTA/DEMS"
    typing_help = "Rows on lines or between slashes. Put a longer tile in brackets, and a dot for a hole."
    telling_keys = ("rules",)
    flags = (Flag("--rules", "rules", "default by the board's size", "R", choices=RULE_NAMES),)
    usual_sizes = ((4, 4), (5, 5), (6, 6))
    single_letters = False

    def parse(self, text: str) -> BogglePuzzle:
        return self.from_json({"rows": folded(parse_rows(text, self.usual_sizes, self.title), self.usual_sizes)})

    def from_json(self, data: Json) -> BogglePuzzle:
        form = checked(data, _Form)
        rows = fields.rows_of(form.rows, allow_unknown=self.allows_unknown)
        if (size := len(rows) * len(rows[0])) > MAX_CELLS:
            raise InputError(f"This board has {size:,} cells and the limit is {MAX_CELLS:,}. Use a smaller board.")
        rules = fields.line_of(form.rules).lower() or None
        if rules not in (None, *RULE_NAMES):
            raise WrongValueError("rules", f"one of {', '.join(RULE_NAMES)}")
        return BogglePuzzle(rows, rules)

    def to_json(self, puzzle: BogglePuzzle) -> Json:
        return {"rows": puzzle.rows, "rules": puzzle.rules}

    def solution_json(self, solution: BoggleSolution) -> Json:
        words = [word._asdict() for word in solution.words]
        return {"words": words, "score": solution.score, "rules": solution.rules, "complete": solution.complete}

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.boggle.solver import warm_up

        warm_up(options)

    def solve(self, puzzle: BogglePuzzle, options: Options, job: Job) -> BoggleSolution:
        from strands_gui.games.boggle.solver import solve

        return solve(puzzle, options, job)

    def display(self, puzzle: BogglePuzzle, solution: BoggleSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def lacks(self, puzzle: BogglePuzzle) -> str | None:
        return None if any(map(any, puzzle.rows)) else "Type the letters. An empty cell is a hole."

    def check(self, puzzle: BogglePuzzle, word: str, options: Options) -> Traced[BogglePuzzle]:
        from strands_gui.games.boggle.solver import check_word

        valid, verdict = check_word(puzzle, word, options)
        return Traced(verdict, valid.word if valid else "")

    def trace(
        self, puzzle: BogglePuzzle, solution: BoggleSolution | None, cells: Trail, options: Options
    ) -> Traced[BogglePuzzle]:
        spellings = product(*(puzzle.rows[r][c].strip("-").split("/") for r, c in cells))
        verdicts = [
            self.check(puzzle, "".join(parts), options)
            for parts, _ in zip(spellings, range(_MOST_SPELLINGS), strict=False)
        ]
        return next((verdict for verdict in verdicts if verdict.word), verdicts[0])

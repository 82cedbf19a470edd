"""Boggle as the app sees it: its formats, its parts and the way to the solver."""

import re
from contextlib import suppress

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows
from strands_gui.core.job import Job, Options
from strands_gui.games.base import Game
from strands_gui.games.boggle import formats
from strands_gui.games.boggle.display import display
from strands_gui.games.boggle.edits import BoggleEditing
from strands_gui.games.boggle.maker import BoggleMaker
from strands_gui.games.boggle.parts import BoggleBoard, BoggleDoubts, BoggleMemory, BogglePage
from strands_gui.games.boggle.play import BogglePlay
from strands_gui.games.boggle.puzzle import USUAL_SIZES, BogglePuzzle, BoggleSolution
from strands_gui.games.boggle.rules import RULES
from strands_gui.games.boggle.totals import by_length_from_text
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.rows import folded, format_rows, parse_rows
from strands_gui.games.types import Json

_BARE_QU = re.compile(r"(?i)qu(?![^\[\]]{0,9}\])")  # one that is not inside a tile's brackets


class Boggle(Game[BogglePuzzle, BoggleSolution]):
    name = "boggle"
    title = "Boggle"
    example = "SLAT/[QU]IEN/ORTA/DEMS"
    typing_help = "Rows on lines or between slashes. Put a longer tile in brackets, a dot for a hole and ? for a blank."
    telling_keys = ("rules", "values", "bonuses", "players")
    flags = (
        Flag(
            "--rules",
            "rules",
            "default told from the picture, or by the board's size",
            "R",
            choices=tuple(RULES),
            label="Rules",
        ),
        Flag(
            "--player",
            "players",
            "a list to score; may be repeated",
            "'NAME: WORDS'",
            formats.player_from_text,
            repeated=True,
        ),
        Flag("--allow", "allowed", "a word that the table lets count; may be repeated", "WORD", repeated=True),
        Flag("--timed", "timed", "list the words in the order that earns most for the swiping"),
        Flag("--words", "word_count", "Squaredle's number of required words", "N", at_least(1)),
        Flag(
            "--by-length", "by_length", "Squaredle's required words of each length", "4:N,5:N...", by_length_from_text
        ),
    )
    board, editing, play, memory, doubts = BoggleBoard(), BoggleEditing(), BogglePlay(), BoggleMemory(), BoggleDoubts()
    maker, page = BoggleMaker(), BogglePage()

    def parse(self, text: str) -> BogglePuzzle:
        """QU is one die where that, and not two, makes a tray."""
        if (joined := _BARE_QU.sub("[QU]", text)) != text and not self._is_a_tray(text) and self._is_a_tray(joined):
            text = joined
        return self.from_json({"rows": self._rows(text)})

    def _rows(self, text: str) -> Rows:
        return folded(parse_rows(text, USUAL_SIZES, self.title), USUAL_SIZES)

    def _is_a_tray(self, text: str) -> bool:
        with suppress(InputError):
            return (len(rows := self._rows(text)), len(rows[0])) in USUAL_SIZES
        return False

    def to_text(self, puzzle: BogglePuzzle) -> str:
        return format_rows(puzzle.rows)

    def from_json(self, data: Json) -> BogglePuzzle:
        return formats.puzzle_from(data)

    def to_json(self, puzzle: BogglePuzzle) -> Json:
        return formats.puzzle_json(puzzle)

    def solution_json(self, solution: BoggleSolution) -> Json:
        return formats.solution_json(solution)

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.boggle.solver import warm_up

        warm_up(options)

    def solve(self, puzzle: BogglePuzzle, options: Options, job: Job) -> BoggleSolution:
        from strands_gui.games.boggle.solver import solve

        return solve(puzzle, options, job)

    def display(self, puzzle: BogglePuzzle, solution: BoggleSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

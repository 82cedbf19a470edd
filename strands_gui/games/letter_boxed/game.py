"""Letter Boxed as the app sees it: its formats, its parts and the way to the solver."""

import re
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.job import Job, Options
from strands_gui.core.text import content_lines, shortened
from strands_gui.games import fields
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View, counted
from strands_gui.games.letter_boxed.display import display
from strands_gui.games.letter_boxed.maker import BoxMaker
from strands_gui.games.letter_boxed.parts import BoxBoard, BoxEditing, BoxMemory
from strands_gui.games.letter_boxed.play import BoxPlay
from strands_gui.games.letter_boxed.puzzle import CELLS, SIDE_LENGTH, SIDE_NAMES, BoxPuzzle, BoxSolution, sides_of
from strands_gui.games.loose_letters import check_different, letter_lines, letters_in
from strands_gui.games.types import Json

_SIDE_NAME = re.compile(rf"(?i)\b({'|'.join(SIDE_NAMES)})(?: side)? *:")
_REMEDY = "Give four sides of three letters, such as ABC/DEF/GHI/JKL."


class _Form(Struct):
    sides: Annotated[
        fields.Text | list[fields.Text | list[fields.Text]], Meta(description="four strings of three letters")
    ]


class LetterBoxed(Game[BoxPuzzle, BoxSolution]):
    name = "letter-boxed"
    title = "Letter Boxed"
    example = "WKN/OBA/REH/CUT"
    typing_help = "The top, right, bottom and left sides, three letters each."
    telling_keys = ("sides",)
    board, editing, play, memory = BoxBoard(), BoxEditing(), BoxPlay(), BoxMemory()
    maker = BoxMaker()

    def parse(self, text: str) -> BoxPuzzle:
        return self.from_json({"sides": text})

    def to_text(self, puzzle: BoxPuzzle) -> str:
        return "/".join(puzzle.sides)

    def from_json(self, data: Json) -> BoxPuzzle:
        form = checked(data, _Form)
        typed = _typed_sides(form.sides, self.title) if isinstance(form.sides, str) else list(map("".join, form.sides))
        sides = tuple(map(letters_in, typed))
        _check_sides(sides)
        return BoxPuzzle(sides)

    def to_json(self, puzzle: BoxPuzzle) -> Json:
        return {"sides": puzzle.sides}

    def solution_json(self, solution: BoxSolution) -> Json:
        return {"chains": [chain.words for chain in solution.chains]}

    def warm_up(self, options: Options) -> None:
        from strands_gui.words.anagrams.letter_sets import letter_sets
        from strands_gui.words.lists.play import vocabulary

        letter_sets(vocabulary(options))

    def solve(self, puzzle: BoxPuzzle, options: Options, job: Job) -> BoxSolution:
        from strands_gui.games.letter_boxed.solver import solve

        if UNKNOWN in puzzle.letters:
            raise InputError("A letter of the box is missing. Put a letter in place of the question mark.")
        if lack := self.editing.lacks(puzzle):
            raise InputError(lack)
        return solve(puzzle, options, job)

    def display(self, puzzle: BoxPuzzle, solution: BoxSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)


def _typed_sides(text: str, title: str) -> list[str]:
    """A side to a line, or between the strongest dividers that there are. Twelve letters in a row are cut into four."""
    lines = letter_lines(text, title)
    _, *parts = _SIDE_NAME.split("\n".join(content_lines(text)))
    if sorted(names := [name.lower() for name in parts[::2]]) == sorted(SIDE_NAMES):
        return ["".join(letter_lines(parts[2 * names.index(side) + 1], title)) for side in SIDE_NAMES]
    letters = letters_in("".join(lines))
    splits = [lines, *(re.split(divider, " ".join(lines)) for divider in ("[/|;]", "[-–—]", ",", r"\s+"))]
    for sides in ([side for side in split if letters_in(side)] for split in splits):
        if 1 < len(sides) < len(letters):
            return sides
    if len(letters) != len(CELLS):
        raise InputError(
            f"“{shortened(letters)}” has {counted(len(letters), 'letter')}, and a box has twelve. {_REMEDY}"
        )
    return list(sides_of(letters))


def _check_sides(sides: Sequence[str]) -> None:
    if len(sides) != len(SIDE_NAMES):
        raise InputError(f"This box has {counted(len(sides), 'side')}. {_REMEDY}")
    for name, side in zip(SIDE_NAMES, sides, strict=True):
        if len(side) != SIDE_LENGTH:
            raise InputError(f"The {name} side, “{shortened(side)}”, has {counted(len(side), 'letter')}. {_REMEDY}")
    check_different("".join(sides))

"""Letter Boxed as the app sees it: formats, edits and the way to the solver."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import UNKNOWN, Cell, Trail, spell
from strands_gui.core.job import Job, Options
from strands_gui.core.spot import Spot
from strands_gui.core.text import content_lines, shortened
from strands_gui.games import fields
from strands_gui.games.base import Game, Json, Move, Traced
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.flags import BAN, LOCK
from strands_gui.games.handout import Handout
from strands_gui.games.letter_boxed.display import HALF_BOX, STEP, display
from strands_gui.games.letter_boxed.puzzle import (
    CELLS,
    DOT_DISTANCE,
    INWARD,
    SIDE_LENGTH,
    SIDE_NAMES,
    BoxPuzzle,
    BoxSolution,
    sides_of,
)
from strands_gui.games.loose_letters import check_different, letter_lines, letters_in, with_letter

_SIDE_NAME = re.compile(rf"(?i)\b({'|'.join(SIDE_NAMES)})(?: side)? *:")
_REMEDY = "Give four sides of three letters, such as ABC/DEF/GHI/JKL."


class _Form(Struct):
    sides: Annotated[
        fields.Text | list[fields.Text | list[fields.Text]], Meta(description="four strings of three letters")
    ]
    locked: fields.Words = ()
    banned: fields.Words = ()


class LetterBoxed(Game[BoxPuzzle, BoxSolution]):
    name = "letter-boxed"
    title = "Letter Boxed"
    example = "WKN/OBA/REH/CUT"
    typing_help = "The top, right, bottom and left sides, three letters each."
    telling_keys = ("sides",)
    flags = (LOCK, BAN)
    boxed_tiles = False

    def blank(self) -> BoxPuzzle:
        return BoxPuzzle((UNKNOWN * SIDE_LENGTH,) * len(SIDE_NAMES))

    def parse(self, text: str) -> BoxPuzzle:
        return self.from_json({"sides": text})

    def to_text(self, puzzle: BoxPuzzle) -> str:
        return "/".join(puzzle.sides)

    def from_json(self, data: Json) -> BoxPuzzle:
        form = checked(data, _Form)
        typed = _typed_sides(form.sides, self.title) if isinstance(form.sides, str) else list(map("".join, form.sides))
        sides = tuple(map(letters_in, typed))
        _check_sides(sides)
        return BoxPuzzle(sides, fields.words_of(form.locked, "locked"), fields.words_of(form.banned, "banned"))

    def to_json(self, puzzle: BoxPuzzle) -> Json:
        return {"sides": puzzle.sides, "locked": puzzle.played, "banned": puzzle.banned}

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
        if lack := self.lacks(puzzle):
            raise InputError(lack)
        return solve(puzzle, options, job)

    def display(self, puzzle: BoxPuzzle, solution: BoxSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def handout(self, puzzle: BoxPuzzle, shown: Display) -> Handout:
        task = "Use every letter, never two in a row from one side.\nEach word starts with the end of the last."
        return replace(super().handout(puzzle, shown), task=task)

    def lacks(self, puzzle: BoxPuzzle) -> str | None:
        if UNKNOWN in puzzle.letters:
            return "Type the twelve letters, a side to a row."
        return (rule := puzzle.broken_chain()) and f"{rule} Correct the words played."

    def with_tile(self, puzzle: BoxPuzzle, solution: BoxSolution | None, cell: Cell, text: str) -> BoxPuzzle:
        return replace(puzzle, sides=sides_of(with_letter(puzzle.letters, CELLS.index(cell), text)))

    def word_moves(self, puzzle: BoxPuzzle, entry: Entry) -> list[Move[BoxPuzzle]]:
        word = entry.word
        if word in puzzle.played:
            return [Move(f"Take {word} back", replace(puzzle, played=puzzle.played[: puzzle.played.index(word)]))]
        refusal = Move(f"Mark {word} as refused", replace(puzzle, banned=(*puzzle.banned, word)))
        return [_playing(puzzle, word), refusal] if entry.number == 1 else [refusal]

    def can_follow(self, last: Cell, cell: Cell) -> bool:
        return last[0] != cell[0]

    def trace(
        self, puzzle: BoxPuzzle, solution: BoxSolution | None, cells: Trail, options: Options
    ) -> Traced[BoxPuzzle]:
        from strands_gui.words.lists.play import vocabulary

        word = spell(tuple(map(tuple, puzzle.sides)), cells)
        if rule := puzzle.broken_rule(word, *puzzle.played[-1:]):
            return Traced(rule)
        if word not in vocabulary(options):
            return Traced(f"{word} is not in the word list.")
        return Traced(f"{word} is a word.", word, None if word in puzzle.played else _playing(puzzle, word))

    def cell_name(self, cell: Cell) -> str:
        return f"letter {cell[1] + 1} of the {SIDE_NAMES[cell[0]]} side"

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        def spot(side: int, place: int) -> Spot:
            x, y = (-inward * (HALF_BOX + DOT_DISTANCE) or (place - 1) * STEP for inward in INWARD[side])
            return Spot.upright(x, y, 1)

        return {cell: spot(*cell) for cell in CELLS}


def _playing(puzzle: BoxPuzzle, word: str) -> Move[BoxPuzzle]:
    return Move(f"Play {word}", replace(puzzle, played=(*puzzle.played, word)))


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

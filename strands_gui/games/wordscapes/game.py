"""Wordscapes as the app sees it: formats, edits and the way to the solver."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import UNKNOWN, Cell, Trail
from strands_gui.core.job import Job, Options
from strands_gui.core.spot import Spot
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.base import Game, Json, Move, Traced
from strands_gui.games.display import Display, Entry, View
from strands_gui.games.flags import BAN, LOCK
from strands_gui.games.handout import Handout
from strands_gui.games.wordscapes.display import display
from strands_gui.games.wordscapes.puzzle import (
    GAP,
    MAX_LETTERS,
    MAX_SIDE,
    SHORTEST_WORD,
    SQUARE,
    WHEEL_ROW,
    WordscapesPuzzle,
    WordscapesSolution,
)
from strands_gui.games.wordscapes.text import draws_a_crossword, is_a_wheel, typed_level, wheel_letters
from strands_gui.games.wordscapes.typed_rows import crossword_rows

_CROSSWORD = "rows of # for a square, a dot for a gap, and letters"


class _Form(Struct):
    letters: fields.Text = ""
    layout: Annotated[tuple[str, ...], Meta(description=_CROSSWORD)] = ()
    filled: Annotated[tuple[str, ...], Meta(description=_CROSSWORD)] = ()
    locked: fields.Words = ()
    banned: fields.Words = ()


class Wordscapes(Game[WordscapesPuzzle, WordscapesSolution]):
    name = "wordscapes"
    title = "Wordscapes"
    example = "PLANET\n######.\n#..#...\n#..####\n#..#..#\n###...#"
    typing_help = "The wheel’s letters. Below them you may add the crossword: # for a square, a dot for a gap."
    telling_keys = ("layout",)
    progress_keys = ("filled", "locked", "banned")
    flags = (LOCK, BAN)
    typed_marks = GAP + SQUARE

    def blank(self) -> WordscapesPuzzle:
        return WordscapesPuzzle(UNKNOWN * 6)

    def parse(self, text: str) -> WordscapesPuzzle:
        level = typed_level(text)
        return self.from_json({"letters": level.wheel, "layout": level.layout})

    def claims(self, text: str) -> bool:
        return draws_a_crossword(text)

    def doubts_about(self, text: str, puzzle: WordscapesPuzzle) -> tuple[str, ...]:
        return typed_level(text).doubts

    def to_text(self, puzzle: WordscapesPuzzle) -> str:
        return "\n".join((puzzle.letters, *puzzle.layout))

    def known_as(self, puzzle: WordscapesPuzzle) -> str:
        """The game shuffles the wheel and fills the squares."""
        return "\n".join(("".join(sorted(puzzle.letters)), *_emptied(puzzle.layout)))

    def letters(self, puzzle: WordscapesPuzzle) -> dict[Cell, str]:
        return {(WHEEL_ROW, place): letter for place, letter in enumerate(puzzle.letters)}

    def from_json(self, data: Json) -> WordscapesPuzzle:
        form = checked(data, _Form)
        letters = wheel_letters(fields.line_of(form.letters))
        if not is_a_wheel(letters):
            raise InputError(f"“{shortened(letters)}” is not a wheel. Give 3 to {MAX_LETTERS} letters from A to Z.")
        layout, filled = _layout(form.layout), _layout(form.filled)
        if filled and _emptied(filled) != _emptied(layout):
            raise WrongValueError("filled", 'the rows of "layout" with letters in some squares, or leave it out')
        if filled:
            layout = tuple(_overlaid(row, over) for row, over in zip(layout, filled, strict=True))
        taken, refused = fields.words_of(form.locked, "locked"), fields.words_of(form.banned, "banned")
        return WordscapesPuzzle(letters, layout, taken, refused)

    def to_json(self, puzzle: WordscapesPuzzle) -> Json:
        layout = _emptied(puzzle.layout)
        return {
            "letters": puzzle.letters,
            "layout": layout,
            "filled": None if layout == puzzle.layout else puzzle.layout,
            "locked": puzzle.taken,
            "banned": puzzle.refused,
        }

    def solution_json(self, solution: WordscapesSolution) -> Json:
        return {"words": list(map(asdict, solution.words)), "fill": solution.fill}

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.wordscapes.solver import warm_up

        warm_up(options)

    def solve(self, puzzle: WordscapesPuzzle, options: Options, job: Job) -> WordscapesSolution:
        from strands_gui.games.wordscapes.solver import solve

        if UNKNOWN in puzzle.letters:
            raise InputError("A letter of the wheel is missing. Put a letter in place of the question mark.")
        return solve(puzzle, options, job)

    def display(self, puzzle: WordscapesPuzzle, solution: WordscapesSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def handout(self, puzzle: WordscapesPuzzle, shown: Display) -> Handout:
        layout = _emptied(puzzle.layout)
        task = "Make words from the wheel’s letters" + (", to fill the crossword." if layout else ".")
        return replace(super().handout(replace(puzzle, layout=layout), shown), task=task)

    def lacks(self, puzzle: WordscapesPuzzle) -> str | None:
        return "Type the wheel’s letters." if UNKNOWN in puzzle.letters else None

    def with_tile(
        self, puzzle: WordscapesPuzzle, solution: WordscapesSolution | None, cell: Cell, text: str
    ) -> WordscapesPuzzle:
        letter = fields.tile_of(text.replace(SQUARE, ""), single_letter=True)
        if cell[0] == WHEEL_ROW:
            return replace(puzzle, letters=_spliced(puzzle.letters, cell[1], letter or UNKNOWN))
        return _with_square(puzzle, cell, GAP if text == GAP else letter or SQUARE)

    def toggle(self, puzzle: WordscapesPuzzle, cell: Cell) -> Move[WordscapesPuzzle] | None:
        if cell[0] == WHEEL_ROW:
            return None
        if puzzle.layout[cell[0]][cell[1]] == GAP:
            return Move("Add a square", _with_square(puzzle, cell, SQUARE))
        return Move("Remove the square", _with_square(puzzle, cell, GAP))

    def resized(self, puzzle: WordscapesPuzzle, height: int, width: int) -> WordscapesPuzzle:
        if not puzzle.layout:
            height, width = max(height, 1), max(width, 1)
        rows = (*puzzle.layout, *[""] * height)[: height if width else 0]
        return replace(puzzle, layout=tuple(row.ljust(width, GAP)[:width] for row in rows))

    def word_moves(self, puzzle: WordscapesPuzzle, entry: Entry) -> list[Move[WordscapesPuzzle]]:
        word = entry.word
        taken, refused = (tuple(other for other in words if other != word) for words in (puzzle.taken, puzzle.refused))
        if word in puzzle.taken + puzzle.refused:
            return [Move(f"Unmark {word}", replace(puzzle, taken=taken, refused=refused))]
        return [
            Move(f"Mark {word} as taken", replace(puzzle, taken=(*taken, word))),
            Move(f"Mark {word} as refused", replace(puzzle, refused=(*refused, word))),
        ]

    def can_follow(self, last: Cell, cell: Cell) -> bool:
        return last[0] == cell[0] == WHEEL_ROW

    def trace(
        self, puzzle: WordscapesPuzzle, solution: WordscapesSolution | None, cells: Trail, options: Options
    ) -> Traced[WordscapesPuzzle]:
        from strands_gui.words.lists.play import vocabulary

        word = "".join(puzzle.letters[index] for row, index in cells if row == WHEEL_ROW)
        if len(word) < SHORTEST_WORD:
            return Traced(f"A word has at least {SHORTEST_WORD} letters.")
        if word in vocabulary(options):
            return Traced(f"{word} is a word.", word)
        return Traced(f"{word} is not in the word list.")

    def cell_name(self, cell: Cell) -> str:
        return f"letter {cell[1] + 1} of the wheel" if cell[0] == WHEEL_ROW else super().cell_name(cell)

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        spots = super().layout({cell: tile for cell, tile in tiles.items() if cell[0] != WHEEL_ROW})
        wheel = [cell for cell in tiles if cell[0] == WHEEL_ROW]
        radius = max(1.2, len(wheel) / 4)
        x = max((c for _, c in spots), default=0) / 2
        y = max((r for r, _ in spots), default=0) + 1.7 + radius
        for cell in wheel:
            angle = math.tau * cell[1] / len(wheel)
            spots[cell] = Spot.upright(x + radius * math.sin(angle), y - radius * math.cos(angle), 1.15)
        return spots


def _layout(rows: Sequence[str]) -> tuple[str, ...]:
    texts = crossword_rows(rows)
    width = max(map(len, texts), default=0)
    if max(width, len(texts)) > MAX_SIDE:
        raise InputError(f"The crossword is over the limit of {MAX_SIDE} squares a side. Check its rows.")
    return tuple(row.ljust(width, GAP) for row in texts) if width else ()


def _emptied(layout: Sequence[str]) -> tuple[str, ...]:
    return tuple(re.sub("[A-Z]", SQUARE, row) for row in layout)


def _overlaid(row: str, over: str) -> str:
    return "".join(new if new.isalpha() else old for old, new in zip(row, over, strict=True))


def _spliced(text: str, index: int, character: str) -> str:
    return text[:index] + character + text[index + 1 :]


def _with_square(puzzle: WordscapesPuzzle, cell: Cell, mark: str) -> WordscapesPuzzle:
    layout = tuple(_spliced(row, cell[1], mark) if r == cell[0] else row for r, row in enumerate(puzzle.layout))
    return replace(puzzle, layout=layout)

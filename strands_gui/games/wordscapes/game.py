"""Wordscapes as the app sees it: its formats, its parts and the way to the solver."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import WrongValueError, checked
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.job import Job, Options
from strands_gui.core.sealing import seal, unseal
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View
from strands_gui.games.types import Json
from strands_gui.games.wordscapes.display import display
from strands_gui.games.wordscapes.maker import WordscapesMaker
from strands_gui.games.wordscapes.parts import WordscapesBoard, WordscapesDoubts, WordscapesEditing, WordscapesMemory
from strands_gui.games.wordscapes.play import WordscapesPlay
from strands_gui.games.wordscapes.puzzle import (
    GAP,
    MAX_LETTERS,
    MAX_SIDE,
    WordscapesPuzzle,
    WordscapesSolution,
    emptied,
)
from strands_gui.games.wordscapes.text import draws_a_crossword, is_a_wheel, typed_level, wheel_letters
from strands_gui.games.wordscapes.typed_rows import crossword_rows

_CROSSWORD = "rows of # for a square, a dot for a gap, and letters"


class _Form(Struct):
    letters: fields.Text = ""
    layout: Annotated[tuple[str, ...], Meta(description=_CROSSWORD)] = ()
    filled: Annotated[tuple[str, ...], Meta(description=_CROSSWORD)] = ()
    secret: fields.Text = ""


class Wordscapes(Game[WordscapesPuzzle, WordscapesSolution]):
    name = "wordscapes"
    title = "Wordscapes"
    example = "PLANET\n######.\n#..#...\n#..####\n#..#..#\n###...#"
    typing_help = "The wheel’s letters. Below them you may add the crossword: # for a square, a dot for a gap."
    telling_keys = ("layout",)
    board, editing, play = WordscapesBoard(), WordscapesEditing(), WordscapesPlay()
    memory, doubts = WordscapesMemory(), WordscapesDoubts()
    maker = WordscapesMaker()

    def parse(self, text: str) -> WordscapesPuzzle:
        level = typed_level(text)
        return self.from_json({"letters": level.wheel, "layout": level.layout})

    def claims(self, text: str) -> bool:
        return draws_a_crossword(text)

    def to_text(self, puzzle: WordscapesPuzzle) -> str:
        return "\n".join((puzzle.letters, *puzzle.layout))

    def from_json(self, data: Json) -> WordscapesPuzzle:
        form = checked(data, _Form)
        letters = wheel_letters(fields.line_of(form.letters))
        if not is_a_wheel(letters):
            raise InputError(f"“{shortened(letters)}” is not a wheel. Give 3 to {MAX_LETTERS} letters.")
        layout, filled = _layout(form.layout), _layout(form.filled)
        if filled and emptied(filled) != emptied(layout):
            raise WrongValueError("filled", 'the rows of "layout" with letters in some squares, or leave it out')
        if filled:
            layout = tuple(_overlaid(row, over) for row, over in zip(layout, filled, strict=True))
        return WordscapesPuzzle(letters, layout, secret=tuple(unseal(form.secret).split()) if form.secret else ())

    def to_json(self, puzzle: WordscapesPuzzle) -> Json:
        layout = emptied(puzzle.layout)
        return {
            "letters": puzzle.letters,
            "layout": layout,
            "filled": None if layout == puzzle.layout else puzzle.layout,
        } | ({"secret": seal(" ".join(puzzle.answer))} if puzzle.answer else {})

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


def _layout(rows: Sequence[str]) -> tuple[str, ...]:
    texts = crossword_rows(rows)
    width = max(map(len, texts), default=0)
    if max(width, len(texts)) > MAX_SIDE:
        raise InputError(f"The crossword is over the limit of {MAX_SIDE} squares a side. Check its rows.")
    return tuple(row.ljust(width, GAP) for row in texts) if width else ()


def _overlaid(row: str, over: str) -> str:
    return "".join(new if new.isalpha() else old for old, new in zip(row, over, strict=True))

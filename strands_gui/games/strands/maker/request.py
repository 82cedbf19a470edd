"""A draft as JSON and as flags, and the maker that the command calls."""

import re
from dataclasses import asdict
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.job import Job, Options
from strands_gui.games import fields
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.parts.maker import Maker
from strands_gui.games.strands.maker.board import TIME_LIMIT, make_board
from strands_gui.games.strands.maker.draft import MOST_TYPED, USUAL_SIZE, Draft, Size, split_words
from strands_gui.games.strands.maker.rivals import rival_warning, second_fit_warning
from strands_gui.games.strands.puzzle import MAX_CELLS, StrandsPuzzle
from strands_gui.games.types import Json

_Listed = Annotated[tuple[fields.Text, ...], Meta(max_length=MAX_CELLS)]
_Typed = Annotated[str, Meta(max_length=MOST_TYPED)]


class _Form(Struct):
    clue: fields.Text = ""
    spangram: fields.Text = ""
    words: Annotated[_Listed | _Typed, Meta(description="a list of words, few enough to fit a board")] = ()
    size: Annotated[Size, Meta(description="[rows, columns], such as [8, 6]")] = USUAL_SIZE
    seed: Annotated[int, Meta(ge=0, description="a whole number of 0 or more")] = 0


def draft_from(data: Json) -> Draft:
    form = checked(data, _Form)
    words = split_words(form.words if isinstance(form.words, str) else "\n".join(form.words))
    return Draft(fields.line_of(form.clue), form.spangram, words, form.size, form.seed)


def draft_json(draft: Draft) -> Json:
    return asdict(draft) | {"words": "\n".join(draft.words)}  # as text, there may be more than any board holds


def _size(text: str) -> Size:
    if not (sides := re.fullmatch(r"(\d{1,3}) ?[xX×,] ?(\d{1,3})", text.strip())):
        raise InputError("give rows and columns, such as 8x6")
    return int(sides[1]), int(sides[2])


class StrandsMaker(Maker[StrandsPuzzle]):
    flags = (
        Flag("--spangram", "spangram", "the word or phrase that spans the board", "TEXT"),
        Flag("--clue", "clue", "the theme", "TEXT"),
        Flag("--size", "size", "rows and columns (default: 8x6)", "RxC", _size),
        Flag("--seed", "seed", "another seed gives another layout", "N", at_least(0)),
    )
    time_limit = TIME_LIMIT

    def make(self, request: Json, job: Job) -> StrandsPuzzle:
        return make_board(draft_from(request), job)

    def flaws(self, puzzle: StrandsPuzzle) -> tuple[str, ...]:
        return tuple(filter(None, [second_fit_warning(puzzle)]))

    def rivals(self, puzzle: StrandsPuzzle, options: Options, job: Job) -> tuple[str, ...]:
        return tuple(filter(None, [rival_warning(puzzle, options, job)]))

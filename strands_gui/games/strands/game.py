"""Strands as the app sees it: its formats, its parts and the way to the solver."""

from dataclasses import asdict, replace
from typing import Annotated

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.games import fields
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.rows import folded, format_rows, not_a_board, parse_rows
from strands_gui.games.strands.display import display
from strands_gui.games.strands.doubts import StrandsDoubts
from strands_gui.games.strands.foreign import heeding_language, unsolved
from strands_gui.games.strands.maker.request import StrandsMaker
from strands_gui.games.strands.parts import StrandsBoard, StrandsCompiling, StrandsEditing, StrandsMemory, StrandsPage
from strands_gui.games.strands.play.earners import ordinary_words
from strands_gui.games.strands.play.record import word_json
from strands_gui.games.strands.play.rules import StrandsPlay
from strands_gui.games.strands.puzzle import MAX_CELLS, USUAL_SIZES, Answer, StrandsPuzzle, StrandsSolution, Word
from strands_gui.games.strands.secret import known_solution, sealed, unsealed
from strands_gui.games.strands.text import speaks_of_strands, typed_board
from strands_gui.games.types import Json


class _Form(Struct):
    rows: fields.TypedRows
    clue: fields.Text = ""
    word_count: Annotated[int, fields.between(1, MAX_CELLS)] | None = None
    hinted: fields.Cells = ()
    secret: fields.Text = ""


class Strands(Game[StrandsPuzzle, StrandsSolution]):
    name = "strands"
    title = "Strands"
    example = "BANA/NAIT/FRUL/EIEP/MLAP"
    typing_help = "One row a line, or rows divided by slashes. Type ? for a letter that you cannot see."
    flags = (
        Flag("--clue", "clue", "the theme", "TEXT", label="Theme"),
        Flag(
            "--words",
            "word_count",
            "the number of answers, the spangram counted",
            "N",
            at_least(1),
            label="Theme words",
        ),
    )
    is_english = True
    board, editing, play = StrandsBoard(), StrandsEditing(), StrandsPlay()
    memory, doubts, maker, compiling = StrandsMemory(), StrandsDoubts(), StrandsMaker(), StrandsCompiling()
    page = StrandsPage()

    def parse(self, text: str) -> StrandsPuzzle:
        """Rows of letters, with the theme and the counter if they were copied from the game's page too."""
        typed = typed_board(text)
        rows = folded(parse_rows(typed.rows, USUAL_SIZES, self.title), USUAL_SIZES)
        if min(len(rows), len(rows[0])) == 1:
            raise InputError(not_a_board(len(rows) * len(rows[0]), USUAL_SIZES, self.example))
        return self.from_json({"rows": rows, "clue": typed.theme, "word_count": typed.word_count})

    def claims(self, text: str) -> bool:
        return speaks_of_strands(text)

    def to_text(self, puzzle: StrandsPuzzle) -> str:
        return format_rows(puzzle.rows)

    def from_json(self, data: Json) -> StrandsPuzzle:
        form = checked(data, _Form)
        rows = fields.rows_of(form.rows, single_letters=True, allow_unknown=True)
        if (size := len(rows) * len(rows[0])) > MAX_CELLS:
            raise InputError(
                f"This board has {size:,} cells and the limit for Strands is {MAX_CELLS}. "
                "Check the rows, or choose Boggle."
            )
        clue, hinted = fields.line_of(form.clue) or None, fields.cells_on(rows, form.hinted, "hinted")
        secret = unsealed(form.secret, rows) if form.secret else ()
        return StrandsPuzzle(rows, clue, form.word_count, hinted=hinted, secret=secret)

    def to_json(self, puzzle: StrandsPuzzle) -> Json:
        data = {"rows": puzzle.rows, "clue": puzzle.clue, "word_count": puzzle.word_count, "hinted": puzzle.hinted}
        return data | ({"secret": sealed(puzzle.secret)} if puzzle.secret else {})

    def solution_json(self, solution: StrandsSolution) -> Json:
        suggestions = [
            {"change": asdict(each.change), "probability": each.probability, "answer": _answer_json(each.answer)}
            for each in solution.suggestions
        ]
        return {"answers": [_answer_json(answer) for answer in solution.answers], "suggestions": suggestions}

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.strands.solver.solve import warm_up
        from strands_gui.words.grid import trails
        from strands_gui.words.lists import play

        warm_up()
        if options.for_hints:
            trails.warm_up(play.vocabulary(options))

    def solve(self, puzzle: StrandsPuzzle, options: Options, job: Job) -> StrandsSolution:
        solution = _answered(puzzle, options, job)
        if puzzle.cut_off:  # the lost line explains a poor answer, so no letter or count is to be blamed for it
            solution = replace(solution, suggestions=())
        if not options.for_hints:
            return solution
        job.report_answer(solution)
        return replace(solution, ordinary=ordinary_words(puzzle, solution, options, job.restarted(self.time_limit)))

    def display(self, puzzle: StrandsPuzzle, solution: StrandsSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)


def _answered(puzzle: StrandsPuzzle, options: Options, job: Job) -> StrandsSolution:
    if puzzle.secret:
        return known_solution(puzzle.secret)
    if puzzle.language is not ENGLISH:
        return unsolved(puzzle)
    from strands_gui.games.strands.solver.solve import solve

    job = (
        job.restarted(job.seconds_left(), quiet=True) if puzzle.looks_foreign else job
    )  # or it would report sure words
    return heeding_language(solve(puzzle, options, job), puzzle)


def _answer_json(answer: Answer) -> Json:
    words = [word_json(word) | _odds_json(word) for word in answer.words]
    return {"probability": answer.probability, "complete": answer.complete, "words": words}


def _odds_json(word: Word) -> Json:
    return {"text": word.text or word.word, "probability": word.probability, "unlisted": word.unlisted}

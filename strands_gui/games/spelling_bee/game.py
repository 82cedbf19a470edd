"""Spelling Bee as the app sees it: its formats, its parts and the way to the solver."""

from typing import Annotated

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.job import Job, Options
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View, counted
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.loose_letters import check_different, letters_in
from strands_gui.games.spelling_bee.display import display
from strands_gui.games.spelling_bee.maker import BeeMaker
from strands_gui.games.spelling_bee.parts import BeeBoard, BeeEditing, BeeMemory, BeePage
from strands_gui.games.spelling_bee.play import BeePlay
from strands_gui.games.spelling_bee.puzzle import HIVE_SIZE, BeePuzzle, BeeSolution
from strands_gui.games.spelling_bee.text import letters_and_centre
from strands_gui.games.spelling_bee.totals import MOST_PANGRAMS, MOST_POINTS, MOST_WORDS, Totals
from strands_gui.games.types import Json


class _Form(Struct):
    letters: fields.Text
    must: fields.Text = ""
    word_count: Annotated[int, fields.between(1, MOST_WORDS)] | None = None
    points: Annotated[int, fields.between(1, MOST_POINTS)] | None = None
    genius: Annotated[int, fields.between(1, MOST_POINTS)] | None = None
    pangrams: Annotated[int, fields.between(1, MOST_PANGRAMS)] | None = None


class SpellingBee(Game[BeePuzzle, BeeSolution]):
    name = "spelling-bee"
    title = "Spelling Bee"
    example = "[O]WRKLAD"
    typing_help = "The seven letters. Put the centre first, or in brackets."
    flags = (
        Flag("--must", "must", "the centre letter", "LETTERS"),
        Flag("--words", "word_count", "the game's number of words", "N", at_least(1), label="Words"),
        Flag(
            "--points",
            "points",
            "the game's points in all, which is the score for Queen Bee",
            "N",
            at_least(1),
            label="Queen Bee at",
        ),
        Flag("--genius", "genius", "the game's score for Genius", "N", at_least(1), label="Genius at"),
        Flag("--pangrams", "pangrams", "the game's number of pangrams", "N", at_least(1), label="Pangrams"),
    )
    board, editing, play, memory = BeeBoard(), BeeEditing(), BeePlay(), BeeMemory()
    maker, page = BeeMaker(), BeePage()

    def parse(self, text: str) -> BeePuzzle:
        letters, centre = letters_and_centre(text, self.title)
        return self.from_json({"letters": letters, "must": centre})

    def to_text(self, puzzle: BeePuzzle) -> str:
        return puzzle.letters

    def from_json(self, data: Json) -> BeePuzzle:
        form = checked(data, _Form)
        letters, centre = letters_in(form.letters), letters_in(form.must)
        if len(letters) != HIVE_SIZE:
            count = counted(len(letters), "letter")
            raise InputError(f"“{shortened(letters)}” has {count}, and a hive has seven. Give all, with the centre.")
        check_different(letters)
        if len(centre) > 1 or centre not in letters:
            raise InputError(f"The centre, “{shortened(centre)}”, is not one of {letters}. Give one of those letters.")
        totals = Totals(form.word_count, form.points, form.genius, form.pangrams)
        return BeePuzzle(centre + letters.replace(centre, "", 1), totals=totals)

    def to_json(self, puzzle: BeePuzzle) -> Json:
        return {"letters": puzzle.letters, "must": puzzle.centre} | puzzle.totals._asdict()

    def solution_json(self, solution: BeeSolution) -> Json:
        return {"words": [word._asdict() for word in solution.words], "fits_totals": solution.fits_totals}

    def warm_up(self, options: Options) -> None:
        from strands_gui.words.anagrams.letter_sets import letter_sets
        from strands_gui.words.lists.play import vocabulary

        letter_sets(vocabulary(options))

    def solve(self, puzzle: BeePuzzle, options: Options, job: Job) -> BeeSolution:
        from strands_gui.games.spelling_bee.solver import solve

        if UNKNOWN in puzzle.letters:
            raise InputError("A letter of the hive is missing. Put a letter in place of the question mark.")
        return solve(puzzle, options, job)

    def display(self, puzzle: BeePuzzle, solution: BeeSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

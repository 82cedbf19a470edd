"""Spelling Bee as the app sees it: formats, edits and the way to the solver."""

import math
from collections.abc import Mapping
from dataclasses import replace

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import UNKNOWN, Cell, Trail
from strands_gui.core.job import Job, Options
from strands_gui.core.spot import Spot
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.base import Game, Json, Move, Traced
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.flags import LOCK, Flag
from strands_gui.games.handout import Handout
from strands_gui.games.loose_letters import check_different, letters_in, with_letter
from strands_gui.games.spelling_bee.display import display
from strands_gui.games.spelling_bee.puzzle import CELLS, CENTRE, HIVE_SIZE, PITCH, BeePuzzle, BeeSolution, score_of
from strands_gui.games.spelling_bee.text import letters_and_centre


class _Form(Struct):
    letters: fields.Text
    must: fields.Text = ""
    locked: fields.Words = ()


class SpellingBee(Game[BeePuzzle, BeeSolution]):
    name = "spelling-bee"
    title = "Spelling Bee"
    example = "[O]WRKLAD"
    typing_help = "The seven letters. Put the centre first, or in brackets."
    flags = (Flag("--must", "must", "the centre letter", "LETTERS"), LOCK)
    boxed_tiles = False

    def blank(self) -> BeePuzzle:
        return BeePuzzle(UNKNOWN * HIVE_SIZE)

    def parse(self, text: str) -> BeePuzzle:
        letters, centre = letters_and_centre(text, self.title)
        return self.from_json({"letters": letters, "must": centre})

    def to_text(self, puzzle: BeePuzzle) -> str:
        return puzzle.letters

    def known_as(self, puzzle: BeePuzzle) -> str:
        """The game shuffles the ring."""
        return puzzle.centre + "".join(sorted(puzzle.letters[1:]))

    def carried_over(self, earlier: BeePuzzle, later: BeePuzzle) -> BeePuzzle:
        return BeePuzzle(later.letters, tuple(dict.fromkeys(earlier.found + later.found)))

    def from_json(self, data: Json) -> BeePuzzle:
        form = checked(data, _Form)
        letters, centre = letters_in(form.letters), letters_in(form.must)
        if len(letters) != HIVE_SIZE:
            count = counted(len(letters), "letter")
            raise InputError(f"“{shortened(letters)}” has {count}, and a hive has seven. Give all, with the centre.")
        check_different(letters)
        if len(centre) > 1 or centre not in letters:
            raise InputError(f"The centre, “{shortened(centre)}”, is not one of {letters}. Give one of those letters.")
        return BeePuzzle(centre + letters.replace(centre, "", 1), fields.words_of(form.locked, "locked"))

    def to_json(self, puzzle: BeePuzzle) -> Json:
        return {"letters": puzzle.letters, "must": puzzle.centre, "locked": puzzle.found}

    def solution_json(self, solution: BeeSolution) -> Json:
        return {"words": [word._asdict() for word in solution.words]}

    def warm_up(self, options: Options) -> None:
        from strands_gui.words.anagrams.letter_sets import letter_sets
        from strands_gui.words.lists.play import vocabulary

        letter_sets(vocabulary(options))

    def solve(self, puzzle: BeePuzzle, options: Options, job: Job) -> BeeSolution:
        from strands_gui.games.spelling_bee.solver import solve

        if UNKNOWN in puzzle.letters:
            raise InputError("A letter of the hive is missing. Put a letter in place of the question mark.")
        return solve(puzzle, options)

    def display(self, puzzle: BeePuzzle, solution: BeeSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def handout(self, puzzle: BeePuzzle, shown: Display) -> Handout:
        task = "Make words of four letters or more.\nEach has the centre letter, and any may repeat."
        return replace(super().handout(puzzle, shown), task=task)

    def lacks(self, puzzle: BeePuzzle) -> str | None:
        return "Type the seven letters, the centre first." if UNKNOWN in puzzle.letters else None

    def with_tile(self, puzzle: BeePuzzle, solution: BeeSolution | None, cell: Cell, text: str) -> BeePuzzle:
        return replace(puzzle, letters=with_letter(puzzle.letters, CELLS.index(cell), text))

    def cell_moves(self, puzzle: BeePuzzle, cell: Cell) -> list[Move[BeePuzzle]]:
        letters, index = list(puzzle.letters), CELLS.index(cell)
        letters[0], letters[index] = letters[index], letters[0]
        return [] if cell == CENTRE else [Move("Make this the centre", replace(puzzle, letters="".join(letters)))]

    def word_moves(self, puzzle: BeePuzzle, entry: Entry) -> list[Move[BeePuzzle]]:
        others = tuple(word for word in puzzle.found if word != entry.word)
        return [Move(f"Unmark {entry.word}", replace(puzzle, found=others))] if entry.word in puzzle.found else []

    def can_follow(self, last: Cell, cell: Cell) -> bool:
        return True

    def trace(
        self, puzzle: BeePuzzle, solution: BeeSolution | None, cells: Trail, options: Options
    ) -> Traced[BeePuzzle]:
        from strands_gui.words.lists.play import vocabulary

        word = "".join(puzzle.letters[CELLS.index(cell)] for cell in cells)
        if rule := puzzle.broken_rule(word):
            return Traced(rule)
        if word not in vocabulary(options):
            return Traced(f"{word} is not in the word list.")
        move = None if word in puzzle.found else _finding(puzzle, word)
        return Traced(f"{word} is a word, for {counted(score_of(word), 'point')}.", word, move)

    def cell_name(self, cell: Cell) -> str:
        return "the centre letter" if cell == CENTRE else f"letter {cell[1] + 1} of the ring"

    def layout(self, tiles: Mapping[Cell, str]) -> dict[Cell, Spot]:
        angles = {cell: math.pi / 3 * cell[1] for cell in CELLS[1:]}
        ring = {cell: Spot.upright(PITCH * math.sin(a), -PITCH * math.cos(a), 1) for cell, a in angles.items()}
        return {CENTRE: Spot.upright(0, 0, 1), **ring}


def _finding(puzzle: BeePuzzle, word: str) -> Move[BeePuzzle]:
    return Move(f"Mark {word} as found", replace(puzzle, found=(*puzzle.found, word)))

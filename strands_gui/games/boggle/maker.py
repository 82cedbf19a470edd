"""Shaking a tray until it is worth playing."""

from random import Random

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import Language
from strands_gui.games.boggle.dice import SIDES, dice_for
from strands_gui.games.boggle.puzzle import USUAL_SIZES, BogglePuzzle
from strands_gui.games.making.decency import rude_trails
from strands_gui.games.making.wishes import size_choices, size_from, size_name, tries, wishes_in
from strands_gui.games.parts.maker import Field, Made, Maker
from strands_gui.games.types import Json

FEWEST_WORDS = {4: 40, 5: 60, 6: 100}  # common ones, by the tray's side
_MOST_SHAKES = 2000


class BoggleMaker(Maker[BogglePuzzle]):
    fields = (Field("size", "Si&ze", "the tray: 4x4, 5x5 or 6x6", size_choices(*USUAL_SIZES), convert=size_from),)
    subject = "size"
    about = "A tray of dice, shaken until it has plenty of words."

    def warm_up(self, language: Language) -> None:
        from strands_gui.games.boggle.solver import warm_up

        super().warm_up(language)
        warm_up(Options(language=language))

    def make(self, request: Json, job: Job) -> Made[BogglePuzzle]:
        from strands_gui.games.boggle.solver import solve

        wishes = wishes_in(request)
        size, random = wishes.size or USUAL_SIZES[wishes.rank if wishes.level else 0], wishes.random()
        if size not in USUAL_SIZES:
            raise InputError(f"No tray is {size_name(size)}. Choose a side of {', '.join(map(str, SIDES))}.")
        for _ in tries(_MOST_SHAKES, job):
            puzzle = BogglePuzzle(shaken(size[0], wishes.language, random), language=wishes.language)
            is_rude = any(rude_trails(tiles_of(puzzle.rows), wishes.language))
            words = () if is_rude else solve(puzzle, wishes.options, job).words
            if sum(word.common for word in words) >= FEWEST_WORDS[size[0]]:
                return Made(puzzle)
        raise InputError("Every shake of the tray had too few words. Try another seed.")


def shaken(side: int, language: Language, random: Random) -> Rows:
    faces = [random.choice(die) for die in random.sample(dice_for(side, language), side**2)]
    return tuple(tuple(faces[start : start + side]) for start in range(0, side**2, side))

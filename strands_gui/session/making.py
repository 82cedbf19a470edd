"""Making puzzles, for every front: one from a request, or a pack of different ones."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View, counted
from strands_gui.games.making.wishes import wishes_in
from strands_gui.games.parts.maker import Maker
from strands_gui.games.types import Json
from strands_gui.session.playing import shown
from strands_gui.session.state import State

_MOST_REPEATS = 30  # in a row, after which the request is taken to have no more puzzles in it


@dataclass(frozen=True)
class NewPuzzle:
    state: State
    solution: object
    notes: tuple[str, ...]
    seconds: float  # without one-time loading

    @property
    def answer(self) -> Display:
        return shown(self.state, self.solution, View())


def maker_of(game: Game) -> Maker:
    if game.maker is None:
        raise InputError(f"{game.title} makes no puzzles. Choose another game.")
    return game.maker


def make(game: Game, request: Json, job: Job, time_limit: float | None = None) -> NewPuzzle:
    """Plain "words" go to whichever key the game's maker takes them in."""
    maker, wishes = maker_of(game), wishes_in(request)
    if request.get("words") and not maker.subject:
        raise InputError(f"{game.title} is made from a seed alone. Leave the words out.")
    if request.get("words") and not request.get(maker.subject):
        request = request | {maker.subject: request["words"]}
    maker.warm_up(wishes.language)
    started = time.perf_counter()
    made = maker.make(request, job.restarted(time_limit or maker.time_limit, quiet=True))
    seconds, state = time.perf_counter() - started, State(game, replace(made.puzzle, made=True))
    solution = made.solution or game.solve(state.as_played, wishes.options, job.restarted(game.time_limit, quiet=True))
    return NewPuzzle(state, solution, made.notes, seconds)


def pack(
    game: Game, request: Json, wanted: int, job: Job, time_limit: float | None = None, first: NewPuzzle | None = None
) -> Iterator[NewPuzzle]:
    """So many different puzzles, from the request's seed and those after it. The `first` may be made already."""
    seen, repeats = set[str](), 0
    for seed in count(wishes_in(request).seed):
        new = first if first and not seen else make(game, request | {"seed": seed}, job, time_limit)
        repeats = repeats + 1 if (name := game.memory.known_as(new.state.puzzle)) in seen else 0
        if repeats > _MOST_REPEATS:
            raise InputError(f"This makes only {counted(len(seen), 'different puzzle')}. Ask for no more than that.")
        if not repeats:
            seen.add(name)
            yield new
        if len(seen) == wanted:
            return

"""Which process reads and solves each input. Pictures are worked on ahead in helpers, and results come in order."""

import argparse
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Self

from strands_gui.cli import work
from strands_gui.cli.sources import items_in_argument
from strands_gui.cli.terminal import warn
from strands_gui.core.errors import InputError
from strands_gui.core.helpers import Helpers, usable_cores
from strands_gui.core.job import Options
from strands_gui.games.base import Game
from strands_gui.games.registry import DEFAULT_GAME, GAMES
from strands_gui.session.readiness import is_compiled, needs_a_helper
from strands_gui.storage.inputs import PICTURE_SUFFIXES, Item

_MANY_PICTURES = 4  # from so many on, it pays for each helper to load a solver of its own
_AHEAD = 6  # pictures for each helper, so that one hard puzzle leaves none of them idle
_FIRST_RUN = "Getting ready. The first run compiles the solver for this computer, which takes a few seconds."


@dataclass(frozen=True)
class Turn:
    source: str
    outcome: Callable[[], work.Outcome]  # the input opened, and solved too if a helper saw to that


class Schedule:
    """Its helpers live as long as its `with` block."""

    def __init__(self, args: argparse.Namespace, options: Options, use_helpers: bool) -> None:
        self._args, self._options = args, options
        self._likeliest = GAMES[args.game or DEFAULT_GAME]
        self._told_of_first_run = False
        pictures = sum(text.lower().endswith(PICTURE_SUFFIXES) for text in args.inputs)
        solves, many = args.command == "solve", pictures >= _MANY_PICTURES
        self._helpers_solve, self._solves_here = solves and many, solves and not many
        helpers_pay = use_helpers and usable_cores() > 1 and (solves or many)
        self._readers = min(pictures, usable_cores()) if helpers_pay else 0
        self._compiles_ahead = use_helpers and self._solves_here and needs_a_helper(self._likeliest)

    def __enter__(self) -> Self:
        self._helpers = Helpers(self._readers + int(self._compiles_ahead))
        compiling = self._likeliest.compiling if self._compiles_ahead else None
        self._await_compiler = self._helpers.start(compiling.ahead) if compiling else None
        return self

    def __exit__(self, *_: object) -> None:
        self._helpers.dismiss()

    def turns(self) -> Iterator[Turn]:
        waiting: deque[Turn] = deque()
        for item in chain.from_iterable(items_in_argument(text, self._args) for text in self._args.inputs):
            if item.is_picture and self._readers and self._helpers:
                waiting.append(self._handed_over(item))
                ahead = self._readers * _AHEAD
            else:
                waiting.append(Turn(item.source, partial(work.opened, item, self._args)))
                ahead = 0
            while len(waiting) > ahead:
                yield waiting.popleft()
        while waiting:
            turn = waiting.popleft()
            yield turn if waiting else Turn(turn.source, partial(self._last, turn))

    def answered(self, outcome: work.Outcome) -> work.Outcome:
        if outcome.solved.solution is not None:
            return outcome
        self._tell_of_first_run(game := outcome.solved.state.game)
        if self._await_compiler and game.name == self._likeliest.name:
            work.load_solver(game.name, self._options, self._await_compiler)
        return work.answered(outcome, self._args, self._options)

    def _handed_over(self, item: Item) -> Turn:
        options = self._options if self._helpers_solve else None
        reply = self._helpers.start(partial(work.in_a_helper, item, self._args, options))
        return Turn(item.source, partial(self._awaited, item, reply))

    def _awaited(self, item: Item, reply: Callable[[], work.Outcome]) -> work.Outcome:
        """While a helper reads, load the solver that is likeliest to be needed, unless it would have to compile."""
        if self._helpers_solve:
            self._tell_of_first_run(self._likeliest)
        elif self._solves_here and is_compiled(self._likeliest):
            with suppress(InputError):  # reading or solving meets it again
                work.load_solver_beside(self._likeliest.name, self._options, item)
        return reply()

    def _last(self, turn: Turn) -> work.Outcome:
        """The helpers' memory is given back before the solver takes more."""
        outcome = turn.outcome()
        if not self._compiles_ahead:
            self._helpers.dismiss()
        return outcome

    def _tell_of_first_run(self, game: Game) -> None:
        if not self._told_of_first_run and sys.stderr.isatty() and not is_compiled(game):
            self._told_of_first_run = True
            warn(_FIRST_RUN)

"""The `read` and `solve` commands. Pictures are worked on ahead in helpers, and puzzles are printed in order."""

import argparse
import json
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from strands_gui.cli import work
from strands_gui.cli.batch import Batch
from strands_gui.cli.exporting import Exporter
from strands_gui.cli.sources import items_in_argument, options_from
from strands_gui.cli.terminal import describe, warn
from strands_gui.core.errors import InputError
from strands_gui.core.helpers import Helpers, usable_cores
from strands_gui.core.text import printable, typed_words
from strands_gui.games.base import Game, Json
from strands_gui.games.display import Display, View, counted
from strands_gui.games.registry import DEFAULT_GAME, GAMES
from strands_gui.session.readiness import is_compiled, needs_a_helper
from strands_gui.session.solving import Solved
from strands_gui.storage.inputs import PICTURE_SUFFIXES, Item, with_source
from strands_gui.words.filters import word_filter

_MANY_PICTURES = 4  # from so many on, it pays for each helper to load a solver of its own
_AHEAD = 6  # pictures for each helper, so that one hard puzzle leaves none of them idle
_FIRST_RUN = "Getting ready. The first run compiles the solver for this computer, which takes a few seconds."


@dataclass(frozen=True)
class _Turn:
    source: str
    outcome: Callable[[], work.Outcome]


class Puzzles(Batch[_Turn]):
    def __init__(self, args: argparse.Namespace, use_helpers: bool = False) -> None:
        super().__init__(args)
        self._options = options_from(args, args.top, for_hints=args.hint is not None)
        self._solves = args.command == "solve"
        self._warned: set[str] = set()
        pictures = sum(text.lower().endswith(PICTURE_SUFFIXES) for text in args.inputs)
        self._many = pictures >= _MANY_PICTURES
        pays = use_helpers and usable_cores() > 1 and (self._many or self._solves)
        self._helper_count = min(pictures, usable_cores()) if pays else 0
        self._likeliest = GAMES[args.game or DEFAULT_GAME]
        self._compiles_ahead = use_helpers and self._solves and not self._many and needs_a_helper(self._likeliest)

    def run(self) -> int:
        with Helpers(self._helper_count + self._compiles_ahead) as self._helpers:
            if self._compiles_ahead:
                self._helpers.start(self._likeliest.compile_ahead)
            return super().run()

    def _turns(self) -> Iterator[_Turn]:
        waiting: deque[_Turn] = deque()
        for item in chain.from_iterable(items_in_argument(text, self._args.game) for text in self._args.inputs):
            if helped := bool(self._helper_count and self._helpers and item.is_picture):
                options = self._options if self._solves and self._many else None
                outcome = self._helpers.start(partial(work.in_a_helper, item, self._args, options))
                waiting.append(_Turn(item.source, partial(self._helped, item, outcome)))
            else:
                waiting.append(_Turn(item.source, partial(work.opened, item, self._args)))
            while len(waiting) > helped * self._helper_count * _AHEAD:
                yield waiting.popleft()
        while len(waiting) > 1:
            yield waiting.popleft()
        yield from (replace(last, outcome=partial(self._last, last.outcome)) for last in waiting)

    def _last(self, outcome: Callable[[], work.Outcome]) -> work.Outcome:
        """The helpers' memory is given back before the solver takes more."""
        result = outcome()
        if not self._compiles_ahead:
            self._helpers.dismiss()
        return result

    def _helped(self, item: Item, outcome: Callable[[], work.Outcome]) -> work.Outcome:
        """While a helper reads, load the solver that is likeliest to be needed, unless it would have to compile."""
        if self._solves and self._many:
            self._explain_first_run(self._likeliest)
        elif self._solves and is_compiled(self._likeliest):
            with suppress(InputError):  # reading or solving meets it again
                work.refuse_if_too_large(item)
                work.load_solver(self._likeliest.name, self._options)
        return outcome()

    def _explain_first_run(self, game: Game) -> None:
        if sys.stderr.isatty() and not is_compiled(game):
            self._warn_once((_FIRST_RUN,))

    def _handle(self, turn: _Turn, exporter: Exporter | None, several: bool) -> None:
        outcome = turn.outcome()
        self._warn_once(outcome.warnings)
        if self._solves and outcome.solved.solution is None:
            self._explain_first_run(outcome.solved.state.game)
            outcome = work.answered(outcome, self._args, self._options)
        solved, state = outcome.solved, outcome.solved.state
        # A display of every word on a large board is not free, so JSON goes without one where it can.
        wanted = exporter or not self._args.json or self._args.hint is not None
        displays = list(self._displays(solved)) if wanted else []
        exported = {"export": str(exporter.write(state, solved.solution, displays[0]))} if exporter else {}
        notes = (*state.notes, *map(str, solved.corrections), *state.game.notes_on(solved.solution))
        notes += self._struck_note(solved)
        if self._args.json:
            line = {"source": turn.source} | state.to_json() | self._answer_json(solved, displays)
            print(json.dumps(line | exported | {"notes": notes, "seconds": round(outcome.seconds, 4)}), flush=True)
        else:
            heading = f"{printable(turn.source)}\n" * several
            print(heading + "\n".join(describe(shown, state.doubtful) for shown in displays), flush=True)
            for note in displays[0].notes:
                if note not in notes:
                    warn(with_source(turn.source, InputError(note)) if several else note)
        self._warn_once(notes)

    def _struck_note(self, solved: Solved) -> tuple[str, ...]:
        name = solved.state.game.list_name(solved.state.puzzle)
        struck = self._options.struck.get(name, ()) if solved.solution else ()
        return (f"You struck {counted(len(struck), 'word')} from {name}. See: strands-gui strike {name}",) * bool(
            struck
        )

    def _warn_once(self, notes: tuple[str, ...]) -> None:
        for note in notes:
            if note not in self._warned:
                warn(note)
        self._warned.update(notes)

    def _displays(self, solved: Solved) -> Iterator[Display]:
        game, puzzle = solved.state.game, solved.state.puzzle
        ticked = (*solved.state.ticked, *typed_words("\n".join(self._args.played)))
        view = View(filter=self._args.filter, offensive=self._args.offensive, ticked=ticked)
        if self._args.hint is not None:
            yield game.with_first_hints(
                puzzle, solved.solution, self._args.hint, replace(view, hint_on=self._args.hint_on)
            )
            return
        yield (first := game.display(puzzle, solved.solution, view))
        for index in range(1, first.alternatives):
            yield game.display(puzzle, solved.solution, replace(view, alternative=index))

    def _answer_json(self, solved: Solved, displays: list[Display]) -> Json:
        if solved.solution is None:
            return {}
        if self._args.hint is None or not solved.state.game.has_spoilers(solved.state.puzzle):
            answer, fits = solved.state.game.solution_json(solved.solution), word_filter(self._args.filter)
            if self._args.filter and "words" in answer:
                answer["words"] = [each for each in answer["words"] if fits(each["word"])]
            return answer
        shown = displays[0]
        hints = [{"text": f"{entry.text} {entry.detail}".strip(), "cells": entry.cells} for entry in shown.entries]
        advice = f"{shown.suggestion} {shown.caption}".strip()
        return {"hints": hints, "more_hints": bool(shown.next_hint), "advice": advice or None}

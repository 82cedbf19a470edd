"""What the `read` and `solve` commands print."""

import argparse
from collections.abc import Iterator
from dataclasses import replace

from strands_gui.cli.batch import Batch
from strands_gui.cli.scheduling import Schedule, Turn
from strands_gui.cli.sources import options_from
from strands_gui.cli.terminal import describe, print_json, warn
from strands_gui.core.text import typed_words
from strands_gui.games.base import Json
from strands_gui.games.display import Display, View, counted
from strands_gui.session.notes import notes_on
from strands_gui.session.solving import Solved


class Puzzles(Batch[Turn]):
    def __init__(self, args: argparse.Namespace, use_helpers: bool = False) -> None:
        super().__init__(args)
        self._options = options_from(args, args.top, for_hints=args.hint is not None)
        self._schedule = Schedule(args, self._options, use_helpers)
        self._played = typed_words("\n".join(args.played))
        self._warned: set[str] = set()

    def run(self) -> int:
        with self._schedule:
            return super().run()

    def _turns(self) -> Iterator[Turn]:
        return self._schedule.turns()

    def _handle(self, turn: Turn) -> None:
        outcome = turn.outcome()
        self._warn_once(outcome.warnings)
        if self._args.command == "solve":
            outcome = self._schedule.answered(outcome)
        solved, state = outcome.solved, outcome.solved.state
        if self._args.hint is not None:
            state = replace(state, puzzle=state.game.for_a_friend(state.puzzle, None))
        # A display of every word on a large board is not free, so JSON goes without one where it can.
        wanted = self._exporter or not self._args.json or self._args.hint is not None
        displays = list(self._displays(solved)) if wanted else []
        exported = self._exported(state, solved.solution, displays[0]) if displays else {}
        notes = self._notes(solved)
        if self._args.json:
            line = {"source": turn.source} | state.to_json() | self._answer_json(solved, displays)
            print_json(line | exported | {"notes": notes, "seconds": round(outcome.seconds, 4)})
        else:
            self._print(turn.source, "\n".join(describe(shown, state.doubtful) for shown in displays))
            self._remark(turn.source, [note for note in displays[0].notes if note not in notes])
        self._warn_once(notes)

    def _notes(self, solved: Solved) -> tuple[str, ...]:
        state = solved.state
        notes = notes_on(solved)
        name = state.game.list_name(state.puzzle)
        if solved.solution is not None and (struck := self._options.struck.get(name)):
            notes.append(f"You struck {counted(len(struck), 'word')} from {name}. See: strands-gui strike {name}")
        return tuple(notes)

    def _warn_once(self, notes: tuple[str, ...]) -> None:
        for note in notes:
            if note not in self._warned:
                self._warned.add(note)
                warn(note)

    def _displays(self, solved: Solved) -> Iterator[Display]:
        args, game, puzzle = self._args, solved.state.game, solved.state.puzzle
        view = View(filter=args.filter, offensive=args.offensive, ticked=(*solved.state.ticked, *self._played))
        if args.hint is not None:
            yield game.with_first_hints(puzzle, solved.solution, args.hint, replace(view, hint_on=args.hint_on))
            return
        yield (first := game.display(puzzle, solved.solution, view))
        for index in range(1, first.alternatives):
            yield game.display(puzzle, solved.solution, replace(view, alternative=index))

    def _answer_json(self, solved: Solved, displays: list[Display]) -> Json:
        game = solved.state.game
        if solved.solution is None:
            return {}
        if self._args.hint is None or not game.has_spoilers(solved.state.puzzle):
            return game.filtered_json(solved.solution, self._args.filter)
        shown = displays[0]
        hints = [{"text": f"{entry.text} {entry.detail}".strip(), "cells": entry.cells} for entry in shown.entries]
        advice = f"{shown.suggestion} {shown.caption}".strip()
        return {"hints": hints, "more_hints": bool(shown.next_hint), "advice": advice or None}

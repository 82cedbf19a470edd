"""What the `read` and `solve` commands print."""

import argparse
from collections.abc import Iterator
from dataclasses import replace

from strands_gui.cli.batch import Batch
from strands_gui.cli.scheduling import Schedule, Turn
from strands_gui.cli.sources import options_from
from strands_gui.cli.terminal import describe, print_json, warn
from strands_gui.core.languages import ENGLISH
from strands_gui.games.display import Display, View, counted
from strands_gui.games.listing import filtered_json
from strands_gui.games.play.hints import Hint, Topic
from strands_gui.games.types import Json
from strands_gui.session.accents import answer_json
from strands_gui.session.notes import notes_on
from strands_gui.session.playing import shown, with_first_hints
from strands_gui.session.solving import Solved
from strands_gui.session.state import State
from strands_gui.storage.own_words import load_struck_words


class Puzzles(Batch[Turn]):
    def __init__(self, args: argparse.Namespace, use_helpers: bool = False) -> None:
        super().__init__(args)
        self._options = options_from(args, args.top, for_hints=args.hint is not None)
        self._schedule = Schedule(args, self._options, use_helpers)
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
        solved, state, hint, args = outcome.solved, outcome.solved.state, None, self._args
        play, notes = state.game.play, self._notes(solved)
        hides = args.hint is not None and play.has_spoilers(state.puzzle)
        is_played = hides or (play.is_sealed(state.puzzle) and not play.prints_sealed)
        view = View(is_played, filter=args.filter, offensive=args.offensive)
        hinted = state  # a hint's name spells its word, so only the display has those taken here
        if hides:
            state = replace(state, puzzle=play.for_a_friend(state.puzzle, None))
            hinted, hint, remarks = _with_hints(state, solved.solution, view, args.hint, args.hint_on)
            notes += remarks
        # A display of every word on a large board is not free, so JSON goes without one where it can.
        displays = list(_displays(hinted, solved.solution, view)) if self._exporter or not args.json or hides else []
        exported = self._exported(state, solved.solution, displays[0]) if displays else {}
        if self._args.json:
            line = {"source": turn.source} | state.to_json()
            if solved.solution is not None:
                line |= _hints_json(displays[0], hint) if hides else self._answer_json(solved)
            print_json(line | exported | {"notes": notes, "seconds": round(outcome.seconds, 4)})
        else:
            self._print(turn.source, "\n".join(describe(each, state.doubtful) for each in displays))
            self._remark(turn.source, [note for note in displays[0].notes if note not in notes])
        self._warn_once(notes)

    def _notes(self, solved: Solved) -> tuple[str, ...]:
        state = solved.state
        notes = notes_on(solved)
        name, is_foreign = state.game.play.list_name(state.puzzle), state.language is not ENGLISH
        if solved.solution is not None and (struck := load_struck_words(state.language).get(name)):
            command = f"strands-gui strike {name}" + f" --language {state.language.code}" * is_foreign
            notes.append(f"You struck {counted(len(struck), 'word')} from {name}. See: {command}")
        if self._args.hint_on == "meaning" and is_foreign:
            notes.append("Our dictionary has only English meanings.")
        return tuple(notes)

    def _warn_once(self, notes: tuple[str, ...]) -> None:
        for note in notes:
            if note not in self._warned:
                self._warned.add(note)
                warn(note)

    def _answer_json(self, solved: Solved) -> Json:
        return filtered_json(answer_json(solved.state, solved.solution), self._args.filter, solved.state.language)


def _with_hints(
    state: State, solution: object, view: View, count: int, about: Topic
) -> tuple[State, Hint | None, tuple[str, ...]]:
    """With the hint to come, and a note if the topic has none, as hints never run out before the last word."""
    hinted, coming = with_first_hints(state, solution, view, count, about)
    if about and not (hinted.progress.hints or coming):
        hinted, coming = with_first_hints(state, solution, view, count)
        if hinted.progress.hints:
            return hinted, coming, (f"No hint is left for --hint-on {about}, so these are of other kinds.",)
    return hinted, coming, ()


def _displays(state: State, solution: object, view: View) -> Iterator[Display]:
    yield (first := shown(state, solution, view))
    for index in range(1, first.alternatives):
        yield shown(state, solution, replace(view, alternative=index))


def _hints_json(display: Display, coming: Hint | None) -> Json:
    lines = display.entries[: display.hints]
    return {
        "hints": [{"text": f"{entry.text} {entry.detail}".strip(), "cells": entry.cells} for entry in lines],
        "more_hints": coming is not None,
        "next_gives_word": coming is not None and coming.gives_word,
        "standing": display.standing,
        "advice": f"{display.suggestion} {display.caption}".strip() or display.headline or None,
    }

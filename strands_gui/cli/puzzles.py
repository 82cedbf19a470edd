"""The `read` and `solve` commands: one puzzle at a time, each printed as soon as it is ready."""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice

from strands_gui.cli.exporting import Exporter
from strands_gui.cli.game_flags import idle_flags, with_game_flags
from strands_gui.cli.hint_topics import check_topic
from strands_gui.cli.sources import items_in_argument, options_from
from strands_gui.cli.terminal import describe, explained_if_slow, warn
from strands_gui.core.errors import OUT_OF_MEMORY, InputError
from strands_gui.core.job import Job
from strands_gui.core.text import printable, typed_words
from strands_gui.games.base import Json
from strands_gui.games.display import Display, View, counted
from strands_gui.session.solving import Solved, solve_state
from strands_gui.session.state import State
from strands_gui.storage.inputs import Item, with_source
from strands_gui.words.filters import word_filter
from strands_gui.words.lists.wordlist import load_wordlist


class Batch:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._options = options_from(args, args.top, for_hints=args.hint is not None)
        self._warm: set[Callable[..., object]] = set()
        self._warned: set[str] = set()
        self._started = 0.0

    def run(self) -> int:
        items = self._items()
        first = list(islice(items, 2))
        several = len(first) > 1
        read = [*self._args.inputs, *filter(None, [self._args.wordlist])]
        exporter = Exporter(self._args.export, several, read, self._args.style) if self._args.export else None
        failures = 0
        for item in chain(first, items):
            try:
                self._handle(item, exporter, several)
            except (InputError, MemoryError) as fault:
                failures += 1
                error = fault if isinstance(fault, InputError) else InputError(OUT_OF_MEMORY)
                if self._args.json:
                    print(json.dumps({"source": item.source, "error": str(error)}), flush=True)
                else:
                    warn(with_source(item.source, error) if several else str(error))
        return int(failures > 0)

    def _items(self) -> Iterator[Item]:
        return chain.from_iterable(items_in_argument(text, self._args.game) for text in self._args.inputs)

    def _handle(self, item: Item, exporter: Exporter | None, several: bool) -> None:
        self._started = time.perf_counter()
        if item.picture_file:
            from strands_gui.vision.loading import check_header

            check_header(item.picture_file)  # first, so that no reader is loaded only to refuse it
        if item.is_picture:
            from strands_gui.vision.read import warm_up

            self._warm_up(warm_up)
        state = item.open()
        self._warn_once(idle_flags(state, self._args))
        state = with_game_flags(state, self._args)
        if self._args.hint is not None:
            check_topic(self._args.hint_on, state)
        solved = self._solve(state) if self._args.command == "solve" else Solved(state, None)
        seconds = round(time.perf_counter() - self._started, 4)
        # A display of every word on a large board is not free, so JSON goes without one where it can.
        wanted = exporter or not self._args.json or self._args.hint is not None
        displays = list(self._displays(solved)) if wanted else []
        exported = {"export": str(exporter.write(solved.state, solved.solution, displays[0]))} if exporter else {}
        notes = (*state.notes, *map(str, solved.corrections), *state.game.notes_on(solved.solution))
        notes += self._struck_note(solved)
        if self._args.json:
            line = {"source": item.source} | solved.state.to_json() | self._answer_json(solved, displays)
            print(json.dumps(line | exported | {"notes": notes, "seconds": seconds}), flush=True)
        else:
            heading = f"{printable(item.source)}\n" * several
            print(heading + "\n".join(describe(shown, solved.state.doubtful) for shown in displays), flush=True)
            for note in displays[0].notes:
                if note not in notes:
                    warn(with_source(item.source, InputError(note)) if several else note)
        self._warn_once(notes)

    def _struck_note(self, solved: Solved) -> tuple[str, ...]:
        name = solved.state.game.list_name(solved.state.puzzle)
        struck = self._options.struck.get(name, ()) if solved.solution else ()
        return (f"You struck {counted(len(struck), 'word')} from {name}. See: strands-gui strike {name}",) * bool(
            struck
        )

    def _warm_up(self, load: Callable[..., object], *arguments: object) -> None:
        """One-time start-up counts against no puzzle."""
        if load not in self._warm:
            before = time.perf_counter()
            with explained_if_slow("Getting ready. The first run compiles the solver, which takes up to a minute."):
                load(*arguments)
            self._warm.add(load)
            self._started += time.perf_counter() - before

    def _warn_once(self, notes: tuple[str, ...]) -> None:
        for note in notes:
            if note not in self._warned:
                warn(note)
        self._warned.update(notes)

    def _solve(self, state: State) -> Solved:
        if self._options.wordlist:  # first, so that a bad list is refused at once
            self._warm_up(load_wordlist, self._options.wordlist)
        self._warm_up(state.game.warm_up, self._options)
        return solve_state(state, self._options, Job(self._args.time_limit or state.game.time_limit))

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
        return {"hints": hints, "more_hints": bool(shown.next_hint), "advice": shown.caption or None}

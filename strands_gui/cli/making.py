"""The `make` command: lay out a board for each set of words."""

import argparse
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from strands_gui.cli.batch import Batch
from strands_gui.cli.exporting import export_puzzle
from strands_gui.cli.sources import options_from, text_in_argument
from strands_gui.cli.terminal import describe, print_json
from strands_gui.cli.work import load_solver
from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.display import View
from strands_gui.games.registry import GAMES, game_named
from strands_gui.games.types import Json
from strands_gui.session.state import State
from strands_gui.storage.inputs import Item, failed, is_json, items_in_json
from strands_gui.storage.naming import check_export_target

_RIVAL_SECONDS = 2.0


class Making(Batch[Item]):
    def __init__(self, args: argparse.Namespace) -> None:
        super().__init__(args)
        self._options = options_from(args)
        self._game, self._maker = next((game, game.maker) for game in GAMES.values() if game.maker)

    def _turns(self) -> Iterator[Item]:
        """Each JSON object is a board. All the plain words, typed or in files, are one more."""
        words = []
        for argument in self._args.inputs:
            try:
                text = text_in_argument(argument)
            except InputError as error:
                yield failed(argument, error)
                continue
            if is_json(text):
                yield from items_in_json(text, argument, self._make)
            else:
                words.append(text)
        if words:
            yield Item("words", partial(self._make, {"words": "\n".join(words)}))

    def _make(self, request: object) -> State:
        if not isinstance(request, dict):
            raise InputError('There are no words in this JSON. Give an object with "words", or plain words.')
        if game_named(request.get("game") or self._game.name) is not self._game:
            raise InputError(f'Only {self._game.title} is made here. Change "game", or leave it out.')
        given: Json = {
            flag.key: value for flag in self._maker.flags if (value := vars(self._args)[flag.key]) is not None
        }
        return State(self._game, self._maker.make(request | given, Job(self._maker.time_limit)))

    def _handle(self, item: Item) -> None:
        if self._several and self._args.save:
            raise InputError("--save takes one board. Make them one at a time.")
        started = time.perf_counter()
        state, game = item.open(), self._game
        seconds = round(time.perf_counter() - started, 4)
        solution = game.solve(state.puzzle, self._options, Job())
        display = game.display(state.puzzle, solution, View())
        written = self._exported(state, solution, display)
        if self._args.save:
            written["saved"] = str(self._save(state, self._args.save))
        if self._args.json:
            line = {"source": item.source} | state.to_json() | game.solution_json(solution) | written
            print_json(line | {"notes": self._notes(state), "seconds": seconds})
        else:
            self._print(item.source, describe(replace(display, headline="")))
            self._remark(item.source, self._notes(state))

    def _notes(self, state: State) -> tuple[str, ...]:
        notes = self._maker.flaws(state.puzzle)
        if self._args.rivals or (self._args.rivals is None and not self._several):
            load_solver(self._game.name, self._options)
            notes += self._maker.rivals(state.puzzle, self._options, Job(_RIVAL_SECONDS))
        return notes

    def _save(self, state: State, path: Path) -> Path:
        check_export_target(path, map(Path, self._args.inputs))
        export_puzzle(state, path)
        return path

"""The `make` command: a puzzle, or several, for each request."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from strands_gui.cli.batch import Batch
from strands_gui.cli.exporting import export_puzzle
from strands_gui.cli.maker_flags import given_keys, idle_flags
from strands_gui.cli.sources import text_in_argument
from strands_gui.cli.terminal import describe, print_json
from strands_gui.cli.work import load_solver
from strands_gui.core.errors import InputError, explained
from strands_gui.core.job import Job, Options
from strands_gui.games.registry import GAMES, game_of
from strands_gui.session.accents import answer_json
from strands_gui.session.making import NewPuzzle, maker_of, pack
from strands_gui.session.other_language import other_language
from strands_gui.session.state import State
from strands_gui.storage.inputs import failed, is_json, json_values
from strands_gui.storage.naming import check_export_target
from strands_gui.storage.own_words import with_own_words

_RIVAL_SECONDS = 2.0


@dataclass(frozen=True)
class Order:
    """One puzzle to make. Making it may fail without harm to the others."""

    source: str
    make: Callable[[], NewPuzzle]


class Making(Batch[Order]):
    def _turns(self) -> Iterator[Order]:
        for source, read in self._requests():
            series = _Series(partial(self._puzzles, read))
            for number in range(1, self._args.count + 1):
                yield Order(f"{source} #{number}" if self._args.count > 1 else source, series.next)
                if series.has_failed:
                    break

    def _requests(self) -> Iterator[tuple[str, Callable[[], object]]]:
        """Each JSON object is one. All the plain words, typed or in files, are one more."""
        words = []
        for argument in self._args.inputs:
            try:
                text = text_in_argument(argument, self._args)
            except InputError as error:
                yield argument, failed(argument, error).open
                continue
            if is_json(text):
                yield from json_values(text, argument)
            else:
                words.append(text)
        if words or not self._args.inputs:
            yield "words" if words else "seed", lambda: {"words": "\n".join(words)}

    def _puzzles(self, read: Callable[[], object]) -> Iterator[NewPuzzle]:
        if not isinstance(request := read(), dict):
            raise InputError('There are no words in this JSON. Give an object with "words", or plain words.')
        game = GAMES[self._args.game] if self._args.game else game_of(request)
        return pack(game, request | given_keys(game, self._args), self._args.count, Job(), self._args.time_limit)

    def _handle(self, order: Order) -> None:
        if self._several and self._args.save:
            raise InputError("--save takes one board. Make them one at a time.")
        state, notes = (new := order.make()).state, new.notes
        written = self._exported(state, new.solution, new.answer) if self._exporter else {}
        if self._args.save:
            written["saved"] = str(self._save(state, self._args.save))
        notes += (*idle_flags(state.game, self._args), *self._doubts(state))
        if self._args.json:
            line = {"source": order.source} | state.to_json() | answer_json(state, new.solution) | written
            print_json(line | {"notes": notes, "seconds": round(new.seconds, 4)})
        else:
            self._print(order.source, describe(replace(new.answer, headline="")))
            self._remark(order.source, notes)

    def _doubts(self, state: State) -> tuple[str, ...]:
        maker, args = maker_of(state.game), self._args
        notes = (other.note,) if args.inputs and (other := other_language(state)) else ()
        if maker.has_rivals and (args.rivals or (args.rivals is None and not self._several)):
            options = with_own_words(Options(), state.language)
            load_solver(state.game.name, options)
            return notes + maker.rivals(state.puzzle, options, Job(_RIVAL_SECONDS))
        return notes

    def _save(self, state: State, path: Path) -> Path:
        check_export_target(path, map(Path, self._args.inputs))
        export_puzzle(state, path)
        return path


class _Series:
    """The puzzles of one request. After a failure there are no more."""

    def __init__(self, start: Callable[[], Iterator[NewPuzzle]]) -> None:
        self._puzzles = cache(start)
        self._error: InputError | None = None

    @property
    def has_failed(self) -> bool:
        return self._error is not None

    def next(self) -> NewPuzzle:
        try:
            if self._error is None:
                return next(self._puzzles())
        except Exception as error:
            self._error = explained(error)
        raise self._error

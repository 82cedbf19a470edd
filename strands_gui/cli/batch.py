"""Going through a command's inputs in order, where one that fails costs only itself."""

import argparse
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Generic, Protocol, TypeVar

from strands_gui.cli.exporting import Exporter
from strands_gui.cli.terminal import print_json, warn
from strands_gui.core.errors import explained
from strands_gui.core.text import printable
from strands_gui.games.display import Display
from strands_gui.games.types import Json
from strands_gui.session.state import State
from strands_gui.storage.inputs import with_source


class HasSource(Protocol):
    @property
    def source(self) -> str: ...


Turn = TypeVar("Turn", bound=HasSource)


class Batch(ABC, Generic[Turn]):
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._several = False
        self._exporter: Exporter | None = None

    @abstractmethod
    def _turns(self) -> Iterator[Turn]: ...

    @abstractmethod
    def _handle(self, turn: Turn) -> None: ...

    def run(self) -> int:
        args, turns = self._args, self._turns()
        first = list(islice(turns, 2))
        self._several = len(first) > 1
        if args.export:
            read = [*args.inputs, args.wordlist] if args.wordlist else args.inputs
            self._exporter = Exporter(args.export, self._several, read, args.style, packs=args.command == "make")
        failed = False
        for turn in chain(first, turns):
            try:
                self._handle(turn)
            except OSError:  # the output is closed or full; a file's own faults come as InputError
                raise
            except Exception as error:
                failed, message = True, str(explained(error))
                if args.json:
                    print_json({"source": turn.source, "error": message})
                else:
                    self._remark(turn.source, [message])
        if self._exporter:
            self._exporter.finish()
        return int(failed)

    def _exported(self, state: State, solution: object, display: Display) -> Json:
        """Write the export, if one was asked for, and give the key that names it."""
        return {"export": str(self._exporter.write(state, solution, display))} if self._exporter else {}

    def _print(self, source: str, text: str) -> None:
        print(f"{printable(source)}\n{text}" if self._several else text, flush=True)

    def _remark(self, source: str, notes: Iterable[str]) -> None:
        for note in notes:
            warn(with_source(source, note) if self._several else note)

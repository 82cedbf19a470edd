"""Going through a command's inputs in order, where one that fails costs only itself."""

import argparse
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import chain, islice
from typing import Generic, Protocol, TypeVar

from strands_gui.cli.exporting import Exporter
from strands_gui.cli.terminal import warn
from strands_gui.core.errors import OUT_OF_MEMORY, InputError
from strands_gui.storage.inputs import with_source


class HasSource(Protocol):
    @property
    def source(self) -> str: ...


Turn = TypeVar("Turn", bound=HasSource)


class Batch(ABC, Generic[Turn]):
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args

    @abstractmethod
    def _turns(self) -> Iterator[Turn]: ...

    @abstractmethod
    def _handle(self, turn: Turn, exporter: Exporter | None, several: bool) -> None: ...

    def run(self) -> int:
        turns = self._turns()
        first = list(islice(turns, 2))
        several = len(first) > 1
        read = [*self._args.inputs, *filter(None, [self._args.wordlist])]
        exporter = Exporter(self._args.export, several, read, self._args.style) if self._args.export else None
        failures = 0
        for turn in chain(first, turns):
            try:
                self._handle(turn, exporter, several)
            except (InputError, MemoryError) as fault:
                failures += 1
                error = fault if isinstance(fault, InputError) else InputError(OUT_OF_MEMORY)
                if self._args.json:
                    print(json.dumps({"source": turn.source, "error": str(error)}), flush=True)
                else:
                    warn(with_source(turn.source, error) if several else str(error))
        return int(failures > 0)

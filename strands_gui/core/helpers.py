"""Helper processes. Threads would not do: loading libraries and much of reading hold Python's lock.

Each has a pipe of its own, as the standard pools hang when a worker ends in the middle of sending a result.
"""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

Result = TypeVar("Result")
_MOST = 4  # each holds its own libraries and solver


def usable_cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MOST)
    return min(os.cpu_count() or 1, _MOST)


class Helpers:
    """Runs tasks elsewhere where it can. Where it cannot, or a helper dies, a task runs when its result is wanted."""

    def __init__(self, count: int) -> None:
        self._processes: list[Any] = []
        if count:
            with suppress(OSError):  # there is no room for a process
                self._hire(count)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        if self:
            self._messengers.shutdown(wait=False, cancel_futures=True)
        for process in self._processes:
            process.terminate()

    def __bool__(self) -> bool:
        return bool(self._processes)

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        """Gives a function that waits for the task's result."""
        return partial(_result, self._messengers.submit(self._hand_over, task), task) if self else task

    def _hire(self, count: int) -> None:
        import multiprocessing
        from concurrent.futures import ThreadPoolExecutor
        from queue import SimpleQueue

        self._messengers = ThreadPoolExecutor(count)
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        # A fork spares each helper our own imports, but is safe only before any library has started threads.
        forks = sys.platform == "linux" and not {"numpy", "PySide6"} & sys.modules.keys()
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        our_ends = []
        for _ in range(count):
            ours, theirs = context.Pipe()
            our_ends.append(ours)
            with theirs:
                process = context.Process(target=_serve, args=(theirs, our_ends if forks else ()), daemon=True)
                process.start()
            self._processes.append(process)
            self._idle.put(ours)

    def _hand_over(self, task: Callable[[], object]) -> tuple[object, Exception | None]:
        pipe = self._idle.get()
        try:
            pipe.send(task)
            return pipe.recv()
        finally:
            self._idle.put(pipe)


def _result(reply: Future[tuple[Any, Exception | None]], task: Callable[[], Result]) -> Result:
    if reply.exception():  # its helper has died
        return task()
    result, error = reply.result()
    if error:
        raise error
    return result


def _serve(pipe: Connection, inherited: Sequence[Connection]) -> None:
    for other in inherited:
        other.close()  # or the end of the main process would go unnoticed
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")  # the other cores are taken
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl-C
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # unwinds, which removes Tesseract's strips of the picture
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(task: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        return None, error

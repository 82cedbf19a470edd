"""Helper processes. Threads would not do: loading libraries and much of reading hold Python's lock.

Each has a pipe of its own, as the standard pools hang when a worker ends in the middle of sending a result.
A helper is killed, never asked to end: a request can be lost or ignored. So its temporary files, such as Tesseract's
strips of the picture, go in a folder that is removed by whichever of the two processes outlives the other.
"""

from __future__ import annotations

import atexit
import os
import pickle
import shutil
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread, current_thread, main_thread
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future
    from multiprocessing.connection import Connection

    Errands = SimpleQueue[tuple[Callable[[], object], Future[bytes]] | None]

Result = TypeVar("Result")
_MOST = 4  # each holds its own libraries and solver
_ENDINGS = (signal.SIGINT, signal.SIGTERM)
_REMOVAL_TRIES, _REMOVAL_PAUSE = 40, 0.05


def usable_cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MOST)
    return min(os.cpu_count() or 1, _MOST)


class Helpers:
    """Runs tasks elsewhere where it can. Where it cannot, or a helper dies, a task runs when its result is wanted."""

    def __init__(self, count: int) -> None:
        self._processes: list[Any] = []
        self._folders: list[str] = []
        self._errands: Errands = SimpleQueue()
        if count:
            try:
                self._hire(count)
            except (OSError, RuntimeError):  # there is no room for a process, a folder or a thread
                self.dismiss()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        """When it returns, the helpers and their temporary files are gone."""
        for process in self._processes:
            self._errands.put(None)
            if process.is_alive():  # or its number may be another's by now
                process.kill()
                _kill_group(process.pid)
        for process in self._processes:
            process.join()
        for folder in self._folders:
            _remove(folder)
        self._processes, self._folders = [], []
        atexit.unregister(self.dismiss)

    def __bool__(self) -> bool:
        return bool(self._processes)

    def start(self, task: Callable[[], Result]) -> Callable[[], Result]:
        """Gives a function that waits for the task's result."""
        if not self:
            return task
        from concurrent.futures import Future

        reply: Future[bytes] = Future()
        self._errands.put((task, reply))
        return partial(_result, reply, task)

    def _hire(self, count: int) -> None:
        import multiprocessing.connection
        import tempfile

        # A fork spares each helper our own imports, but is safe only before any library has started threads.
        forks = sys.platform == "linux" and not {"numpy", "PySide6"} & sys.modules.keys()
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        if not forks and sys.platform != "win32":
            from multiprocessing import resource_tracker

            resource_tracker.ensure_running()  # the first spawn would start it, and that lets held signals through
        # For when a signal cuts in before or during `dismiss`. It runs before multiprocessing's own, imported above.
        atexit.register(self.dismiss)
        pipes = []
        with _endings_held():
            for _ in range(count):
                self._folders.append(folder := tempfile.mkdtemp(prefix="strands-gui-"))
                ours, theirs = context.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=(theirs, folder, count == 1), daemon=True)
                    process.start()
                self._processes.append(process)
                pipes.append(ours)
            for pipe in pipes:  # after the last fork
                Thread(target=_carry, args=(self._errands, pipe), daemon=True).start()


@contextmanager
def _endings_held() -> Iterator[None]:
    """So that no helper is left half started, and none answers a signal in the main process's way."""
    with ExitStack() as undo:

        def put_off(number: int, _frame: object) -> None:
            later.callback(signal.raise_signal, number)

        later = undo.enter_context(ExitStack())
        for number in _ENDINGS if current_thread() is main_thread() else ():
            if callable(handler := signal.getsignal(number)):  # it runs here, whichever thread takes the signal
                undo.callback(signal.signal, number, handler)
                signal.signal(number, put_off)
        if sys.platform != "win32":  # a new helper inherits the mask
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, _ENDINGS)
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield


def _carry(errands: Errands, pipe: Connection) -> None:
    """Nothing waits for this thread at exit, so it leaves unpickling, which may load libraries, to the caller."""
    with pipe:
        for task, reply in iter(errands.get, None):
            try:
                pipe.send(task)
                reply.set_result(pipe.recv_bytes())
            except Exception:  # not passed on: it holds the pipe's buffer, which Python 3.13 complains of at exit
                reply.set_result(b"")


def _result(reply: Future[bytes], task: Callable[[], Result]) -> Result:
    try:
        result, error = pickle.loads(reply.result())
    except Exception:  # no reply came, as its helper has died
        return task()
    if error:
        raise error
    return result


def _serve(pipe: Connection, folder: str, is_alone: bool) -> None:
    import tempfile

    tempfile.tempdir = folder
    if not is_alone:  # the other cores are taken
        os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers Ctrl-C
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        os.setpgid(0, 0)  # so that Tesseract can be killed with it
        signal.signal(signal.SIGTTOU, signal.SIG_IGN)  # or a terminal may stop such a group for printing a warning
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _ENDINGS)
    watch = Thread(target=_end_with_the_main_process, args=(folder,), daemon=True)
    watch.start()
    with pipe, suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(pipe.recv()))
    watch.join()


def _attempt(task: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return task(), None
    except Exception as error:
        return None, error


def _end_with_the_main_process(folder: str) -> None:
    """It was killed, or its terminal was closed, so it has dismissed nobody."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
    _remove(folder)
    _kill_group(os.getpid())
    os._exit(1)


def _kill_group(leader: int) -> None:
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):  # it has made none yet, or on macOS all in it are dead
            os.killpg(leader, signal.SIGKILL)


def _remove(folder: str) -> None:
    """A last file may arrive meanwhile, and on Windows a Tesseract that runs on holds its own."""
    for _ in range(_REMOVAL_TRIES):
        shutil.rmtree(folder, ignore_errors=True)
        if not os.path.exists(folder):  # noqa: PTH110 (this one never raises)
            return
        time.sleep(_REMOVAL_PAUSE)

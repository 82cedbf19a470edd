"""The one kind of background thread. It runs tasks in turn and never delivers a stale result."""

import queue
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from PySide6.QtCore import QObject, QThread, Signal

from strands_gui.core.errors import explained
from strands_gui.core.job import Cancelled, Job

Handler = Callable[..., object]


@dataclass(frozen=True)
class Task:
    """`run` is called in the thread, and the handlers in the window's."""

    run: Callable[[Job], object]
    done: Handler | None = None
    failed: Handler | None = None  # given an InputError
    progress: Handler | None = None
    best_so_far: Handler | None = None


def make_qt_types() -> None:
    """PySide makes each class when it is first needed, and crashes if two painting threads need one at once."""
    for module in map(import_module, ("PySide6.QtCore", "PySide6.QtGui", "PySide6.QtSvg")):
        for name in dir(module):
            getattr(module, name)


class Worker(QThread):
    _event = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: queue.SimpleQueue[tuple[int, Task, Job] | None] = queue.SimpleQueue()
        self._jobs: dict[int, Job] = {}  # those whose results are still wanted, by number
        self._count = 0
        self._stopped = False
        self._event.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def submit(self, task: Task) -> None:
        if self._stopped:
            return
        self._count += 1
        post = partial(self._post, self._count, False)
        job = Job(report_progress=partial(post, task.progress), report_answer=partial(post, task.best_so_far))
        self._jobs[self._count] = job
        self._queue.put((self._count, task, job))
        if not self.isRunning():
            self.start()

    def replace(self, task: Task) -> None:
        self.cancel()
        self.submit(task)

    def cancel(self) -> None:
        for job in self._jobs.values():
            job.cancel()
        self._jobs.clear()

    def stop(self, finish: bool = False) -> None:
        """End the thread, which Qt demands before it is destroyed. With `finish`, queued tasks still run."""
        self._stopped = True
        if not finish:
            self.cancel()
        self._queue.put(None)
        self.wait()
        self._jobs.clear()

    def run(self) -> None:
        while self._run_next():
            pass

    def _run_next(self) -> bool:
        if (queued := self._queue.get()) is None:
            return False
        number, task, job = queued
        try:
            job.out_of_time()  # raises if it was cancelled while it waited
            self._post(number, True, task.done, task.run(job))
        except Cancelled:
            pass
        except Exception as error:
            self._post(number, True, task.failed, explained(error))
        return True

    def _post(self, number: int, last: bool, handler: Handler | None, *values: object) -> None:
        self._event.emit((number, last, handler, values))

    def _deliver(self, event: tuple[int, bool, Handler | None, tuple[object, ...]]) -> None:
        number, last, handler, values = event
        if number not in self._jobs:
            return
        if last:
            del self._jobs[number]
        if handler:
            handler(*values)

"""Ctrl-C and SIGTERM end the command by an exception, so that half-written files are removed on the way out.

Python drops an exception that is raised in a `__del__`, a callback or a hook, and libraries drop some too. So it is
raised again and again until it is on its way out.
"""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

TERMINATED = 143  # as a shell reports that signal
_AGAIN_AFTER = 0.05  # seconds
_ENDINGS: dict[int, Callable[[], BaseException]] = {
    signal.SIGINT: KeyboardInterrupt,
    signal.SIGTERM: partial(SystemExit, TERMINATED),
}


@contextmanager
def ended_by_signals() -> Iterator[None]:
    received: list[int] = []

    def end(number: int, _frame: object) -> None:
        if not received:
            received.append(number)
            sys.unraisablehook = lambda _: None  # for a dropped ending, and for objects that it leaves half made
            _repeat(end_again, undo)
        raise _ENDINGS[number]()

    def end_again(*_: object) -> None:
        if not _is_ending(sys.exception()):  # tidying up is not to be cut short
            raise _ENDINGS[received[0]]()

    try:
        with ExitStack() as undo:
            for number in _ENDINGS if threading.current_thread() is threading.main_thread() else ():
                if (before := signal.getsignal(number)) not in (signal.SIG_IGN, None):  # as in a background job
                    undo.callback(signal.signal, number, before)
                    signal.signal(number, end)
            yield
    finally:
        if received:  # also where the work finished first, or a library made another error of it
            raise _ENDINGS[received[0]]()


def _is_ending(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, KeyboardInterrupt | SystemExit) or _is_ending(error.__context__))


def _repeat(handler: Callable[..., None], undo: ExitStack) -> None:
    if sys.platform != "win32":  # it has no such timer
        signal.signal(signal.SIGALRM, handler)
        undo.callback(signal.signal, signal.SIGALRM, lambda *_: None)  # one may be on its way
        undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)
        signal.setitimer(signal.ITIMER_REAL, _AGAIN_AFTER, _AGAIN_AFTER)

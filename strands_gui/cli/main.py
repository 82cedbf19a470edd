"""The entry point: choose the command, and end every fault with a message and an exit status."""

import argparse
import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from strands_gui.cli.arguments import parse_arguments
from strands_gui.cli.signals import ended_by_signals
from strands_gui.cli.terminal import warn
from strands_gui.core.errors import OUT_OF_MEMORY, InputError

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # Python's 700 has it sift the libraries again and again while they load


def main(arguments: Sequence[str] | None = None) -> int:
    """Without arguments this is the process's own program, which may start helpers and skip the last tidying."""
    _prepare_streams()
    if own_process := arguments is None:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on a busy machine its threads wait long on each other
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # collecting every library's objects at exit takes a tenth of a second
    try:
        with ended_by_signals():
            return _run(parse_arguments(arguments), own_process)
    except InputError as error:
        warn(str(error))
        return 1
    except MemoryError:
        warn(OUT_OF_MEMORY)
        return 1
    except KeyboardInterrupt:
        warn("Interrupted.")
        return INTERRUPTED
    except OSError as error:
        closed = _is_closed_pipe(error)
        warn("Stopped, because the output was closed." if closed else f"Stopped: {error}. Check the disk and retry.")
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or the flush at exit fails again
        return PIPE_CLOSED if closed else 1


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # it was closed, or there is no console
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # or its console prints the colour codes


def _run(args: argparse.Namespace, own_process: bool) -> int:
    if args.command is None:
        from strands_gui.cli.window import open_window

        return open_window(args)
    if args.command == "anagram":
        from strands_gui.cli.anagram import list_anagrams

        return list_anagrams(args)
    if args.command in ("define", "strike"):
        from strands_gui.cli.dictionary import define, strike

        return define(args) if args.command == "define" else strike(args)
    if args.command == "make":
        from strands_gui.cli.making import Making

        return Making(args).run()
    if args.command == "history":
        from strands_gui.cli.history import list_history

        return list_history(args)
    if args.command == "phone":
        from strands_gui.cli.phone import serve_phone

        return serve_phone(args)
    if args.command == "fetch-model":
        from strands_gui.cli.fetching import fetch

        return fetch(args)
    if args.command == "doctor":
        from strands_gui.cli.doctor import examine

        return examine()
    from strands_gui.cli.puzzles import Puzzles

    return Puzzles(args, use_helpers=own_process).run()

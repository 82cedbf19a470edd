"""The command with no subcommand: open the window."""

import argparse

from strands_gui.cli.qt import display_problem, import_qt
from strands_gui.cli.sources import language_from
from strands_gui.core.errors import InputError
from strands_gui.core.job import Options


def open_window(args: argparse.Namespace) -> int:
    import_qt()
    if problem := display_problem():
        raise InputError(problem)
    from strands_gui.ui.application import run

    options = Options(wordlist=args.wordlist, offline=args.offline)
    return run(args.files, args.game, args.camera, options, args.newest, language_from(args))

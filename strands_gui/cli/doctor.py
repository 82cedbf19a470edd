"""The `doctor` command: what works on this machine, and the remedy for what does not."""

import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from strands_gui import __version__
from strands_gui.cli.qt import display_problem, import_qt
from strands_gui.core.errors import InputError
from strands_gui.core.files import make_folder
from strands_gui.core.folders import cache_folder, data_folder
from strands_gui.core.job import Job, Options
from strands_gui.games.display import counted
from strands_gui.storage.own_words import load_own_words, own_words_problem


def examine() -> int:
    """The exit status is 1 only when something that every user needs is broken."""
    print(f"Strands GUI {__version__}, Python {sys.version.split()[0]}, {sys.platform}", flush=True)
    broken = False
    for name, check, needed in _CHECKS:
        try:
            mark, told = "ok", check()
        except InputError as error:
            mark, told = "FAULT" if needed else "note", str(error)
        except Exception as error:
            mark, told = "FAULT", f"{type(error).__name__}: {error}. Install the app again."
        broken |= mark == "FAULT"
        print(f"{mark:<6}{name:<14}{told}", flush=True)
    return int(broken)


def _qt() -> str:
    import_qt()
    from PySide6.QtCore import qVersion

    return f"version {qVersion()}"


def _display() -> str:
    if problem := display_problem():
        raise InputError(problem)
    return "the window can open"


def _tesseract() -> str:
    import numpy as np

    from strands_gui.vision.ocr import read_lines

    if notes := read_lines([np.full((32, 32), 255, np.uint8)]).notes:
        raise InputError(notes[0])
    return "installed and answering"


def _camera() -> str:
    from strands_gui.vision.camera import find_cameras

    return f"found number {', '.join(find_cameras(Job()))}"


def _glyph_model() -> str:
    from strands_gui.vision.read import warm_up

    warm_up()
    return "loads"


def _solvers() -> str:
    from strands_gui.games.registry import GAMES
    from strands_gui.session.readiness import get_ready

    for game in GAMES.values():
        get_ready(game, Options())
    return "word lists and the meaning model load, and the kernels are compiled"


def _language_model() -> str:
    from strands_gui.words.model.fetching import DAMAGED, MEGABYTES, is_fetched, is_sound

    if not is_fetched():
        return f"not fetched: strands-gui fetch-model gets it ({MEGABYTES} MB)"
    if not is_sound():
        raise InputError(DAMAGED)
    return "fetched, and its checksums hold"


def _own_words() -> str:
    if problem := own_words_problem():
        raise InputError(problem)
    return counted(len(load_own_words()), "word")


def _history() -> str:
    from strands_gui.storage.history import database, entries
    from strands_gui.storage.history.losses import Loss, last_loss, loss_file

    database.check()
    listed, damaged = entries.listing(), []
    for entry in listed:
        try:
            entries.load(entry.board, with_picture=False)
        except InputError:
            damaged.append(entry.name)
    if damaged:
        raise InputError(f"{Loss(None, tuple(damaged))} Delete those under File > History.")
    if loss := last_loss():
        raise InputError(f"{loss} To clear this note, delete {loss_file()}")
    return counted(len(listed), "puzzle")


def _writable(folder: Path, variable: str, loss: str) -> str:
    try:
        make_folder(folder)
        with tempfile.TemporaryFile(dir=folder) as probe:
            os.write(probe.fileno(), b"x")
    except (OSError, InputError) as error:
        raise InputError(f"{folder} is not writable, so {loss}. Set {variable} to a folder that is.") from error
    return str(folder)


_CHECKS: tuple[tuple[str, Callable[[], str], bool], ...] = (
    ("Qt", _qt, True),
    ("Display", _display, False),
    ("Tesseract", _tesseract, False),
    ("Camera", _camera, False),
    ("Cache", lambda: _writable(cache_folder(), "STRANDS_GUI_CACHE", "every start compiles the solvers"), False),
    ("Your data", lambda: _writable(data_folder(), "STRANDS_GUI_DATA", "settings and puzzles are not kept"), False),
    ("Your words", _own_words, False),
    ("History", _history, False),
    ("Glyph model", _glyph_model, True),
    ("Text model", _language_model, False),
    ("Solvers", _solvers, True),
)

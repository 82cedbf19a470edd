"""Where the app's files are."""

import os
from pathlib import Path

import platformdirs

APP = "strands-gui"
PACKAGE = Path(__file__).resolve().parent.parent


def _shipped(name: str) -> Path:
    """A data folder: inside the package when installed, beside it in a checkout."""
    return PACKAGE / name if (PACKAGE / name).is_dir() else PACKAGE.parent / name


RESOURCES = _shipped("resources")
WORDLISTS = _shipped("wordlists")


def cache_folder() -> Path:
    """For what can be made or fetched again. It may not exist, and may not be writable."""
    return Path(os.environ.get("STRANDS_GUI_CACHE") or platformdirs.user_cache_dir(APP, appauthor=False))


def data_folder() -> Path:
    """For the player's settings, words and last puzzle."""
    return Path(os.environ.get("STRANDS_GUI_DATA") or platformdirs.user_data_dir(APP, appauthor=False))

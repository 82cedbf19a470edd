"""The words that a player added, kept as a plain word list."""

from collections.abc import Iterable
from pathlib import Path

from strands_gui.core.files import make_folder, write_bytes
from strands_gui.core.folders import data_folder

_HEADER = "# Strands GUI words, version 1. One word a line.\n"


def _path() -> Path:
    return data_folder() / "words.txt"


def load_own_words() -> tuple[str, ...]:
    if not _path().exists():
        return ()
    from strands_gui.words.lists.wordlist import load_wordlist

    return tuple(load_wordlist(_path()))


def change_own_words(add: Iterable[str] = (), remove: Iterable[str] = ()) -> tuple[str, ...]:
    """Change the stored list rather than replace it, so that another running copy's words are kept."""
    words = tuple(sorted({*load_own_words(), *add}.difference(remove)))
    make_folder(data_folder())
    if words:
        write_bytes(_path(), (_HEADER + "\n".join(words) + "\n").encode())
    else:
        _path().unlink(missing_ok=True)
    return words

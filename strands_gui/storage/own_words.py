"""The words that a player added, or struck from a game, kept as plain word lists. A bad line costs only itself."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.core.files import locked, read_bytes, write_bytes
from strands_gui.core.folders import data_folder
from strands_gui.core.job import Options
from strands_gui.core.text import content_lines, decode, shortened
from strands_gui.games.display import counted
from strands_gui.words.lists.wordlist import LONGEST_WORD, MAX_BYTES, file_version, parse_words

_HEADER = "# Strands GUI words, version 1. One word a line."


def own_words_path() -> Path:
    return data_folder() / "words.txt"


def _struck_path(list_name: str) -> Path:
    return data_folder() / "struck" / f"{list_name}.txt"


def load_own_words() -> tuple[str, ...]:
    """Solving goes on without a file that cannot be read; `own_words_problem` tells of it."""
    return _words_in(own_words_path())


def load_struck_words() -> dict[str, tuple[str, ...]]:
    """The words that each game refused, by the name of its list."""
    return {path.stem: _words_in(path) for path in _struck_path("any").parent.glob("*.txt")}


def with_own_words(options: Options) -> Options:
    """A word list that the player names takes no added words."""
    return replace(options, own_words=() if options.wordlist else load_own_words(), struck=load_struck_words())


def own_words_problem() -> str | None:
    try:
        bad = content_lines("\n".join(_stored(own_words_path())[1]))
    except InputError as error:
        return f"Your own words are not in use. {error}"
    if not bad:
        return None
    lines = f"{counted(len(bad), 'line')} with no usable word, such as “{shortened(bad[0])}”"
    return f"{own_words_path()} has {lines}. Mend or remove that; the rest is in use."


def words_typed(text: str) -> list[str]:
    """Words between commas or on lines of their own, as they are typed or pasted."""
    return [word for line in text.splitlines() for word in parse_words(line)]


def change_own_words(add: Iterable[str] = (), remove: Iterable[str] = ()) -> tuple[str, ...]:
    return _change(own_words_path(), add, remove)


def change_struck_words(list_name: str, add: Iterable[str] = (), remove: Iterable[str] = ()) -> tuple[str, ...]:
    return _change(_struck_path(list_name), add, remove)


def _change(path: Path, add: Iterable[str], remove: Iterable[str]) -> tuple[str, ...]:
    """Change the stored list rather than replace it, so that another running copy's words are kept."""
    with locked(path):
        stored, other_lines = _read(path)
        words = tuple(sorted({*stored, *add}.difference(remove)))
        write_bytes(path, "\n".join((_HEADER, *other_lines, *words, "")).encode())
    return words


def _words_in(path: Path) -> tuple[str, ...]:
    with suppress(InputError):
        return _stored(path)[0]
    return ()


def _stored(path: Path) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return _read_once(path, file_version(path))


@lru_cache(maxsize=16)
def _read_once(path: Path, _version: object) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return _read(path)


def _read(path: Path) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words, and the lines that hold none."""
    text = decode(read_bytes(path, MAX_BYTES)) if path.exists() else ""
    other_lines = (line for line in text.splitlines() if line.strip() and line != _HEADER and not _has_word(line))
    return tuple(parse_words(text)), tuple(other_lines)


def _has_word(line: str) -> bool:
    return len(line) <= LONGEST_WORD if line.isascii() and line.isalpha() else bool(parse_words(line))

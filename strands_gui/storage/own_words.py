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
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import content_lines, decode, shortened
from strands_gui.games.display import counted
from strands_gui.words.lists.wordlist import LONGEST_WORD, MAX_BYTES, file_version, parse_words

_HEADER = "# Strands GUI words, version 1. One word a line."


def own_words_path(language: Language = ENGLISH) -> Path:
    return _folder(language) / "words.txt"


def _struck_path(list_name: str, language: Language) -> Path:
    return _folder(language) / "struck" / f"{list_name}.txt"


def _folder(language: Language) -> Path:
    return data_folder() if language is ENGLISH else data_folder() / language.code


def load_own_words(language: Language = ENGLISH) -> tuple[str, ...]:
    """Solving goes on without a file that cannot be read; `own_words_problem` tells of it."""
    return _words_in(own_words_path(language), language)


def load_struck_words(language: Language = ENGLISH) -> dict[str, tuple[str, ...]]:
    """The words that each game refused, by the name of its list."""
    return {path.stem: _words_in(path, language) for path in _struck_path("any", language).parent.glob("*.txt")}


def with_own_words(options: Options, language: Language = ENGLISH) -> Options:
    """The options for a puzzle in this language. A word list that the player names takes no added words."""
    own = () if options.wordlist else load_own_words(language)
    return replace(options, language=language, own_words=own, struck=load_struck_words(language))


def own_words_problem(language: Language = ENGLISH) -> str | None:
    try:
        bad = content_lines("\n".join(_stored(path := own_words_path(language), language)[1]))
    except InputError as error:
        return f"Your own words are not in use. {error}"
    if not bad:
        return None
    lines = f"{counted(len(bad), 'line')} with no usable word, such as “{shortened(bad[0])}”"
    return f"{path} has {lines}. Mend or remove that; the rest is in use."


def words_typed(text: str, language: Language = ENGLISH) -> list[str]:
    """Words between commas or on lines of their own, as they are typed or pasted."""
    return [word for line in text.splitlines() for word in parse_words(line, language)]


def change_own_words(
    add: Iterable[str] = (), remove: Iterable[str] = (), language: Language = ENGLISH
) -> tuple[str, ...]:
    return _change(own_words_path(language), add, remove, language)


def change_struck_words(
    list_name: str, add: Iterable[str] = (), remove: Iterable[str] = (), language: Language = ENGLISH
) -> tuple[str, ...]:
    return _change(_struck_path(list_name, language), add, remove, language)


def _change(path: Path, add: Iterable[str], remove: Iterable[str], language: Language) -> tuple[str, ...]:
    """Change the stored list rather than replace it, so that another running copy's words are kept."""
    with locked(path):
        stored, other_lines = _read(path, language)
        words = tuple(sorted({*stored, *map(language.folded, add)}.difference(map(language.folded, remove))))
        write_bytes(path, "\n".join((_HEADER, *other_lines, *words, "")).encode())
    return words


def _words_in(path: Path, language: Language) -> tuple[str, ...]:
    with suppress(InputError):
        return _stored(path, language)[0]
    return ()


def _stored(path: Path, language: Language) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return _read_once(path, file_version(path), language)


@lru_cache(maxsize=16)
def _read_once(path: Path, _version: object, language: Language) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return _read(path, language)


def _read(path: Path, language: Language) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words, and the lines that hold none."""
    text = decode(read_bytes(path, MAX_BYTES), language.code_page) if path.exists() else ""
    other_lines = (line for line in text.splitlines() if line.strip() and line != _HEADER and not _has_word(line))
    return tuple(parse_words(text, language)), tuple(other_lines)


def _has_word(line: str) -> bool:
    return len(line) <= LONGEST_WORD if line.isascii() and line.isalpha() else bool(parse_words(line))

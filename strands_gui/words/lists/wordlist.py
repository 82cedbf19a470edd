"""A player's own word list: one word a line, as people really save them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice, pairwise
from pathlib import Path

from strands_gui.core.errors import InputError
from strands_gui.core.files import MEGABYTE, read_bytes
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import LETTER, as_printed, capitals, decode, is_letters

MAX_ENTRIES = 3_000_000
MAX_BYTES = 100 * MEGABYTE
LONGEST_WORD = 255  # the anagram index counts letters in one byte; a longer entry is left out
HEADING_LINES = 10

_COMMENT = re.compile(r"#(?!\d{1,3}[.):]?\s+[^\W\d]+\s*$)|//|^\s*(?:[;%]|```)")
_HEADING_WORDS = {"WORD", "WORDS", "WORDLIST", "LIST", "DICTIONARY", "VOCABULARY"}
_LIST_LABEL = re.compile(r"(?i)^[\w ]*(?:words|list) *:")
_ASIDE = re.compile(r"\(.*?\)|^\s*#?\d+[.):]?\s")  # "(noun)", or the number of an item
_SEPARATOR = re.compile(r"[,;\t|/:=]|\s[-–—]\s|\s(?=[-+]?\.?\d)")
_DIGIT = re.compile(r"\d")
_PUNCTUATION = re.compile(r"[\W_ʼ]")


def load_wordlist(path: Path, language: Language = ENGLISH) -> Sequence[str]:
    """The file's words, sorted and unique. The same object is returned while the file is unchanged."""
    return _load(path, file_version(path), language)


def file_version(path: Path) -> tuple[int, ...]:
    """Numbers that change when the file does."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()  # reading it explains the fault
    return status.st_ino, status.st_mtime_ns, status.st_size


def parse_words(text: str, language: Language = ENGLISH) -> list[str]:
    """The words of a list, sorted and unique: "café\\nice cream # mine" gives CAFE and ICECREAM."""
    # New strings lie in memory in this order, which speeds every later pass over a long list.
    words = " ".join(sorted(word if word.isascii() else language.folded(word) for word in _entries(text))).split()
    return [word for word, _ in groupby(words) if len(word) <= LONGEST_WORD]


@lru_cache(maxsize=2)
def _load(path: Path, _version: object, language: Language) -> Sequence[str]:
    data = read_bytes(path, MAX_BYTES)
    if _count_entries(data) > MAX_ENTRIES:
        raise InputError(f"{path.name} has more than {MAX_ENTRIES:,} entries. Use a shorter word list.")
    words = parse_words(decode(data, language.code_page), language)
    if not words:
        raise InputError(f"{path.name} has no words in it. Write one word a line, in Latin letters.")
    return tuple(words)


def _count_entries(data: bytes) -> int:
    """The lines that are neither blank nor comments, counted before decoding so that a huge list is refused cheaply."""
    kinds = bytes(ord("\n" if byte in b"\r\n" else "#" if byte in b"#;%/" else "w") for byte in range(256))
    count, last = 0, b"\n"
    for start in range(0, len(data), MEGABYTE):
        piece = last + data[start : start + MEGABYTE].translate(kinds, b"\0 \t")
        count, last = count + piece.count(b"\nw"), piece[-1:]
    return count if count > 1 else max(map(data.count, b",;\t| "))  # a list on one line


def _entries(text: str) -> Iterator[str]:
    """The first word of each line, as later columns hold counts or meanings; or every word of a list on one line."""
    lines = text.strip().splitlines()
    said = list(islice(filter(_says_something, islice(lines, _heading_length(lines[:HEADING_LINES]), None)), 2))
    if len(said) == 1:
        line = _LIST_LABEL.sub("", _COMMENT.split(said[0])[0])
        spaced = len(line.split()) > 2 and not _SEPARATOR.search(line)  # two words are more likely a phrase
        yield from _fields(",".join(line.split()) if spaced else line)
        return
    for line in islice(lines, _heading_length(lines[:HEADING_LINES]), None):
        yield as_printed(line) if line.isalpha() and is_letters(line) and "ʼ" not in line else next(_fields(line), "")


def _says_something(line: str) -> bool:
    return any(_fields(line))


def _heading_length(lines: list[str]) -> int:
    """The lines taken by a title such as "My word list", or by all down to the column names above rows of counts."""
    length = 0
    for number, (line, below) in enumerate(pairwise(lines)):
        names = re.findall(f"{LETTER}+", capitals(line))
        column_names = _DIGIT.search(below) and not _DIGIT.search(line)
        if len(names) > 1 and _HEADING_WORDS.intersection(names) and (number == 0 or column_names):
            length = number + 1
    return length


def _fields(line: str) -> Iterator[str]:
    """The words between a line's separators, leaving out any with digits or letters of another alphabet."""
    line = _COMMENT.split(as_printed(line), maxsplit=1)[0].strip()
    if line.endswith(":") or line.startswith("SEP="):  # a heading, or a spreadsheet's hint
        return
    for field in _SEPARATOR.split(_ASIDE.sub("", line)):
        word = _PUNCTUATION.sub("", field)
        if is_letters(word):
            yield word

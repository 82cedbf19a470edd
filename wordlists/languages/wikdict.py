"""Reads WikDict's bilingual dictionaries, which are made from Wiktionary. Much-translated words are the core ones."""

import gzip
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

_ENTRY = re.compile(r"(?m)^([^/<\n]+?) (?:/.*/ )?<(\w+)[^>]*>\n(.*)")  # a headword, its kind, its translations
_NO_WORDS = {"abbreviation", "affix", "letter", "prefix", "suffix"}
_CAPITAL_NOUNS = "deu"


def entries(files: Iterable[Path], code: str) -> dict[str, Counter[str]]:
    """For each of a language's words in small letters, its entries by kind: "pn" for a name, "adj", "n" and so on."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for file in files:
        for word, kind in _words(file, code):
            if word.isalpha() and kind not in _NO_WORDS:
                found[word.lower()][kind if _is_plain(word, code) else "pn"] += 1
    return dict(found)


def _words(file: Path, code: str) -> Iterator[tuple[str, str]]:
    origin = file.name.split("-")[1]
    for headword, kind, translations in _ENTRY.findall(gzip.decompress(file.read_bytes()).decode()):
        words = [headword] if origin == code else re.sub(r" ?\d+\. ?", "", translations).split(", ")
        yield from ((word, kind if _is_plain(headword, origin) else "pn") for word in words)


def _is_plain(word: str, code: str) -> bool:
    return word.islower() or (code == _CAPITAL_NOUNS and word.istitle())

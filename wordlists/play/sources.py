"""Readers for the sources of the play list."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from strands_gui.core.text import capitals, decode

_PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur"}


def _text(path: Path) -> str:
    return decode(path.read_bytes(), path.name)


def _is_plain(word: str) -> bool:
    return re.fullmatch("[A-Z]{2,}", word) is not None


def read_scowl(folder: Path) -> dict[str, dict[str, int]]:
    """For each kind ("word", "american", "name", "abbreviation"), the smallest dictionary that has each entry."""
    levels: dict[str, dict[str, int]] = defaultdict(dict)
    for path in sorted(folder.iterdir(), key=lambda path: int(path.suffix[1:])):
        dialect, category = path.stem.split("-", 1)
        for entry in _text(path).split():
            if _is_plain(word := capitals(entry)):
                for kind in _kinds(entry, dialect, category):
                    levels[kind].setdefault(word, int(path.suffix[1:]))
    return levels


def _kinds(entry: str, dialect: str, category: str) -> list[str]:
    if category == "abbreviations" or entry.isupper():
        return ["abbreviation"]
    if not entry.islower():
        return ["name"]
    if category != "words":
        return []
    return ["word", "american"] if dialect in ("english", "american") else ["word"]


@dataclass
class WordNet:
    """WordNet's lower-case, one-word entries."""

    senses: Counter[str] = field(default_factory=Counter)
    offensive_senses: Counter[str] = field(default_factory=Counter)
    parts: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    irregular: dict[str, str] = field(default_factory=dict)  # a form and its stem
    tagged: set[str] = field(default_factory=set)


def read_wordnet(folder: Path) -> WordNet:
    wordnet = WordNet()
    synsets = {
        part: [line.split("|")[0].split() for line in _text(folder / f"data.{part}").splitlines() if line[0] != " "]
        for part in _PARTS_OF_SPEECH
    }
    offensive = {fields[0] for fields in synsets["noun"] if fields[4] in _OFFENSIVE_USAGES}
    for part in _PARTS_OF_SPEECH:
        for fields in synsets[part]:
            usages = {fields[n + 1] for n, pointer in enumerate(fields) if pointer == ";u"}
            for entry in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                if entry.islower() and _is_plain(word := entry.split("(")[0].upper()):
                    wordnet.senses[word] += 1
                    wordnet.offensive_senses[word] += bool(usages & offensive)
                    wordnet.parts[part].add(word)
        for line in _text(folder / f"{part}.exc").upper().splitlines():
            form, stem, *_ = line.split()
            wordnet.irregular.setdefault(form, stem)
    wordnet.tagged = {line.split("%")[0] for line in _text(folder / "cntlist.rev").upper().splitlines()}
    return wordnet


def read_letterpress(node_modules: Path) -> set[str]:
    return set(filter(_is_plain, _text(node_modules / "word-list" / "words.txt").upper().split()))


def read_cuss(node_modules: Path) -> dict[str, int]:
    """How surely each word is meant rudely, from 0 (seldom) to 2 (nearly always)."""
    ratings = re.findall(r"^  ([a-z]+): (\d)", _text(node_modules / "cuss" / "index.js"), re.MULTILINE)
    return {word.upper(): int(rating) for word, rating in ratings}


def read_naughty_words(node_modules: Path) -> set[str]:
    return {word.upper() for word in json.loads(_text(node_modules / "naughty-words" / "en.json"))}

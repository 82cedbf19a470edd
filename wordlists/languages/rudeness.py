"""Finds the slurs and obscenities, from the short lists in offensive/."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

FOLDER = Path(__file__).with_name("offensive")


def offensive_forms(code: str, paradigms: dict[str, set[str]], seen: Iterable[str]) -> set[str]:
    """As they are written. `seen` is the words in use, as dictionaries leave many of these out."""
    entries = _entries(code) + _entries("borrowed")
    named = _matcher(entry for entry in entries if entry[0] != "!")
    excepted = _matcher(entry[1:] for entry in entries if entry[0] == "!")
    guilty = {lemma for lemma in paradigms if named(lemma) and not excepted(lemma)}
    found = set(filter(named, seen)).union(*(paradigms[lemma] for lemma in guilty))
    for lemma, forms in paradigms.items():
        if lemma not in guilty and (
            shared := forms & found
        ):  # an innocent lemma keeps its forms, unless they are named
            found -= shared if excepted(lemma) else {form for form in shared if not named(form)}
    return {form for form in found if not excepted(form)} | set(filter(str.isalpha, entries))


def _entries(name: str) -> list[str]:
    return re.sub("#.*", "", (FOLDER / f"{name}.txt").read_text("utf-8")).split()


def _matcher(entries: Iterable[str]) -> Callable[[str], bool]:
    pattern = re.compile("|".join(entry.replace("*", ".*") for entry in entries))
    return lambda word: pattern.fullmatch(word) is not None

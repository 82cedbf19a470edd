"""What the lexicon takes from WordNet's database files."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
S_ENDINGS = [("s", ""), ("ies", "y"), *((stem + "es", stem) for stem in ("s", "x", "z", "ch", "sh", "o"))]
ENDINGS = {
    "n": [*S_ENDINGS, ("men", "man")],
    "v": [*S_ENDINGS, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", ""), ("est", ""), ("er", "e"), ("est", "e")],
    "r": [],
}
BROADER = ("@", "@i", "&", "#p", "#m", ";c")  # kind of, instance of, similar to, part of, member of, topic
RUDE_USAGES = ("obscenity", "ethnic slur", "disparagement")


@dataclass(frozen=True)
class Sense:
    topic: int  # the lexicographer's file: 5 is animals, 6 artefacts, 13 food
    names: tuple[str, ...]
    pointers: tuple[tuple[str, str], ...]
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, Sense] = {}  # by part of speech and offset: "n02084071"
        self.lemmas: dict[str, dict[str, list[str]]] = defaultdict(dict)  # senses by part, commonest first
        self.irregular: dict[tuple[str, str], list[str]] = {}
        for part, name in PARTS.items():
            for line in _lines(folder / f"data.{name}"):
                self.senses[part + line[:8]] = _sense(line)
            for fields in map(str.split, _lines(folder / f"index.{name}")):
                self.lemmas[_spaced(fields[0])][part] = [part + offset for offset in fields[-int(fields[2]) :]]
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self.irregular[part, _spaced(form)] = [_spaced(base) for base in bases]

    def bases(self, text: str, part: str) -> list[str]:
        """The lemmas of which this is an inflection."""
        regular = [text.removesuffix(old) + new for old, new in ENDINGS[part] if text.endswith(old)]
        bases = self.irregular.get((part, text), []) + ([] if text.endswith("ss") else regular)
        return [base for base in bases if base != text and len(base) > 1 and part in self.lemmas.get(base, ())]

    def senses_of(self, text: str) -> list[str]:
        """The senses of the word and of its lemmas, nouns first."""
        forms = [(form, part) for part in PARTS for form in (text, *self.bases(text, part))]
        return list(dict.fromkeys(key for form, part in forms for key in self.lemmas.get(form, {}).get(part, ())))

    def broader(self, keys: set[str]) -> set[str]:
        return {target for key in keys for symbol, target in self.senses[key].pointers if symbol in BROADER}

    def is_rude(self, key: str) -> bool:
        usages = (self.senses[target] for symbol, target in self.senses[key].pointers if symbol == ";u")
        return any(usage.names[0] in RUDE_USAGES for usage in usages)


def _lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("ascii").splitlines() if not line.startswith(" "))


def _spaced(name: str) -> str:
    return name.partition("(")[0].replace("_", " ")


def _sense(line: str) -> Sense:
    head, _, gloss = line.partition("|")
    fields = head.split()
    after_names = 4 + 2 * int(fields[3], 16)
    starts = range(after_names + 1, after_names + 1 + 4 * int(fields[after_names]), 4)
    pointers = tuple((fields[i], fields[i + 2].replace("s", "a") + fields[i + 1]) for i in starts)
    return Sense(int(fields[1]), tuple(map(_spaced, fields[4:after_names:2])), pointers, gloss.strip())

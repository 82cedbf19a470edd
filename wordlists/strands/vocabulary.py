"""Which entries the lexicon has, and what is known of each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

import wordfreq

from strands_gui.core.languages import ENGLISH
from strands_gui.core.text import capitals, decode
from strands_gui.words.lists.play import is_offensive
from strands_gui.words.model.lexicon import UNLISTED_LEVEL, Trait
from wordlists.strands.wordnet import WordNet

LONGEST = 20
LEAST_ZIPF = 1.5  # of a short word that only wordfreq knows; below this they are mostly slips and handles
LONG_WORD = 6  # seldom fits a board by chance, so it is listed however rare
AMERICAN, VARIANTS = ("english", "american"), ("variant_1", "variant_2", "british")
DRAWN_OUT = re.compile(r"(.)\1\1")  # as in "sooo"
THINGS = (5, 6, 8, 13, 17, 20, 27)  # WordNet's animals, artefacts, body, food, natural objects, plants, substances
RUDE_GLOSS = r"\bsex(ual)? (act|inter|desire|organ|pleas|stim|excit|arous)|offensive|genital|obscen|vulgar|prostitut"
PARTS = {"n": Trait.NOUN, "v": Trait.VERB, "a": Trait.ADJECTIVE}


@dataclass
class Entry:
    """All that is spelt with the same letters: its, it's."""

    forms: dict[str, float] = field(default_factory=dict)  # each one's frequency
    level: int = UNLISTED_LEVEL
    variant: bool = False  # at its level, only other spellings than the American have it
    kinds: set[str] = field(default_factory=set)  # SCOWL's "words", "upper" and so on, at its ordinary levels

    @property
    def text(self) -> str:
        return max(self.forms, key=self.forms.__getitem__)

    @property
    def shown(self) -> str:
        """With the spaces that the web leaves out of "icecream" and a dictionary does not."""
        spaced = [form for form in self.forms if form != self.text and re.sub("[ -]", "", form) == self.text]
        return spaced[0] if spaced and self.level > 70 else self.text


def gather(scowl: Path, wordnet: WordNet) -> dict[str, Entry]:
    """Every entry by its letters, sorted."""
    entries: dict[str, Entry] = defaultdict(Entry)
    frequencies = wordfreq.get_frequency_dict("en", "large")

    def add(form: str) -> Entry:
        text = capitals(form).lower()
        if not re.fullmatch(r"[a-z]+([ '-][a-z]+)*", text) or len(ENGLISH.word(text)) > LONGEST:
            return Entry()
        entry = entries[ENGLISH.word(text)]
        entry.forms[text] = max(entry.forms.get(text, 0), frequencies.get(form.lower(), 0))
        return entry

    for form, spelling, kind, level in _scowl(scowl):
        if level <= 80 or form.lower() in frequencies:
            entry = add(form)
            if level < entry.level or (level == entry.level and spelling in AMERICAN):
                entry.variant = spelling in VARIANTS
            entry.level = min(entry.level, level)
            entry.kinds |= {kind} if level <= max(entry.level, 60) else set()
    for form, frequency in frequencies.items():
        if frequency >= 10 ** (LEAST_ZIPF - 9) and not DRAWN_OUT.search(form):
            add(form)
    for form, parts in wordnet.lemmas.items():
        add(form)
        if " " in form and "n" in parts and not form.endswith("s") and _is_common_noun(form, wordnet):
            add(re.sub("(?<=[^aeiou])y$", "ie", re.sub("(x|ch|sh)$", r"\1e", form)) + "s")
    for form in frequencies:
        new = len(form) >= LONG_WORD and form.isalpha() and ENGLISH.word(form) not in entries
        if new and not DRAWN_OUT.search(form):
            add(form)
    return dict(sorted(entries.items()))


def _scowl(folder: Path) -> Iterator[tuple[str, str, str, int]]:
    paths = [path for spelling in AMERICAN + VARIANTS for path in folder.glob(f"{spelling}-*")]
    for level, path in sorted((int(path.suffix[1:]), path) for path in paths):
        for form in decode(path.read_bytes()).split():
            if "contractions" in path.name or not form.endswith("'s"):
                yield form, *path.stem.split("-", 1), level


def _is_common_noun(form: str, wordnet: WordNet) -> bool:
    return form in wordnet.senses[wordnet.lemmas[form]["n"][0]].names


def profanities() -> set[str]:
    return set((files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8").splitlines())


def traits(entry: Entry, wordnet: WordNet, profane: set[str]) -> Trait:
    text = entry.text
    senses = [key for form in entry.forms for key in wordnet.senses_of(form)]
    own = wordnet.lemmas.get(text, {})
    facts = {
        Trait.NAME: "words" not in entry.kinds and bool(entry.kinds & {"upper", "proper-names"}),
        Trait.ABBREVIATION: entry.kinds == {"abbreviations"},
        Trait.APOSTROPHE: "'" in text and "words" not in entry.kinds,
        Trait.PHRASE: " " in text or "-" in text,
        Trait.PLURAL: bool(wordnet.bases(text, "n")) or (not own and bool(re.search("[^sui]s$", text))),
        Trait.ING: text.endswith("ing") and bool(wordnet.bases(text, "v")),
        Trait.INFLECTED: not own and any(wordnet.bases(text, part) for part in "va") and not wordnet.bases(text, "n"),
        Trait.THING: any(wordnet.senses[key].topic in THINGS for key in senses[:2]),
        Trait.VARIANT: entry.variant,
        Trait.RUDE: is_offensive(ENGLISH.word(text)) or _is_rude(entry, senses, wordnet, profane),
    } | {trait: any(key[0] == part for key in senses) for part, trait in PARTS.items()}
    return Trait(sum(trait for trait, holds in facts.items() if holds))


def _is_rude(entry: Entry, senses: list[str], wordnet: WordNet, profane: set[str]) -> bool:
    """The profanity list alone would condemn POT and WEED, so WordNet has to agree or not know the word."""
    text, marked = entry.text, [wordnet.is_rude(key) for key in senses[:3]]
    if not profane & {text, *wordnet.bases(text, "n"), *wordnet.bases(text, "v")}:
        return bool(marked) and all(marked) and not entry.kinds & {"upper", "proper-names"}
    glosses = " ".join(wordnet.senses[key].gloss for key in senses[:3])
    return not senses or any(marked) or bool(re.search(RUDE_GLOSS, glosses))

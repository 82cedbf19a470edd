"""Build the word lists of the languages other than English. README.md has the commands."""

import argparse
import gc
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import sources
from frequencies import COMMON_FROM, Zipfs, familiarity
from numpy.typing import NDArray
from rudeness import offensive_forms
from sources import SOURCES, Lexicon, Source

from strands_gui.core.languages import LANGUAGES, Language
from strands_gui.core.text import as_printed
from strands_gui.words.lists.facts import FACTS, UNLISTED, Mark
from strands_gui.words.lists.packed import AGREEING, HEADWORD, INFLECTION, list_file, pack
from strands_gui.words.lists.play import built_in

MOST_WORDS = 650_000
SHORT = 7  # every form is kept up to this length
LONGEST = 25
COMPOUND_ZIPF, SHORTEST_COMPOUND = 2.0, 8  # rarer or shorter ones that the rules accept are often slips or names
LONGEST_LOAN = 6
ABBREVIATIONS = Path(__file__).with_name("abbreviations.txt")
_VOWEL = re.compile("[AEIOUYÄÖÜÅĄĘÓ]")
_NUMERAL = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_NO_NUMERALS = {"ci", "di", "dix", "li", "liv", "mi", "mix", "vi", "xi"}


@dataclass(slots=True)
class Entry:
    """What is known of one spelling."""

    zipf: float
    kin_zipf: float = 0
    guess: float = -9  # at its frequency, from its lemma's, to choose among the forms that were never seen
    level: int = UNLISTED
    lemmas: int = 0
    translations: int = 0
    marks: int = 0


def dictionary_entries(lexicon: Lexicon, zipfs: Zipfs) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for lemma, forms in lexicon.paradigms.items():
        used = {form: zipf for form in forms if (zipf := zipfs.of(form))}
        plain = {form: zipf for form, zipf in used.items() if form not in lexicon.names}
        for name in used.keys() - plain.keys():  # most uses of French PARIS are no bets
            used[name] = min(used[name], max(max(plain.values(), default=0) + 0.7, used[name] - 2, 1))
        inflected = max((zipf for form, zipf in used.items() if form != lemma), default=0)
        lemma_zipf = used.get(lemma, 0) if lemma in forms else inflected
        guess = max(lemma_zipf, inflected - 1) - math.log10(len(forms))
        adjective = lemma in lexicon.translated and lexicon.translated[lemma]["adj"] > 0
        for form in forms:
            entry = entries.get(form) or entries.setdefault(form, Entry(0))
            entry.zipf = max(entry.zipf, used.get(form, 0))
            entry.kin_zipf = max(entry.kin_zipf, inflected if form == lemma else lemma_zipf)
            entry.guess = max(entry.guess, guess)
            entry.level = min(entry.level, HEADWORD if form == lemma else AGREEING if adjective else INFLECTION)
            entry.lemmas += 1
    return entries


def compounds(lexicon: Lexicon, zipfs: Zipfs, known: dict[str, Entry], nouns: bool) -> Iterator[str]:
    """Words in use that the dictionary's rules accept."""
    for word in zipfs.seen:
        new = len(word) >= SHORTEST_COMPOUND and word.isalpha() and word not in known and word not in lexicon.names
        if new and zipfs.of(word) >= COMPOUND_ZIPF and word.removesuffix("s") not in lexicon.names:
            spellings = dict.fromkeys([word, word.replace("ss", "ß")] if nouns else [word])
            yield from (each for each in spellings if lexicon.checker.lookup(each.title() if nouns else each))


def translated_words(lexicon: Lexicon, zipfs: Zipfs) -> Iterator[str]:
    """Words in use that Wiktionary has, and not as a name. One entry alone may be a slip."""
    for word in lexicon.translated:
        if translations(lexicon, word) > 1 and zipfs.of(word) and word not in lexicon.names:
            yield word


def translations(lexicon: Lexicon, word: str) -> int:
    kinds = lexicon.translated.get(word)
    return kinds.total() - kinds["pn"] if kinds else 0


def loanwords(zipfs: Zipfs) -> Iterator[str]:
    """Short English words that are used far more than quotations explain: RESET in Italian. Many are cries: BAH."""
    for word, everyday in _english_words().items():
        least_zipf, most_quoted = (2.3, 0.5) if len(word) == 3 else (2.8, 0.25)
        if (everyday or len(word) == 3) and zipfs.of(word) >= least_zipf and zipfs.quoted_share(word) < most_quoted:
            yield word


@cache
def _english_words() -> dict[str, bool]:
    """Whether each is common, and no name."""
    english = built_in()
    return {
        word.lower(): marks & (Mark.COMMON | Mark.NAME) == Mark.COMMON
        for word, marks in zip(english.words, english.facts["marks"].tolist(), strict=True)
        if 3 <= len(word) <= LONGEST_LOAN and not marks & (Mark.RUDE | Mark.INFORMAL)
    }


def abbreviations(language: Language) -> set[str]:
    lines = map(str.split, ABBREVIATIONS.read_text("utf-8").splitlines())
    return {word for code, *words in lines if code == language.code for word in words}


def folded(words: list[str], language: Language) -> list[str]:
    """As `language.folded`, but a letter at a time for speed."""
    text = "\n".join(words)
    return text.translate({ord(letter): language.folded(letter) for letter in set(text)}).split("\n")


def spellings_of(entries: dict[str, Entry], language: Language) -> dict[str, str]:
    """Each folded word's commonest spelling, from a dictionary if one has it."""
    dropped, best = abbreviations(language), {}

    def merit(spelling: str) -> tuple[object, ...]:
        entry = entries[spelling]
        return (
            not entry.marks & Mark.INFORMAL.value,
            entry.zipf,
            entry.kin_zipf,
            -entry.level,
            spelling.isascii(),
            spelling,
        )

    for spelling, word in zip(entries, folded(list(entries), language), strict=True):
        if not (2 <= len(word) <= LONGEST and language.spells(word) and _VOWEL.search(word)):
            continue
        if _is_numeral(spelling) or (spelling in dropped and entries[spelling].lemmas < 2):
            continue
        best[word] = max(best[word], spelling, key=merit) if word in best else spelling
    return best


def _is_numeral(spelling: str) -> bool:
    return spelling[0] in "mdclxvi" and spelling not in _NO_NUMERALS and bool(_NUMERAL.fullmatch(spelling))


def worth(word: str, entry: Entry) -> tuple[bool, float, str]:
    """Long forms are kept by frequency, and by length, since a board seldom holds a long one."""
    return len(word) <= SHORT or entry.zipf > 0, entry.guess - 0.4 * len(word), word


def facts_of(words: list[str], entries: list[Entry], offensive: set[str]) -> NDArray[np.void]:
    facts = np.zeros(len(entries), FACTS)
    zipf = np.round([entry.zipf for entry in entries], 1)  # rounded, to pack small
    kin_zipf = np.round([entry.kin_zipf for entry in entries], 1)
    facts["zipf"], facts["kin_zipf"] = zipf, kin_zipf
    facts["level"] = [entry.level for entry in entries]
    facts["senses"] = [min(entry.translations, 99) for entry in entries]
    plural = [
        entry.level in (AGREEING, INFLECTION) and word.endswith("S") for word, entry in zip(words, entries, strict=True)
    ]
    rude = [word in offensive for word in words]
    marks = np.array([entry.marks for entry in entries]) | np.where(plural, Mark.ENDS_S.value, 0)
    marks |= np.where(rude, (Mark.RUDE | Mark.OFFENSIVE).value, 0)
    chance = np.round(familiarity(zipf, kin_zipf) * np.logical_not(rude), 2)
    facts["familiarity"] = chance = np.where(marks & Mark.INFORMAL.value, np.minimum(chance, 0.2), chance)
    facts["marks"] = marks | np.where(chance >= COMMON_FROM, Mark.COMMON.value, 0)
    return facts


def all_entries(source: Source, lexicon: Lexicon, zipfs: Zipfs) -> dict[str, Entry]:
    entries = dictionary_entries(lexicon, zipfs)
    for word in translated_words(lexicon, zipfs):
        entries.setdefault(word, Entry(zipfs.of(word), zipfs.of(word)))
    for word in list(compounds(lexicon, zipfs, entries, source.capital_nouns)) if source.compounds else ():
        entries.setdefault(word, Entry(zipfs.of(word), zipfs.of(word), level=INFLECTION))
    for word in loanwords(zipfs):
        entries.setdefault(word, Entry(zipfs.of(word), marks=Mark.INFORMAL.value))
    for word in lexicon.translated.keys() & entries.keys():
        if count := translations(lexicon, word):
            entries[word].translations, entries[word].level = count, HEADWORD
    for word in lexicon.names & entries.keys():
        entries[word].marks |= Mark.NAME.value
    return entries


def build(language: Language, lexicon: Lexicon, path: Path) -> None:
    zipfs = Zipfs(language.code)
    entries = all_entries(SOURCES[language.code], lexicon, zipfs)
    spellings = spellings_of(entries, language)
    rude = offensive_forms(language.code, lexicon.paradigms, zipfs.seen)
    offensive = set(filter(language.spells, folded(list(rude), language)))
    offensive -= {word for word in offensive & spellings.keys() if spellings[word] not in rude}  # CÁGADO is a turtle

    words = sorted(sorted(spellings, key=lambda word: worth(word, entries[spellings[word]]))[-MOST_WORDS:])
    facts = facts_of(words, [entries[spellings[word]] for word in words], offensive)
    pack(path, [as_printed(spellings[word]) for word in words], facts, offensive)
    common = np.count_nonzero(facts["marks"] & Mark.COMMON.value)
    print(f"{language.code}: {len(words):,} words, {common:,} common, {path.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to keep Debian's packages")
    parser.add_argument("--only", nargs="+", choices=SOURCES, default=list(SOURCES), metavar="CODE")
    args = parser.parse_args()
    gc.disable()  # it would take half the time, going over millions of words
    for code in args.only:
        build(LANGUAGES[code], sources.read(SOURCES[code], args.folder), list_file(LANGUAGES[code]))


if __name__ == "__main__":
    main()

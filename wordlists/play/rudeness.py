"""Which words are rude, and which of those are slurs or obscenities."""

import fnmatch
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse
from pathlib import Path

import sources
from stems import Stems

# Everyday words that the lists of rude words hold for a rare second meaning.
INNOCENT = """BEANBAG BUNG CHUG CHUNKY COCKY DIPSTICK DOMINATION DOPE DUMB FLANGE GABLE HOBO HOE JIG JIGGER KUMQUAT LIMY
LOOSER LOSER NIGGLE NIP PANSY POLLOCK SCREW SLAVE SOOTY SPADE SPIT STRINGER STUPID TANG TINKER WELFARE WHIZ YANK"""
# Rude words that those lists only suspect.
ALSO_RUDE = "DAMN DYKE FART ILLEGALS KNOCKERS"
_DERIVING = "ER EST ISH ISM IST IC ICAL Y ERY RY ESS LY ALLY NESS DOM HOOD LIKE"


def find_rude(node_modules: Path, wordnet: sources.WordNet, stems: Stems) -> set[str]:
    """Words that a source is sure of or that two suspect, and their inflections. The games' makers avoid them."""
    cuss = sources.read_cuss(node_modules)
    rude = sources.read_naughty_words(node_modules) | {word for word, rating in cuss.items() if rating == 2}
    for word, count in wordnet.offensive_senses.items():
        if count and (cuss.get(word) or count == wordnet.senses[word]):
            rude.add(word)
    rude |= set(ALSO_RUDE.split())
    innocent = set(INNOCENT.split())
    rude |= {word for word, (stem, _) in stems.items() if stem in rude}
    return rude - innocent - {word for word, (stem, _) in stems.items() if stem in innocent}


def find_offensive(known: Collection[str]) -> set[str]:
    """The words of offensive.txt, their derivatives among the known words, and every inflection of them all."""
    entries, lookalikes = _entries("offensive.txt"), _entries("lookalikes.txt")
    is_innocent = _pattern(lookalikes).match
    roots = {entry for entry in entries if "*" not in entry}
    new = roots | set(filter(_pattern(entry for entry in entries if "*" in entry).match, known))
    offensive: set[str] = set()
    while new := set(filterfalse(is_innocent, new - offensive)):
        offensive |= new
        new = {form for word in new for form in _forms(word, f"S ED ING {_DERIVING}") if form in known}
    # A player's own list may have forms that no source has.
    unknown = {form for root in roots for form in _forms(root, "S ED ING")}
    unknown |= {form for word in offensive if not word.endswith(("S", "ED")) for form in _forms(word, "S")}
    return offensive | set(filterfalse(is_innocent, unknown))


def _entries(name: str) -> list[str]:
    return re.sub("#.*", "", Path(__file__).with_name(name).read_text("ascii")).upper().split()


def _pattern(entries: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(fnmatch.translate, entries)))


def _forms(word: str, endings: str) -> Iterator[str]:
    for ending in endings.split():
        yield from (base + ending for base in _bases(word, ending))


def _bases(word: str, ending: str) -> list[str]:
    """How the word may be spelt before the ending. SPIC doubles its C, so SPICED is no form of it."""
    if re.search("[^AEIOU]Y$", word) and ending[0] != "I":
        return [word[:-1] + "IE", word] if ending == "S" else [word[:-1] + "I"]
    if ending == "S":
        return [word, word + "E"] if word.endswith(("S", "X", "Z", "CH", "SH", "O")) else [word]
    if ending[0] not in "AEIY":
        return [word]
    if re.fullmatch("[^AEIOU]*[AEIOUY][^AEIOUWXY]", word):
        return [word + word[-1]]
    return [word.removesuffix("E"), word + word[-1]] if word[-1] not in "AEIOUY" else [word.removesuffix("E")]

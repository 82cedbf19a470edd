"""Which words are rude, and which of those are slurs or obscenities."""

import fnmatch
import re
from collections.abc import Collection
from pathlib import Path

import sources
from stems import Stems

# Everyday words that the lists of rude words hold for a rare second meaning.
INNOCENT = """BEANBAG BUNG CHUG CHUNKY COCKY DIPSTICK DOMINATION DOPE DUMB FLANGE GABLE HOBO HOE JIG JIGGER KUMQUAT LIMY
LOOSER LOSER NIGGLE NIP PANSY POLLOCK SCREW SLAVE SOOTY SPADE SPIT STRINGER STUPID TANG TINKER WELFARE WHIZ YANK"""
# Rude words that those lists only suspect.
ALSO_RUDE = "DAMN DYKE FART ILLEGALS KNOCKERS"
# Innocent words that are spelt as if built on a slur.
LOOKALIKES = re.compile("SNIGGER|SHITT(AH|IM)|JAP(P?ED|P?ING)|POWFAG|FAGG(ED|ING|OTING)|RETARDING")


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


def find_offensive(words: Collection[str], stems: Stems) -> set[str]:
    """The words of offensive.txt, with each inflection that has no innocent stem: SPICS, but not SPICES."""
    entries = re.sub("#.*", "", Path(__file__).with_name("offensive.txt").read_text()).upper().split()
    pattern = re.compile("|".join(fnmatch.translate(entry) for entry in entries if "*" in entry))
    roots = {entry for entry in entries if "*" not in entry}
    offensive = roots | set(filter(pattern.match, words))
    for form in {form for root in roots for form in _inflections(root)}.intersection(words):
        if form not in stems or stems[form][0] in offensive:
            offensive.add(form)
    return {word for word in offensive if not LOOKALIKES.match(word)}


def _inflections(root: str) -> list[str]:
    bases = (root, root + root[-1], root.removesuffix("E"), re.sub("Y$", "I", root))
    return [root + "S", *(base + ending for base in bases for ending in ("ES", "ED", "ING", "INGS", "IER", "IEST"))]

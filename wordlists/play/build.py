"""Build words.npz, the word list of Boggle, Wordscapes, Alphabear and Gridogram. README.md has the commands."""

import argparse
import re
from collections import defaultdict
from pathlib import Path

import numpy as np
import sources
from wordfreq import get_frequency_dict

from strands_gui.words.lists.facts import FACTS, UNLISTED, Mark

Levels = dict[str, dict[str, int]]
Stems = dict[str, tuple[str, Mark]]

# An ending, what it replaces, the stem's possible parts of speech, and its mark.
ENDINGS = [
    (r"(?<![S])S", "", ("noun", "verb"), Mark.ENDS_S),
    (r"(?<=[SXZHO])ES", "", ("noun", "verb"), Mark.ENDS_S),
    (r"IES", "Y", ("noun", "verb"), Mark.ENDS_S),
    *(
        (pattern, replacement, (part,), mark)
        for ending, part, mark in [
            ("ED", "verb", Mark.ENDS_ED),
            ("ING", "verb", Mark.ENDS_ING),
            ("E(?:R|ST)", "adj", Mark.COMPARED),
        ]
        for pattern, replacement in [(ending, "E"), (ending, ""), (rf"(.)\1{ending}", r"\1"), (f"I{ending}", "Y")]
    ),
]
# Everyday words that the lists of rude words hold for a rare second meaning.
INNOCENT = """BEANBAG BUNG CHUG CHUNKY COCKY DIPSTICK DOMINATION DOPE DUMB FLANGE GABLE HOBO HOE JIG JIGGER KUMQUAT LIMY
LOOSER LOSER NIGGLE NIP PANSY POLLOCK SCREW SLAVE SOOTY SPADE SPIT STRINGER STUPID TANG TINKER WELFARE WHIZ YANK"""
# Rude words that those lists only suspect.
ALSO_RUDE = "DAMN DYKE FART ILLEGALS KNOCKERS"


def choose_words(scowl: Levels, letterpress: set[str], wordnet: sources.WordNet, zipf: dict[str, float]) -> list[str]:
    """A game's list where a second source attests it, and the dictionary words that it lacks.

    SCOWL's larger sizes count units and plurals of letters as words (HHD, KB, TS), so short ones need the game's list.
    """
    levels = scowl["word"]
    names = {word for word in scowl["name"] if levels.get(word, UNLISTED) > 80 and word not in wordnet.senses}
    well_known_names = {word for word in names if scowl["name"][word] <= 50}
    words = {word for word in letterpress if word in levels or word in zipf} - well_known_names
    for word, level in levels.items():
        in_use = len(word) > 4 and zipf.get(word, 0) >= 2 and word not in scowl["name"]
        if re.search("[AEIOUY]", word) and level <= {2: 0, 3: 50}.get(len(word), 80 if in_use else 70):
            words.add(word)
    return sorted(words)


def find_stems(words: list[str], wordnet: sources.WordNet) -> Stems:
    """The stem of each inflected word, and the kind of inflection."""
    listed = set(words)
    stems: Stems = {}
    for ending, replacement, parts, mark in ENDINGS:
        pattern = re.compile(f"{ending}$")
        for word in filter(pattern.search, words):
            stem = pattern.sub(replacement, word)
            unknown_plural = mark == Mark.ENDS_S and word not in wordnet.senses
            if len(stem) > 1 and stem in listed and (unknown_plural or any(stem in wordnet.parts[p] for p in parts)):
                stems.setdefault(word, (stem, mark))
    irregular = {form: (stem, Mark.IRREGULAR) for form, stem in wordnet.irregular.items() if form != stem}
    return irregular | stems


def find_rude(node_modules: Path, wordnet: sources.WordNet, stems: Stems) -> set[str]:
    """Words that a source is sure of or that two suspect, and their inflections."""
    cuss = sources.read_cuss(node_modules)
    rude = sources.read_naughty_words(node_modules) | {word for word, rating in cuss.items() if rating == 2}
    for word, count in wordnet.offensive_senses.items():
        if count and (cuss.get(word) or count == wordnet.senses[word]):
            rude.add(word)
    rude |= set(ALSO_RUDE.split())
    innocent = set(INNOCENT.split())
    rude |= {word for word, (stem, _) in stems.items() if stem in rude}
    return rude - innocent - {word for word, (stem, _) in stems.items() if stem in innocent}


def is_common(level: int, zipf: float, kin_zipf: float, marks: Mark, length: int) -> bool:
    """Whether most players know the word. Frequency is no evidence where a name or initials are spelt the same."""
    if marks & Mark.RUDE:
        return False
    if level <= 35 or (level <= 50 and zipf >= 2.5):
        return True
    if level == UNLISTED and marks & Mark.CLIPPED and not marks & Mark.NAME:
        return zipf >= 4 and kin_zipf >= 2.8 and length > 2  # APP and TECH have plurals in daily use
    return level <= 60 and zipf >= 3 and length > 3 and not marks & Mark.NAME


def describe(
    words: list[str], scowl: Levels, wordnet: sources.WordNet, zipf: dict[str, float], stems: Stems, rude: set[str]
) -> np.ndarray:
    kin: dict[str, float] = defaultdict(float)
    for word, (stem, _) in stems.items():
        kin[stem] = max(kin[stem], zipf.get(word, 0))
    facts = np.zeros(len(words), FACTS)
    for index, word in enumerate(words):
        level = scowl["word"].get(word, UNLISTED)
        stem, marks = stems.get(word, ("", Mark(0)))
        marks |= Mark.RUDE * (word in rude) | Mark.TAGGED * (word in wordnet.tagged)
        marks |= Mark.NAME * (scowl["name"].get(word, UNLISTED) <= 50)
        marks |= Mark.CLIPPED * (scowl["abbreviation"].get(word, UNLISTED) <= 60 or _only_clipped(word, scowl))
        marks |= Mark.VARIANT * (scowl["american"].get(word, UNLISTED) > level)
        kin_zipf = zipf.get(stem, 0) if stem else kin[word]
        marks |= Mark.COMMON * is_common(level, zipf.get(word, 0), kin_zipf, marks, len(word))
        facts[index] = (zipf.get(word, 0), kin_zipf, level, wordnet.senses[word], marks)
    return facts


def _only_clipped(word: str, scowl: Levels) -> bool:
    return word in scowl["abbreviation"] and word not in scowl["word"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("node_modules", type=Path, help="holds word-list, cuss and naughty-words")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    args = parser.parse_args()

    scowl, wordnet = sources.read_scowl(args.scowl), sources.read_wordnet(args.wordnet)
    zipf = {word.upper(): round(np.log10(share) + 9, 2) for word, share in get_frequency_dict("en").items()}
    words = choose_words(scowl, sources.read_letterpress(args.node_modules), wordnet, zipf)
    stems = find_stems(words, wordnet)
    facts = describe(words, scowl, wordnet, zipf, stems, find_rude(args.node_modules, wordnet, stems))
    text = np.frombuffer("\n".join(words).encode(), np.uint8)
    np.savez_compressed(Path(__file__).with_name("words.npz"), text=text, facts=facts)
    print(f"{len(words):,} words, {np.count_nonzero(facts['marks'] & Mark.COMMON):,} of them common")


if __name__ == "__main__":
    main()

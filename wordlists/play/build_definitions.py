"""Build definitions.zip from WordNet. README.md has the commands."""

import argparse
import json
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from stems import ENDINGS

from strands_gui.core.languages import ENGLISH
from strands_gui.words.definitions import DEFINITIONS_FILE, PAGE_LETTERS
from strands_gui.words.lists.play import built_in

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
TAG_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
MOST_SENSES = 5  # of a word in one part of speech
OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
OFFENSIVE_GLOSS = re.compile(r"(offensive|obscene|vulgar|derogatory|disparaging) (term|name|word|slang)|slur\)")
SPELLING = str.maketrans({"`": "‘", "'": "’"})

Senses = dict[tuple[str, str], list[tuple[str, bool, bool]]]
"""For a word and a part of speech: each definition, whether it is offensive, and whether it is a name or a phrase."""


def lines(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("ascii").splitlines() if not line.startswith(" "))


def read_senses(folder: Path) -> Senses:
    data = {part: {line[:8]: line for line in lines(folder / f"data.{part}")} for part in PARTS}
    usages = [f";u {key}" for key, line in data["noun"].items() if line.split()[4] in OFFENSIVE_USAGES]
    senses: Senses = defaultdict(list)
    for part in PARTS:
        for lemma, _, count, *rest in map(str.split, lines(folder / f"index.{part}")):
            for key in rest[-int(count) :] if not re.search(r"\d", lemma) else ():
                head, gloss = data[part][key].split("|")
                text = re.split(r'[;:,]? *"', gloss)[0].strip(" ;").translate(SPELLING)
                offensive = any(usage in head for usage in usages) or bool(OFFENSIVE_GLOSS.search(text))
                plain = lemma.isalpha() and re.search(rf" {lemma}[ (]", head[16:])
                senses[ENGLISH.word(lemma), part] += [(text, offensive, not plain)] if text else []
    return {key: sorted(found, key=lambda sense: sense[2])[:MOST_SENSES] for key, found in senses.items() if found}


def find_inflections(folder: Path, senses: Senses) -> dict[str, set[tuple[str, str]]]:
    """The stems of each listed word, with their parts of speech."""
    stems = defaultdict(set)
    for part in PARTS:
        for form, *bases in map(str.split, lines(folder / f"{part}.exc")):
            stems[ENGLISH.word(form)] |= {(ENGLISH.word(base), part) for base in bases}
    for ending, replacement, parts, _ in [*ENDINGS, ("MEN", "MAN", ("noun",), None)]:
        pattern = re.compile(f"{ending}$")
        for word in filter(pattern.search, built_in().words):
            stems[word] |= {(pattern.sub(replacement, word), part) for part in parts}
    return {
        word: {key for key in keys if key in senses and key[0] != word and key[0][1:]} for word, keys in stems.items()
    }


def build_entries(folder: Path) -> dict[str, list[list]]:
    senses, uses = read_senses(folder), Counter[tuple[str, str]]()
    for key, _, count in map(str.split, lines(folder / "cntlist.rev")):
        lemma, tag = key.split("%")
        uses[ENGLISH.word(lemma), TAG_PARTS[tag[0]]] += int(count)
    sources = defaultdict(set, find_inflections(folder, senses))
    for key in senses:
        sources[key[0]].add(key)
    entries = defaultdict(list)
    for word, keys in sorted(sources.items()):
        for stem, part in sorted(
            keys,
            key=lambda key: (
                senses[key][0][2],
                key[0] != word and not word.endswith("S"),
                -uses[key],
                -len(key[0]),
                key[1],
            ),
        ):
            own = [[PARTS[part], text, int(offensive)] for text, offensive, _ in senses[stem, part]]
            entries[word] += own if stem == word else [[PARTS[part], stem]]
    return entries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    entries = build_entries(parser.parse_args().wordnet)
    with zipfile.ZipFile(DEFINITIONS_FILE, "w") as pages:
        for start, words in groupby(entries, lambda word: word[:PAGE_LETTERS]):
            page = json.dumps({word: entries[word] for word in words}, separators=(",", ":"), ensure_ascii=False)
            pages.writestr(zipfile.ZipInfo(f"{start}.json"), page, zipfile.ZIP_DEFLATED, 9)
    listed = built_in()
    defined = [word in entries for word in listed.words]
    print(
        f"{len(entries):,} entries, for {sum(defined):,} listed words and {listed.common[defined].sum():,} common ones"
    )


if __name__ == "__main__":
    main()

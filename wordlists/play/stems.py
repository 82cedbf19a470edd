"""The stem of each inflected word."""

import re

import sources

from strands_gui.words.lists.facts import Mark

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

"""Words that the play list lacks but the game may have. They are tried only where the list gives no two-word chain."""

import re

from strands_gui.words.lists.vocabulary import Vocabulary
from strands_gui.words.model.lexicon import Trait, load_lexicon

_NO_WORD = Trait.NAME | Trait.ABBREVIATION | Trait.APOSTROPHE | Trait.PHRASE | Trait.RUDE
_SHORTEST = 5  # shorter ones are mostly scraps
_ENDING = re.compile("(?:S|ED|ING|ERS?|LY|NESS|ABLE|ISH|Y)$")
_PREFIXES = ("UN", "RE", "DE")


def unlisted_words(letters: str, listed: Vocabulary) -> list[str]:
    """Of these letters: words seen in texts, and the other form of a verb that was seen with only -ED or -ING."""
    lexicon, fits = load_lexicon(), re.compile(f"[{letters}]{{{_SHORTEST},}}").fullmatch
    lines = re.finditer(f"(?m)^[{letters}]{{2,}}(?:ED|ING)?$".encode(), lexicon.texts.characters.tobytes())
    entries = lexicon.texts.ends.searchsorted([line.end() for line in lines])
    seen = [lexicon.texts[entry] for entry in entries[~lexicon.has(entries, _NO_WORD)]]
    new_verbs = (text for text in seen if text.endswith(("ED", "ING")) and text not in listed)
    forms = (verb[:-2] + "ING" if verb.endswith("ED") else verb[:-3] + "ED" for verb in new_verbs)
    return sorted({word for word in (*seen, *forms) if fits(word) and word not in listed and _is_built(word, listed)})


def _is_built(word: str, listed: Vocabulary) -> bool:
    """Whether it is made of common words and affixes, as UPVOTING is. The rest are mostly names and slips."""
    stem = _ENDING.sub("", word)
    for base in (word,) if stem == word else (word, stem, stem + "E"):
        cuts = (cut for cut in range(2, len(base) - 2) if base[:cut] in _PREFIXES or listed.is_common(base[:cut]))
        if listed.is_common(base) or any(listed.is_common(base[cut:]) for cut in cuts):
            return True
    return False

"""Words that the play list lacks but the game may have. They are tried only where the list gives no two-word chain."""

import re

from strands_gui.words.lists.vocabulary import Vocabulary
from strands_gui.words.model.lexicon import Trait, load_lexicon

_NO_WORD = Trait.NAME | Trait.ABBREVIATION | Trait.APOSTROPHE | Trait.PHRASE | Trait.RUDE
_SHORTEST = 5  # shorter ones are mostly scraps


def unlisted_words(letters: str, listed: Vocabulary) -> list[str]:
    """Of these letters: words seen in texts, and the other form of a verb that was seen with only -ED or -ING."""
    lexicon, fits = load_lexicon(), re.compile(f"[{letters}]{{{_SHORTEST},}}").fullmatch
    lines = re.finditer(f"(?m)^[{letters}]{{2,}}(?:ED|ING)?$".encode(), lexicon.texts.characters.tobytes())
    entries = lexicon.texts.ends.searchsorted([line.end() for line in lines])
    seen = [lexicon.texts[entry] for entry in entries[~lexicon.has(entries, _NO_WORD)]]
    new_verbs = (text for text in seen if text.endswith(("ED", "ING")) and text not in listed)
    forms = (verb[:-2] + "ING" if verb.endswith("ED") else verb[:-3] + "ED" for verb in new_verbs)
    return sorted({word for word in (*seen, *forms) if fits(word) and word not in listed})

"""Write commonest.npz from the play lists. Run it after any of them has changed."""

import json
from collections import Counter

import numpy as np

from strands_gui.core.languages import LANGUAGES, Language
from strands_gui.words.lists.commonest import COMMONEST_FILE
from strands_gui.words.lists.play import built_in, written
from strands_gui.words.lists.vocabulary import as_array

WORDS = 20_000
SHORT_WORDS, SHORT = 20_000, 7  # a wheel's crossword has rarer words than these, but short ones


def arrays_of(language: Language) -> dict[str, np.ndarray]:
    listed = built_in(language)
    order = np.lexsort((-listed.facts["zipf"].astype(float), ~listed.common, listed.offensive))
    short = order[listed.lengths[order] <= SHORT][:SHORT_WORDS]
    words = sorted(listed.words[place] for place in np.union1d(order[:WORDS], short))
    counts = Counter("".join(written(word, language) for word in words))
    shares = {letter: round(count / counts.total(), 6) for letter, count in sorted(counts.items())}
    return {language.code: as_array(words), f"{language.code} letters": as_array([json.dumps(shares)])}


if __name__ == "__main__":
    np.savez_compressed(COMMONEST_FILE, **{k: v for each in LANGUAGES.values() for k, v in arrays_of(each).items()})

"""What can be said of a word with no regard to the puzzle. The search and the ranking both use these."""

import numpy as np

from strands_gui.games.strands.solver.ranking.weights import Features
from strands_gui.words.model.lexicon import Indices, Lexicon, Reals, Trait

SHORTEST_WORD = 4
SHORTEST_SPANGRAM = 6
CELLS_A_WORD = 6.7


def as_theme_word(lexicon: Lexicon, entries: Indices, sizes: Indices) -> Features:
    zipf = lexicon.zipf[entries]
    return {
        "word": np.ones(len(entries)),
        "rarity": np.maximum(4 - zipf, 0),
        "high_rarity": np.maximum(2.5 - zipf, 0),
        "commonness": np.maximum(zipf - 4.5, 0),
        "obscurity": _obscurity(lexicon, entries),
        "name": lexicon.has(entries, Trait.NAME),
        "fragment": lexicon.has(entries, Trait.ABBREVIATION | Trait.APOSTROPHE),
        "variant": lexicon.has(entries, Trait.VARIANT),
        "set_phrase": lexicon.has(entries, Trait.PHRASE),
        "plural": lexicon.has(entries, Trait.PLURAL),
        "thing": lexicon.has(entries, Trait.THING),
        "rude": lexicon.has(entries, Trait.RUDE),
        "word_closing": lexicon.closing_gain[entries],
        "log_length": np.log(sizes / CELLS_A_WORD),
    }


def shortfall(sizes: Indices) -> Indices:
    return np.maximum(SHORTEST_WORD - sizes, 0)


def as_part(lexicon: Lexicon, entries: Indices, sizes: Indices) -> Features:
    """As one of the words of a spangram or of another phrase."""
    zipf = lexicon.zipf[entries]
    return {
        "part": np.ones(len(entries)),
        "part_rarity": np.maximum(5 - zipf, 0),
        "part_commonness": np.maximum(zipf - 5, 0),
        "part_obscurity": _obscurity(lexicon, entries),
        "part_name": lexicon.has(entries, Trait.NAME),
        "part_fragment": lexicon.has(entries, Trait.ABBREVIATION)
        | (sizes < SHORTEST_WORD) & (zipf < 7.5 - 1.2 * sizes),
        "part_phrase": lexicon.has(entries, Trait.PHRASE),
        "rude": lexicon.has(entries, Trait.RUDE),
    }


def as_first_part(lexicon: Lexicon, entries: Indices) -> Features:
    """In a phrase of several words, as are the next two."""
    return {
        "opening": lexicon.opening_gain[entries],
    }


def as_last_part(lexicon: Lexicon, entries: Indices) -> Features:
    return {
        "closing": lexicon.closing_gain[entries],
        "closing_inflected": lexicon.has(entries, Trait.INFLECTED),
    }


def as_pair(gains: Reals) -> Features:
    return {"pair_gain": gains, "pair_unseen": gains == 0}


def as_spangram(sizes: Indices, part_counts: Indices) -> Features:
    return {
        "lone_spangram": part_counts == 1,
        "many_parts": np.maximum(part_counts - 2, 0),
        "short_spangram": sizes < SHORTEST_SPANGRAM,
    }


def as_unlisted(spelling_costs: Reals) -> Features:
    return {"unlisted": np.ones(len(spelling_costs)), "spelling": spelling_costs}


def as_count(counts: Indices, word_count: int | None) -> Features:
    """Of an answer's number of words. A count that is wrong has most often left out the spangram."""
    extra = counts - (word_count or counts)
    return {"one_more": extra == 1, "one_fewer": extra == -1, "miscounted": np.abs(extra) > 1}


def _obscurity(lexicon: Lexicon, entries: Indices) -> Reals:
    """0 for a word in any dictionary, 1 for one in none. A set phrase is in none and is no worse for it."""
    return np.clip((lexicon.level[entries] - 35) / 60, 0, 1) * ~lexicon.has(entries, Trait.PHRASE)

"""Words on the draft's theme that would bring it nearer to filling the board."""

from dataclasses import dataclass
from itertools import islice

from strands_gui.core.languages import ENGLISH
from strands_gui.games.making.on_theme import words_on_theme
from strands_gui.games.parts.maker import MOST_OFFERS
from strands_gui.games.strands.maker.draft import FEWEST_LETTERS, Draft

_CONSIDERED = 150  # words further down are seldom on the theme


@dataclass(frozen=True)
class WordOffer:
    word: str
    replaces: str = ""  # one of the draft's words, as it was typed
    fills: bool = False  # the board is then full


def suggestions(draft: Draft) -> list[WordOffer]:
    """Those that fill the board come first. Where no added word could, one is offered in place of another."""
    if draft.missing == 0 or draft.language is not ENGLISH:
        return []
    words = islice(words_on_theme(draft.spangram, draft.clue, draft.words), _CONSIDERED)
    offers = [offer for word in words if (offer := _offer(draft, word))]
    return sorted(offers[:MOST_OFFERS], key=lambda offer: (not offer.fills, bool(offer.replaces)))


def _offer(draft: Draft, word: str) -> WordOffer | None:
    left = draft.missing - len(word)
    if left == 0 or left >= FEWEST_LETTERS:
        return WordOffer(word, fills=left == 0)
    swaps = (old for old in reversed(draft.words) if left + len(ENGLISH.word(old)) == 0)
    old = next(swaps, "") if draft.missing < FEWEST_LETTERS else ""
    return WordOffer(word, old, fills=True) if old else None

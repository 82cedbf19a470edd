"""The ranking's proposals as the player gets them: words with their paths, their spaces and their odds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from strands_gui.games.strands.puzzle import Answer, Word
from strands_gui.games.strands.solver.board.placement import Placement, Proposal
from strands_gui.games.strands.solver.ranking.ranking import Ranked, Ranking
from strands_gui.words.grid.trie import NONE, find
from strands_gui.words.model.lexicon import Lexicon, Trait

DICTIONARY_LEVEL = 60
SHORTEST_HALF = 3
_ONE_WORD = Trait.NAME | Trait.NOUN | Trait.VERB | Trait.ADJECTIVE  # only what a dictionary lists has any of these

WordChances = dict[tuple[str, bool], float]  # that a word is an answer (False), and that it is the spangram (True)


def word_chances(answers: Iterable[Ranked]) -> WordChances:
    chances: WordChances = defaultdict(float)
    for answer in answers:
        for placement in answer.proposal:
            chances[placement.word, False] += answer.probability
            if placement.spangram:
                chances[placement.word, True] += answer.probability
    return dict(chances)


def best_answers(ranking: Ranking, ranked: Sequence[Ranked], chances: WordChances, top: int) -> tuple[Answer, ...]:
    """The first that differ in their words."""
    answers: dict[frozenset[str], Answer] = {}
    for proposal, _, probability in ranked:
        words = frozenset(placement.word for placement in proposal)
        if words not in answers:
            answers[words] = answer_of(ranking, proposal, probability, chances)
        if len(answers) >= top:
            break
    return tuple(answers.values())


def answer_of(ranking: Ranking, proposal: Proposal, probability: float | None, chances: WordChances) -> Answer:
    board, lexicon, words = ranking.board, ranking.theme.meaning.lexicon, []
    for placement, path in zip(proposal, ranking.routes.untangled(proposal), strict=True):
        text = spaced_text(placement, lexicon)
        shown = "" if text == placement.word else text
        chance = chances.get((placement.word, placement.spangram))
        words.append(Word(placement.word, board.trail(path), placement.spangram, shown, chance, not placement.parts))
    words.sort(key=lambda word: (not word.spangram, min(word.path)))
    return Answer(
        tuple(words), bool(words) and sum(placement.mask for placement in proposal) == board.whole, probability
    )


@lru_cache(maxsize=256)
def spaced_text(placement: Placement, lexicon: Lexicon) -> str:
    """As people write it."""
    return " ".join(_spaced(word, lexicon) for word in _listed_text(placement, lexicon).split())


def _listed_text(placement: Placement, lexicon: Lexicon) -> str:
    """A dictionary's word is shown whole, even where the search made it of two."""
    whole = find(lexicon.trie, placement.word)
    if placement.parts and whole != NONE and lexicon.level[whole] <= DICTIONARY_LEVEL:
        return lexicon.texts[whole]
    parts = zip(placement.parts, placement.entries, strict=True)
    return " ".join(part if entry == NONE else lexicon.texts[entry] for part, entry in parts) or placement.word


def _spaced(word: str, lexicon: Lexicon) -> str:
    """The lexicon has phrases that people run together, such as NIGHTSKY, which no dictionary does."""
    entry = find(lexicon.trie, word) if word.isalpha() else NONE
    if entry == NONE or lexicon.level[entry] <= DICTIONARY_LEVEL or lexicon.traits[entry] & _ONE_WORD:
        return word
    cuts = [(word[:cut], word[cut:]) for cut in range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1)]
    pairs = {halves: [find(lexicon.trie, half) for half in halves] for halves in cuts}
    gains = {halves: lexicon.pair_gain(*entries) for halves, entries in pairs.items() if NONE not in entries}
    best = max(gains, key=gains.__getitem__, default=None)
    return " ".join(best) if best and gains[best] > 0 else word

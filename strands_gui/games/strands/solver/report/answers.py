"""The ranking's proposals as the player gets them: words with their paths, their spaces and their odds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from strands_gui.games.strands.puzzle import Answer, Word
from strands_gui.games.strands.solver.board.placement import Piece, Proposal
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
        for piece in answer.proposal:
            chances[piece.word, False] += answer.probability
            if piece.spangram:
                chances[piece.word, True] += answer.probability
    return dict(chances)


def best_answers(ranking: Ranking, ranked: Sequence[Ranked], chances: WordChances, top: int) -> tuple[Answer, ...]:
    """The first that differ in their words."""
    answers: dict[frozenset[str], Answer] = {}
    for proposal, _, probability in ranked:
        words = frozenset(piece.word for piece in proposal)
        if words not in answers:
            answers[words] = answer_of(ranking, proposal, probability, chances)
        if len(answers) >= top:
            break
    return tuple(answers.values())


def answer_of(ranking: Ranking, proposal: Proposal, probability: float | None, chances: WordChances) -> Answer:
    board, lexicon, words = ranking.board, ranking.theme.meaning.lexicon, []
    for piece, path in zip(proposal, ranking.routes.untangled(proposal), strict=True):
        text = spaced_text(piece, lexicon)
        shown = "" if text == piece.word else text
        chance = chances.get((piece.word, piece.spangram))
        words.append(Word(piece.word, board.trail(path), piece.spangram, shown, chance, not piece.parts))
    words.sort(key=lambda word: (not word.spangram, min(word.path)))
    return Answer(tuple(words), bool(words) and sum(piece.mask for piece in proposal) == board.whole, probability)


def spaced_text(piece: Piece, lexicon: Lexicon) -> str:
    """As people write it."""
    return " ".join(_spaced(word, lexicon) for word in _listed_text(piece, lexicon).split())


def _listed_text(piece: Piece, lexicon: Lexicon) -> str:
    """A dictionary's word is shown whole, even where the search made it of two."""
    whole = find(lexicon.trie, piece.word)
    if piece.parts and whole != NONE and lexicon.level[whole] <= DICTIONARY_LEVEL:
        return lexicon.texts[whole]
    parts = zip(piece.parts, piece.entries, strict=True)
    return " ".join(part if entry == NONE else lexicon.texts[entry] for part, entry in parts) or piece.word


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

"""What the optional language model makes of the few leading answers, where the ranking cannot choose."""

from collections.abc import Sequence

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.answers import spaced_text
from strands_gui.games.strands.solver.pieces import Proposal
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.words.model.fetching import DAMAGED
from strands_gui.words.model.language_model import load_language_model
from strands_gui.words.model.lexicon import Lexicon, Reals

TRUST = 0.4  # what one nat of the model's surprise costs
SUSPICION = 3.0  # the model makes more answers sure, so each must be further ahead of those that blame the input
SETTLED = 0.995  # the best answer's share of the odds
MOST_DOUBT = 0.98  # the chance that the truth was not found
LEAST_ODDS = 0.001  # of a leader, against the best answer's
MOST_LEADERS = 6
LONGEST_CLUE = 80
EXAMPLES = """Word puzzles. Each has a clue, some words, and the category that they belong to.

Clue: Tools of the trade
Words: chisel, clamp, hammer, lathe, plane, sander
Category: woodworking

Clue: Rise and shine
Words: bacon, cereal, coffee, muffins, omelet, waffles
Category: breakfast menu

"""


def ask_about_leaders(ranking: Ranking, clue: str | None, job: Job) -> tuple[str, ...]:
    """Reweigh them. Gives a note for the player if the model cannot be used."""
    try:
        with np.errstate(over="raise", invalid="raise"):
            costs = np.asarray_chkfinite(surprises(leaders(ranking), clue, ranking.theme.meaning.lexicon, job))
    except (OSError, ValueError, LookupError, FloatingPointError):
        return (DAMAGED,)
    ranking.reweigh(TRUST * costs)
    ranking.suspicion = SUSPICION
    return ()


def leaders(ranking: Ranking) -> list[Proposal]:
    """The answers worth asking about: none, if one is far ahead or the truth is probably none of them."""
    answers = ranking.answers[:MOST_LEADERS]
    if not answers or ranking.doubt > MOST_DOUBT or answers[0].probability >= SETTLED * (1 - ranking.doubt):
        return []
    close = [answer.proposal for answer in answers if answer.probability >= LEAST_ODDS * answers[0].probability]
    return close if len(close) > 1 else []


def surprises(proposals: Sequence[Proposal], clue: str | None, lexicon: Lexicon, job: Job) -> Reals:
    """-log of each one's chance as a text. The words that all share come first, and are worked out once."""
    spelt = [[(spaced_text(piece, lexicon).lower(), piece.spangram) for piece in proposal] for proposal in proposals]
    shared, texts = set.intersection(*map(set, spelt)), []
    for words in spelt:
        listed = [text for text, spangram in sorted(words, key=lambda word: (word not in shared, word)) if not spangram]
        category = "".join(text for text, spangram in words if spangram)
        texts.append(f"Clue: {(clue or 'none')[:LONGEST_CLUE]}\nWords: {', '.join(listed)}\nCategory: {category}\n")
    return load_language_model().surprise(EXAMPLES, texts, job)

"""What the language model makes of the few leading answers, where the ranking cannot choose."""

from collections.abc import Iterator, Sequence
from string import capwords
from zlib import crc32

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.board.placement import Proposal
from strands_gui.games.strands.solver.ranking.ranking import Ranking
from strands_gui.games.strands.solver.report.answers import spaced_text
from strands_gui.words.model.fetching import DAMAGED
from strands_gui.words.model.language_model import load_language_model
from strands_gui.words.model.lexicon import Lexicon, Reals

TRUST = 0.35  # what one nat of the model's surprise costs
SETTLED = 0.995  # the best answer's share of the odds
MOST_DOUBT = 0.98  # the chance that the truth was not found
LEAST_ODDS = 0.001  # of a leader, against the best answer's
MOST_LEADERS = 6
LONGEST_CLUE = 80
EXAMPLES = """\
The puzzle "Tools of the trade" is about woodworking: lathe, chisel, sander, clamp, plane, hammer.

The puzzle "Rise and shine" is about breakfast menu: waffles, bacon, omelet, coffee, muffins, cereal.

The puzzle "Small talk" is about itty bitty: petite, tiny, compact, teeny, minute, puny, micro.

The puzzle "Early birds" is about songbirds: wren, cardinal, thrush, finch, robin, blackbird.

"""


def ask_about_leaders(ranking: Ranking, clue: str | None, job: Job) -> tuple[str, ...]:
    """Reweigh them. Gives a note for the player if the model cannot be used."""
    try:
        with np.errstate(over="raise", invalid="raise"):
            costs = np.asarray_chkfinite(surprises(leaders(ranking), clue, ranking.theme.meaning.lexicon, job))
    except (OSError, ValueError, LookupError, FloatingPointError):
        return (DAMAGED,)
    ranking.reweigh(TRUST * costs)
    return ()


def leaders(ranking: Ranking) -> list[Proposal]:
    """The answers worth asking about: none, if one is far ahead or the truth is probably none of them."""
    answers = ranking.answers[:MOST_LEADERS]
    if not answers or ranking.doubt > MOST_DOUBT or answers[0].probability >= SETTLED * (1 - ranking.doubt):
        return []
    close = [answer.proposal for answer in answers if answer.probability >= LEAST_ODDS * answers[0].probability]
    return close if len(close) > 1 else []


def surprises(proposals: Sequence[Proposal], clue: str | None, lexicon: Lexicon, job: Job) -> Reals:
    """-log of each one's chance as a sentence, whether its words are plain or names: a board has no case."""
    title = f' "{clue[:LONGEST_CLUE]}"' if clue else ""
    texts = [
        f"The puzzle{title} is about {topic}: {cased}.\n"
        for topic, listed in _topics_and_lists(proposals, lexicon)
        for cased in (listed, capwords(listed))
    ]
    plain, as_names = load_language_model().surprise(EXAMPLES, texts, job).reshape(-1, 2).T
    return -np.logaddexp(-plain, -as_names)


def _topics_and_lists(proposals: Sequence[Proposal], lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """The words that all share come first, so that those in doubt are judged in their light.

    A checksum shuffles them, so that no word gains by keeping to the order of the alphabet.
    """
    spelt = [
        [(spaced_text(placement, lexicon).lower(), placement.spangram) for placement in proposal]
        for proposal in proposals
    ]
    shared = set.intersection(*map(set, spelt))
    for words in spelt:
        words.sort(key=lambda word: (word not in shared, crc32(word[0].encode())))
        topic = "".join(text for text, spangram in words if spangram)
        yield topic, ", ".join(text for text, spangram in words if not spangram)

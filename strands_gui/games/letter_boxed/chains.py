"""The search for chains. A word is only its first letter, its last letter and its set of letters, as numbers."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job
from strands_gui.core.languages import on_tiles

LETTERS = 12
ALL_USED = (1 << LETTERS) - 1
ANY_LETTER = -1
_SETS = np.arange(ALL_USED + 1, dtype=np.int16)
_WORDS_AT_ONCE = 512

Indexes = NDArray[np.intp]
Costs = NDArray[np.float32]


@dataclass(frozen=True)
class Links:
    """One entry a word in each array."""

    firsts: Indexes
    lasts: Indexes
    sets: Indexes  # a bit for each letter

    @classmethod
    def of(cls, words: Sequence[str], letters: str) -> "Links":
        words = [on_tiles(word, letters) for word in words]
        numbers = {ord(letter): number for number, letter in enumerate(letters)}
        spelt = np.frombuffer("".join(words).translate(numbers).encode(), np.uint8).astype(np.intp)
        lengths = np.fromiter(map(len, words), np.intp, len(words))
        starts = np.cumsum(lengths) - lengths
        return cls(spelt[starts], spelt[starts + lengths - 1], np.bitwise_or.reduceat(1 << spelt, starts))

    def starting(self, letter: int) -> Indexes:
        return np.arange(len(self.firsts)) if letter == ANY_LETTER else np.flatnonzero(self.firsts == letter)


@dataclass(frozen=True)
class Position:
    """Where the words played have left the game."""

    letter: int = ANY_LETTER  # that the next word starts with
    used: int = 0


def word_pairs(links: Links, start: Position) -> Indexes:
    """Every two words that finish the box, as rows."""
    openers, pairs = links.starting(start.letter), []
    for joint in range(LETTERS):
        before, after = openers[links.lasts[openers] == joint], links.starting(joint)
        used = (links.sets[before] | start.used).astype(np.int16)
        rows, columns = np.nonzero(used[:, None] | links.sets[after].astype(np.int16) == ALL_USED)
        pairs.append(np.column_stack([before[rows], after[columns]]))
    return np.concatenate(pairs)


def cheapest_chains(
    links: Links, costs: Costs, start: Position, most_words: int, job: Job
) -> Iterator[tuple[int, ...]]:
    """The chains of the fewest words that finish the box, cheapest first; none if it takes over `most_words`."""
    to_finish = [np.tile(np.where(_SETS == ALL_USED, 0, np.inf).astype(np.float32), (LETTERS, 1))]
    while not np.isfinite(_outlooks(links, costs, start, to_finish[-1])[1]).any():
        if len(to_finish) == most_words or job.out_of_time():
            return
        to_finish.append(_one_word_more(links, costs, to_finish[-1], job))
    # The tables are exact, so this best-first search never enters a dead end.
    queue: list[tuple[float, float, tuple[int, ...], int]] = [(0.0, 0.0, (), start.used)]
    while queue:
        _, spent, chain, used = heapq.heappop(queue)
        if len(chain) == len(to_finish):
            yield chain
            continue
        position = Position(int(links.lasts[chain[-1]]) if chain else start.letter, used)
        words, outlooks = _outlooks(links, costs, position, to_finish[-1 - len(chain)])
        for word, outlook in zip(words.tolist(), outlooks.tolist(), strict=True):
            if outlook < np.inf:
                step = spent + outlook, spent + float(costs[word]), (*chain, word), used | int(links.sets[word])
                heapq.heappush(queue, step)


def _outlooks(links: Links, costs: Costs, position: Position, to_finish: Costs) -> tuple[Indexes, Costs]:
    """The words that may come next, and the least cost of finishing by way of each."""
    words = links.starting(position.letter)
    return words, costs[words] + to_finish[links.lasts[words], links.sets[words] | position.used]


def _one_word_more(links: Links, costs: Costs, to_finish: Costs, job: Job) -> Costs:
    """From the least cost of finishing in n words, by next letter and letters used, the same for n + 1 words."""
    longer = np.full_like(to_finish, np.inf)
    for letter in range(LETTERS):
        starting = links.starting(letter)
        for at in range(0, len(starting), _WORDS_AT_ONCE):
            job.out_of_time()
            words = starting[at : at + _WORDS_AT_ONCE, None]
            rest = to_finish.take(links.lasts[words] << LETTERS | links.sets[words] | _SETS)
            longer[letter] = np.minimum(longer[letter], (costs[words] + rest).min(axis=0))
    return longer

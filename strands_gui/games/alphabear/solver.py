"""The best words to play from an Alphabear rack."""

from collections.abc import Mapping

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.games.alphabear.puzzle import MAX_COUNTDOWN, MAX_TILES, AlphabearPuzzle, AlphabearSolution, Play
from strands_gui.games.alphabear.rack import FACES, QU, Rack, Spellings, points, spellings
from strands_gui.words.anagrams.letter_counts import counts_of, letter_index
from strands_gui.words.anagrams.query import words_within
from strands_gui.words.lists.play import Vocabulary, vocabulary

MIN_LENGTH = 2
PLAYS_SHOWN = 500
PAIR_EFFORT = 4_000_000  # pairs of spellings weighed, which is all of them on a rack of a dozen tiles

# Worths that make one number of a ranking: each outweighs any sum of those below it.
_URGENT = MAX_TILES * MAX_COUNTDOWN + 1
_MUST = (MAX_TILES + 1) * _URGENT


def warm_up(options: Options) -> None:
    letter_index(vocabulary(options))


def solve(puzzle: AlphabearPuzzle, options: Options, job: Job) -> AlphabearSolution:
    """Words by must-use tiles saved, then by score, then longest and commonest."""
    rack = Rack(dict(enumerate(puzzle.tiles)))
    ways = _playable(rack, vocabulary(options))
    job.out_of_time()  # a cancelled job stops here
    worth = {place: points(tile) + _MUST * tile.must for place, tile in rack.tiles.items()}
    plays: dict[str, Play] = {}
    for way in np.argsort(-rack.total(ways.uses, worth), kind="stable"):
        if len(plays) == max(PLAYS_SHOWN, options.top):
            break
        plays.setdefault(ways.words[way], _play(rack, ways, way))
    best = tuple(plays.values())
    if not best or best[0].saved == sum(tile.must for tile in puzzle.tiles):
        return AlphabearSolution(best)
    return AlphabearSolution(best, _best_pair(rack, ways, job))


def _playable(rack: Rack, listed: Vocabulary) -> Spellings:
    index = letter_index(listed)
    faces = [tile.letter for tile in rack.tiles.values()]
    ranks = words_within(index, counts_of("".join(faces)))
    ranks = ranks[index.lengths[ranks] >= MIN_LENGTH]
    ways = spellings(index.words[ranks], index.counts[:, ranks], faces.count(QU))
    playable = rack.can_play(ways.uses)
    return Spellings(ways.words[playable], np.ascontiguousarray(ways.uses[:, playable]))


def _play(rack: Rack, ways: Spellings, way: int) -> Play:
    word = ways.words[way]
    places = rack.places(word, int(ways.uses[FACES.index(QU), way]))
    tiles = [rack.tiles[place] for place in places]
    return Play(word, sum(map(points, tiles)), places, sum(tile.must for tile in tiles))


def _best_pair(rack: Rack, ways: Spellings, job: Job) -> tuple[Play, Play] | None:
    """The two words that use the most must-use tiles, then the most that would be lost next turn, then score most."""
    urgency = {place: _MUST if tile.must else _URGENT * (tile.countdown == 2) for place, tile in rack.tiles.items()}
    firsts = rack.total(ways.uses, _worth(rack, urgency))
    best, best_worth = None, 0
    for way in np.argsort(-firsts, kind="stable")[: max(PAIR_EFFORT // len(firsts), 1)]:
        first = _play(rack, ways, way)
        later = rack.after(first.tiles)
        worth = _worth(later, urgency)
        if firsts[way] + sum(worth.values()) > best_worth and len(playable := later.can_play(ways.uses).nonzero()[0]):
            totals = firsts[way] + later.total(ways.uses[:, playable], worth)
            if totals.max() > best_worth:
                best, best_worth = (first, _play(later, ways, playable[totals.argmax()])), totals.max()
        if job.out_of_time():
            break
    return best


def _worth(rack: Rack, urgency: Mapping[int, int]) -> dict[int, int]:
    return {place: urgency[place] + points(tile) for place, tile in rack.tiles.items()}

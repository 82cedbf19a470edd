"""The best words to play from an Alphabear rack."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job, Options
from strands_gui.games.alphabear.puzzle import MAX_COUNTDOWN, MAX_TILES, AlphabearPuzzle, AlphabearSolution, Play
from strands_gui.games.alphabear.rack import PAIRS, Rack, Spellings, spellings
from strands_gui.games.making.familiar import familiar_words
from strands_gui.words.anagrams.letter_counts import counts_of, letter_index
from strands_gui.words.anagrams.query import words_within
from strands_gui.words.lists.play import playable, vocabulary
from strands_gui.words.lists.vocabulary import Vocabulary

MIN_LENGTH = 2
PLAYS_SHOWN = 500
PAIR_EFFORT = 4_000_000  # pairs of spellings weighed, which is all of them on a rack of a dozen tiles

# Worths that make one number of a ranking: each outweighs any sum of those below it.
_URGENT = MAX_TILES * MAX_COUNTDOWN + 1
_MUST = (MAX_TILES + 1) * _URGENT


def warm_up(options: Options) -> None:
    letter_index(vocabulary(options))


def solve(puzzle: AlphabearPuzzle, options: Options, job: Job) -> AlphabearSolution:
    """Words by must-use tiles saved, then by score, then longest and commonest.

    Informal and offensive words that rank among them are listed after them, and are in no pair.
    """
    listed = playable(options, "alphabear")
    rack = Rack({n: tile for n, tile in enumerate(puzzle.tiles) if tile.letter}, listed.language)
    ways, is_safe = _ways_to_play(rack, listed)
    job.out_of_time()  # a cancelled job stops here
    worth = {place: tile.points + _MUST * tile.must for place, tile in rack.tiles.items()}
    plays: dict[str, Play] = {}
    room = max(PLAYS_SHOWN, options.top)
    for way in np.argsort(-rack.total(ways.uses, worth), kind="stable"):
        if not room:
            break
        if ways.words[way] not in plays:
            plays[ways.words[way]] = _described(_play(rack, ways, way), listed)
            room -= int(is_safe[way])
    best = tuple(sorted(plays.values(), key=lambda play: (play.offensive, play.informal)))
    if puzzle.made and (turns := _clearing(rack, _everyday(ways, listed), set(), job)):
        return AlphabearSolution(best, clearing=tuple(_described(play, listed) for play in turns))
    if not is_safe.any() or best[0].saved == sum(tile.must for tile in rack.tiles.values()):
        return AlphabearSolution(best)
    pair = _best_pair(rack, ways.only(is_safe), job)
    return AlphabearSolution(best, pair and (_described(pair[0], listed), _described(pair[1], listed)))


def _ways_to_play(rack: Rack, listed: Vocabulary) -> tuple[Spellings, NDArray[np.bool_]]:
    """The spellings that the rack can play, and whether each is fit to recommend."""
    index = letter_index(listed)
    faces = [tile.letter for tile in rack.tiles.values()]
    ranks = words_within(index, counts_of("".join(faces), listed.language))
    ranks = ranks[index.lengths[ranks] >= MIN_LENGTH]
    ways = spellings(index.words[ranks], index.counts[:, ranks], rack)
    ways = ways.only(rack.can_play(ways.uses))
    places = index.places[ranks[ways.sources]]
    return ways, ~(listed.offensive[places] | listed.informal[places])


def _described(play: Play, listed: Vocabulary) -> Play:
    return Play(play.word, play.score, play.tiles, play.saved, *listed.standing(play.word))


def _play(rack: Rack, ways: Spellings, way: int) -> Play:
    word = ways.words[way]
    places = rack.places(word, ways.uses[-len(PAIRS) :, way].tolist())
    tiles = [rack.tiles[place] for place in places]
    return Play(word, sum(tile.points for tile in tiles), places, sum(tile.must for tile in tiles))


def _everyday(ways: Spellings, listed: Vocabulary) -> Spellings:
    known = familiar_words(listed.language)
    return ways.only(np.array([word in known for word in ways.words], bool))


def _clearing(rack: Rack, ways: Spellings, dead_ends: set[object], job: Job) -> tuple[Play, ...] | None:
    """Words that leave no tile and lose none, the longest first."""
    if not rack.tiles:
        return ()
    if (tiles := tuple(sorted(tile.text for tile in rack.tiles.values()))) in dead_ends or job.out_of_time():
        return None
    ways = ways.only(rack.can_play(ways.uses))
    urgent = {place: int(tile.countdown == 1) for place, tile in rack.tiles.items()}
    for way in np.flatnonzero(rack.total(ways.uses, urgent) == sum(urgent.values())).tolist():
        play = _play(rack, ways, way)
        if (rest := _clearing(rack.after(play.tiles), ways, dead_ends, job)) is not None:
            return play, *rest
    dead_ends.add(tiles)
    return None


def _best_pair(rack: Rack, ways: Spellings, job: Job) -> tuple[Play, Play] | None:
    """The two words that use the most must-use tiles, then the most that would be lost next turn, then score most."""
    urgency = {place: _MUST if tile.must else _URGENT * (tile.countdown == 2) for place, tile in rack.tiles.items()}
    firsts = rack.total(ways.uses, _worth(rack, urgency))
    best, best_worth = None, 0
    for way in np.argsort(-firsts, kind="stable")[: max(PAIR_EFFORT // len(firsts), 1)]:
        first = _play(rack, ways, way)
        later = rack.after(first.tiles)
        worth = _worth(later, urgency)
        if firsts[way] + sum(worth.values()) > best_worth and len(seconds := later.can_play(ways.uses).nonzero()[0]):
            totals = firsts[way] + later.total(ways.uses[:, seconds], worth)
            if totals.max() > best_worth:
                best, best_worth = (first, _play(later, ways, seconds[totals.argmax()])), totals.max()
        if job.out_of_time():
            break
    return best


def _worth(rack: Rack, urgency: Mapping[int, int]) -> dict[int, int]:
    return {place: urgency[place] + tile.points for place, tile in rack.tiles.items()}

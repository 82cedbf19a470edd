from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.alphabear.game import Alphabear
from strands_gui.games.alphabear.puzzle import AlphabearPuzzle, Tile
from strands_gui.games.alphabear.solver import solve
from strands_gui.words.lists.play import vocabulary
from tests.words.plain import job_ending


def tile(letter, countdown):
    return Tile(letter, countdown, countdown == 1)


def rack(text):
    return AlphabearPuzzle(tuple(tile(each[:-1], int(each[-1])) for each in text.split()))


def solved(puzzle):
    return solve(puzzle, Options(), Job(600))


def plain_plays(tiles, places):
    """Every order of tapping that spells a word."""
    orders = (order for size in range(2, len(places) + 1) for order in permutations(places, size))
    spelt = ((order, "".join(tiles[place].letter for place in order)) for order in orders)
    return {order: word for order, word in spelt if word in vocabulary(Options())}


def worth(tiles, order):
    return sum(tiles[place].must for place in order), sum(tiles[place].countdown for place in order)


RACKS = st.lists(st.builds(tile, st.sampled_from([*"AEITTSQUV", "QU"]), st.integers(1, 4)), min_size=2, max_size=6)


@settings(max_examples=80)
@given(RACKS)
def test_every_word_is_played_with_its_most_urgent_tiles_and_ranked(tiles):
    plays, orders = solved(AlphabearPuzzle(tuple(tiles))).words, plain_plays(tiles, range(len(tiles)))
    assert sorted(play.word for play in plays) == sorted(set(orders.values()))
    for play in plays:
        assert orders[play.tiles] == play.word
        assert (play.saved, play.score) == worth(tiles, play.tiles)
        assert play.saved == max(worth(tiles, order)[0] for order, word in orders.items() if word == play.word)
        left = [other for place, other in enumerate(tiles) if place not in play.tiles]
        assert not any(
            a.letter == tiles[b].letter and a.countdown < tiles[b].countdown for a in left for b in play.tiles
        )
    ranks = [(not play.offensive, not play.informal, play.saved, play.score) for play in plays]
    assert ranks == sorted(ranks, reverse=True)


@settings(max_examples=80)
@given(RACKS)
def test_the_pair_saves_as_many_tiles_as_any_two_turns(tiles):
    tiles = [tile("V", 1), tile("V", 1), tile("V", 1), *tiles]
    orders = plain_plays(tiles, range(2, len(tiles)))

    def saved(pair):
        return tuple(sum(tiles[place].countdown == turn for place in pair[0] + pair[1]) for turn in (1, 2))

    later = [order for order in orders if all(tiles[place].countdown > 1 for place in order)]
    pairs = [(first, second) for first in orders for second in later if not set(first) & set(second)]
    pair = solved(AlphabearPuzzle(tuple(tiles))).pair
    if pair:
        first, second = pair
        assert not set(first.tiles) & set(second.tiles)
        assert all(tiles[place].countdown > 1 for place in second.tiles)
        assert second.score == sum(tiles[place].countdown - 1 for place in second.tiles)
    if pairs:
        assert saved((pair[0].tiles, pair[1].tiles)) >= max(map(saved, pairs))


def test_saving_a_tile_beats_a_higher_score():
    best = solved(rack("O1 X1 T9 E9 A9 S9")).words[0]
    assert best.saved == 2
    assert {"O", "X"} <= set(best.word)


def test_a_click_changes_what_must_be_used():
    tiles = (Tile("E", 1), Tile("E", 5, must=True), Tile("H", 3))
    assert next(play for play in solved(AlphabearPuzzle(tiles)).words if play.word == "HE").tiles == (2, 1)


def test_a_pair_is_offered_only_when_no_word_saves_every_tile():
    assert solved(rack("C1 A1 T1 O2 N2")).pair is None
    first, second = solved(rack("Z1 J1 Q1 A3 M3 O2 X2")).pair
    assert (first.saved, len({5, 6} & {*first.tiles, *second.tiles})) == (1, 2)


def test_tiles_without_countdowns_score_one_each():
    best = solved(AlphabearPuzzle(tuple(map(Tile, ["T", "I", "QU"])))).words[0]
    assert (best.word, best.score, best.tiles) == ("QUIT", 3, (2, 1, 0))


@pytest.mark.parametrize(
    ("tiles", "message"),
    [
        ([{"letter": "A"}] * 82, "1 to 81"),
        ([{"letter": "TH"}], "not an Alphabear tile"),
        ([{"countdown": 0}], "1 to 99"),
    ],
)
def test_a_bad_rack_is_explained(tiles, message):
    with pytest.raises(InputError, match=message):
        Alphabear().from_json({"tiles": tiles})


def test_the_search_for_a_pair_stops_when_cancelled_or_out_of_time():
    puzzle = rack("Z1 J1 Q1 V1 A3 M3 O2 X2 E4 T5 S3 R2")
    with pytest.raises(Cancelled):
        solve(puzzle, Options(), job_ending(2, cancel=True)[0])
    job, checks = job_ending(2)
    assert solve(puzzle, Options(), job).words == solved(puzzle).words
    assert len(checks) == 3

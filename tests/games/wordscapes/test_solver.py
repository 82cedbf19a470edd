import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.wordscapes.crossword import slots_of
from strands_gui.games.wordscapes.game import Wordscapes
from strands_gui.games.wordscapes.puzzle import WordscapesPuzzle
from strands_gui.games.wordscapes.solver import solve
from tests.words.plain import job_ending, within

LEVEL = WordscapesPuzzle("LPANET", ("######.", "#..#...", "#..####", "#..#..#", "###...#"))


def solved(puzzle):
    return solve(puzzle, Options(), Job(600))


def chances(puzzle):
    return {swipe.word: swipe.probability for swipe in solved(puzzle).words}


def test_a_wheel_alone_lists_every_word():
    words = chances(WordscapesPuzzle("CSAECS"))
    assert {"ACE", "ASS", "SAC", "SEA", "SEC", "ACES", "CASE", "CECA", "SACS", "SEAS", "SECS"} <= set(words)
    assert {"CASES", "ACCESS"} <= set(words)
    assert all(len(word) >= 3 and within(word, "CSAECS") for word in words)
    assert words["CASE"] > 0.5 > words["CECA"]


@settings(max_examples=25)
@given(st.text("AEIOSTRNLPD", min_size=6, max_size=7))
def test_the_fill_keeps_the_rules_on_any_wheel(letters):
    solution = solved(replace(LEVEL, letters=letters))
    words = [swipe.word for swipe in solution.words]
    assert sorted(words) == sorted(chances(WordscapesPuzzle(letters)))
    assert all("".join(solution.fill[r][c] for r, c in cells) == word for word, cells in solution.slots.items())
    assert set(solution.slots) <= set(words)
    assert len(solution.slots) == len(slots_of(LEVEL.layout)) or solution.notes
    assert all(0 <= chance <= 1 for chance in solution.certainty.values())


def test_the_crossings_decide_between_words():
    from_its_start = solved(WordscapesPuzzle("TOPS", ("STOP", "#...", "#...", "#...")))
    from_its_end = solved(WordscapesPuzzle("TOPS", ("STOP", "...#", "...#", "...#")))
    assert (from_its_start.words[0].word, from_its_end.words[0].word) == ("SPOT", "POST")


def test_bonus_words_come_last():
    swipes = solved(LEVEL).words
    assert [swipe.bonus for swipe in swipes] == sorted(swipe.bonus for swipe in swipes)
    assert swipes[0].word == "PLANET"
    assert not next(swipe for swipe in swipes if swipe.word == "PLANT").bonus
    assert all(swipe.bonus for swipe in solved(WordscapesPuzzle("PLANET", ("######",))).words if len(swipe.word) < 6)


def test_the_order_of_the_wheel_gives_nothing_away():
    assert solved(LEVEL) == solved(replace(LEVEL, letters="TNPLEA"))


def test_filled_letters_stay_and_are_certain():
    solution = solved(WordscapesPuzzle("TEAM", ("M##T",)))
    assert solution.fill == ("MEAT",)
    assert solution.certainty[0, 0] == 1


def test_taking_or_refusing_a_word_ranks_the_rest_again():
    level = WordscapesPuzzle("TEAM", ("####",))
    first = solved(level).words[0].word
    refused = solved(replace(level, refused=(first,)))
    assert first not in (refused.words[0].word, *refused.fill)
    assert refused.words[0].probability > chances(level)[refused.words[0].word]
    taken = solved(replace(level, taken=("TAME",)))
    assert taken.fill == ("TAME",)
    assert [swipe.word for swipe in taken.words if not swipe.bonus] == ["TAME"]


def test_a_taken_word_need_not_be_listed():
    assert solved(WordscapesPuzzle("TEAM", ("####",), taken=("MTEA",))).fill == ("MTEA",)


def test_an_obscure_word_fills_a_slot_that_no_other_fits():
    assert solved(WordscapesPuzzle("CCEA", ("C#C#",))).fill == ("CECA",)


def test_a_misread_layout_still_lists_the_words():
    solution = solved(WordscapesPuzzle("TEAM", ("#####", "#....", "#....")))
    assert "No listed word fits 1 of the 2 slots" in solution.notes[0]
    assert not next(swipe for swipe in solution.words if swipe.word == "TEAM").bonus


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        ({"letters": "AB1"}, "not a wheel"),
        ({"letters": "A" * 11}, "3 to 10 letters"),
        ({"letters": "CAT", "layout": ["#*#"]}, "# for a square"),
        ({"letters": "CAT", "layout": ["#" * 21]}, "20 squares a side"),
    ],
)
def test_a_bad_level_is_explained(puzzle, message):
    with pytest.raises(InputError, match=message):
        Wordscapes().from_json(puzzle)


def test_it_stops_when_cancelled_and_hurries_when_out_of_time():
    with pytest.raises(Cancelled):
        solve(LEVEL, Options(), job_ending(5, cancel=True)[0])
    assert "#" not in "".join(solve(LEVEL, Options(), Job(0)).fill)


def test_few_swipes_are_wasted_on_levels_that_were_not_fitted(outside_cases):
    wasted = []
    for case in map(json.loads, (outside_cases / "wordscapes-levels.jsonl").read_bytes().splitlines()[250::10]):
        order = list(chances(WordscapesPuzzle(case["letters"], tuple(case["layout"]))))
        wasted.append(max(map(order.index, case["words"])) + 1 - len(case["words"]))
    assert sum(wasted) / len(wasted) <= 2

"""Choosing a hive's likely words to make the game's own totals."""

from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.display import View
from strands_gui.games.spelling_bee.fitting import fitted
from strands_gui.games.spelling_bee.game import SpellingBee
from strands_gui.games.spelling_bee.puzzle import is_pangram, score_of
from strands_gui.games.spelling_bee.ranks import ranks_of
from strands_gui.games.spelling_bee.totals import Totals
from strands_gui.session import playing
from strands_gui.session.carrying import carried_over
from strands_gui.session.retyping import after_edit
from strands_gui.session.state import State
from strands_gui.storage import saved

GAME = SpellingBee()
HIDDEN = View(hints_only=True)
WORDS = ["COAT", "TACO", "TOIL", "TONIC", "TALON", "ACTION", "CANTATA", "LOCATION", "COALITION", "COTILLIONA"]


def hive(**keys):
    return State.from_json(GAME, {"letters": "TACILNO", **keys})


def solved(state, **options):
    return GAME.solve(state.as_played, Options(**options), Job(60))


def made(words):
    return len(words), sum(map(score_of, words)), sum(map(is_pangram, words))


def likely(state, **options):
    return {word.word for word in solved(state, **options).likely}


@settings(max_examples=300)
@given(
    st.dictionaries(st.sampled_from(WORDS), st.integers(-9, 9).map(float)),
    st.sets(st.sampled_from(WORDS), max_size=2),
    st.builds(Totals, *(st.none() | st.integers(1, most) for most in (11, 90, 60, 4))),
)
def test_the_fit_is_the_nearest_and_then_the_most_probable_of_all_sets(odds, held, totals):
    odds = {word: value for word, value in odds.items() if word not in held}

    def shortfall(words):
        count, points, pangrams = made(words)
        return (
            abs(pangrams - totals.pangrams) if totals.pangrams else pangrams == 0,
            abs(count - (totals.word_count or count)),
            min((abs(points - total) for total in totals.possible_points), default=0),
            -sum(odds.get(word, 0) for word in words),
        )

    sets = [{*held, *some} for size in range(len(odds) + 1) for some in combinations(odds, size)]
    chosen = fitted(odds, sorted(held), totals, Job())
    assert chosen in sets and shortfall(chosen) == min(map(shortfall, sets))


def test_a_genius_score_stands_for_every_total_that_gives_it():
    for genius in range(1, 400):
        totals = [total for total in range(genius, 2 * genius + 2) if dict(ranks_of(total))["Genius"] == genius]
        assert list(Totals(genius=genius).possible_points) == totals


def test_the_likely_words_make_the_totals_with_the_accepted_and_without_the_struck():
    state = hive(word_count=60, points=333, pangrams=3, locked=["TALION"])
    solution = solved(state, struck={"spelling-bee": ("LOCATION",)}, common_only=True)
    words = {word.word for word in solution.likely}
    assert made(words) == (60, 333, 3) and "TALION" in words and "LOCATION" not in words
    assert solution.fits_totals and not solution.notes
    shown = playing.shown(state, solution, HIDDEN)
    assert (shown.standing, shown.ranks[-1]) == ("1 of 60 words found", ("Queen Bee", 333))
    assert "differ" not in shown.caption


def test_the_number_of_pangrams_alone_changes_no_other_word_and_settles_no_count():
    state = hive(pangrams=1)
    assert all(map(is_pangram, likely(hive()) ^ likely(state))) and made(likely(state))[2] == 1
    shown = playing.shown(state, solved(state), HIDDEN)
    assert "of about" in shown.standing and "differ" in shown.caption


@pytest.mark.parametrize(("genius", "doubted"), [(210, False), (211, True)])
def test_the_ranks_come_from_a_genius_score(genius, doubted):
    state = hive(genius=genius)
    shown = playing.shown(state, solved(state), HIDDEN)
    assert dict(shown.ranks)["Genius"] == genius and dict(shown.ranks)["Queen Bee"] == made(likely(state))[1]
    assert ("a point out" in shown.caption) == doubted


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"word_count": 5, "points": 400}, "points rather than 400"),
        ({"word_count": 1, "locked": ["COAT", "TACO"]}, "3 words rather than 1"),
        ({"word_count": 40, "pangrams": 50}, "pangrams rather than 50"),
        ({"points": 300, "genius": 100}, "Genius at 210 rather than 100"),
    ],
)
def test_totals_that_cannot_be_met_give_a_note_and_no_sure_claim(keys, told):
    solution = solved(state := hive(**keys))
    assert not solution.fits_totals and told in solution.notes[0]
    assert set(keys.get("locked", ())) <= {word.word for word in solution.likely}
    shown = playing.shown(state, solution, HIDDEN)
    assert "of about" in shown.standing


def test_an_offensive_word_never_makes_up_the_numbers():
    solution = solved(State.from_json(GAME, {"letters": "TCUNALO", "word_count": 300}), own_words=("CUNT",))
    assert [word.common for word in solution.words if word.offensive] == [False]


def test_a_fit_can_be_cancelled():
    (job := Job()).cancel()
    with pytest.raises(Cancelled):
        GAME.solve(hive(word_count=40).puzzle, Options(), job)


def test_totals_are_saved_and_carried_over_but_not_to_another_hive():
    state = hive(word_count=60, points=333, pangrams=3)
    assert saved.unpack(saved.pack(state), "hive").puzzle == state.puzzle
    assert carried_over(state, State.typed(GAME, "TONLICA")).puzzle.totals == state.puzzle.totals
    assert carried_over(state, hive(genius=200)).puzzle.totals == Totals(60, None, 200, 3)
    typed_over = state.with_puzzle(replace(state.puzzle, letters="OWRKLAD"))
    assert after_edit(state, typed_over).puzzle.totals == Totals()


@pytest.mark.parametrize("keys", [{"word_count": 0}, {"points": 10**6}, {"genius": "high"}, {"pangrams": -1}])
def test_a_wrong_total_is_refused_by_name(keys):
    with pytest.raises(InputError, match=f"{next(iter(keys))}.*whole number"):
        hive(**keys)


def test_the_command_takes_totals(run):
    (line,) = run(
        "solve", "TACILNO", "--game", "spelling-bee", "--words", 50, "--genius", 210, "--pangrams", 2, "--json"
    )
    assert made([each["word"] for each in line["words"] if each["common"]]) == (50, 300, 2)
    assert (line["word_count"], line["genius"], line["points"], line["fits_totals"]) == (50, 210, None, True)

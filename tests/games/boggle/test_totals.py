"""Choosing Squaredle's required words to make the game's own numbers."""

from collections import Counter

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.games.boggle.game import Boggle
from strands_gui.games.boggle.totals import by_length_from_text
from strands_gui.games.display import View
from strands_gui.games.play.base import Guess
from strands_gui.session import playing
from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage import saved
from strands_gui.words.lists.play import built_in

GAME = Boggle()
HIDDEN = View(hints_only=True)


def board(**keys):
    return State.from_json(GAME, {"rows": ["SLAT", "PIEN"], "rules": "squaredle", **keys})


def solved(state, **options):
    return GAME.solve(state.puzzle, Options(**options), Job(60))


def required(solution):
    return [word.word for word in solution.words if word.common]


@pytest.mark.parametrize("more", [-9, 6])
def test_the_required_words_are_the_most_familiar_that_make_the_number(more):
    count = len(required(solved(board()))) + more
    solution = solved(state := board(word_count=count))
    chosen, bonus = required(solution), [word.word for word in solution.words if not word.common]
    assert [word.word for word in solution.words[:count]] == chosen and solution.score == count
    assert built_in().facts_of(chosen)["familiarity"].min() >= built_in().facts_of(bonus)["familiarity"].max()
    assert required(solved(state, common_only=True)) == chosen
    assert solution.fits_totals and playing.shown(state, solution, View()).headline.startswith(f"{count} required")


def test_counts_hints_verdicts_and_the_summary_follow_the_chosen_words():
    solution = solved(state := board(by_length={"4": 3, "6": 1}))
    data, chosen = GAME.solution_json(solution), required(solution)
    assert data["required"] == [{"length": 4, "words": 3}, {"length": 6, "words": 1}]
    assert sum(each["uses"] for each in data["tile_counts"]) == 18
    shown = playing.shown(playing.with_first_hints(state, solution, HIDDEN, 1)[0], solution, HIDDEN)
    assert (shown.entries[0].text, shown.standing) == ("Lengths: 4, 4, 4, 6", "0 of 4 required words")
    dropped = next(word for word in required(solved(board())) if word not in chosen)
    assert playing.verdict_on(Guess(dropped), state, solution, HIDDEN, Options()).step.role == "bonus"
    assert playing.shown(playing.with_guesses(state, solution, chosen, HIDDEN, Options()), solution, HIDDEN).result


def test_the_number_in_all_leaves_the_rest_to_lengths_that_have_no_count():
    solution = solved(board(word_count=10, by_length={"4": 3, "5": 0}))
    lengths = Counter(map(len, required(solution)))
    assert (lengths[4], lengths[5], lengths.total(), solution.fits_totals) == (3, 0, 10, True)


def test_a_struck_word_is_never_required_and_a_found_one_may_be_a_bonus():
    first, second = required(solved(board(by_length={"4": 2})))
    assert first not in required(solved(board(by_length={"4": 2}), struck={"squaredle": (first,)}))
    assert required(solved(board(by_length={"4": 2}, locked=["LIPA"]))) == [first, second]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"word_count": 900}, "in all rather than 900"),
        ({"by_length": {"4": 3, "9": 1}}, "0 of 9 letters rather than 1"),
        ({"by_length": {"4": 3}, "word_count": 2}, "3 words in all rather than 2"),
    ],
)
def test_numbers_that_cannot_be_met_give_a_note_and_no_sure_claim(keys, told):
    solution = solved(state := board(**keys))
    assert not solution.fits_totals and told in solution.notes[0]
    shown = playing.shown(playing.with_first_hints(state, solution, HIDDEN, 1)[0], solution, HIDDEN)
    assert "of about" in shown.standing and shown.entries[0].text.startswith("Lengths, probably")


def test_other_rules_say_that_they_ignore_the_numbers():
    solution = solved(board(rules="classic", word_count=3))
    assert solution.words == solved(board(rules="classic")).words and "Classic rules" in solution.notes[0]


@pytest.mark.parametrize(
    "text",
    ["4:20 5:0 6:3", "4=20,5=0,6=3", "20 0 3", "20, 0, 3,", "4 letters: 20\n5 letters 0\n6-letter words: 1/3 words"],
)
def test_lengths_are_read_as_people_type_them(text):
    assert by_length_from_text(text) == {4: 20, 5: 0, 6: 3}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("many", "not a count"), ("4:20 12", "not a count"), ("4:1 4:2", "twice"), ("3:5", "from 4"), ("10000", "limit")],
)
def test_lengths_that_make_no_sense_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        by_length_from_text(text)


def test_the_numbers_are_saved_and_carried_over():
    state = board(word_count=10, by_length={"4": 3})
    assert saved.unpack(saved.pack(state), "board").puzzle == carried_over(state, board()).puzzle == state.puzzle
    assert state.without_progress().puzzle == board().puzzle


def test_the_command_takes_the_numbers(run):
    flags = "--game", "boggle", "--rules", "squaredle", "--words", 7, "--by-length", "4:5,5:2", "--json"
    (line,) = run("solve", "SLAT/PIEN", *flags)
    assert (line["score"], line["by_length"], line["fits_totals"]) == (7, {"4": 5, "5": 2}, True)

from dataclasses import replace

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.games.display import View
from strands_gui.games.play.base import Guess
from strands_gui.games.progress import Kind
from strands_gui.games.spelling_bee.game import SpellingBee
from strands_gui.session import playing
from strands_gui.session.state import State
from strands_gui.words.lists.play import built_in

GAME = SpellingBee()
HIVE = GAME.parse("TACILNO")
HIDDEN = View(hints_only=True)


def solved(puzzle, **options):
    return GAME.solve(puzzle, Options(**options), Job(60))


def hinted(count, *found):
    """What is shown after so many hints, and the hint to come."""
    state = State(GAME, HIVE).with_values({"locked": found})
    solution = solved(state.as_played)
    state, coming = playing.with_first_hints(state, solution, HIDDEN, count)
    return playing.shown(state, solution, HIDDEN), coming


def table(*found):
    entries = hinted(1, *found)[0].entries
    lengths, *rows = (entry for entry in entries if entry.columns)
    return {row.text: dict(zip(lengths.columns, row.columns, strict=True)) for row in rows}


def test_every_word_of_the_hive_is_listed_once():
    plain = [word for word in built_in().words if len(word) > 3 and "T" in word and not word.strip("TACILNO")]
    assert sorted(word.word for word in solved(HIVE).words) == plain


def test_pangrams_lead_and_obscure_words_come_last():
    words = [word for word in solved(HIVE).words if not word.offensive]
    kinds = [0 if word.pangram and word.common else 1 if word.common else 2 for word in words]
    assert kinds == sorted(kinds) and set(kinds) == {0, 1, 2}
    by_name = {word.word: word for word in words}
    assert [by_name[word].score for word in ("COAT", "TONIC", "LOCATION")] == [1, 5, 15]
    assert by_name["COAT"].common and not by_name["TALION"].common


def test_the_table_counts_the_likely_words_less_those_found():
    likely = [word.word for word in solved(HIVE).likely]
    before, after = table(), table("COAT", "TONIC")
    assert int(before["Σ"]["Σ"]) == len(likely) == int(after["Σ"]["Σ"]) + 2
    assert int(before["C"]["4"]) == sum(len(word) == 4 and word[0] == "C" for word in likely)
    assert int(after["C"]["4"]) == int(before["C"]["4"]) - 1


def test_no_hint_spells_a_word_unannounced():
    solution = solved(HIVE)
    shown = next(shown for shown, coming in map(hinted, range(50)) if coming.gives_word)
    said = " ".join([shown.caption, *(f"{entry.text} {entry.detail}" for entry in shown.entries)])
    assert f"LO-{sum(word.word.startswith('LO') for word in solution.likely)}" in said
    assert not {word.word for word in solution.words}.intersection(said.split())
    assert not any(entry.word or entry.shapes for entry in shown.entries)


@pytest.mark.parametrize(
    ("word", "told", "counts"),
    [
        ("COAT", "COAT scores 1 point.", True),
        ("LOCATION", "LOCATION is a pangram, for 15 points!", True),
        ("CAT", "CAT has fewer than 4 letters.", False),
        ("LION", "LION lacks the centre letter, T.", False),
        ("TALE", "TALE has E, which is not in the hive.", False),
        ("CAOT", "CAOT is not in the word list.", False),
    ],
)
def test_a_guess_is_judged_by_the_rules(word, told, counts):
    verdict = playing.verdict_on(Guess(word), State(GAME, HIVE), solved(HIVE), HIDDEN, Options())
    assert (verdict.message, verdict.step is not None) == (told, counts)


def test_an_obscure_word_scores_once_the_player_says_that_the_game_took_it():
    verdict = playing.verdict_on(Guess("TALION"), State(GAME, HIVE), solved(HIVE), HIDDEN, Options())
    states = [playing.with_step(State(GAME, HIVE), step) for step in (verdict.step, verdict.overruled)]
    assert verdict.unsure and verdict.overruled.kind is Kind.ACCEPTED
    assert [playing.shown(state, solved(state.as_played), HIDDEN).points for state in states] == [0, 6]


def test_the_games_verdicts_overrule_ours():
    solution = solved(replace(HIVE, found=("TALION", "LION")), struck={"spelling-bee": ("COAT",)})
    likely = [word.word for word in solution.likely]
    assert "TALION" in likely and "COAT" not in likely
    assert solution.notes == ("Not counted, as the hive cannot make them: LION.",)


def test_what_is_no_word_scores_nothing_though_it_is_entered_as_found():
    slip = replace(HIVE, found=("CAOT",))
    assert solved(slip).words == solved(HIVE).words and "lacks them: CAOT" in solved(slip).notes[0]
    assert "CAOT" in [word.word for word in solved(slip, own_words=("CAOT",)).likely]


def test_a_hive_with_no_pangram_is_doubted():
    puzzle = GAME.parse("QXZJVKW")
    assert "Check the letters" in GAME.display(puzzle, solved(puzzle), View()).notes[0]


@pytest.mark.parametrize(
    "text", ["tacilno", "T A C I L N O", "aci[t]lno", "aciTlno", "acilno t", "Spelling Bee\r\nt,a,c,i,l,n,o\r\n"]
)
def test_the_centre_is_first_unless_it_is_marked(text):
    assert GAME.parse(text) == HIVE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"letters": "TACILN"}, "has 6 letters, and a hive has seven"),
        ({"letters": "TACILNA"}, "A is there more than once"),
        ({"letters": "TACILN0"}, "“0” in “TACILN0” is not a letter"),
        ({"letters": "TACILNO", "must": "E"}, "centre, “E”, is not one of"),
    ],
)
def test_wrong_input_names_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        GAME.from_json(data)


def test_a_letter_that_is_typed_twice_moves():
    moved = GAME.editing.with_tile(HIVE, None, (0, 0), "a")
    assert moved.letters == "A?CILNO" and GAME.editing.lacks(moved)
    assert GAME.editing.cell_moves(HIVE, (1, 0))[0].puzzle.letters == "ATCILNO"

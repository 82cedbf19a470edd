"""The rules of Wordament, Ruzzle and Squaredle, blanks, the order for a timed round, and a round at the table."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.grid import is_trail, spell, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.games.boggle.game import Boggle
from strands_gui.games.boggle.parts import LAST_RULES
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleWord
from strands_gui.games.boggle.swiping import swipe_order
from strands_gui.games.display import View
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.session import playing
from strands_gui.session.state import State

GAME = Boggle()
TRAY = ["SLAT", "[QU]IEN", "ORTA", "DEMS"]


def solved(rows, rules=None, options=None, **keys):
    puzzle = GAME.from_json({"rows": rows, "rules": rules, **keys})
    return puzzle, GAME.solve(puzzle, options or Options(), Job(600))


def scores(*given, **keys):
    return {word.word: word.score for word in solved(*given, **keys)[1].words}


def test_wordament_multiplies_long_words_and_rewards_a_two_letter_tile():
    found = scores(["PLANETS"], "wordament", values=[[4, 3, 2, 2, 2, 1, 2]])
    assert [found[word] for word in ("PLAN", "PLANE", "PLANET")] == [11, 19, 28]
    assert scores(["[TH]IN"], "wordament", values=[[9, 2, 2]])["THIN"] == 13 + 5
    assert scores(["[C/B]AT"], "wordament", values=[[20, 2, 2]])["BAT"] == 24
    assert scores(["[OUT-]S"], "wordament", values=[[12, 2]]) == {"OUTS": 14, "OUT": 12}


def test_ruzzle_multiplies_letters_then_words_and_adds_for_length():
    found = scores(["PLANET"], "ruzzle", values=[[4, 1, 1, 1, 1, 1]], bonuses=[["TL", "DW", "dl", "", "", "TW"]])
    assert (found["AN"], found["PLAN"], found["PLANE"], found["PLANET"]) == (3, 32, 34 + 5, 18 * 6 + 10)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from("EETAS"), st.sampled_from(["", "DL", "TW"])), min_size=6, max_size=6))
def test_a_word_scores_by_its_best_path(tiles):
    rows, bonuses = ([[tile[part] for tile in half] for half in (tiles[:3], tiles[3:])] for part in (0, 1))
    puzzle, solution = solved(rows, "ruzzle", bonuses=bonuses)

    def worth(path):
        marks = [bonuses[r][c] for r, c in path]
        return (len(path) + marks.count("DL")) * 3 ** marks.count("TW") + 5 * max(len(path) - 4, 0)

    paths = [path for size in range(2, 7) for path in permutations(tiles_of(puzzle.rows), size) if is_trail(path)]
    for word in solution.words:
        assert word.score == worth(word.path) == max(worth(p) for p in paths if spell(puzzle.rows, p) == word.word)


def test_values_and_bonuses_can_be_corrected():
    puzzle = solved(["CAT"], "ruzzle", values=[[4, 7, 1]])[0]
    assert GAME.editing.with_tile(puzzle, None, (0, 2), "12").values == ((4, 7, 12),)
    assert GAME.editing.with_tile(puzzle, None, (0, 0), "m").values == ((3, 7, 1),)  # a usual value follows its letter
    assert GAME.editing.with_tile(puzzle, None, (0, 1), "o").values == puzzle.values
    moves = {move.name: move.puzzle for move in GAME.editing.cell_moves(puzzle, (0, 1))}
    assert moves["Triple word (TW)"].bonuses == (("", "TW", ""),)
    with pytest.raises(InputError, match="no values under the Classic"):
        GAME.editing.with_tile(BogglePuzzle(puzzle.rows), None, (0, 0), "3")


@pytest.mark.parametrize(
    "keys", [{"values": [[1, 2]]}, {"values": [[1, 2, 100]]}, {"bonuses": [["", "XX", ""]]}, {"players": ["Ann"]}]
)
def test_marks_that_do_not_fit_are_refused_by_name(keys):
    with pytest.raises(InputError, match=next(iter(keys))):
        GAME.from_json({"rows": ["CAT"], **keys})


def test_squaredle_counts_the_required_words_that_are_left():
    puzzle, solution = solved(["SLAT", "PIEN"], "squaredle")
    data, required = GAME.solution_json(solution), [word for word in solution.words if word.common]
    assert min(len(word.word) for word in solution.words) == 4 and 0 < len(required) < len(solution.words)
    assert list(solution.words[: len(required)]) == required and data["score"] == len(required)
    assert sum(each["words"] for each in data["required"]) == len(required)
    assert sum(each["starts"] for each in data["tile_counts"]) == len(required)
    assert sum(each["uses"] for each in data["tile_counts"]) == sum(len(word.word) for word in required)
    state = State(GAME, puzzle, progress=Progress(tuple(Step(Kind.GUESSED, word.word) for word in required[1:])))
    path = required[0].path
    for view in (View(), View(hints_only=True)):
        assert [(label.cell, label.text) for label in playing.shown(state, solution, view).backdrop] == [
            *((cell, str(int(cell == path[0]))) for cell in path),
            *((cell, "1") for cell in path),
        ]


def test_a_blank_is_any_letter():
    anything = {word for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" for word in scores([f"C{letter}", "TS"])}
    assert set(scores(["C?", "TS"])) == anything > {"CATS", "COT"}
    assert scores(["C?T"], "ruzzle")["CUT"] == 4 + 0 + 1
    with pytest.raises(InputError, match="limit is 8"):
        solved(["???"] * 3)


def test_qu_is_one_die_where_that_makes_a_tray():
    assert GAME.parse("slat/quien/orta/dems").rows == GAME.parse("/".join(TRAY)).rows
    assert GAME.parse("slat/quie/orta/dems").rows[1] == tuple("QUIE")


def test_a_pasted_list_is_checked_word_by_word():
    puzzle, solution = solved(TRAY)
    words = playing.words_in("1. quiet\n2. Tale, zebra; at", State.typed(GAME, "AB/CD"))
    state = playing.with_guesses(State(GAME, puzzle), solution, words, View(), Options())
    assert state.progress.words == ("QUIET", "TALE")
    assert playing.shown(state, solution, View(hints_only=True)).standing.endswith("words, 3 points")
    assert [note.split(" is ")[0] for note in state.notes] == ["ZEBRA", "AT"] and "too short" in state.notes[1]


def test_the_last_choice_stands_in_only_for_an_app_that_was_not_told():
    rows, choices = (tuple("CAT"),), {LAST_RULES: "word-hunt"}
    assert GAME.memory.as_last_time(BogglePuzzle(rows, app_unknown=True), choices).puzzle.rules == "word-hunt"
    assert not GAME.memory.as_last_time(BogglePuzzle(rows), choices)
    assert not GAME.memory.as_last_time(BogglePuzzle(rows, app_unknown=True), {LAST_RULES: "gone"})


def test_each_app_has_its_own_struck_words():
    options = Options(struck={"ruzzle": ("CAT",), "boggle": ("ACT",)})
    assert [set(scores(["CA", "T."], rules, options)) & {"CAT", "ACT"} for rules in ("ruzzle", "classic")] == [
        {"ACT"},
        {"CAT"},
    ]


def test_the_swipe_order_weighs_points_against_tiles_and_stays_on_a_path():
    def word(text, row, score):
        return BoggleWord(text, tuple((row, c) for c in range(len(text))), score, common=True)

    words = [word("UNDERSTANDS", 0, 12), word("PLUGS", 1, 10), word("WORD", 2, 7), word("PLUG", 1, 6), word("NO", 3, 0)]
    assert [each.word for each in swipe_order(words)] == ["PLUGS", "PLUG", "WORD", "UNDERSTANDS"]


def test_a_round_at_the_table():
    players = [{"name": "Ann", "words": "quiet, tale, at, zebra, slie"}, {"words": ["Tale", "mate", "tale"]}]
    puzzle, solution = solved(TRAY, players=players)
    data = GAME.solution_json(solution)
    ann, other = data["table"]
    assert (ann["score"], other["score"], other["name"], ann["shared"]) == (2, 1, "Player 2", ["TALE"])
    assert [each["reason"] for each in ann["refused"]] == ["too short", "not on the board", "not in the word list"]
    best = next(word.word for word in solution.words if word.common)
    assert data["missed"][0] == best and not {"QUIET", "TALE", "MATE"} & set(data["missed"])
    shown = GAME.display(puzzle, solution, View())
    assert shown.headline == "Ann wins with 2 points"
    assert [entry.word for entry in shown.entries if entry.struck] == ["TALE", "AT", "ZEBRA", "SLIE", "TALE"]
    assert best not in repr(playing.shown(State(GAME, puzzle), solution, View(hints_only=True)))
    assert GAME.from_json(GAME.to_json(puzzle)) == puzzle


def test_lists_that_time_ran_out_on_say_so():
    solution = GAME.solve(GAME.from_json({"rows": TRAY, "players": [{"words": "quiet"}]}), Options(), Job(0))
    assert solution.scorecards[0].refused == {"QUIET": "not checked in time"} and not solution.complete

import json
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.job import Cancelled, Job, Options
from strands_gui.games.boggle.game import Boggle
from strands_gui.games.boggle.puzzle import BogglePuzzle
from strands_gui.games.boggle.rules import RULES, rules_for
from strands_gui.games.boggle.solver import solve
from strands_gui.games.display import View
from strands_gui.games.play.base import Guess
from strands_gui.games.rows import parse_rows
from strands_gui.session.playing import verdict_on
from strands_gui.session.state import State
from strands_gui.words.lists.play import vocabulary
from tests.words.plain import grids, job_ending, plain_words, spellings

FACES = st.sampled_from([*"EEASTR", "", "ER", "S/T", "RE-", "-ES"])
POINTS = {  # for 2 to 11 letters
    "classic": [0, 1, 1, 2, 3, 5, 11, 11, 11, 11],
    "big": [0, 0, 1, 2, 3, 5, 11, 11, 11, 11],
    "super-big": [0, 0, 1, 2, 3, 5, 11, 18, 20, 22],
    "word-hunt": [0, 100, 400, 800, 1400, 1800, 2200, 2600, 3000, 3400],
}


def words_of(text, rules=None):
    return {entry.word: entry for entry in solve(BogglePuzzle(parse_rows(text), rules), Options(), Job(600)).words}


def judged(text, guess):
    puzzle = BogglePuzzle(parse_rows(text))
    return verdict_on(guess, State(Boggle(), puzzle), solve(puzzle, Options(), Job(600)), View(), Options())


def board(side, letters):
    chance = random.Random(side)
    return BogglePuzzle(tuple(tuple(chance.choices(letters, k=side)) for _ in range(side)))


@pytest.fixture(scope="module")
def possible_words():
    return [word for word in vocabulary(Options()).words if set(word) <= set("EASTR")]


@pytest.mark.parametrize("name", POINTS)
def test_the_points_of_each_rule_set(name):
    assert [RULES[name].score(length) for length in range(2, 12)] == POINTS[name]


def test_the_rules_follow_the_tray_unless_given():
    names = [rules_for(board(side, "A")).name for side in (3, 4, 5, 6, 7)]
    assert names == ["classic", "classic", "big", "super-big", "classic"]
    assert rules_for(BogglePuzzle(board(5, "A").rows, "classic")).name == "classic"
    with pytest.raises(InputError, match="Choose from classic"):
        rules_for(BogglePuzzle((("A",),), "house"))


@given(grids(FACES), st.sampled_from(list(POINTS)))
def test_words_and_scores_agree_with_brute_force(possible_words, rows, rules):
    solution = solve(BogglePuzzle(rows, rules), Options(), Job(600))
    scored = [(word, POINTS[rules][len(word) - 2]) for word in plain_words(rows, possible_words)]
    assert sorted((entry.word, entry.score) for entry in solution.words) == sorted(pair for pair in scored if pair[1])
    ranks = [(entry.offensive, -entry.score) for entry in solution.words]
    assert ranks == sorted(ranks)
    assert all(entry.word in spellings(rows, entry.path) for entry in solution.words)
    assert solution.complete


def test_a_two_letter_face_counts_two():
    words = words_of("[QU]I/TE")
    assert [(words[word].score, len(words[word].path)) for word in ("QUITE", "QUIET")] == [(2, 4), (2, 4)]
    assert "THIN" in words_of("[TH][IN]", "big")


def test_a_plain_q_stays_a_q():
    assert "QUIT" not in words_of("QI/TA")
    assert "QAT" in words_of("QI/TA")
    assert "QAT" not in words_of("[QU]I/TA")


def test_either_or_prefix_and_suffix_tiles():
    assert {"CAT", "BAT"} <= set(words_of("[B/C]AT"))
    assert "CAB" not in words_of("[B/C]A")
    assert "DEN" in words_of("I[DE-]/NS")
    assert "SIDE" not in words_of("I[DE-]/NS")
    assert "HER" in words_of("H[-ER]/A.")
    assert not {"ERA", "HERA"} & set(words_of("H[-ER]/A."))


def test_a_hole_blocks_the_way():
    assert "CAT" in words_of("CAT.")
    assert "CAT" not in words_of("CA.T")


def test_a_100_by_100_board_of_two_letters_gives_all_their_words():
    solution = solve(board(100, "ES"), Options(), Job(60))
    expected = {word for word in vocabulary(Options()).words if len(word) > 2 and set(word) <= set("ES")}
    assert solution.complete
    assert {entry.word for entry in solution.words} == expected


def test_a_larger_board_is_refused():
    with pytest.raises(InputError, match="limit is 10,000"):
        Boggle().from_json({"rows": board(101, "E").rows})


def test_a_big_board_stops_when_cancelled_or_out_of_time():
    puzzle = board(100, "EEAIOTNSRLDHUCMPG")
    with pytest.raises(Cancelled):
        solve(puzzle, Options(), job_ending(2, cancel=True)[0])
    partial = solve(puzzle, Options(), job_ending(2)[0])
    assert not partial.complete
    assert 0 < len(partial.words) < len(solve(puzzle, Options(), Job(600)).words)


@pytest.mark.parametrize(
    ("word", "verdict"),
    [
        ("quiet", "QUIET scores 2 points."),
        ("tie", "TIE scores 1 point."),
        ("it", "IT is too short: Classic rules need 3 letters or more."),
        ("tiqu", "TIQU is not in the word list."),
        ("xyzzyq", "XYZZYQ is not in the word list, and cannot be traced on this board."),
        ("tit", "TIT is a word, but cannot be traced on this board."),
    ],
)
def test_checking_a_word(word, verdict):
    checked = judged("[QU]I/TE", Guess(word.upper()))
    assert checked.message == verdict
    assert (checked.step is not None) == (word.upper() in words_of("[QU]I/TE"))


def test_a_trace_over_an_either_or_tile_spells_the_face_that_makes_a_word():
    assert judged("[X/C]AT", Guess("XCAT", ((0, 0), (0, 1), (0, 2)))).step.word == "CAT"


def test_the_published_totals(outside_cases):
    options = Options(wordlist=outside_cases / "enable2k.txt")
    for case in map(json.loads, (outside_cases / "boggle-boards.jsonl").read_bytes().splitlines()):
        rows = tuple(map(tuple, case["rows"]))
        assert solve(BogglePuzzle(rows, "classic"), options, Job(600)).score == case["score"]


def test_a_solution_is_sent_to_another_process_without_the_vocabulary():
    solution = solve(BogglePuzzle(parse_rows("[QU]I/TE")), Options(), Job(600))
    sent = pickle.dumps(solution)
    assert pickle.loads(sent) == solution and len(sent) < 2000

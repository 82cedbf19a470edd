from dataclasses import replace
from random import Random
from string import ascii_uppercase
from types import SimpleNamespace

import numpy as np
import pytest

from benchmarks.strands_boards import lay_out
from strands_gui.core.grid import with_tile
from strands_gui.core.job import Job, Options
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.strands.game import Strands
from strands_gui.games.strands.puzzle import Recount, Retype, StrandsPuzzle, Word
from strands_gui.games.strands.solver import stages
from strands_gui.games.strands.solver.board.cellsets import set_of
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.ranking import ranking, second_opinion
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.session.solving import solve_state
from strands_gui.session.state import State
from strands_gui.storage.saved import pack, unpack
from strands_gui.words.grid.trie import find
from strands_gui.words.model.lexicon import load_lexicon
from strands_gui.words.model.meaning import load_meaning
from tests.support.strands_puzzles import assert_legal, laid, solved, words_of

FARM = "BARNYARDANIMALS COW PIG HEN GOAT SHEEP HORSE DONKEY ROOSTER TURKEY GOOSE LLAMA RABBIT CHICKEN"


def with_letters(puzzle, letters):
    rows = puzzle.rows
    for cell, letter in letters.items():
        rows = with_tile(rows, cell, letter)
    return replace(puzzle, rows=rows)


def sure_words(solution):
    return {word.word for word in solution.answers[0].words if (word.probability or 0) >= 0.9}


@pytest.mark.parametrize("seed", range(3))
def test_a_clean_puzzle_is_not_nagged(seed):
    solution = solved(laid(seed=seed)[0])
    assert not solution.suggestions and not solution.notes and solution.answers[0].probability > 0.5


@pytest.mark.parametrize("error", [-1, 1])
def test_a_wrong_count_is_doubted(error):
    puzzle, paths = laid()
    solution = solved(replace(puzzle, word_count=len(paths) + error))
    first = solution.suggestions[0]
    assert first.change == Recount(len(paths)) and words_of(first.answer) == set(paths)
    assert sure_words(solution) <= set(paths) and (solution.answers[0].probability or 0) < 0.25


def test_a_count_that_the_first_search_passed_over_is_still_found(monkeypatch):
    monkeypatch.setattr(stages, "QUICK", replace(stages.QUICK, miscount=0))
    puzzle, paths = laid()
    search = stages.Stages(replace(puzzle, word_count=len(paths) - 1), Options(), Job(120))
    search.search_quickly()
    assert {len(answer.proposal) for answer in search.ranking.answers} == {len(paths) - 1}
    search.search_other_counts()
    assert {placement.word for placement in search.ranking.answers[0].proposal} == set(paths)


@pytest.mark.parametrize(("word", "place", "slip"), [("MANGO", 4, "Q"), ("CHERRY", 1, "X"), ("FRUITSALAD", 0, "E")])
def test_a_wrong_letter_is_doubted_but_kept(word, place, slip):
    puzzle, paths = laid()
    solution = solved(with_letters(puzzle, {paths[word][place]: slip}))  # which holds the answers to those letters
    first = solution.suggestions[0]
    assert first.change == Retype(paths[word][place], word[place]) and words_of(first.answer) == set(paths)
    assert_legal(puzzle.rows, first.answer)
    assert sure_words(solution) <= set(paths)


def test_random_letters_get_no_suggestion_and_no_correction():
    random = Random(0)
    rows = tuple(tuple(random.choices(ascii_uppercase, k=6)) for _ in range(8))
    odds = {(row, 2): {rows[row][2]: 0.5, "E": 0.4} for row in range(4)}
    solution = solved(StrandsPuzzle(rows, letter_odds=odds))
    assert not solution.suggestions and not sure_words(solution)


def test_unknown_letters_are_filled_in():
    puzzle, paths = laid()
    cells = paths["FRUITSALAD"][3], paths["PAPAYA"][0], paths["CHERRY"][2]
    solution = solved(with_letters(puzzle, dict.fromkeys(cells, "?")))
    assert words_of(solution.answers[0]) == set(paths) and not solution.suggestions


@pytest.mark.parametrize("lock", ["CHERRY", "CH?RRY"])
def test_a_word_through_an_unknown_cell_can_be_locked_and_saved(lock):
    puzzle, paths = laid()
    locked = Progress((Step(Kind.ACCEPTED, lock, paths["CHERRY"]),))
    state = State(Strands(), with_letters(puzzle, {paths["CHERRY"][2]: "?"}), progress=locked)
    puzzle = State.from_json(state.game, state.to_json()).as_played
    assert puzzle.locked == (Word(lock, paths["CHERRY"]),) and unpack(pack(state), "save").as_played == puzzle
    assert words_of(solved(puzzle).answers[0]) == set(paths)


def test_two_doubtful_cells_are_mended_though_the_reader_named_neither_letter():
    puzzle, paths = laid()
    misread = {paths["CHERRY"][1]: "X", paths["BANANA"][0]: "J"}
    odds = {cell: {letter: 0.6, "Z": 0.3} for cell, letter in misread.items()}
    solution = solved(replace(with_letters(puzzle, misread), letter_odds=odds))
    assert Strands().doubts.misread(solution) == dict(zip(misread, "HB", strict=True))


@pytest.mark.parametrize(("letter", "word"), [("L", "LIME"), ("D", "DIME")])
def test_the_readers_odds_weigh_an_unknown_cell(letter, word):
    puzzle = StrandsPuzzle(tuple(map(tuple, ("?IME", "TEST", "WORD"))))
    solutions = [solved(replace(puzzle, letter_odds=odds), top=30) for odds in ({}, {(0, 0): {letter: 0.9}})]
    before, after = (
        max(each.probability for answer in solution.answers for each in answer.words if each.word == word)
        for solution in solutions
    )
    assert after > 1.5 * before


@pytest.mark.parametrize("line", ["top row", "right column"])
def test_a_board_that_lost_a_line_gets_the_words_that_lie_outside_it(line):
    puzzle, paths = laid()
    rows = puzzle.rows[1:] if line == "top row" else tuple(row[:-1] for row in puzzle.rows)
    solution = solved(replace(puzzle, rows=rows))
    assert line in solution.notes[0] and sure_words(solution) and sure_words(solution) <= set(paths)


def test_a_whole_board_of_that_size_is_not_taken_for_a_cut_one():
    puzzle, paths = laid("FRUITSALAD BANANA CHERRY MANGO MELON GRAPE PEACH", size=(7, 6))
    assert words_of(solved(puzzle).answers[0]) == set(paths)


def test_what_the_picture_showed_is_suggested_after_a_slip_but_not_put_back():
    puzzle, paths = laid()
    cell = paths["MELON"][0]
    state = State(Strands(), puzzle, letter_odds={cell: {"M": 0.999}}).with_tile(cell, "F")
    typed, pictured = (solve_state(each, Options(), Job(120)) for each in (replace(state, letter_odds={}), state))
    assert pictured.solution.suggestions[0].change == Retype(cell, "M") and pictured.state.tiles()[cell] == "F"
    assert pictured.solution.answers[0].words != typed.solution.answers[0].words


def test_a_large_board_with_short_words_and_crossing_paths():
    rows, paths = lay_out(FARM.split(), 10, 8, Random(0), crossing=True, ambiguous=True)
    assert words_of(solved(StrandsPuzzle(rows, "On the farm", len(paths))).answers[0]) == set(paths)


def test_the_command_prints_the_suggestion_for_a_person_and_in_json(run):
    puzzle, paths = laid()
    (row, column), letters = paths["MANGO"][4], {paths["MANGO"][4]: "Q"}
    text = Strands().to_text(with_letters(puzzle, letters))
    assert f"With O at row {row + 1}, column {column + 1} " in run("solve", text, "--words", 8).out
    (reply,) = run("solve", text, "--words", 8, "--json")
    assert reply["suggestions"][0]["change"] == {"cell": [row, column], "letter": "O"}
    assert reply["rows"][row][column] == "Q"


def test_the_model_is_asked_only_in_doubt_and_only_shares_out_the_leaders_odds(monkeypatch):
    asked = []

    def surprises(proposals, *_):
        asked.append(proposals)
        return np.array([0.0 if index == 1 else 50.0 for index in range(len(proposals))])

    close = StrandsPuzzle(tuple(map(tuple, ("YELLOW", "PURPLE", "ORANGE"))), "Colours", 3)
    before = solved(close).answers[0]
    monkeypatch.setattr(stages, "is_fetched", lambda: True)
    monkeypatch.setattr(second_opinion, "surprises", surprises)
    solved(replace(laid()[0], locked=tuple(Word(*item) for item in laid()[1].items())))
    assert not asked
    after = solved(close).answers[0]
    assert after.words[0].word == asked[0][1][0].word != before.words[0].word
    assert before.probability < after.probability < 1


def test_a_wrong_count_weighs_more_in_the_odds_told_but_not_in_the_suggestions(monkeypatch):
    puzzle, _ = laid("FRUITSALAD BANANA CHERRY MANGO PAPAYA MELON GRAPEFRUIT")
    puzzle = replace(puzzle, word_count=8)  # which GRAPE and FRUIT would make
    told = solved(puzzle)
    monkeypatch.setattr(ranking, "SUSPICION", 1)
    fitted = solved(puzzle)
    assert words_of(told.answers[0]) == words_of(fitted.answers[0])
    assert [each.change for each in told.suggestions] == [each.change for each in fitted.suggestions]
    was, now = (each.answers[0].probability / (1 - each.answers[0].probability) for each in (fitted, told))
    assert was / 3 <= now < was / 2


@pytest.mark.parametrize(("word", "is_decided"), [("STONE", False), ("PEACH", True)])
def test_an_anagram_on_the_same_cells_is_a_close_call_unless_the_theme_decides(word, is_decided, monkeypatch):
    letters = Letters(tuple(map(tuple, ("BANANA", "GRAPES", word + "X"))))

    def placed(text, row):
        path = tuple(range(6 * row, 6 * row + len(text)))
        return Placement(text, path, set_of(path), (text,), (find(load_lexicon().trie, text),), not row, pinned=True)

    def lead():
        ranked = ranking.Ranking(letters, Theme(load_meaning(), None), None, False)
        ranked.add([(placed("BANANA", 0), placed("GRAPES", 1), placed(each, 2)) for each in (word, anagram)])
        return ranked.answers[0].probability / ranked.answers[1].probability

    anagram = {"STONE": "NOTES", "PEACH": "CHEAP"}[word]
    told = lead()
    monkeypatch.setattr(ranking, "ANAGRAM_SHARE", 1)
    assert (told > 9) == (told == pytest.approx(lead())) == is_decided


@pytest.mark.parametrize(("clue", "opening"), [("Up the hill", 'The puzzle "Up the hill" is'), (None, "The puzzle is")])
def test_the_model_reads_each_answer_as_words_and_as_names_and_their_chances_add_up(clue, opening, monkeypatch):
    chances = {
        f"{opening} about rhyme: pail, water, crown.\n": 0.4,
        f"{opening} about rhyme: Pail, Water, Crown.\n": 0.1,
        f"{opening} about rhyme: pail, water, clown.\n": 0.05,
        f"{opening} about rhyme: Pail, Water, Clown.\n": 0.2,
    }
    model = SimpleNamespace(surprise=lambda _, texts, job: -np.log([chances[text] for text in texts]))
    monkeypatch.setattr(second_opinion, "load_language_model", lambda: model)
    proposals = [
        tuple(Placement(word, (), 0, (), (), spangram=word == "RHYME") for word in words.split())
        for words in ("CROWN PAIL RHYME WATER", "WATER RHYME CLOWN PAIL")
    ]
    assert np.exp(-second_opinion.surprises(proposals, clue, load_lexicon(), Job())) == pytest.approx([0.5, 0.25])

"""The one flow of guess, verdict and hint, in every game."""

import re
from dataclasses import replace
from datetime import date

import pytest

from strands_gui.core.languages import ENGLISH
from strands_gui.core.overlay import Capsule, Label, Line, Ribbon
from strands_gui.games.display import View
from strands_gui.games.progress import Kind, Step
from strands_gui.games.registry import GAMES
from strands_gui.session import playing
from strands_gui.session.state import State
from tests.support.player import BOARDS, PLAY, Player

every_board = pytest.mark.parametrize("name", BOARDS)
COUNTED = [name for name, board in BOARDS.items() if "count" in GAMES[board["game"]].play.topics]
ALL = 10_000  # hints


def given_word(player):
    """Take hints up to the first that gives a word."""
    while not (words := [line.word for line in player.lines if line.word and len(line.cells) >= len(line.word)]):
        player.hint()
    return words[0]


def finished(name):
    player = Player.of(name)
    while not player.standing.finished:
        assert player.guess(given_word(player)).step
    return player


def spelt(player):
    """The words left that the screen gives: by name, by their path, or by letters in all their squares."""
    shown = player.shown
    texts = [shown.title, shown.headline, *(line.text for line in player.lines)]
    named = {ENGLISH.word(word) for text in texts for word in re.findall(r"[A-Z’]{2,}", text)}
    named |= {line.word for line in player.lines}
    paths = {shape.cells for shape in shown.overlay() if isinstance(shape, Ribbon | Capsule | Line)}
    filled = {shape.cell for shape in shown.overlay() if isinstance(shape, Label) and shape.text.isalpha()}
    slots = getattr(player.solution, "slots", {})
    starts = " ".join(line.text for line in player.lines if line.text.startswith("Starts with")).split()
    named -= set(starts) - {line.word for line in player.lines}  # WORK may be an answer, and how WORKLOAD starts
    return {
        each.word
        for each in player.standing.left
        if each.cells in paths
        or (each.word in named and not each.named)
        or (each.word in slots and filled >= set(slots[each.word]))
    }


def test_every_game_has_a_board_here():
    assert {board["game"] for board in BOARDS.values()} == set(GAMES)


@every_board
def test_hints_never_run_out_before_the_last_word(name):
    player = Player.of(name).with_first_hints(ALL)
    needed = {each.word for each in player.standing.needed}
    assert needed and needed <= {line.word for line in player.lines if line.shapes} and player.coming() is None


@every_board
def test_guessing_the_words_that_hints_give_finishes_the_game_with_a_dated_result(name):
    player = finished(name)
    assert player.shown.standing == "Finished" and player.shown.headline.startswith("Finished, with")
    player.state = playing.with_day_finished(player.state, player.shown)
    assert date.fromisoformat(player.state.progress.finished)
    player.state = replace(player.state, progress=replace(player.state.progress, finished="2024-02-29"))
    title, day, turns = player.shown.result.splitlines()
    assert title.startswith(player.state.game.title) and day == "2024-02-29" and ("💡" in turns or "hints" in turns)
    assert not [word for word in player.state.progress.words if word in player.shown.result]


@every_board
@pytest.mark.parametrize("about", ["", "longest", 4, (0, 0)], ids=str)
def test_no_word_is_given_unless_the_hint_said_that_it_would_be(name, about):
    player, given = Player.of(name), set()
    for _ in range(24):
        if (hint := player.coming(about)) is None:
            break
        player.hint(about)
        assert hint.gives_word or spelt(player) <= given, hint
        given |= spelt(player)
    assert given
    assert player.with_first_hints(24, about).state == player.state  # the command's hints are the window's


@every_board
def test_a_found_word_leaves_the_hints(name):
    player = Player.of(name)
    word = given_word(player)
    assert player.guess(word).step and word not in [line.word for line in player.lines]
    assert word in [entry.word for entry in player.shown.entries]
    if player.solution:
        assert word not in [hint.split()[0] for hint in player.with_first_hints(ALL).state.progress.hints]


@pytest.mark.parametrize("name", COUNTED)
def test_a_found_word_lowers_the_count(name):
    player = Player.of(name)
    before = int(re.search(r"\d+", player.hint("count").text)[0])
    player.guess(player.standing.needed[0].word)
    assert re.search(r"\d+", player.lines[0].text)[0] == str(before - 1)


def test_a_found_word_lowers_the_counts_on_its_tiles():
    def counts():
        labels = [shape for shape in player.shown.backdrop if isinstance(shape, Label)]
        return [sum(int(label.text) for label in labels if (label.at[0] > 0) == side) for side in (False, True)]

    player = Player.of("squaredle")
    starts, uses = counts()
    assert player.guess("TEENAGED").step and counts() == [starts - 1, uses - len("TEENAGED")]


@pytest.mark.parametrize("name", ["wheel alone", "gridogram to crack"])
def test_a_count_that_rests_on_a_guess_says_so(name):
    assert Player.of(name).hint("count").text.startswith("About ")


@every_board
def test_hints_aimed_at_a_cell_or_a_length_lead_to_a_word_that_has_it(name):
    target = Player.of(name).standing.needed[-1]
    for about in (target.cells[0], len(target.word)):
        player = Player.of(name)
        while not spelt(player):
            player.hint(about)
        given = [each for each in player.standing.left if each.word in spelt(player)]
        assert any(about in (*each.cells, len(each.word)) for each in given)


def test_a_hint_aimed_at_a_square_gives_its_letter_and_no_other():
    player = Player.of("wordscapes")
    line = player.hint((2, 4))
    assert [(shape.cell, shape.text) for shape in player.shown.overlay()] == [((2, 4), player.solution.fill[2][4])]
    assert line.text.endswith("at row 3, column 5")


def test_no_hint_is_spent_on_a_square_that_a_given_word_has_filled():
    player = Player.of("wordscapes")
    squares = player.solution.slots[given_word(player)]
    assert not [cell for cell in squares if player.coming(cell).name == f"square {cell[0]},{cell[1]}"]


def test_hints_taken_at_once_allow_for_the_squares_that_the_earlier_ones_filled():
    player = Player(State.typed(GAMES["wordscapes"], "PLANET\n#..#..\n#..#..\n######"))
    at_once = player.with_first_hints(ALL)
    while player.coming():
        player.hint()
    assert at_once.state == player.state


def test_a_rack_whose_tiles_make_only_a_word_already_played_is_finished():
    player = Player(State.typed(GAMES["alphabear"], "O5 F5 O5 F5 V5"))
    player.state = player.state.with_values({"locked": [each.word for each in player.standing.left]})
    assert player.coming() is None and player.standing.finished


@every_board
def test_every_path_is_numbered_for_a_player_who_cannot_tell_colours_apart(name):
    player = Player.of(name)
    player.guess(given_word(player))
    given_word(player)
    for view in (View(numbered=True), replace(PLAY, numbered=True)):
        entries = [entry for entry in player.showing(view).entries if entry.shapes]
        for entry in entries:
            numbers = {shape.number for shape in entry.shapes if isinstance(shape, Ribbon | Capsule | Line)}
            is_in_order = any(isinstance(shape, Label) and shape.text == "1" for shape in entry.shapes)
            assert is_in_order or (None not in numbers and (not entry.word or numbers <= {entry.number}))
        assert entries


def test_the_words_on_a_tables_cards_are_numbered_too():
    state = State.from_json(GAMES["boggle"], BOARDS["boggle"] | {"players": [{"name": "Ann", "words": "slat bit"}]})
    entries = [entry for entry in Player(state).showing(View(numbered=True)).entries if entry.shapes]
    assert entries and all(entry.number == entry.shapes[0].number is not None for entry in entries)


@every_board
def test_a_guess_waits_for_the_solver_and_a_wrong_one_is_not_recorded(name):
    player = Player.of(name)
    word = player.standing.needed[0].word
    assert not player.guess("ZZZZ").step
    player.solution = None
    assert "solved first" in player.guess(word).message and not player.state.progress


@pytest.mark.parametrize("name", ["wordscapes", "letter-boxed"])
def test_a_refused_word_is_not_hinted_and_can_be_taken_back(name):
    player = Player.of(name)
    player.take(Step(Kind.REFUSED, word := player.standing.needed[0].word))
    assert word not in [line.word for line in player.with_first_hints(ALL).lines]
    assert playing.unmarked(player.state, word) == Player.of(name).state

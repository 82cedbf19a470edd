import subprocess
import sys
from dataclasses import replace

import pytest

from strands_gui.core.overlay import PLAYED
from strands_gui.games.progress import Guess
from strands_gui.games.registry import GAMES
from strands_gui.games.strands.puzzle import Word
from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import erase, history_file
from strands_gui.storage.history.keeper import Keeper
from tests.support import sample

COMET, MOON = (Word(word, sample.path_of(word)) for word in ("COMET", "MOON"))


def typed(letters, game="boggle"):
    return State(GAMES[game], GAMES[game].parse(letters))


def changed(state, **changes):
    return replace(state, puzzle=replace(state.puzzle, **changes))


def misread(state, cell, letter, doubted=False):
    return replace(state.with_tile(cell, letter), corrected=frozenset(), doubtful=frozenset([cell] * doubted))


def reopened(state):
    earlier = Keeper().keep(state)
    return carried_over(earlier, state) if earlier else state


def boards():
    return [entry.board for entry in entries.listing()]


def test_a_later_picture_keeps_the_progress_and_adds_what_was_played():
    guess = Guess("PLAN", sample.path_of("PLAN"))
    Keeper().keep(replace(changed(sample.state(), locked=(COMET,), banned=("PLANE",)), hints=("a",), guesses=(guess,)))
    later = reopened(changed(sample.state(), found=(MOON,)))
    assert (later.puzzle.locked, later.puzzle.banned, later.puzzle.found) == ((COMET,), ("PLANE",), (MOON,))
    assert later.hints == ("a",) and later.guesses == (guess, Guess("MOON", MOON.path, PLAYED, 1))
    assert later.picture is sample.state().picture
    (entry,) = entries.listing()
    assert (entry.title, entry.standing) == (sample.THEME, "2 of 8 theme words found")


def test_a_played_word_beats_a_lock_or_a_ban():
    Keeper().keep(changed(sample.state(), locked=(Word("COME", COMET.path[:4]),), banned=("COMET",)))
    later = reopened(changed(sample.state(), found=(COMET,)))
    assert not later.puzzle.locked and not later.puzzle.banned


def test_another_game_keeps_its_choices_too():
    wheel = typed("PLANETS", "wordscapes")
    Keeper().keep(played := wheel.with_values({"banned": ["PLAN"]}).with_tick("PLANE", True))
    assert reopened(wheel) == played != wheel


def test_the_same_wheel_with_another_crossword_is_another_puzzle():
    wheel = typed("PLANETS", "wordscapes")
    Keeper().keep(wheel.with_values({"layout": ["####"], "locked": ["PLAN"]}))
    assert reopened(other := wheel.with_values({"layout": ["#####"]})) == other


def test_a_correction_renames_the_entry_and_mends_the_next_picture():
    wrong, keeper = misread(sample.state(), (0, 0), "G"), Keeper()
    keeper.keep(wrong)
    keeper.keep(wrong.with_tile((0, 0), "C"))
    assert reopened(wrong).puzzle.rows == sample.ROWS and boards() == [f"strands {sample.TEXT}"]


@pytest.mark.parametrize(("doubted", "letter", "doubtful"), [(True, "C", set()), (False, "G", {(0, 0)})])
def test_where_two_readings_differ_the_surer_stands_or_the_cell_is_doubted(doubted, letter, doubtful):
    Keeper().keep(replace(sample.state(), hints=("a",)))
    later = reopened(misread(sample.state(), (0, 0), "G", doubted))
    assert (later.tiles()[0, 0], later.doubtful, later.hints, len(boards())) == (letter, doubtful, ("a",), 1)


def test_undoing_the_correction_that_led_to_a_known_board_leaves_its_progress():
    Keeper().keep(replace(sample.state(), hints=("a",)))
    wrong, keeper = sample.state(), Keeper()
    for column in range(5):
        wrong = misread(wrong, (0, column), "Z")
    for state in (wrong, sample.state(), wrong):
        keeper.keep(state)
    assert reopened(sample.state()).hints == ("a",)


def test_other_boards_are_not_taken_for_the_same():
    Keeper().keep(replace(sample.state(), hints=("a",)))
    other = sample.state()
    for column in range(5):
        other = misread(other, (0, column), "Z")
    assert not reopened(other).hints and not reopened(typed("Z" + sample.TEXT[1:], "strands")).hints
    assert len(boards()) == 3


def test_typing_over_an_old_puzzle_leaves_its_entry_and_makes_one_more():
    Keeper().keep(state := typed("AB/CD"))
    keeper = Keeper()
    for letter in "AXY":
        keeper.keep(state.with_tile((0, 0), letter))
    assert boards() == ["boggle YB/CD", "boggle AB/CD"]


def test_a_saved_puzzle_neither_takes_from_the_history_nor_overwrites_it():
    Keeper().keep(replace(sample.state(), hints=("a",)))
    assert Keeper(as_opened=True).keep(sample.state()) is None
    assert entries.load(boards()[0]).hints == ("a",)


def test_a_move_in_an_old_save_joins_what_the_history_knew():
    Keeper().keep(replace(sample.state(), hints=("a",)))
    keeper = Keeper(as_opened=True)
    keeper.keep(sample.state())
    assert keeper.keep(changed(sample.state(), banned=("PLANE",))).hints == ("a",)
    kept = entries.load(boards()[0])
    assert (kept.hints, kept.puzzle.banned) == (("a",), ("PLANE",))


def test_two_copies_on_one_board_pool_their_guesses_but_an_undo_stands():
    start, copies = typed(sample.TEXT, "strands"), (Keeper(), Keeper())
    guesses = tuple(Guess(word.word, word.path, PLAYED) for word in (COMET, MOON))
    for copy in copies:
        copy.keep(start)
    for copy, guess in zip(copies, guesses, strict=True):
        copy.keep(replace(start, guesses=(guess,)))
    assert entries.load(boards()[0]).guesses == guesses
    copies[1].keep(start)
    assert not entries.load(boards()[0]).guesses


def test_deleting_takes_the_puzzle_out_of_the_file():
    for letters in ("QX/ZJ", "AB/CD"):
        entries.keep(typed(letters))
    entries.delete(["boggle QX/ZJ"])
    assert boards() == ["boggle AB/CD"] and b"QX/ZJ" not in history_file().read_bytes()
    erase()
    assert boards() == [] and not history_file().exists()


def test_two_copies_lose_nothing_of_each_others():
    script = (
        "from strands_gui.games.registry import GAMES; from strands_gui.session.state import State\n"
        "from strands_gui.storage.history.keeper import Keeper; import sys\n"
        "for n in range(26): Keeper().keep(State(GAMES['boggle'], GAMES['boggle'].parse(sys.argv[1] + chr(65 + n))))"
    )
    copies = [subprocess.Popen([sys.executable, "-c", script, start]) for start in ("AB/C", "XY/Z")]
    assert [copy.wait() for copy in copies] == [0, 0] and len(boards()) == 52

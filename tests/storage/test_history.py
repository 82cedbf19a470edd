import re
import subprocess
import sys
from dataclasses import replace

import pytest

from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.registry import GAMES
from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import erase, history_file
from strands_gui.storage.history.keeper import Keeper
from tests.support import sample
from tests.support.player import BOARDS, Player, with_hints


def typed(letters, game="boggle"):
    return State(GAMES[game], GAMES[game].parse(letters))


def step(kind, word):
    return Step(kind, word, () if kind is Kind.REFUSED else sample.path_of(word))


def after(*steps):
    return replace(sample.state(), progress=Progress(steps))


def misread(state, cell, letter, doubted=False):
    return replace(state.with_tile(cell, letter), corrected=frozenset(), doubtful=frozenset([cell] * doubted))


def reopened(state):
    earlier = Keeper().keep(state)
    return carried_over(earlier, state) if earlier else state


def boards():
    return [entry.board for entry in entries.listing()]


def test_a_later_picture_keeps_the_progress_and_adds_what_was_played():
    guess = replace(step(Kind.GUESSED, "PLAN"), role="bonus")
    Keeper().keep(earlier := with_hints(after(step(Kind.ACCEPTED, "COMET"), step(Kind.REFUSED, "PLANE"), guess), "a"))
    later = reopened(after(moon := step(Kind.SEEN, "MOON")))
    assert later.progress == earlier.progress.then(moon)
    assert later.picture is sample.state().picture
    (entry,) = entries.listing()
    assert (entry.title, entry.standing) == (sample.THEME, "2 of 8 theme words found")


def test_a_played_word_beats_a_lock_or_a_ban():
    Keeper().keep(after(step(Kind.ACCEPTED, "COME"), step(Kind.REFUSED, "COMET")))
    assert reopened(later := after(step(Kind.SEEN, "COMET"))).progress == later.progress


def test_another_game_keeps_its_choices_too():
    wheel = typed("PLANETS", "wordscapes")
    Keeper().keep(played := wheel.with_values({"banned": ["PLAN"], "locked": ["PLANE"]}))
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
    Keeper().keep(with_hints(sample.state(), "a"))
    later = reopened(misread(sample.state(), (0, 0), "G", doubted))
    assert (later.tiles()[0, 0], later.doubtful, later.progress.hints, len(boards())) == (letter, doubtful, ("a",), 1)


def test_undoing_the_correction_that_led_to_a_known_board_leaves_its_progress():
    Keeper().keep(with_hints(sample.state(), "a"))
    wrong, keeper = sample.state(), Keeper()
    for column in range(5):
        wrong = misread(wrong, (0, column), "Z")
    for state in (wrong, sample.state(), wrong):
        keeper.keep(state)
    assert reopened(sample.state()).progress.hints == ("a",)


def test_other_boards_are_not_taken_for_the_same():
    Keeper().keep(with_hints(sample.state(), "a"))
    other = sample.state()
    for column in range(5):
        other = misread(other, (0, column), "Z")
    assert not reopened(other).progress.hints and not reopened(typed("Z" + sample.TEXT[1:], "strands")).progress.hints
    assert len(boards()) == 3


def test_typing_over_an_old_puzzle_leaves_its_entry_and_makes_one_more():
    Keeper().keep(state := typed("AB/CD"))
    keeper = Keeper()
    for letter in "AXY":
        keeper.keep(state.with_tile((0, 0), letter))
    assert boards() == ["boggle YB/CD", "boggle AB/CD"]


def test_a_saved_puzzle_neither_takes_from_the_history_nor_overwrites_it():
    Keeper().keep(with_hints(sample.state(), "a"))
    assert Keeper(as_opened=True).keep(sample.state()) is None
    assert entries.load(boards()[0]).progress.hints == ("a",)


def test_a_move_in_an_old_save_joins_what_the_history_knew():
    Keeper().keep(with_hints(sample.state(), "a"))
    keeper = Keeper(as_opened=True)
    keeper.keep(sample.state())
    assert keeper.keep(after(step(Kind.REFUSED, "PLANE"))).progress.hints == ("a",)
    kept = entries.load(boards()[0])
    assert (kept.progress.hints, kept.progress.refused) == (("a",), ("PLANE",))


def test_two_copies_on_one_board_pool_their_guesses_but_an_undo_stands():
    start, copies = typed(sample.TEXT, "strands"), (Keeper(), Keeper())
    guesses = tuple(step(Kind.GUESSED, word) for word in ("COMET", "MOON"))
    for copy in copies:
        copy.keep(start)
    for copy, guess in zip(copies, guesses, strict=True):
        copy.keep(replace(start, progress=Progress((guess,))))
    assert entries.load(boards()[0]).progress.steps == guesses
    copies[1].keep(start)
    assert not entries.load(boards()[0]).progress


@pytest.mark.parametrize("name", BOARDS)
def test_an_entry_has_a_title_to_read_that_gives_no_word_away_and_says_how_far_play_has_come(name):
    (player := Player.of(name)).hint()
    secrets = {each.word for each in player.standing.left if not each.named and len(each.word) > 3}
    player.guess(player.standing.needed[0].word)
    entries.keep(player.state)
    (entry,) = entries.listing()
    assert re.search("[a-z]{2}", entry.name) and not re.search(r"/|[A-Z]{4}|\n", entry.name)
    assert not secrets & set(entry.name.upper().split()) and (entry.standing[:2], entry.hints) == ("1 ", 1)
    assert entries.load(entry.board) == player.state


def test_the_day_that_a_board_was_finished_is_listed():
    state = typed("AB/CD").with_values({"locked": ["BAD"]})
    entries.keep(state := replace(state, progress=replace(state.progress, finished="2025-01-31")))
    (entry,) = entries.listing()
    assert (entry.standing, entry.finished, entries.load(entry.board)) == ("Finished", "2025-01-31", state)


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

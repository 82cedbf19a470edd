"""A table from round to round: totals, allowed words, the clock, what is kept and the export."""

import csv
from dataclasses import replace

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.games.boggle.clock import Clock
from strands_gui.games.boggle.game import Boggle
from strands_gui.games.boggle.match import Match
from strands_gui.games.display import View
from strands_gui.session import playing
from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.tables import TableFile, export_scores

GAME = Boggle()
FIRST, SECOND = "SLAT/BIEN/ORTA/DEMS", "TRUE/HOPS/CANE/WIGS"
TWO = Match(("Ann", "Bo"))


def cards(puzzle, **options):
    return GAME.solve(puzzle, Options(**options), Job(60)).scorecards


def played(match, board, *lists):
    puzzle = GAME.parse(board)
    match = match.with_lists(puzzle.rows, lists)
    puzzle = replace(puzzle, players=match.players_on(puzzle.rows))
    return match.scored(puzzle, cards(puzzle))


def totals(match):
    return {match.name(seat): match.total(seat) for seat in match.seats}


@pytest.fixture
def match():
    return played(played(TWO, FIRST, "trial, slat", "slat, tale"), SECOND, "true", "canes, hops")


def test_totals_run_on_and_follow_a_player_who_is_renamed(match):
    assert totals(match) == {"Ann": 3, "Bo": 4}
    assert totals(match.with_names(["Anna"])) == {"Anna": 3, "Bo": 4}


@pytest.mark.parametrize("again", [FIRST, "SLAT/BIEN/ORTA/DEWZ", "DOBS/ERIL/MTEA/SANT"])
def test_a_board_that_is_scored_again_replaces_its_round_though_corrected_or_turned(match, again):
    later = played(match, again, "trial, slat", "")
    assert len(later.rounds) == 2 and later.place_of(GAME.parse(FIRST).rows) == 0
    assert totals(later) == {"Ann": 4, "Bo": 3}


def test_a_round_whose_lists_are_cleared_is_gone(match):
    assert totals(played(match, FIRST, "", " ")) == {"Ann": 1, "Bo": 3}


def test_cards_for_other_lists_change_no_points(match):
    puzzle = GAME.from_json({"rows": FIRST, "players": [{"name": "Ann", "words": "tale"}]})
    assert match.scored(puzzle, cards(puzzle)) == match


def test_a_new_game_keeps_the_players_and_may_keep_one_round(match):
    assert match.anew() == TWO
    assert totals(match.anew(keeping=GAME.parse(SECOND).rows)) == {"Ann": 1, "Bo": 3}


def test_lists_that_come_with_a_board_go_to_the_seats_of_their_names():
    puzzle = GAME.from_json(
        {"rows": FIRST, "players": [{"name": "Cy", "words": "tale"}, {"name": "bo", "words": "bit"}]}
    )
    seated = TWO.with_players_of(puzzle)
    assert seated.players_on(puzzle.rows) == (("Ann", ()), ("Bo", ("BIT",)), ("Cy", ("TALE",)))
    with pytest.raises(InputError, match="no seat for Cy"):
        Match(tuple("ABCDEFGHIJKL")).with_players_of(puzzle)


def test_a_board_that_the_table_has_played_brings_only_the_words_that_are_new(match):
    players = [{"name": "Old name", "words": "trial slat"}, {"name": "Bo", "words": "tale bit"}]
    puzzle = GAME.from_json({"rows": FIRST, "players": players})
    seated = match.with_players_of(puzzle).players_on(puzzle.rows)
    assert seated == (("Ann", ("TRIAL", "SLAT")), ("Bo", ("SLAT", "TALE", "BIT")))


def test_only_a_word_that_can_be_traced_can_be_allowed():
    players = [{"words": "slie, trial, zzz, at, bort"}, {"words": "bort"}]
    puzzle, struck = GAME.from_json({"rows": FIRST, "players": players}), {"boggle": ("TRIAL", "BORT")}
    before = cards(puzzle, struck=struck)[0]
    assert (before.score, before.allowable) == (0, ("SLIE", "TRIAL", "BORT"))
    allowing = GAME.from_json(GAME.to_json(puzzle) | {"allowed": ["slie", "trial", "zzz", "at", "bort"]})
    after = cards(allowing, struck=struck)[0]
    assert (after.score, after.allowable, after.shared[0].word) == (3, before.allowable, "BORT")
    assert after.refused == {"ZZZ": "not on the board", "AT": "too short"}
    assert carried_over(State(GAME, allowing), State.typed(GAME, FIRST)).puzzle == allowing


def test_the_command_allows_a_word(run):
    (line,) = run("solve", FIRST, "--game", "boggle", "--player", "Ann: slie", "--allow", "slie", "--json")
    assert (line["table"][0]["score"], line["allowed"]) == (1, ["SLIE"])


def test_scorecards_give_no_unfound_word_away_while_the_answer_is_hidden():
    state = State.from_json(GAME, {"rows": FIRST, "players": [{"words": "trial, slie"}, {"words": "tale"}]})
    solution = GAME.solve(state.puzzle, Options(), Job(60))
    hidden, revealed = (repr(playing.shown(state, solution, View(hints_only=hides))) for hides in (True, False))
    assert {word.word for word in solution.words if f"'{word.word}'" in hidden} == {"TRIAL", "TALE"}
    assert sum(f"'{word.word}'" in revealed for word in solution.words) == 12


def test_the_clock_counts_down_three_minutes_and_can_be_paused():
    time = [0.0]
    clock = Clock(now=lambda: time[0])

    def after(seconds):
        time[0] += seconds
        return str(clock), clock.is_running

    assert after(5) == ("3:00", False)
    clock.start()
    assert after(60.5) == ("2:00", True)
    clock.pause()
    assert after(500) == ("2:00", False)
    clock.start()
    assert [after(119), after(1)] == [("0:01", True), ("0:00", False)]
    clock.start()
    assert after(1) == ("2:59", True)


def test_the_table_outlasts_a_restart_as_typed_and_two_copies_keep_both_their_rounds(match):
    one, other = (TableFile("boggle", Match, pytest.fail) for _ in range(2))
    one.update(lambda _: played(TWO, FIRST, "trial, slat", "slat, tale"))
    other.update(lambda stored: played(stored, SECOND, "true", "canes, hops"))
    assert one.load() == match and one.load().rounds[0].hands[0].typed == "trial, slat"


@pytest.mark.parametrize("damage", [b"{", b"\xff", b"[]", b'{"version": 1, "rounds": 3}'])
def test_a_damaged_table_is_kept_aside_and_the_player_told_once(data_folder, damage):
    (data_folder / "boggle-table.json").write_bytes(damage)
    file = TableFile("boggle", Match, (told := []).append)
    assert file.load() == file.load() == Match() and len(told) == 1
    assert (data_folder / "boggle-table.damaged").read_bytes() == damage


def test_a_newer_releases_table_is_left_alone(data_folder):
    (path := data_folder / "boggle-table.json").write_bytes(newer := b'{"version": 2, "names": {}}')
    with pytest.raises(InputError, match="newer version"):
        TableFile("boggle", Match, pytest.fail).update(lambda _: TWO)
    assert path.read_bytes() == newer


def test_the_export_keeps_names_and_words_as_text(match, tmp_path):
    export_scores(match.with_names(["=Zoë, jr", "007"]).score_sheet(), path := tmp_path / "scores.csv")
    assert list(csv.reader(path.read_text("utf-8-sig").splitlines())) == [
        ["round", "board", "player", "points", "total", "counted", "not counted"],
        ["1", FIRST, "'=Zoë, jr", "2", "2", "TRIAL", "SLAT"],
        ["1", FIRST, "'007", "1", "1", "TALE", "SLAT"],
        ["2", SECOND, "'=Zoë, jr", "1", "3", "'TRUE", ""],
        ["2", SECOND, "'007", "3", "4", "CANES HOPS", ""],
    ]


def test_the_export_replaces_only_an_earlier_one(match, tmp_path):
    ours, theirs = tmp_path / "scores.csv", tmp_path / "accounts.csv"
    theirs.write_text("rent,900")
    export_scores(TWO.score_sheet(), ours)
    export_scores(match.score_sheet(), ours)
    with pytest.raises(InputError, match="not an export of ours"):
        export_scores(match.score_sheet(), theirs)
    assert "TRIAL" in ours.read_text("utf-8") and theirs.read_text("utf-8") == "rent,900"

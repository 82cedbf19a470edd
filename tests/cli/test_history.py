import json
from datetime import UTC, datetime

from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import history_file
from strands_gui.storage.inputs import items_in_file
from tests.support import sample
from tests.support.player import BOARDS, Player, with_hints


def test_an_empty_history_prints_no_line_and_makes_no_file(run):
    assert run("history", "--json") == [] and "empty" in run("history").err and not history_file().exists()


def test_each_line_is_a_puzzle_with_its_progress_the_latest_first(run, tmp_path):
    states = [State.typed(game, game.example) for game in GAMES.values()]
    for name in BOARDS:
        (player := Player.of(name)).guess(player.standing.needed[0].word)
        states.append(with_hints(player.state, "lengths"))
    states = list({entries.board_of(state): state for state in states}.values())
    for state in states:
        entries.keep(state)
    lines = run("history", "--json")
    assert [line["game"] for line in lines] == [state.game.name for state in reversed(states)]
    assert sample.THEME in [line["title"] for line in lines] and lines[0]["title"] in run("history").out.splitlines()[0]
    assert abs(datetime.fromisoformat(lines[0]["opened"]) - datetime.now(UTC)).total_seconds() < 600
    (file := tmp_path / "history.jsonl").write_text("\n".join(map(json.dumps, lines)))
    again = [item.open() for item in items_in_file(file)]
    assert list(map(entries.digest_of, again)) == list(map(entries.digest_of, reversed(states)))
    assert len(run("solve", file, "--json")) == len(states)

import json
from dataclasses import replace
from datetime import UTC, datetime

from strands_gui.games.registry import GAMES
from strands_gui.session.state import State
from strands_gui.storage.history import entries
from strands_gui.storage.history.database import history_file
from strands_gui.storage.inputs import items_in_file
from tests.support import sample


def test_an_empty_history_prints_no_line_and_makes_no_file(run):
    assert run("history", "--json") == [] and "empty" in run("history").err and not history_file().exists()


def test_each_line_is_a_puzzle_with_its_progress_the_latest_first(run, tmp_path):
    states = [State.typed(game, game.example) for game in GAMES.values()]
    states.append(replace(sample.state(), hints=("MOON",)).with_tick("PLAN"))
    for state in states:
        entries.keep(state)
    lines = run("history", "--json")
    assert [line["game"] for line in lines] == [state.game.name for state in reversed(states)]
    assert lines[0]["title"] == sample.THEME in run("history").out.splitlines()[0]
    assert abs(datetime.fromisoformat(lines[0]["opened"]) - datetime.now(UTC)).total_seconds() < 600
    (file := tmp_path / "history.jsonl").write_text("\n".join(map(json.dumps, lines)))
    again = [item.open() for item in items_in_file(file)]
    assert list(map(entries.digest_of, again)) == list(map(entries.digest_of, reversed(states)))
    assert len(run("solve", file, "--json")) == len(states)

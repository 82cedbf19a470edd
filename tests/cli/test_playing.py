"""`--played` and `--lock` do in the command what guessing and marking do in the window."""

import json
import re

import pytest

from strands_gui.storage import saved
from tests.support.player import BOARDS, Player


@pytest.fixture
def solve(run, tmp_path):
    def command(name, *flags):
        (file := tmp_path / "puzzle.json").write_text(json.dumps(BOARDS[name]))
        return run("solve", file, *flags, "--json")[0]

    return command


def given(line):
    """The words that hints name."""
    return {re.sub("[^A-Z]", "", hint["text"]) for hint in line["hints"] if re.match("[A-Z]{2}", hint["text"])}


@pytest.mark.parametrize("flag", ["--played", "--lock"])
@pytest.mark.parametrize("name", BOARDS)
def test_the_hints_pass_over_a_word_that_was_found(solve, name, flag):
    word = Player.of(name).standing.needed[0].word
    assert word in given(solve(name, "--hint", 9999))
    line = solve(name, flag, word.lower(), "--hint", 9999)
    assert given(line) and word not in given(line) and not line["more_hints"]
    assert line["standing"].startswith("1 ") and not [note for note in line["notes"] if word in note]


def test_a_played_word_that_does_not_count_is_named(solve):
    line = solve("boggle", "--played", "slat zebra", "--hint", 0)
    assert line["locked"] == ["SLAT"] and ["ZEBRA" in note for note in line["notes"]] == [True]


@pytest.mark.parametrize(
    ("name", "played", "standing"),
    [("strands", "Night sky, comet moon", "3 of 8"), ("word-search", "tiger; mon key", "2 of 3")],
)
def test_a_phrase_is_played_whole(solve, name, played, standing):
    line = solve(name, "--played", played, "--hint", 0)
    assert line["standing"].startswith(standing) and not line["notes"]


def test_the_command_says_when_its_next_hint_gives_a_word(solve):
    lines = [solve("word-search", "--hint", count) for count in (2, 3)]
    assert [line["next_gives_word"] for line in lines] == [False, True]


def test_a_topic_with_no_hint_left_gives_way_to_the_others(solve):
    line = solve("strands", "--played", "nightsky", "--hint-on", "spangram")
    assert len(line["hints"]) == 1 and "No hint is left for --hint-on spangram" in line["notes"][0]


def test_a_save_keeps_the_words_played_but_a_friends_copy_starts_afresh(solve, tmp_path):
    for name, word, kept in (("boggle", "SLAT", ("SLAT",)), ("gridogram", "HANDS", ())):
        solve(name, "--played", word, "--hint", 3, "--export", file := tmp_path / f"{name}.strands")
        progress = saved.unpack(file.read_bytes(), name).progress
        assert (progress.words, progress.hints) == (kept, ())

"""What each release offered and stored keeps working. A folder here holds the records of one released commit."""

import inspect
import io
import json
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import strands_gui
from strands_gui.cli.main import main
from strands_gui.core.job import Job
from strands_gui.core.overlay import GOLD
from strands_gui.games.progress import Kind, Step
from strands_gui.storage import saved
from strands_gui.storage.drafts import last_draft
from strands_gui.storage.history import entries
from strands_gui.storage.history.schema import Pictured
from strands_gui.storage.last_puzzle import load_last_puzzle
from strands_gui.storage.own_words import change_own_words, load_own_words, load_struck_words
from strands_gui.storage.settings import load_settings, store_settings
from tests.support.player import Player

FIRST, SECOND = RELEASES = [Path(__file__).parent / commit for commit in ("601015a", "453aa25")]
SURFACES = {release: json.loads((release / "surface.json").read_text()) for release in RELEASES}
KINDS = {"number": (int, float), "str": (str,), "bool": (bool,)}


@pytest.fixture(autouse=True)
def as_the_release_left_it(release, tmp_path, data_folder, monkeypatch):
    shutil.copytree(release, tmp_path, dirs_exist_ok=True)
    shutil.copytree(release / "data", data_folder, dirs_exist_ok=True)
    (tmp_path / "shot.png").write_bytes(zipfile.Path(release / "strands.strands", "picture").read_bytes())
    monkeypatch.chdir(tmp_path)


def cases(names, values):
    def label(value):
        return getattr(value, "name", None) or (" ".join(value["arguments"]) if isinstance(value, dict) else None)

    return pytest.mark.parametrize(names, values, ids=label)


def misfits(shape, value, where=""):
    if isinstance(shape, dict):
        for key, inner in shape.items():
            yield from misfits(inner, value[key], f"{where}.{key}") if key in value else [f"{where}.{key}"]
    elif isinstance(shape, list):
        if not isinstance(value, list) or (shape and not value):
            yield where
        elif shape:
            yield from misfits(shape[0], value[0], where)
    elif shape is not None and type(value) not in KINDS[shape]:
        yield where


def holds(old, new):
    """Whether all of the old JSON is in the new, which may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(holds, old, new))
    return old == new


def document_in(data):
    return json.loads(zipfile.Path(io.BytesIO(data), "puzzle.json").read_bytes())


def assert_whole(stored, state):
    before, after = document_in(stored), document_in(saved.pack(state))
    hints, guesses, ticked = (before.pop(key, []) for key in ("hints", "guesses", "ticked"))
    assert before.pop("version") == 1 and saved.unpack(saved.pack(state), "again").progress == state.progress
    # The words in the puzzle are now in the progress, and the command prints them as they were stored.
    printed = replace(state, picture=None, progress=state.progress.without(lambda step: step.word in ticked)).to_json()
    assert holds(before, after | {"puzzle": json.loads(json.dumps(printed))})
    assert set(ticked) <= set(state.progress.words) and len(state.progress.hints) >= len(hints)
    roles, steps = {None: "bonus", GOLD: "spangram"}, state.progress.steps
    for guess in guesses:
        step = Step(Kind.GUESSED, guess["word"], tuple(map(tuple, guess["cells"])), roles.get(guess["colour"], ""))
        assert sum(each.kind is Kind.HINT for each in steps[: steps.index(step)]) == guess["hints_before"]
    if (picture := zipfile.Path(io.BytesIO(stored), "picture")).exists():
        shown = np.asarray(Image.open(io.BytesIO(picture.read_bytes())).convert("RGB"))
        assert np.array_equal(state.picture.pixels, shown)


@cases(("release", "path"), [(release, path) for release in RELEASES for path in sorted(release.glob("*.strands"))])
def test_a_saved_puzzle_opens_whole(path):
    assert_whole(path.read_bytes(), saved.unpack(path.read_bytes(), path.name))


@cases(
    ("release", "file", "found", "hints"),
    [
        (FIRST, "strands", "", ["The spangram runs side to side"]),
        (SECOND, "strands", "MOON NIGHTSKY", ["6 letters starts at row 3, column 5", "Can mean: "]),
        (SECOND, "boggle", "SLAT TIE", ["Lengths: ", "By first two letters", "9 letters starts at row 1, column 3"]),
        (SECOND, "squaredle", "TEEN", ["Lengths, probably: "]),
        (SECOND, "wordscapes", "PLANET PEN", []),  # its two squares are in PLANET
        (SECOND, "alphabear", "BEAR", ["5 letters", "Starts with A"]),
        (SECOND, "gridogram-crack", "", ["Blank 1 may start with M"]),
        (SECOND, "word-search", "OTTER", ["BADGER runs down and right", "Starts in row 1"]),
        (SECOND, "spelling-bee", "WORD WORK LOOK", ["Σ", "By first two letters", "8 letters starts with W"]),
        (SECOND, "letter-boxed", "WORK", ["5 letters", "7 letters", "Starts with U"]),
    ],
)
def test_stored_words_are_still_found_and_stored_hints_tell_as_much_and_no_more(file, found, hints):
    player = Player(saved.unpack(Path(f"{file}.strands").read_bytes(), file))
    assert [each.word for each in player.standing.found] == found.split()
    assert [hint for hint in hints if not any(text.startswith(hint) for text in player.texts)] == []
    assert not [line for line in player.lines if line.word and len(line.cells) > 1]


@cases("release", RELEASES)
def test_the_last_puzzle_opens_whole(release):
    assert_whole((release / "data" / "last.strands").read_bytes(), load_last_puzzle())


@cases(("release", "row"), [(FIRST, ("QU", "I", "E", "U/M")), (SECOND, tuple("OEXART"))])
def test_the_last_puzzle_comes_back(row):
    assert load_last_puzzle().puzzle.rows[1] == row


@cases("release", [SECOND])
def test_every_entry_of_the_history_opens_whole():
    with closing(sqlite3.connect("data/history.sqlite")) as database:
        stored = database.execute("SELECT opened, saved FROM puzzles ORDER BY opened DESC").fetchall()
    listed = entries.listing()
    assert len(listed) == 12 and [entry.opened for entry in listed] == [opened for opened, _ in stored]
    for entry, (_, data) in zip(listed, stored, strict=True):
        assert_whole(data, entries.load(entry.board))


@cases("release", [SECOND])
def test_the_history_gets_titles_to_read_and_keeps_its_progress_when_it_is_written_anew(run):
    before = [entries.load(entry.board).progress for entry in entries.listing()]
    titles = [line["title"] for line in run("history", "--json")]
    assert not [title for title in titles if "/" in title] and "/" not in run("history").out
    entries.tidy(Pictured.BOARD, Job(60))
    assert [entry.title for entry in entries.listing()] == titles
    assert [entries.load(entry.board).progress for entry in entries.listing()] == before


@cases("release", [SECOND])
def test_the_draft_and_the_struck_words_are_read():
    assert holds({"clue": "Trees", "spangram": "tree", "words": "leaf\nbark", "seed": 2}, last_draft("strands"))
    assert load_struck_words() == {"boggle": ("ALES", "TAEL")}


@cases("release", RELEASES)
def test_the_settings_are_read_and_outlive_a_change(release, data_folder):
    before = json.loads((release / "data" / "settings.json").read_text())
    del before["version"]
    settings, problem = load_settings()
    assert problem is None and holds(before, {key: getattr(settings, key) for key in before})
    store_settings(theme="light")
    assert holds(before | {"theme": "light"}, json.loads((data_folder / "settings.json").read_text()))


@cases(("release", "words"), [(FIRST, ("BERA", "WORDLIST", "ZYXT")), (SECOND, ("BERA", "ZYXT"))])
def test_own_words_are_read_and_outlive_a_change(words):
    assert load_own_words() == words
    change_own_words(add=["ABC"])
    assert load_own_words() == ("ABC", *words)


@cases("release", RELEASES)
def test_the_functions_take_the_same_arguments(release):
    assert set(SURFACES[release]["names"]) <= set(strands_gui.__all__)
    for name, before in SURFACES[release]["functions"].items():
        parameters = inspect.signature(getattr(strands_gui, name)).parameters.values()
        now = [[each.name, each.kind.name, repr(each.default)] for each in parameters]
        assert now[: len(before)] == before
        assert all(each.default is not each.empty for each in list(parameters)[len(before) :])


@cases(("release", "command"), [(release, command) for release in RELEASES for command in SURFACES[release]["flags"]])
def test_the_flags_are_still_offered(release, command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    assert set(SURFACES[release]["flags"][command]) <= set(re.findall(r"--[a-z-]+", capsys.readouterr().out))


@cases(("release", "call"), [(release, call) for release in RELEASES for call in SURFACES[release]["calls"]])
def test_a_call_prints_the_same_keys(call, run):
    assert list(misfits(call["shape"], run(*call["arguments"], "--json", status=call["status"])[0])) == []

import json
import subprocess
import sys

import pytest

from strands_gui.storage.history import entries
from strands_gui.storage.own_words import change_own_words, load_own_words, own_words_problem
from strands_gui.storage.settings import Settings, load_settings, store_settings
from tests.support import sample

VERSION_1 = {"version": 1, "reveal": "hints", "theme": "dark", "colour_blind": True, "animate": False, "recent": ["a"]}


def test_version_1_opens_whole(data_folder):
    (data_folder / "settings.json").write_text(json.dumps(VERSION_1))
    (data_folder / "words.txt").write_text("# Strands GUI words, version 1. One word a line.\nZORBLAX\n")
    stored = Settings(reveal="hints", theme="dark", colour_blind=True, animate=False, recent=("a",))
    assert load_settings() == (stored, None)
    assert load_own_words() == ("ZORBLAX",)


def test_a_change_keeps_what_another_copy_stored(data_folder):
    (data_folder / "settings.json").write_text(json.dumps(VERSION_1 | {"later": 1}))
    store_settings(theme="light")
    assert json.loads((data_folder / "settings.json").read_text()).items() >= {"reveal": "hints", "later": 1}.items()
    assert load_settings()[0].theme == "light"


def test_one_bad_value_costs_only_itself(data_folder):
    (data_folder / "settings.json").write_text(json.dumps({"theme": "mauve", "animate": "no", "reveal": "hints"}))
    assert load_settings() == (Settings(reveal="hints"), None)


def test_a_damaged_file_is_explained_and_kept(data_folder):
    (data_folder / "settings.json").write_bytes(b'{"theme": \xff')
    settings, problem = load_settings()
    assert settings == Settings(history=False) and "damaged" in problem and "history off" in problem
    assert (data_folder / "settings.damaged").read_bytes() == b'{"theme": \xff'
    assert load_settings() == (settings, None)


def test_damage_leaves_the_history_on_where_it_holds_a_picture(data_folder):
    entries.keep(sample.state())
    (data_folder / "settings.json").write_bytes(b"\x00")
    assert load_settings()[0] == Settings(history=True)


def test_own_words_are_added_and_removed():
    change_own_words(add=["ZORBLAX", "QUUX"])
    assert change_own_words(add=["FOO"], remove=["QUUX"]) == load_own_words() == ("FOO", "ZORBLAX")
    assert change_own_words(remove=["FOO", "ZORBLAX"]) == load_own_words() == ()


@pytest.mark.parametrize("geometry", ["\ud800", "é", 5, "A" * 5000])
def test_a_bad_geometry_is_forgotten(data_folder, geometry):
    (data_folder / "settings.json").write_text(json.dumps({"geometry": geometry, "recent": ["a", 3, "b"]}))
    assert load_settings() == (Settings(recent=("a", "b")), None)


BUSY_COPY = """
import sys
from functools import partial
from pathlib import Path
from strands_gui.storage.own_words import change_own_words
from strands_gui.storage.settings import update_settings, with_recent

print(flush=True)
input()
for letter in "ABCDEFGHIJKLMNOPQRST":
    change_own_words(add=[sys.argv[1] + letter])
for number in range(5):
    update_settings(partial(with_recent, Path(f"{sys.argv[1]}{number}.png")))
"""


def test_two_running_copies_keep_each_others_words_and_recent_files():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", BUSY_COPY, "ONE"], **pipes) as one,
        subprocess.Popen([sys.executable, "-c", BUSY_COPY, "TWO"], **pipes) as two,
    ):
        for copy in (one, two):
            copy.stdout.readline()
        for copy in (one, two):
            copy.stdin.write(b"\n")
            copy.stdin.close()
    assert (len(load_own_words()), len(load_settings()[0].recent)) == (40, 10)


def test_a_bad_entry_among_own_words_costs_only_itself_and_is_kept(data_folder):
    glued = "ABCDEFGHI" * 40
    (data_folder / "words.txt").write_text(f"# Strands GUI words, version 1. One word a line.\n{glued}\nZORBLAX\n")
    assert load_own_words() == ("ZORBLAX",) and "1 line with no usable word" in own_words_problem()
    assert change_own_words(add=["QUUX"]) == load_own_words() == ("QUUX", "ZORBLAX")
    assert glued in (data_folder / "words.txt").read_text()


def test_an_empty_file_of_own_words_is_no_fault(data_folder):
    (data_folder / "words.txt").touch()
    assert (load_own_words(), own_words_problem()) == ((), None)

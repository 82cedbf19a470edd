import json

from strands_gui.storage.own_words import change_own_words, load_own_words
from strands_gui.storage.settings import Settings, load_settings, store_settings

VERSION_1 = {"version": 1, "reveal": "hints", "theme": "dark", "colour_blind": True, "animate": False, "recent": ["a"]}


def test_version_1_opens_whole(data_folder):
    (data_folder / "settings.json").write_text(json.dumps(VERSION_1))
    (data_folder / "words.txt").write_text("# Strands GUI words, version 1. One word a line.\nZORBLAX\n")
    assert load_settings() == (Settings("hints", "dark", True, False, ("a",)), None)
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
    assert settings == Settings() and "damaged" in problem
    assert (data_folder / "settings.damaged").read_bytes() == b'{"theme": \xff'


def test_own_words_are_added_and_removed():
    change_own_words(add=["ZORBLAX", "QUUX"])
    assert change_own_words(add=["FOO"], remove=["QUUX"]) == load_own_words() == ("FOO", "ZORBLAX")
    assert change_own_words(remove=["FOO", "ZORBLAX"]) == load_own_words() == ()

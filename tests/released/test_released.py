"""What each release offered and stored keeps working. A folder here holds the records of one released commit."""

import inspect
import json
import shutil
import zipfile
from pathlib import Path

import pytest

import strands_gui
from strands_gui.cli.main import main
from strands_gui.storage import saved
from strands_gui.storage.last_puzzle import load_last_puzzle
from strands_gui.storage.own_words import change_own_words, load_own_words
from strands_gui.storage.settings import load_settings, store_settings

FIRST = Path(__file__).parent / "601015a"
SURFACE = json.loads((FIRST / "surface.json").read_text())
KINDS = {"number": (int, float), "str": (str,), "bool": (bool,)}


@pytest.fixture(autouse=True)
def as_the_release_left_it(tmp_path, data_folder, monkeypatch):
    shutil.copytree(FIRST, tmp_path, dirs_exist_ok=True)
    shutil.copytree(FIRST / "data", data_folder, dirs_exist_ok=True)
    (tmp_path / "shot.png").write_bytes(zipfile.Path(FIRST / "strands.strands", "picture").read_bytes())
    monkeypatch.chdir(tmp_path)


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


@pytest.mark.parametrize("game", ["strands", "boggle", "wordscapes", "alphabear", "gridogram"])
def test_a_saved_puzzle_opens_whole(game):
    path = FIRST / f"{game}.strands"
    with zipfile.ZipFile(path) as old:
        saved.save(saved.unpack(path.read_bytes(), path.name), Path("again.strands"))
        with zipfile.ZipFile("again.strands") as new:
            before, after = (json.loads(archive.read("puzzle.json")) for archive in (old, new))
            assert before.pop("version") == 1 and holds(before, after)
            assert all(old.read(name) == new.read(name) for name in old.namelist() if name != "puzzle.json")


def test_the_last_puzzle_comes_back():
    assert load_last_puzzle().puzzle.rows[1] == ("QU", "I", "E", "U/M")


def test_the_settings_are_read_and_outlive_a_change(data_folder):
    before = json.loads((FIRST / "data" / "settings.json").read_text())
    del before["version"]
    settings, problem = load_settings()
    assert problem is None and holds(before, {key: getattr(settings, key) for key in before})
    store_settings(theme="light")
    assert holds(before | {"theme": "light"}, json.loads((data_folder / "settings.json").read_text()))


def test_own_words_are_read_and_outlive_a_change():
    assert load_own_words() == ("BERA", "WORDLIST", "ZYXT")
    change_own_words(add=["NEW"])
    assert load_own_words() == ("BERA", "NEW", "WORDLIST", "ZYXT")


def test_the_functions_take_the_same_arguments():
    assert set(SURFACE["names"]) <= set(strands_gui.__all__)
    for name, before in SURFACE["functions"].items():
        parameters = inspect.signature(getattr(strands_gui, name)).parameters.values()
        now = [[each.name, each.kind.name, repr(each.default)] for each in parameters]
        assert now[: len(before)] == before
        assert all(each.default is not each.empty for each in list(parameters)[len(before) :])


@pytest.mark.parametrize("command", SURFACE["flags"])
def test_the_flags_are_still_offered(command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    offered = capsys.readouterr().out.replace("]", " ").replace("[", " ").split()
    assert set(SURFACE["flags"][command]) <= set(offered)


@pytest.mark.parametrize("call", SURFACE["calls"], ids=lambda call: " ".join(call["arguments"]))
def test_a_call_prints_the_same_keys(call, capsys, qapp):
    assert main([*call["arguments"], "--json"]) == call["status"]
    assert list(misfits(call["shape"], json.loads(capsys.readouterr().out))) == []

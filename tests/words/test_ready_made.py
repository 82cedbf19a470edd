import numpy as np
import pytest

from strands_gui.words.ready_made import ready_made


@pytest.fixture
def made(tmp_path, monkeypatch):
    """Fetches an array of some version, and gives it with the number of times that it has had to be made."""
    monkeypatch.setenv("STRANDS_GUI_CACHE", str(tmp_path / "cache"))
    calls = []

    def fetch(version="1"):
        arrays = ready_made("numbers", version, lambda: calls.append(1) or {"all": np.arange(1000)})
        assert arrays["all"].tolist() == list(range(1000)) and arrays["all"].flags.writeable
        return len(calls)

    return fetch


def test_an_array_is_made_once_for_each_version(made):
    assert [made(), made(), made("2"), made("2")] == [1, 1, 2, 2]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[:-1] + b"x", lambda data: b""])
@pytest.mark.parametrize("name", ["all.npy", "contents.json"])
def test_a_damaged_cache_is_made_again(made, tmp_path, damage, name):
    made()
    path = next(tmp_path.rglob(name))
    path.write_bytes(damage(path.read_bytes()))
    assert [made(), made()] == [2, 2]


def test_a_cache_that_cannot_be_written_is_done_without(made, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    assert [made(), made()] == [1, 2]

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.storage.inputs import items_in_bytes, items_in_file
from tests.support import sample

LINE = json.dumps(sample.PUZZLE)


def outcomes(items):
    def outcome(item):
        try:
            return item.open().puzzle.rows
        except InputError as error:
            return str(error)

    return [outcome(item) for item in items]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("rows.txt", sample.TEXT.replace("/", "\r\n").lower().encode("utf-16")),
        ("rows.png", sample.TEXT.encode()),
        ("puzzle.JSON", json.dumps(sample.PUZZLE, indent=2).encode("utf-8-sig")),
        ("bare.json", json.dumps(sample.ROWS).encode()),
        ("list.json", json.dumps([sample.PUZZLE]).encode()),
        ("chat.txt", f"```json\n// mine\n{LINE}\n```".encode()),
        ("my écran 1.TXT", sample.PICTURE.read_bytes()),
    ],
    ids=range(7),
)
def test_a_file_is_told_by_its_content(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert outcomes(items_in_file(tmp_path / name)) == [sample.ROWS]


def test_typed_text_opens_as_the_game_that_it_shows_unless_one_is_named():
    def opened(footer, game=None):
        return next(items_in_bytes(f"CAT\nXOX\nDOG\n{footer}".encode(), "-", game)).open()

    assert opened("Words: cat, dog").puzzle.targets == ("CAT", "DOG")
    assert opened("Words: 2").puzzle.word_count == 2
    assert opened("Words: cat, dog", "boggle").game.name == "boggle"
    assert "no grid" in outcomes(items_in_bytes(b"Words: apple, pear", "-"))[0]


def test_a_bad_line_spoils_only_itself():
    items = list(items_in_bytes(f"{LINE}\r\n\r\n{LINE[:30]}\r\n7\r\n{LINE}".encode(), "p"))
    first, cut, number, last = outcomes(items)
    assert first == last == sample.ROWS and "not valid JSON" in cut and "is an object" in number
    assert [item.source for item in items] == ["p:1", "p:3", "p:4", "p:5"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"this is not a picture", "not a picture"),
        ("a.png", sample.PICTURE.read_bytes()[:4000], "cut off"),
        ("a.txt", b"", "is empty"),
        ("a.json", b"[" * 5000 + b"{", "not valid JSON"),
        ("a.strands", b"\0\1\2", "not a saved puzzle"),
        ("a.pdf", b"%PDF-1.4\n\0\1\2\xff\xfe\x81\x8d", "damaged or cut off"),
        ("a.bin", b"\0\1\2\xff\xfe\x81\x8d", "not a picture or a text file"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_explained(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    (outcome,) = outcomes(items_in_file(tmp_path / name))
    assert cause in outcome


@given(st.binary(max_size=40) | st.text('{}[]":,rowsAB\n', max_size=30).map(str.encode))
def test_any_bytes_give_at_least_one_line(data):
    assert outcomes(items_in_bytes(data, "-"))

"""A sheet, made into a picture, is read as the puzzle that it was made of."""

from dataclasses import replace

import pytest

from strands_gui.games.registry import GAMES
from strands_gui.render.export import export
from strands_gui.render.subject import Subject
from strands_gui.storage.inputs import items_in_file
from tests.support.made import made

pytestmark = pytest.mark.usefixtures("qapp")


def read_back(new, path, is_large=False):
    """Without the key, which would double the time. benchmarks/sheets.py has it."""
    export(replace(Subject(new.state, new.answer).printable(is_large), key=None), path)
    return next(items_in_file(path, None)).open()


@pytest.mark.parametrize("game", GAMES)
def test_each_games_sheet_is_read_back(game, tmp_path):
    new = made(game, level="medium", seed=2)
    read = read_back(new, tmp_path / "sheet.jpg")
    assert read.game.name == game and read.tiles() == new.state.tiles()
    for key in ("targets", "word_count", *["clue"] * (game == "strands")):
        assert read.to_json().get(key) == new.state.to_json().get(key)


def test_a_gridograms_blanks_give_its_words_lengths(tmp_path):
    read = read_back(made("gridogram", quote="I don’t know, but it is a well-worn road."), tmp_path / "sheet.png")
    assert read.game.name == "gridogram" and read.puzzle.lengths == (1, 4, 4, 3, 2, 2, 1, 8, 4)


@pytest.mark.parametrize("quote", ["Time will tell", "Great minds think alike"])
def test_a_gridogram_with_empty_cells_is_neither_a_wheel_nor_its_own_key(quote, tmp_path):
    new = made("gridogram", quote=quote)
    export(Subject(new.state, new.answer).printable(False), tmp_path / "sheet.png")
    read = next(items_in_file(tmp_path / "sheet.png", None)).open()
    assert read.game.name == "gridogram" and read.tiles() == new.state.tiles()
    assert read.puzzle.lengths == tuple(map(len, quote.split()))


def test_a_shaped_search_in_large_print_keeps_its_accents_and_phrases_through_a_pdf(tmp_path):
    words = ["éclair", "ice cream", "soufflé", "trifle", "waffle", "sorbet"]
    new = made("word-search", words=words, shape="heart", message="Tuck in")
    read = read_back(new, tmp_path / "sheet.pdf", is_large=True)
    assert read.puzzle.rows == new.state.puzzle.rows and set(read.puzzle.targets) == set(map(str.upper, words))

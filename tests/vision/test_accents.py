"""Every reader gives a tile as it is printed."""

import numpy as np
import pytest

from strands_gui.core.languages import LANGUAGES
from strands_gui.vision import glyphs, ocr
from strands_gui.vision.accents import with_accents
from strands_gui.vision.read import read_picture
from tests.support import tile_screens
from tests.support.any_board import Look, any_board
from tests.support.figure_screens import box_screen, hive_screen
from tests.support.grid_screens import as_rows, dice_tray
from tests.support.sheets import made_search, sheet


@pytest.mark.parametrize("small", [False, True], ids=["capitals", "small letters"])
@pytest.mark.parametrize("code", [code for code, language in LANGUAGES.items() if language.marked])
def test_a_grid_has_each_accent_of_its_language(code, small):
    letters = iter(LANGUAGES[code].marked + "AEIOUNCLSZB" * 3)
    rows = tuple(tuple(next(letters) for _ in range(5)) for _ in range(5))
    assert read_picture(any_board(rows, Look(small=small)).picture, "boggle").puzzle.rows == rows


def test_values_rules_and_turned_dice_are_no_accents():
    rows = as_rows(["ANEZ", "OCIL", "SUNA", "EZOB"])
    for drawn in (
        any_board(rows, Look(points=True)),
        any_board(rows, Look(frame="ruled", height=0.6)),
        dice_tray(rows),
    ):
        assert read_picture(drawn.picture).puzzle.rows == rows


def test_a_hive_and_a_box_may_have_a_letter_with_an_accent_and_without():
    assert read_picture(hive_screen("AÑNOSET").picture).puzzle.letters == "AÑNOSET"
    assert read_picture(box_screen(sides := ("ÅKN", "ÖBA", "REÄ", "OUT")).picture).puzzle.sides == sides


def test_a_wheel_and_its_crossword():
    layout = ("NIÑO", "#..#", "#..#", "....", "###.")
    puzzle = read_picture(tile_screens.wordscapes_screen("NIÑOS", layout)).puzzle
    assert (puzzle.letters, puzzle.layout) == ("NIÑOS", layout)


def test_a_rack():
    rack = {divmod(index, 3): (letter, 5 + index % 3) for index, letter in enumerate("BÄRÖTÜNES")}
    tiles = read_picture(tile_screens.alphabear_screen(rack)).puzzle.tiles
    assert "".join(tile.letter for tile in tiles) == "BÄRÖTÜNES"


@pytest.mark.skipif(bool(ocr.tesseract_problem()), reason="Tesseract reads the list")
@pytest.mark.parametrize(
    ("words", "case"),
    [
        (("CRÈME", "BRÛLÉE", "GARÇON", "FORÊT", "MAISON"), str.lower),
        (("ŻABA", "KOŃ", "GĘŚ", "ŁOPATA", "KRÓLIK"), str.upper),
    ],
)
def test_a_list_keeps_its_accents_though_its_grid_has_none(words, case):
    search = made_search(words, 9, 9)
    rows = tuple(tuple(map(LANGUAGES["en"].folded, row)) for row in search.rows)
    reading = read_picture(sheet(type(search)(rows, search.paths), case=case, cap=24, pitch=(46, 46)).picture)
    assert (reading.puzzle.rows, set(reading.puzzle.targets), reading.doubtful) == (rows, set(words), set())


def test_an_unsure_accent_leaves_a_doubt_and_the_other_form(monkeypatch):
    accents = np.zeros((1, len(glyphs.ACCENTS)))
    accents[0, [0, glyphs.parts_of("Ñ")[1]]] = 0.2, 0.8
    monkeypatch.setattr(glyphs, "look", lambda windows: glyphs.Sight(None, None, None, accents))
    (guess,) = with_accents([glyphs.GlyphGuess("N", 1.0, ("M",))], lambda zoom: np.zeros((1, 32, 32)))
    assert not guess.is_sure and {guess.symbol, guess.runners_up[0]} == {"N", "Ñ"}

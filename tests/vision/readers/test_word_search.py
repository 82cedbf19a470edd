from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from strands_gui.core.errors import InputError
from strands_gui.core.grid import with_tile
from strands_gui.core.picture import Frame, Phrase, Picture, Reading
from strands_gui.games.word_search.puzzle import SearchPuzzle, squeezed
from strands_gui.games.word_search.rays import Rays
from strands_gui.vision import ocr
from strands_gui.vision.loading import load_picture
from strands_gui.vision.read import glance, read_picture
from strands_gui.vision.readers.base import Strength
from strands_gui.vision.readers.word_search.proofreading import proofread
from strands_gui.vision.readers.word_search.reader import WordSearchReader
from strands_gui.vision.readers.word_search.word_list import listed_words
from strands_gui.vision.scan import Scan
from tests.support import sample, spoilt
from tests.support.any_board import Look, any_board, any_rows
from tests.support.camera import photographed
from tests.support.grid_screens import Drawn
from tests.support.sheets import curled, made_search, sheet

SEARCH = made_search(height=10, width=12)
needs_tesseract = pytest.mark.skipif(bool(ocr.tesseract_problem()), reason="Tesseract reads the list")


def read(drawn, *args):
    return read_picture(Picture(drawn.pixels), *args)


@needs_tesseract
@pytest.mark.parametrize(
    "look",
    [
        {"ringed": 3},
        {"listed": "beside", "case": str.title, "ruled": True, "dark": True},
        {"listed": "prose", "case": str.lower, "small_letters": True, "pitch": (34, 44)},
    ],
    ids=["marked", "screen", "small letters"],
)
def test_grid_and_list_are_read_and_the_title_is_left_out(look):
    reading = read(drawn := sheet(SEARCH, **look))
    assert reading.puzzle.rows == SEARCH.rows and sorted(reading.puzzle.targets) == list(SEARCH.paths)
    assert np.abs(np.array(reading.spots[9, 11].centre) - drawn.centres[9, 11]).max() < 6


@needs_tesseract
def test_a_photo_of_a_curled_page_keeps_a_listed_word_that_is_not_in_the_grid():
    search = made_search(height=10, width=12, absent=["OSTRICH"])
    puzzle = read(photographed(curled(sheet(search)), roll=8, tilt=15, fill=0.9)).puzzle
    assert puzzle.rows == search.rows and set(map(squeezed, puzzle.targets)) == set(map(squeezed, search.paths))


@needs_tesseract
def test_a_small_grid_is_told_by_its_list():
    search = made_search(("OTTER", "LEMUR", "BADGER", "FALCON"), 7, 7)
    assert read(sheet(search)).game == "word-search"


def test_an_entry_that_a_wide_space_parts_is_joined_again():
    texts = {"POLAR": (0, 0), "BEAR": (70, 0), "OTTER": (0, 20), "LEMUR": (70, 20)}
    phrases = [Phrase(text, *at, 50, 10) for text, at in texts.items()]
    assert listed_words(phrases, Rays(SEARCH.rows)) == dict.fromkeys(["POLAR BEAR", "OTTER", "LEMUR"], False)


def test_the_largest_grid_is_read_and_says_that_it_has_no_list():
    search = made_search(height=40, width=40)
    reading = read(sheet(search, pitch=(26, 26), cap=14, listed=None))
    assert reading.puzzle == SearchPuzzle(search.rows) and reading.notes


def test_numbers_along_the_edges_are_no_part_of_the_grid():
    numbered = [("", *map(str, range(1, 13))), *((str(n), *row) for n, row in enumerate(SEARCH.rows, 1))]
    assert read(sheet(replace(SEARCH, rows=numbered), listed=None)).puzzle.rows == SEARCH.rows


def test_a_mirrored_sheet_is_turned_round():
    reading = read_picture(Picture(sheet(SEARCH, listed=None).pixels[:, ::-1].copy()))
    assert reading.mirrored and reading.puzzle.rows == SEARCH.rows and "mirror image" in reading.notes[0]


def test_a_grid_that_only_its_size_tells_says_so_unless_the_game_is_named():
    rng = Random(2)
    rows = tuple(tuple(rng.choices("AEIOULNRSTDGHMP", k=9)) for _ in range(10))
    drawn = sheet(replace(SEARCH, rows=rows), listed=None)
    assert "choose that game" in (reading := read(drawn)).notes[0] and reading.rival == "strands"
    assert not any("choose" in note for note in read(drawn, "word-search").notes)
    assert read(drawn, "strands").puzzle.rows == rows


@pytest.mark.parametrize(("edge", "inset"), [("left", 0.5), ("top", 0.5), ("right", 0.15), ("bottom", 0.15)])
def test_a_lost_line_is_blamed_on_its_edge(edge, inset):
    assert glance(spoilt.cropped(sheet(SEARCH, listed=None), edge, inset).picture).cut_off == (edge,)


def test_a_close_crop_outside_the_border_loses_nothing():
    assert glance(spoilt.cropped(sheet(SEARCH, listed=None), "left", -0.9).picture).cut_off == ()


@needs_tesseract
def test_listed_words_that_run_off_the_grid_tell_of_a_line_that_is_hidden():
    search = made_search(("OTTER", "LEMUR", "BADGER", "FALCON", "WALRUS"), 9, 9)
    down = [(*row, a, b) for row, a, b in zip(search.rows, "XQZGIRAFF", "XQZJRABBI", strict=True)]
    drawn = sheet(replace(search, rows=down, paths=search.paths | {"GIRAFFE": (), "RABBIT": ()}))
    assert read(drawn).cut_off == ("bottom",)


@pytest.mark.parametrize(("left", "top"), [(44, 76), (5000, 5000)], ids=["askew", "off the picture"])
def test_a_frame_that_misses_the_letters_still_gives_its_cells(left, top):
    corners = (left, top), (left + 305, top), (left + 305, top + 167), (left, top + 167)
    reading = read(sheet(made_search()), "word-search", Frame(corners, 2, 2))
    assert np.shape(reading.puzzle.rows) == (2, 2) and reading.doubtful


def test_a_frame_of_one_line_is_refused():
    with pytest.raises(InputError, match="2 to 40 rows"):
        read(sheet(SEARCH), "word-search", Frame(((0, 0), (300, 0), (300, 40), (0, 40)), 1, 8))


def test_a_frame_gives_the_grid_that_it_outlines():
    drawn = sheet(SEARCH, listed=None)
    (left, top), (right, bottom) = drawn.centres[0, 0] - 20, drawn.centres[-1, -2] + 20
    frame = Frame(((left, top), (right, top), (right, bottom), (left, bottom)), 10, 11)
    assert read(drawn, None, frame).puzzle.rows == tuple(row[:-1] for row in SEARCH.rows)


def test_a_large_tray_of_tiles_is_a_word_search_only_if_words_were_planted_in_it():
    look = Look(pitch=44)
    assert read(any_board(any_rows(Random(1), 10, 10), look)).game == "boggle"
    assert read(any_board(made_search(height=10, width=10).rows, look)).game == "word-search"


def test_a_filled_crossword_is_no_word_search():
    across = ("HARVEST.PLANETS", "CABINET.MONSTER", "TRUMPET.BLANKET", "PICTURE.WEATHER", "GIRAFFE.LANTERN")
    lines = [line for words in across for line in (words, "E.A.O.I.U.E.A.O")]
    drawn = any_board(
        [[tile.strip(".") for tile in line] for line in lines], Look(frame="bare", pitch=40, ground=(255,) * 3)
    )
    assert WordSearchReader().find(Scan(Picture(drawn.pixels))).strength == Strength.NONE


def test_a_blank_page_is_refused_by_name():
    with pytest.raises(InputError, match="No grid of letters"):
        read_picture(Picture(np.full((300, 300, 3), 255, np.uint8)), "word-search")


@needs_tesseract
def test_the_words_on_a_picture_tell_its_game():
    rng = Random(2)
    rows = tuple(tuple(rng.choices("AEIOULNRSTDGHMP", k=9)) for _ in range(9))
    assert read(sheet(replace(SEARCH, rows=rows), listed=None, title="Find 9 theme words")).game == "strands"
    assert (
        read(sheet(replace(SEARCH, rows=[row[:7] for row in rows[:7]]), listed=None, title="Sopa de letras")).game
        == "word-search"
    )


def test_a_shaped_grid_keeps_the_lines_that_hold_one_letter():
    full = made_search(height=13, width=13).rows
    rows = tuple(tuple(it * (abs(r - 6) + abs(c - 6) <= 6) for c, it in enumerate(row)) for r, row in enumerate(full))
    assert read(sheet(replace(SEARCH, rows=rows), listed=None)).puzzle.rows == rows


def test_a_ruled_grid_in_a_narrow_margin_is_whole_and_one_short_of_a_square_is_not():
    drawn = sheet(made_search(height=12, width=12), listed=None, ruled=True)
    (left, top), (right, bottom) = (drawn.centres[0, 0] - 31).astype(int), (drawn.centres[-1, -1] + 31).astype(int)
    assert glance(Picture(drawn.pixels[top:bottom, left:right].copy())).cut_off == ()
    assert "bottom" in glance(Picture(drawn.pixels[top + 14 : bottom - 54, left:right].copy())).cut_off


@needs_tesseract
def test_struck_out_entries_are_read():
    drawn = sheet(SEARCH, listed="beside")
    image, left = Image.fromarray(drawn.pixels), drawn.centres[0, -1, 0] + 46
    for line, word in enumerate(list(SEARCH.paths)[:5]):
        ImageDraw.Draw(image).line([left, 125 + 30 * line, left + 15 * len(word), 125 + 30 * line], "black", 2)
    puzzle = read(Drawn(np.asarray(image), drawn.centres)).puzzle
    assert puzzle.rows == SEARCH.rows and sorted(puzzle.targets) == list(SEARCH.paths)


def test_a_strands_screenshot_is_not_searched_for_print(monkeypatch):
    monkeypatch.setattr(WordSearchReader, "find", lambda *_: pytest.fail("a word search was looked for"))
    assert read_picture(load_picture(sample.PICTURE)).game == "strands"


def misread(odds):
    """A reading that has C for the G of BADGER."""
    puzzle = SearchPuzzle(with_tile(SEARCH.rows, cell := SEARCH.paths["BADGER"][3], "C"), ("BADGER",))
    return cell, Reading("word-search", puzzle, {}, runners_up={cell: ("G",)}, letter_odds={cell: odds})


def test_the_list_mends_a_letter_that_was_nearly_read_so_and_says_so():
    _, reading = misread({"C": 0.95, "G": 0.05})
    mended = proofread(reading)
    assert mended.puzzle.rows == SEARCH.rows and "Took G for C at row" in mended.notes[0]


def test_an_entry_that_is_no_word_changes_no_letter_of_the_grid():
    odds = {SEARCH.paths["BADGER"][3]: {"G": 0.97, "C": 0.03}}
    mended = proofread(Reading("word-search", SearchPuzzle(SEARCH.rows, ("BADCER",)), {}, letter_odds=odds))
    assert mended.puzzle == SearchPuzzle(SEARCH.rows, ("BADGER",))


def test_a_list_in_another_language_is_not_mended_into_english():
    search = made_search(("PERRO", "CABALLO", "PÁJARO", "NATION"))
    puzzle = SearchPuzzle(search.rows, ("PERRO", "CABALLO", "PÁJARO", "NACIONES"))
    assert proofread(Reading("word-search", puzzle, {})).puzzle == puzzle


def test_a_plain_letter_that_the_list_contradicts_is_only_marked():
    cell, reading = misread({"C": 1.0})
    assert proofread(reading) == replace(reading, doubtful=frozenset([cell]))


@pytest.mark.parametrize(
    ("printed", "taken"),
    [("GLRAFFE", "GIRAFFE"), ("GRAFFE", "GIRAFFE"), ("POTAR BEAP", "POLAR BEAR"), ("RABBI TEA", "RABBI TEA")],
)
def test_the_grid_mends_a_misread_entry_but_leaves_real_words(printed, taken):
    reading = Reading("word-search", SearchPuzzle(SEARCH.rows, (printed,)), {})
    mended = proofread(reading)
    assert mended.puzzle.targets == (taken,) and len(mended.notes) == (taken != printed)

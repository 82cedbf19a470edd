"""PDFs and TIFFs of several pages."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Character
from strands_gui.render.lettering import font
from strands_gui.storage.reading import read_other_board, read_state
from strands_gui.vision import ocr
from strands_gui.vision.loading import MAX_PAGES, load_picture
from tests.support.grid_screens import no_board
from tests.support.sheets import made_search, sheet

SEARCHES = made_search(seed=1), made_search(seed=2)


def rows_of(line):
    return tuple(map(tuple, line["rows"]))


def booklet(path):
    """A cover, and a puzzle on each of two pages."""
    cover, *pages = (Image.fromarray(each.pixels) for each in (no_board("text"), *map(sheet, SEARCHES)))
    cover.save(path, save_all=True, append_images=pages)
    return path


def typeset(path, rows, listed):
    writer = QPdfWriter(str(path))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setResolution(100)
    with QPainter(writer) as painter:
        painter.setFont(font(26))
        painter.drawText(QPointF(200, 60), "Friday afternoon puzzle")
        for (r, c), tile in np.ndenumerate(np.array(rows)):
            painter.drawText(QRectF(80 + 44 * c, 120 + 44 * r, 44, 44), Qt.AlignmentFlag.AlignCenter, tile)
        painter.setFont(font(16))
        for n, entry in enumerate(listed):
            painter.drawText(QPointF(90 + 200 * (n % 3), 720 + 30 * (n // 3)), f"{n + 1}. {entry}")
    return path


def test_a_pdfs_cover_is_passed_over_and_boards_count_through_the_pages(tmp_path):
    first = read_state(load_picture(booklet(tmp_path / "sheets.pdf")))
    second = read_other_board(first, 2)
    assert (first.puzzle.rows, second.puzzle.rows) == (SEARCHES[0].rows, SEARCHES[1].rows)
    assert first.board_count == second.board_count == 2
    with pytest.raises(InputError, match="Only 2 boards"):
        read_other_board(second, 3)


def test_the_command_chooses_among_a_tiffs_pages(run, tmp_path):
    (line,) = run("read", booklet(tmp_path / "sheets.tif"), "--board", 2, "--json")
    assert rows_of(line) == SEARCHES[1].rows and line["boards"] == 2


def test_a_pages_own_text_gives_the_list_and_its_accents_without_tesseract(run, tmp_path, monkeypatch):
    monkeypatch.setattr(ocr, "_program", lambda: None)
    search = made_search(["ČAPEK", "SEA LION", "BRÛLÉE", "OTTER", "BADGER", "WALRUS"])
    (line,) = run("solve", typeset(tmp_path / "own.pdf", search.rows, map(str.title, search.paths)), "--json")
    assert rows_of(line) == search.rows and not line["doubtful"] and not line["missing"]
    assert line["targets"] == [entry.replace(" ", "") for entry in search.paths] and line["phrases"] == ["SEA LION"]


def test_text_that_is_not_what_the_page_shows_is_ignored(qapp, tmp_path):
    picture = load_picture(typeset(tmp_path / "own.pdf", SEARCHES[0].rows, SEARCHES[0].paths))
    scrambled = tuple(Character("ABCDEFG"[ord(each.text) % 7], *each[1:]) for each in picture.text)
    assert picture.text and read_state(replace(picture, text=scrambled)).puzzle.rows == SEARCHES[0].rows


@pytest.mark.parametrize("name", ["long.pdf", "long.tif"])
def test_too_many_pages_are_refused(run, tmp_path, name):
    page = Image.new("L", (40, 40))
    page.save(tmp_path / name, save_all=True, append_images=[page] * MAX_PAGES)
    assert f"more than {MAX_PAGES} pages" in run("read", tmp_path / name, "--json", status=1)[0]["error"]


def test_a_pdf_that_is_cut_off_or_has_no_board_says_so(run, tmp_path):
    page = Image.fromarray(no_board("text").pixels)
    page.save(prose := tmp_path / "prose.pdf", save_all=True, append_images=[page])
    (cut := tmp_path / "cut.pdf").write_bytes(prose.read_bytes()[:300])
    errors = [line["error"] for line in run("read", prose, cut, "--json", status=1)]
    assert "any of the 2 pages" in errors[0] and "damaged" in errors[1]

import pytest

from strands_gui.core.languages import ENGLISH
from strands_gui.games.making.familiar import familiar_at
from strands_gui.render.export import export
from strands_gui.render.paper import PAGE
from strands_gui.render.subject import Subject
from tests.support.made import made, texts_of

pytestmark = pytest.mark.usefixtures("qapp")


def sheet_of(new, is_large=False):
    return Subject(new.state, new.answer).printable(is_large)


def test_a_long_list_in_large_print_takes_more_pages_and_is_never_shrunk(tmp_path):
    words = [word for word in familiar_at(0, ENGLISH) if len(word) == 9][:70]
    new = made("word-search", words=words)
    export(large := sheet_of(new, is_large=True), tmp_path / "large.pdf")
    _, *lists, _ = texts_of(tmp_path / "large.pdf")
    assert len(lists) > 1 and sorted(word for page in lists for word in page.split() if word in words) == words
    assert {page.size.height() for page in large.pages} == {PAGE.height()}


def test_a_hives_key_has_every_common_word(tmp_path):
    export(sheet_of(new := made("spelling-bee", level="hard")), tmp_path / "hive.pdf")
    puzzle, key = (set(page.split()) for page in texts_of(tmp_path / "hive.pdf"))
    words = {word.word for word in new.solution.likely}
    assert len(words) > 50 and words <= key and not words & puzzle

from pathlib import Path

from strands_gui.core.job import Job
from strands_gui.games.registry import GAMES
from strands_gui.session.document import Document
from strands_gui.session.page import Page, bound_together, first_that_opens
from strands_gui.session.state import State
from strands_gui.storage.pages import shelved

ONE, TWO = (State.typed(GAMES["strands"], text) for text in ("AB/CD", "EF/GH"))
EDITED = ONE.with_tile((0, 0), "X")


def turn_to(document, page):
    page, state = first_that_opens([page], Job()).opened
    document.open(state, page)


def test_each_of_several_pages_keeps_its_edits_and_its_file():
    document, pages = Document(shelved), bound_together([Page("one", lambda: ONE), Page("two", lambda: TWO)])
    turn_to(document, pages[0])
    document.edit("Typing", EDITED)
    turn_to(document, pages[1])
    assert (document.position, document.is_unsaved, document.unsaved_elsewhere) == (1, False, [pages[0]])
    turn_to(document, pages[0])
    assert (document.state, document.is_unsaved) == (EDITED, True)
    document.mark_saved(pages[0], EDITED, Path("one.strands"))
    turn_to(document, pages[1])
    assert (document.path, document.unsaved_elsewhere) == (None, [])
    assert [page.read() for page in document.as_it_stands()] == [EDITED, TWO]


def test_an_edit_made_while_saving_is_still_unsaved():
    document = Document(shelved)
    document.open(ONE)
    document.edit("Typing", EDITED)
    document.mark_saved(document.page, ONE, Path("one.strands"))
    assert (document.is_unsaved, document.path) == (True, Path("one.strands"))


def test_a_file_that_another_puzzle_took_is_not_saved_over_again():
    document = Document(shelved)
    document.open(ONE, Page("one", lambda: ONE, Path("same.strands")))
    document.open(TWO)
    document.mark_saved(document.page, TWO, Path("same.strands"))
    document.steps.undo()
    assert (document.state, document.page.save_path, document.is_unsaved) == (ONE, None, True)


def test_an_automatic_correction_is_no_unsaved_work():
    document = Document(shelved)
    document.open(ONE)
    document.edit("Correction", EDITED, by_player=False)
    assert not document.is_unsaved

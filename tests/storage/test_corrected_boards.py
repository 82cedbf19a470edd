from dataclasses import replace

import pytest

from strands_gui.games.registry import GAMES
from strands_gui.session.carrying import carried_over
from strands_gui.session.state import State
from strands_gui.storage.history import entries


def test_a_hive_that_is_misread_again_finds_its_correction_and_its_words():
    misread, another = (State.typed(GAMES["spelling-bee"], letters) for letters in ("EFTPDRC", "EATPDRM"))
    cell = next(cell for cell, tile in misread.tiles().items() if tile == "F")
    entries.keep(misread.with_values({"locked": ["CREED"]}).with_tile(cell, "A"))
    merged = carried_over(entries.earlier_than(misread, may_be_misread=True), misread)
    assert merged.tiles()[cell] == "A" and merged.progress.words == ("CREED",)
    assert entries.earlier_than(another, may_be_misread=True) is None


@pytest.mark.parametrize(("cell", "mark"), [((1, 1), "#"), ((4, 6), ".")])
@pytest.mark.parametrize("wheel", ["PLANET", "TENALP"])
def test_a_crossword_that_is_misread_again_finds_its_squares_and_its_words(cell, mark, wheel):
    rows = "\n######.\n#..#...\n#..####\n#..#..#\n###...#"
    misread, later, another = (
        State.typed(GAMES["wordscapes"], text)
        for text in ("PLANET" + rows, wheel + rows.replace("\n######.", "\nPLANET."), "PLANES" + rows)
    )
    mended = misread.with_values({"locked": ["LANE"]}).with_tile(cell, mark)
    entries.keep(mended)
    merged = carried_over(entries.earlier_than(later, may_be_misread=True), later)
    assert merged.tiles() == later.with_tile(cell, mark).tiles() and merged.progress.words == ("LANE",)
    assert merged.corrected == {cell} and not merged.doubtful
    assert entries.earlier_than(another, may_be_misread=True) is None


def test_choosing_an_apps_rules_corrects_no_letter_and_settles_no_doubt():
    read = replace(State.typed(GAMES["boggle"], "TEAS/RINO/LDEP/MUCH"), doubtful=frozenset({(0, 0)}))
    ruzzle = read.with_values({"rules": "ruzzle"})
    assert ruzzle.tiles() != read.tiles()
    for state in (ruzzle, ruzzle.with_puzzle(read.puzzle), ruzzle.with_values({"rules": "word-hunt"})):
        assert not state.corrected and state.doubtful == {(0, 0)}
    assert ruzzle.with_values({"rows": ["BEAS", "RINO", "LDEP", "MUCH"]}).corrected == {(0, 0)}

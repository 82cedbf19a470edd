from dataclasses import replace

import pytest

from strands_gui.vision.figures import clockwise, find_figures, ring
from strands_gui.vision.glyphs import GlyphGuess
from strands_gui.vision.read import read_picture
from strands_gui.vision.readers.wordscapes import reader
from strands_gui.vision.readers.wordscapes.proofreading import proofread
from strands_gui.vision.scan import Scan
from tests.support.any_wheel import WheelLook, any_wheel

LOOK = WheelLook(plate="disc")


def seen_as(wheel, odds_by_place):
    guesses = list(wheel.guesses)
    for place, odds in odds_by_place.items():
        (symbol, *others), (confidence, *chances) = odds, odds.values()
        guesses[place] = GlyphGuess(symbol, confidence, tuple(others), 1.0, tuple(chances))
    return replace(wheel, guesses=guesses)


def proofread_as(letters, odds_by_place):
    scan = Scan(any_wheel(letters, look=LOOK).picture)
    wheel = next(find_figures(scan.colour, scan.letters, [ring(len(letters))], 4))
    return proofread(seen_as(wheel.in_order(clockwise(wheel.places)), odds_by_place), scan.colour)


@pytest.mark.parametrize(
    ("letters", "odds", "expected"),
    [
        pytest.param("MNKYEO", {"I": 0.7, "O": 0.1}, "MNKYEO", id="an English word"),
        pytest.param("ZCRNAO", {"Q": 0.6, "O": 0.3}, "ZCRNAO", id="a Spanish word"),
        pytest.param("SRYREP", {"P": 0.7, "A": 0.2}, "SRYREP", id="a rare word stands"),
        pytest.param("MNKYEO", {"I": 0.85, "O": 0.01}, "MNKYEI", id="too unlikely"),
        pytest.param("MNKYEO", {"I": 0.91, "O": 0.09}, "MNKYEI", id="a sure letter stands"),
        pytest.param("XZKWJV", {"V": 0.5, "Y": 0.4}, "XZKWJV", id="no word either way"),
    ],
)
def test_an_unsure_letter_gives_way_to_a_word(letters, odds, expected):
    assert proofread_as(letters, {5: odds}).text == expected


def test_letters_printed_alike_change_together():
    odds = {"I": 0.8, "O": 0.08}  # too unlikely to happen twice by chance
    assert proofread_as("OYBWOC", {0: odds, 4: odds}).text == "OYBWOC"


def test_letters_printed_differently_do_not():
    assert proofread_as("MNKYEO", {4: {"E": 0.8, "O": 0.1}, 5: {"E": 0.6, "O": 0.3}}).text == "MNKYEO"


def test_a_changed_letter_is_doubtful_and_the_first_reading_is_a_click_away(monkeypatch):
    monkeypatch.setattr(
        reader, "proofread", lambda it, colour: proofread(seen_as(it, {5: {"I": 0.6, "O": 0.3}}), colour)
    )
    reading = read_picture(any_wheel("MNKYEO", look=LOOK).picture)
    (cell,) = reading.doubtful
    assert (reading.puzzle.letters, cell[1], reading.runners_up[cell]) == ("MNKYEO", 5, ("I",))

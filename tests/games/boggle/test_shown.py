import pytest

from strands_gui.core.picture import Phrase
from strands_gui.games.boggle.puzzle import BogglePuzzle
from strands_gui.games.boggle.shown import with_totals_shown


@pytest.mark.parametrize(
    ("counter", "totals"),
    [
        ("Words found: 0 / 41", (41, ((4, 20),))),
        ("0/41 words", (41, ((4, 20),))),
        ("7 / 41 words", (41, ())),
        ("47 / 41 words", (None, ())),
        ("12/30 2026", (None, ())),
    ],
)
def test_squaredles_totals_are_taken_only_where_they_are_totals(counter, totals):
    phrases = [Phrase(counter, 0, -9, 8, 1), Phrase("4 letters", 9, 0, 4, 1), Phrase("(20 left)", 16, 0.1, 4, 1)]
    puzzle = with_totals_shown(BogglePuzzle((("A",),)), phrases)
    assert (puzzle.word_count, puzzle.by_length) == totals

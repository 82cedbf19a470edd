from dataclasses import replace

import pytest

from strands_gui.core.overlay import Label, Ribbon, Ring
from strands_gui.games.display import View
from strands_gui.games.strands.puzzle import Word
from tests.support import sample


def hinted(name, count, **changes):
    game, puzzle, solution = sample.solved_example(name)
    return game.with_first_hints(replace(puzzle, **changes), solution, count)


@pytest.mark.parametrize("name", ["strands", "boggle", "wordscapes", "alphabear"])
def test_nothing_is_given_away_before_a_hint_and_no_word_by_the_first(name):
    game, puzzle, solution = sample.solved_example(name)
    words = {entry.word for entry in game.display(puzzle, solution, View()).entries if len(entry.word) > 4}
    assert words and hinted(name, 0).next_hint
    assert not hinted(name, 0).entries
    assert not any(isinstance(shape, Ribbon | Label) for shape in hinted(name, 0).overlay())
    assert hinted(name, 1).entries
    assert not [word for word in words if word in repr(replace(hinted(name, 1), next_hint=""))]


def test_strands_hints_go_from_direction_to_start_to_cells_to_path():
    direction, start, cells, path = (hinted("strands", count).entries[-1] for count in range(1, 5))
    assert (direction.text, direction.shapes) == ("The spangram runs side to side", ())
    assert path.word in sample.WORDS - {sample.SPANGRAM}
    assert (start.text, start.cells) == (f"{len(path.word)} letters", path.cells[:1])
    assert {type(shape) for shape in cells.shapes} == {Ring}
    assert cells.cells == tuple(sorted(path.cells)) and not cells.word


def test_the_last_hint_completes_the_answer():
    last = 1 + 3 * len(sample.WORDS)
    assert hinted("strands", last - 1).next_hint and not hinted("strands", last).next_hint
    assert {entry.word for entry in hinted("strands", last).entries} - {""} == sample.WORDS


def test_hints_skip_what_is_played():
    first = hinted("strands", 4).entries[-1]
    again = hinted("strands", 4, found=(Word(first.word, first.cells),)).entries[-1]
    assert again.word not in ("", first.word)


def test_the_words_that_earn_a_hint_are_on_the_board_and_in_no_answer():
    earners = hinted("strands", 0).caption.removesuffix(".").partition("play ")[2].split(", ")
    assert len(earners) == 3
    assert all(sample.path_of(word) and len(word) >= 4 and word not in sample.WORDS for word in earners)


def test_boggle_hints_count_by_length_then_by_first_letter():
    words = sample.solved_example("boggle")[2].words
    for count in (1, 2):
        entries = hinted("boggle", count).entries
        assert sum(int(entry.detail.split()[0]) for entry in entries) == len(words)
        assert all(("starting" in entry.text) == (count == 2) for entry in entries)


def test_a_wordscapes_hint_reveals_one_square():
    assert [len(hinted("wordscapes", count).overlay()) for count in range(3)] == [0, 1, 2]


def test_a_hint_about_a_word_that_left_the_answer_reveals_no_other():
    game, puzzle, solution = sample.solved_example("strands")
    shown = game.display(puzzle, solution, View(hints_only=True, hints=("PLANE",) * 3 + ("MOON",)))
    assert [entry.text[:9] for entry in shown.entries] == ["4 letters"] and shown.next_hint == "MOON"


def test_a_locked_spangram_stays_gold_among_the_hints():
    locked = (Word(sample.SPANGRAM, sample.path_of(sample.SPANGRAM)),)
    assert [entry.detail for entry in hinted("strands", 0, locked=locked).entries] == ["spangram · locked"]

"""Each game's own hints. What they all share is in tests/session/test_playing.py."""

import re
from dataclasses import replace

import pytest

from strands_gui.core.overlay import GOLD, Capsule, Label, Line, Ribbon, Ring
from strands_gui.games.progress import Kind, Step
from tests.support import sample
from tests.support.player import BOARDS, Player, with_hints


def hinted(name, count, *steps):
    return Player.of(name, *steps).with_first_hints(count)


@pytest.mark.parametrize("name", BOARDS)
def test_nothing_is_given_away_before_a_hint_and_no_word_by_the_first(name):
    before, after = hinted(name, 0), hinted(name, 1)
    words = {each.word for each in before.standing.left if len(each.word) > 3 and not each.named}
    assert before.coming() and not [entry for entry in before.shown.entries if entry.cells or entry.word in words]
    shapes = [shape for shape in before.shown.overlay() if not (name == "squaredle" and shape.text.isdigit())]
    assert not any(isinstance(shape, Ribbon | Capsule | Line | Label) for shape in shapes)
    assert after.lines and not words & set(re.findall(r"\w+", repr(after.shown)))


def test_strands_hints_go_from_theme_to_direction_to_start_to_cells_to_path():
    theme, direction, start, cells, path = (hinted("strands", count).lines[-1] for count in range(1, 6))
    assert "astronomy" in theme.text
    assert (direction.text, direction.shapes) == ("The spangram runs side to side", ())
    assert path.word in sample.WORDS - {sample.SPANGRAM}
    assert (start.text, start.cells) == (f"{len(path.word)} letters", path.cells[:1])
    assert {type(shape) for shape in cells.shapes} == {Ring}
    assert cells.cells == tuple(sorted(path.cells)) and not cells.word


def test_the_last_hint_completes_the_answer():
    last = 2 + 3 * len(sample.WORDS)
    assert hinted("strands", last - 1).coming() and not hinted("strands", last).coming()
    assert {entry.word for entry in hinted("strands", last).lines} - {""} == sample.WORDS


def test_hints_skip_what_is_played():
    first = hinted("strands", 5).lines[-1]
    again = hinted("strands", 5, Step(Kind.SEEN, first.word, first.cells)).lines[-1]
    assert again.word not in ("", first.word)


def test_the_words_that_earn_a_hint_are_on_the_board_and_in_no_answer():
    earners = hinted("strands", 0).shown.caption.removesuffix(".").partition("play ")[2].split(", ")
    assert len(earners) == 3
    assert all(sample.path_of(word) and len(word) >= 4 and word not in sample.WORDS for word in earners)


def test_the_words_of_half_an_answer_are_not_counted_for_certain():
    player = Player.of("strands")
    words = tuple(replace(word, probability=None) for word in player.solution.answers[0].words[:3])
    half = replace(player.solution.answers[0], words=words, complete=False)
    player.solution = replace(player.solution, answers=(half,))
    assert player.hint("count").text == "About 3 words left"


def test_boggle_hints_count_by_length_then_by_first_letter():
    words = [word.word for word in Player.of("boggle").solution.words if word.common]
    lengths, _, *table, totals = hinted("boggle", 2).lines
    assert sum(map(int, re.findall(r"(\d+) of", lengths.text))) == len(words) == int(totals.columns[-1])
    assert {row.text: int(row.columns[-1]) for row in table} == {
        word[0]: sum(other[0] == word[0] for other in words) for word in words
    }


def test_wordscapes_hints_ring_a_word_and_then_reveal_one_square_each():
    player = Player.of("wordscapes")
    assert {type(shape) for shape in player.hint().shapes} == {Ring} and "can mean" in player.hint().text.lower()
    letters = [sum(isinstance(shape, Label) for shape in hinted("wordscapes", n).shown.overlay()) for n in (2, 3, 4)]
    assert letters == [0, 1, 2]


def test_a_hint_about_a_word_that_left_the_answer_reveals_no_other():
    player = Player.of("strands")
    player.state = with_hints(player.state, "PLANE start", "PLANE cells", "PLANE word", "MOON start")
    assert [entry.text[:9] for entry in player.shown.entries] == ["4 letters"] and player.coming().name == "MOON cells"


def test_a_locked_spangram_stays_gold_among_the_hints():
    locked = Step(Kind.ACCEPTED, sample.SPANGRAM, sample.path_of(sample.SPANGRAM))
    (entry,) = hinted("strands", 0, locked).shown.entries
    assert (entry.detail, entry.colour) == ("spangram", GOLD)

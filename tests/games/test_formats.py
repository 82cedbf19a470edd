"""What every game promises of its text and JSON forms."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.games.display import View
from strands_gui.games.registry import GAMES, game_of
from strands_gui.session.playing import shown
from strands_gui.session.state import State
from tests.support import sample

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
SCALARS = st.none() | st.booleans() | st.integers(-2, 9) | st.floats() | st.text("AQU#.?/ 1", max_size=5)
KEYS = st.sampled_from(["word", "path", "letter", "countdown"])
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=8)


def through_json(game, puzzle):
    return game.from_json(json.loads(json.dumps(game.to_json(puzzle))))


@every_game
def test_examples_and_blanks_survive_both_forms(game):
    example = game.parse(game.example)
    assert game.parse(game.to_text(example)) == example
    assert through_json(game, example) == example
    assert through_json(game, game.editing.blank()) == game.editing.blank()
    assert game.editing.lacks(game.editing.blank()) and not game.editing.lacks(example)


@every_game
def test_json_tells_its_game_without_a_name(game):
    data = game.to_json(game.parse(game.example))
    if game.name == "spelling-bee":  # its keys have meant an Alphabear rack since the first release
        game = GAMES["alphabear"]
    assert game_of(data | {"rules": "classic"} if "rules" in data else data) is game


@every_game
@given(data=st.data())
def test_any_json_value_is_taken_whole_or_explained(game, data):
    good = game.to_json(game.parse(game.example))
    with suppress(InputError):
        puzzle = game.from_json(good | {data.draw(st.sampled_from(sorted(good))): data.draw(VALUES)})
        assert through_json(game, puzzle) == puzzle
        assert game.display(puzzle, None, View()).alternatives == 0


@every_game
@given(data=st.data())
def test_any_json_value_for_the_words_played_is_taken_or_explained(game, data):
    good = State.typed(game, game.example)
    key = data.draw(st.sampled_from(sorted(game.play.to_json(good.puzzle, good.progress))))
    with suppress(InputError):
        state = State.from_json(game, good.to_json() | {key: data.draw(VALUES)})
        assert State.from_json(game, json.loads(json.dumps(state.to_json()))).as_played == state.as_played
        assert shown(state, None, View(hints_only=True)).hints == 0


@every_game
@given(text=st.text("ABQU[]/#.? ,\n19é", max_size=20))
def test_any_text_is_taken_whole_or_explained(game, text):
    try:
        puzzle = game.parse(text)
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert through_json(game, puzzle) == puzzle


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("strands", "/".join(["A" * 12] * 11), "132 cells and the limit for Strands is 124"),
        ("strands", "[QU]I/TE", "not a single letter"),
        ("boggle", "\n".join(["A" * 101] * 100), "limit is 10,000"),
        ("wordscapes", "AB", "not a wheel"),
        ("alphabear", "A" * 82, "from 1 to 81"),
    ],
    ids=range(5),
)
def test_limits_are_named(name, text, cause):
    with pytest.raises(InputError, match=cause):
        GAMES[name].parse(text)


def test_forty_eight_letters_in_a_line_are_a_strands_board():
    assert GAMES["strands"].parse("abcdef" * 8).rows == (tuple("ABCDEF"),) * 8


def test_must_use_falls_on_the_most_urgent_copy():
    tiles = [{"letter": "A", "countdown": 5}, {"letter": "A", "countdown": 2}, {"letter": "B", "countdown": 1}]
    game = GAMES["alphabear"]
    assert [tile.must for tile in game.from_json({"tiles": tiles}).tiles] == [False, False, True]
    assert [tile.must for tile in game.from_json({"tiles": tiles, "must": "a"}).tiles] == [False, True, False]
    assert [tile.letter for tile in game.parse("quiz qu qu3").tiles] == ["Q", "U", "I", "Z", "QU", "QU"]


def test_a_board_typed_as_one_row_or_column_is_folded():
    assert GAMES["boggle"].parse("ABCDEFGHIJKLMNO[QU]").rows[3] == ("M", "N", "O", "QU")
    assert GAMES["strands"].parse("\n".join(sample.TEXT.replace("/", ""))).rows == sample.ROWS


@pytest.mark.parametrize("heading", ["TODAY’S THEME\r\nLook up!", "Theme: Look up!"])
def test_text_copied_from_the_games_page_gives_the_theme_and_count(heading):
    puzzle = GAMES["strands"].parse("\r\n".join([heading, *sample.TEXT.split("/"), "0 of 8 theme words found."]))
    assert (puzzle.rows, puzzle.clue, puzzle.word_count) == (sample.ROWS, "Look up!", 8)


def test_a_wordscapes_layout_is_printed_bare_and_its_letters_are_kept_beside_it():
    game = GAMES["wordscapes"]
    puzzle = game.from_json({"letters": "CAT", "layout": ["C##", "#.."]})
    printed = game.to_json(puzzle)
    assert (printed["layout"], printed["filled"]) == (("###", "#.."), ("C##", "#.."))
    assert game.from_json(printed) == puzzle

import json
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.games.display import View
from strands_gui.games.gridogram.game import Gridogram
from strands_gui.games.gridogram.quote import as_written, quote_words
from strands_gui.games.gridogram.routes import word_routes
from strands_gui.games.registry import game_of
from strands_gui.session.state import State
from tests.support.player import Player

GAME = Gridogram()
GRID = {"quote": "To do? Don't!", "rows": ["DON", "OT."]}


def solved(puzzle):
    return GAME.solve(puzzle, Options(), Job(60))


def playing(**keys):
    return Player(State.from_json(GAME, GRID | {"mode": "play"} | keys))


def test_a_friends_copy_opens_in_play_and_does_not_spell_the_quote():
    mine = GAME.from_json(GRID | {"mode": "by-hand"})
    data = json.loads(json.dumps(GAME.to_json(GAME.play.for_a_friend(mine, solved(mine)))))
    assert "Don" not in str(data) and game_of(data).name == "gridogram"
    theirs = GAME.from_json(data)
    assert (theirs.mode, theirs.quote) == ("play", mine.quote) and GAME.play.is_sealed(theirs)
    assert not Player(State(GAME, theirs)).shown.entries and "Don" not in GAME.to_text(theirs)
    with pytest.raises(InputError, match="damaged"):
        GAME.from_json(data | {"sealed_quote": data["sealed_quote"][:-8]})


def test_an_unfinished_grid_is_not_given_away():
    puzzle = GAME.from_json(GRID | {"rows": ["DO", "T."], "mode": "by-hand"})
    with pytest.raises(InputError, match="Finish it first"):
        GAME.play.for_a_friend(puzzle, solved(puzzle))


@pytest.mark.parametrize("path", [((0, 0), (0, 1)), ((0, 0), (1, 0))])
def test_play_draws_the_path_that_was_traced(path):
    (player := playing()).guess("DO", path)
    again = Player(State.from_json(GAME, player.state.to_json()))
    assert [entry.cells for entry in again.shown.entries] == [path]
    assert not player.guess("TN", ((1, 1), (0, 2))).step


def test_blanks_keep_their_apostrophes_and_can_go_by_the_alphabet():
    def title(found, **view):
        return playing(found=found).showing(View(hints_only=True, **view)).title.replace("\u202f", "").split()

    assert title(["TO"]) == ["TO", "__(2)", "___’_(4)"]
    assert title(["TO", "DONT"], alphabetical=True) == ["__(2)", "DON’T", "TO"]


@given(st.text("aé'’`-‐— .,_™\n", max_size=14))
def test_the_written_words_are_the_grids_words(text):
    assert list(map(ENGLISH.word, as_written(text))) == quote_words(text)


def test_a_pinned_word_holds_its_blank():
    puzzle = GAME.parse("TIPS/FUEB/UKAG/LORN 4 9 6 4")
    entry = [entry for entry in GAME.display(puzzle, solved(puzzle), View()).entries if entry.number == 4][-1]
    pinned = GAME.editing.word_moves(puzzle, entry)[0].puzzle
    assert solved(pinned).blanks[3] == (entry.word,) != solved(puzzle).blanks[3]
    assert GAME.from_json(GAME.to_json(pinned)) == pinned and GAME.editing.word_moves(pinned, entry)[0].puzzle == puzzle
    assert State(GAME, puzzle).with_values({"pinned": ["orange"]}).puzzle.pinned == ("", "", "ORANGE", "")
    lost = State(GAME, puzzle).with_values({"pinned": ["zebras"]}).puzzle
    assert "The pinned ZEBRAS cannot be traced." in GAME.display(lost, solved(lost), View()).notes
    with pytest.raises(InputError, match="No blank is left"):
        State(GAME, puzzle).with_values({"pinned": ["tie"]})


def test_a_letter_that_needs_two_cells_is_two_nodes():
    routes = word_routes(["TOOT", *(f"{letter}A" for letter in "BCDFGHJKL")])
    copies = Counter(letter for letter, _ in {copy for route in routes.values() for copy in route})
    assert {letter for letter, count in copies.items() if count == 2} == set("TOA")
    assert all("".join(letter for letter, _ in route) == word for word, route in routes.items())
    assert max(Counter(copy for route in routes.values() for edge in pairwise(route) for copy in edge).values()) == 8

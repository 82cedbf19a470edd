"""What every list of words has: offensive words hidden, filters, ticks, common words only, and strikes."""

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job, Options
from strands_gui.games.display import View
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.registry import GAMES
from strands_gui.games.strands.puzzle import Answer, StrandsSolution, Word
from strands_gui.session.state import State
from strands_gui.words.filters import word_filter
from tests.support import sample
from tests.support.player import Player

PUZZLES = {"boggle": "SH/TI", "wordscapes": "HITS\n####", "alphabear": "S1 H1 I2 T3"}


def solved(name, text=None, **options):
    game = GAMES[name]
    puzzle = game.parse(text or PUZZLES[name])
    return game, puzzle, game.solve(puzzle, Options(for_hints=True, **options), Job(600))


def listed(name, view=None, **options):
    game, puzzle, solution = solved(name, **options)
    return [entry.word for entry in game.display(puzzle, solution, view or View()).entries]


@pytest.mark.parametrize("name", PUZZLES)
def test_an_offensive_word_is_counted_marked_and_last_but_never_shown(name):
    game, puzzle, solution = solved(name)
    words = game.solution_json(solution)["words"]
    assert [word["word"] for word in words if word["offensive"]] == ["SHIT"] == [words[-1]["word"]]
    shown = game.display(puzzle, solution, View())
    assert "SHIT" not in repr(shown) and "1 offensive word is hidden." in shown.notes
    assert "SHIT" not in repr(Player(State(game, puzzle), solution).with_first_hints(100).shown)
    assert "SHIT" in listed(name, View(offensive=True))


def test_strands_lists_no_offensive_word_through_a_cell_unless_its_answer_needs_it():
    game, cells = GAMES["strands"], ((0, 0), (0, 1), (0, 2), (0, 3))
    puzzle, rude, fine = game.from_json({"rows": ["SHIT"]}), Word("SHIT", cells), Word("HITS", cells)

    def through(needed, other):
        solution = StrandsSolution((Answer((needed,), True, 0.9), Answer((other,), True, 0.1)))
        return [entry.word for entry in game.display(puzzle, solution, View()).through((0, 0))]

    assert (through(fine, rude), through(rude, fine)) == (["HITS"], ["SHIT", "HITS"])


def test_an_offensive_word_is_no_guess_at_a_gridogram():
    game, puzzle, solution = solved("gridogram", "SH/TI 4")
    assert solution.blanks[0][-1] == "SHIT" and "SHIT" not in repr(game.display(puzzle, solution, View()))


@pytest.mark.parametrize("name", PUZZLES)
def test_a_list_is_filtered_narrowed_and_struck_from(name):
    assert set(listed(name, View(filter="h* 4"))) == {"HITS", "HIST"}
    assert "SITH" in listed(name) and "HITS" in (common := listed(name, common_only=True)) and "SITH" not in common
    assert set(listed(name)) - set(listed(name, struck={name: ("THIS",), "another": ("HITS",)})) == {"THIS"}


@pytest.mark.parametrize("name", PUZZLES)
def test_the_first_word_that_is_not_ticked_is_drawn(name):
    game, puzzle, solution = solved(name)
    first, second, *_ = listed(name)
    shown = game.display(puzzle, solution, View(progress=Progress((Step(Kind.GUESSED, first),))))
    assert [entry.word for entry in shown.entries if "✓" in entry.detail] == [first]
    assert shown.lone.word == second and "found 1 word" in shown.caption


@pytest.mark.parametrize(
    ("terms", "kept"),
    [
        ("", "SING SWING SWINGS BIRD"),
        ("*ing", "SING SWING"),
        ("-ing", "SING SWING"),
        ("sw*", "SWING SWINGS"),
        ("win", "SWING SWINGS"),
        ("b..d", "BIRD"),
        ("b…", "BIRD"),
        ("4", "SING BIRD"),
        ("5+", "SWING SWINGS"),
        ("S*, 4–5", "SING SWING"),
    ],
)
def test_filters(terms, kept):
    assert list(filter(word_filter(terms), ["SING", "SWING", "SWINGS", "BIRD"])) == kept.split()


def test_a_bad_filter_is_explained_and_hides_nothing():
    with pytest.raises(InputError, match="not a filter"):
        word_filter("[a-z]")
    game, puzzle, solution = solved("boggle")
    shown = game.display(puzzle, solution, View(filter="a+b"))
    assert "not a filter" in shown.caption and len(shown.entries) == len(listed("boggle"))


def test_a_hint_gives_a_meaning_without_the_word():
    game, puzzle, solution = solved("alphabear", "H1 O1 U1 S1 E1")
    player = Player(State(game, puzzle), solution).with_first_hints(2)
    assert "dwelling" in player.texts[1] and "HOUSE" not in repr(player.shown).upper()


def test_strands_gives_meanings_that_hold_no_answer():
    player = Player.of("strands").with_first_hints(99, "meaning")
    assert sum("can mean" in text for text in player.texts) == len(player.state.progress.hints) >= 5
    assert not [word for word in sample.WORDS if word in repr(player.shown).upper()]


def test_wordscapes_leaves_out_the_words_on_the_board():
    game, puzzle, solution = solved("wordscapes", "PLANET\nPLANET.\n#.....\n#.....")
    words = {entry.word for entry in game.display(puzzle, solution, View()).entries}
    assert "PLANET" not in words and {"PET", "PLANE"} < words
    assert [each["word"] for each in game.solution_json(solution)["words"] if each["on_board"]] == ["PLANET"]


def test_playing_a_word_in_alphabear_moves_to_the_next_turn():
    player = Player(State.typed(game := GAMES["alphabear"], "C3 Z1 A1 T4 E2 S5 R"))
    assert player.guess("CAT").message == "CAT scores 8 points, and saves 1 of 2 tiles."
    puzzle = player.state.puzzle
    assert game.to_text(puzzle) == ". × . . E1 S4 R"
    assert [tile.letter for tile in puzzle.tiles if tile.must] == ["E"]
    assert game.parse(game.to_text(puzzle)) == puzzle == game.from_json(game.to_json(puzzle))

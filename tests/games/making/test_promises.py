"""Each maker's promise, held against the solvers as they would meet someone else's puzzle."""

import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from strands_gui.core.errors import InputError
from strands_gui.core.grid import is_trail, spell
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH, LANGUAGES
from strands_gui.games.alphabear.puzzle import tile_cell
from strands_gui.games.boggle.dice import dice_for
from strands_gui.games.boggle.maker import FEWEST_WORDS
from strands_gui.games.display import View
from strands_gui.games.making.decency import rude_trails
from strands_gui.games.making.wishes import Level
from strands_gui.games.play.base import Guess
from strands_gui.games.registry import GAMES
from strands_gui.games.strands.maker.rivals import second_fit_warning
from strands_gui.games.wordscapes.crossword import slots_of
from strands_gui.session.playing import hints_for, shown, verdict_on, with_step
from strands_gui.session.solving import solve_state
from strands_gui.session.state import State
from strands_gui.words.lists.play import built_in
from tests.support.made import made, rude_by_chance


def solved(game, puzzle):
    return GAMES[game].solve(replace(puzzle, made=False), Options(language=puzzle.language), Job(600))


def strands(puzzle):
    assert not second_fit_warning(puzzle) and len(puzzle.secret) >= 3
    assert not rude_by_chance(puzzle.rows, [word.word for word in puzzle.secret], puzzle.language)


def word_search(puzzle):
    words = solved("word-search", puzzle).words
    assert len(words) == len(puzzle.targets) >= 8 and not any(word.elsewhere for word in words)
    assert not rude_by_chance(puzzle.rows, puzzle.listed, puzzle.language)


def boggle(puzzle):
    side, tiles = len(puzzle.rows), [tile for row in puzzle.rows for tile in row]
    dice, shows = dice_for(side, puzzle.language), {}

    def has_a_die(cell, tried):
        for die in (die for die, faces in enumerate(dice) if tiles[cell] in faces and die not in tried):
            tried.add(die)
            if die not in shows or has_a_die(shows[die], tried):
                shows[die] = cell
                return True
        return False

    assert len(dice) == len(tiles) and all(len(die) == 6 for die in dice)
    assert all(has_a_die(cell, set()) for cell in range(len(tiles)))
    assert sum(word.common for word in solved("boggle", puzzle).words) >= FEWEST_WORDS[side]
    assert not rude_by_chance(puzzle.rows, (), puzzle.language)


def spelling_bee(puzzle):
    words = solved("spelling-bee", puzzle).likely
    assert 20 <= len(words) <= 80
    assert any(word.pangram and built_in(puzzle.language).is_common(word.word) for word in words)


def letter_boxed(puzzle):
    best = solved("letter-boxed", puzzle).chains
    assert any(len(chain.words) <= 2 and chain.everyday for chain in best)


def wordscapes(puzzle):
    slots, known = slots_of(puzzle.answer), built_in(puzzle.language)
    words, reached = [slot.pattern for slot in slots], set(slots[0].cells)
    assert len(set(words)) == len(words) >= 3 and sorted(max(words, key=len)) == sorted(puzzle.letters)
    assert all(len(word) >= 3 and known.is_common(word) and Counter(word) <= Counter(puzzle.letters) for word in words)
    for slot in slots:  # each comes after one that it crosses, if there is any
        assert reached & set(slot.cells)
        reached |= set(slot.cells)
    assert "#" not in "".join(solved("wordscapes", replace(puzzle, secret=())).fill)
    assert solved("wordscapes", puzzle).fill == puzzle.answer
    assert not rude_by_chance(puzzle.answer, words, puzzle.language)


def alphabear(puzzle):
    """By following the hints, in the game's own play."""
    state, options = State(GAMES["alphabear"], puzzle), Options(language=puzzle.language)
    assert not any(rude_trails({tile_cell(n): tile.letter for n, tile in enumerate(puzzle.tiles)}, puzzle.language))
    while any(tile.letter for tile in state.puzzle.tiles):
        solution = solve_state(state, options, Job(600)).solution
        word = next(iter(state.game.play.targets(state.as_played, solution, View()))).word
        assert built_in(puzzle.language).is_common(word)
        state = with_step(state, verdict_on(Guess(word), state, solution, View(), options).step)
    assert not any(tile.stone for tile in state.puzzle.tiles)
    assert shown(state, None, View(hints_only=True)).caption == "You cleared the rack!"


def gridogram(puzzle):
    paths = solved("gridogram", puzzle).paths
    assert len(paths) >= 2 and all(is_trail(path) and spell(puzzle.rows, path) == word for word, path in paths.items())
    assert GAMES["gridogram"].play.for_a_friend(puzzle, solved("gridogram", puzzle)) == puzzle
    assert not rude_by_chance(puzzle.rows, paths, puzzle.language)


PROMISES = {
    promise.__name__.replace("_", "-"): promise
    for promise in (strands, word_search, boggle, spelling_bee, letter_boxed, wordscapes, alphabear, gridogram)
}


@pytest.mark.parametrize("game", GAMES)
def test_practice_keeps_the_games_promise_at_each_level(game):
    puzzles = [made(game, level=level, seed=seed).state.puzzle for level in Level for seed in range(2)]
    assert len({GAMES[game].memory.known_as(puzzle) for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        PROMISES[game](puzzle)


@pytest.mark.parametrize(("seed", "code"), list(enumerate(LANGUAGES))[1:])
def test_every_game_keeps_its_promise_in_every_language(seed, code):
    for number, game in enumerate(GAMES):
        state = made(game, language=code, seed=seed, level=list(Level)[(seed + number) % 3]).state
        assert state.language.code == code and State.from_json(state.game, state.to_json()).puzzle == state.puzzle
        PROMISES[game](state.puzzle)


@pytest.mark.parametrize(
    ("game", "words", "holds"),
    [
        ("spelling-bee", "Workload", lambda new: new.solution.words[0].word == "WORKLOAD"),
        ("letter-boxed", "longer, typical", lambda new: not new.state.puzzle.broken_rule("LONGER", "TYPICAL")),
        ("letter-boxed", "typical", lambda new: not new.state.puzzle.broken_rule("TYPICAL")),
        ("wordscapes", "planet", lambda new: "PLANET" in new.solution.slots),
        ("boggle", "5", lambda new: len(new.state.puzzle.rows) == 5),
        ("gridogram", "Cocktails this season", lambda new: new.solution.proven_minimal),
    ],
)
def test_the_makers_own_words_are_used(game, words, holds):
    for seed in range(3):
        new = made(game, words=words, seed=seed)
        assert holds(new)
        PROMISES[game](new.state.puzzle)


@pytest.mark.parametrize(
    ("game", "words", "told"),
    [
        ("spelling-bee", "planet", "6 different letters. Give a word with seven"),
        ("spelling-bee", "strained", "8 different letters"),
        ("spelling-bee", "painter", "needs 20 to 80. Choose a pangram with rarer letters"),
        ("spelling-bee", "zorblax", "not in the English word list"),
        ("letter-boxed", "typical shower", "SHOWER has to start with L"),
        ("letter-boxed", "typical lamp", "8 different letters, and a box has 12. Give 4 more"),
        ("letter-boxed", "little echo", "LITTLE has TT"),
        ("letter-boxed", "one two three", "Give two, one or none"),
        ("wordscapes", "fly", "too few common words"),
        ("wordscapes", "extraordinary", "Give a word of 3 to 10"),
        ("wordscapes", "zarfs", "too rare"),
        ("boggle", "7x7", "No tray is 7×7"),
        ("alphabear", "bear", "from a seed alone"),
        ("gridogram", "", "no quote"),
        ("gridogram", "Catch 22", "digits"),
    ],
)
def test_words_that_make_no_puzzle_are_told_what_to_change(game, words, told):
    with pytest.raises(InputError, match=told):
        made(game, words=words)


def test_a_made_level_is_judged_by_its_own_crossword_until_its_squares_change():
    new = made("wordscapes", words="stare", level="easy")
    bonus = next(each.word for each in new.solution.words if each.common and each.word not in new.solution.slots)
    verdict = verdict_on(Guess(bonus), new.state, new.solution, View(), Options())
    assert verdict.message == f"{bonus} is a bonus word." and hints_for(new.state, new.solution, View()).warning() == ""
    assert not replace(new.state.puzzle, letters="STARK").answer
    assert not GAMES["wordscapes"].editing.resized(new.state.puzzle, 2, 2).answer


def test_a_gridogram_is_never_rude_by_chance_though_its_first_grid_often_would_be():
    for seed in range(12):
        new = made("gridogram", words="This is his seat", seed=seed)
        assert not rude_by_chance(new.state.puzzle.rows, new.solution.paths)


@pytest.mark.parametrize(
    ("rows", "own", "found"),
    [
        (["XTIHS"], [], {"SHIT"}),
        (["C...", ".O..", "..C.", "...K"], [], {"COCK"}),
        (["SH.IT"], [], set()),
        (["GRASS"], [[(0, n) for n in range(5)]], set()),
        (["GRASSHOLE"], [[(0, n) for n in range(5)]], {"ASSHOLE"}),
        (["SHIT", "..R."], [[(0, 0), (0, 1), (0, 2), (1, 2), (0, 3)]], {"SHIT"}),
    ],
)
def test_a_rude_line_is_excused_only_where_it_is_part_of_a_word(rows, own, found):
    tiles = {(r, c): tile.strip(".") for r, row in enumerate(rows) for c, tile in enumerate(row)}
    assert {spell(rows, line) for line in rude_trails(tiles, ENGLISH, list(map(tuple, own)))} == found


def test_a_seed_gives_the_same_puzzle_to_another_player_in_another_process(tmp_path):
    requests = "\n".join(json.dumps({"game": game, "level": "medium", "seed": 9}) for game in GAMES)
    (tmp_path / "words.txt").write_text("AEIO\nTTTT\n")
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "STRANDS_GUI_DATA": str(tmp_path)}
    command = [sys.executable, "-m", "strands_gui", "make", "-", "--json"]
    printed = subprocess.run(command, input=requests, env=elsewhere, capture_output=True, text=True, check=True).stdout
    for game, line in zip(GAMES, map(json.loads, printed.splitlines()), strict=True):
        theirs, ours = State.from_json(GAMES[game], line), made(game, level="medium", seed=9).state
        assert (theirs.tiles(), theirs.game.to_text(theirs.puzzle)) == (ours.tiles(), ours.game.to_text(ours.puzzle))

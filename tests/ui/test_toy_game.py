"""A game that exists only here works in the command and the window with one registry line."""

from dataclasses import dataclass
from typing import Annotated

import pytest
from msgspec import Struct
from PIL import Image

from strands_gui.core.forms import checked
from strands_gui.core.grid import blank_rows, tiles_of
from strands_gui.games import fields
from strands_gui.games.base import Game
from strands_gui.games.display import Display, Entry, counted
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.parts.board import Board
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.parts.memory import Memory
from strands_gui.games.play.base import Play, Target, Verdict
from strands_gui.games.progress import Kind, Step
from strands_gui.games.registry import GAMES
from strands_gui.games.rows import format_rows, parse_rows
from strands_gui.games.types import HasRows


@dataclass(frozen=True)
class Puzzle(HasRows):
    skip: int


class Form(Struct):
    rows: fields.TypedRows
    skip: Annotated[int, fields.between(0, 5)] = 0


class BackwardsBoard(Board):
    def bare(self, puzzle):
        return Display(tiles_of(puzzle.rows))


class BackwardsEditing(GridEditing):
    usual_sizes = ((2, 3),)

    def blank(self):
        return Puzzle(blank_rows(*self.usual_sizes[0]), 0)

    def lacks(self, puzzle):
        return None if all(map(all, puzzle.rows)) else "Type the letters."


class BackwardsPlay(Play):
    def targets(self, puzzle, solution, view):
        return [Target(word, tuple((r, c) for c in reversed(range(len(word))))) for r, word in solution.items()]

    def judge(self, now, guess, options):
        return Verdict("Yes", Step(Kind.GUESSED, *guess)) if guess.word in now.solution.values() else Verdict("No")


class BackwardsMemory(Memory):
    def known_as(self, puzzle):
        return format_rows(puzzle.rows)

    def title(self, puzzle):
        return counted(len(puzzle.rows), "row")


class Backwards(Game):
    """Each row is a word, read from the right."""

    name = "backwards"
    title = "Backwards"
    example = "TAC/GOD"
    typing_help = "One row a line."
    telling_keys = ("skip",)
    flags = (Flag("--skip", "skip", "rows to leave out", "N", at_least(0)),)
    board, editing, play, memory = BackwardsBoard(), BackwardsEditing(), BackwardsPlay(), BackwardsMemory()

    def parse(self, text):
        return self.from_json({"rows": parse_rows(text)})

    def to_text(self, puzzle):
        return format_rows(puzzle.rows)

    def from_json(self, data):
        form = checked(data, Form)
        return Puzzle(fields.rows_of(form.rows, single_letters=True), form.skip)

    def to_json(self, puzzle):
        return {"rows": puzzle.rows, "skip": puzzle.skip}

    def solution_json(self, solution):
        return {"backwards": list(solution.values())}

    def warm_up(self, options):
        self.warmed_for = options

    def solve(self, puzzle, options, job):
        return {r: "".join(reversed(row)) for r, row in enumerate(puzzle.rows) if r >= puzzle.skip}

    def display(self, puzzle, solution, view):
        entries = [
            Entry(each.word, each.word, cells=each.cells, shapes=self.board.path(each.cells, n), drawn=True)
            for n, each in enumerate(self.play.targets(puzzle, solution or {}, view))
        ]
        return Display(tiles_of(puzzle.rows), headline=counted(len(entries), "row"), entries=tuple(entries))


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setitem(GAMES, Backwards.name, Backwards())
    return GAMES[Backwards.name]


def test_in_the_command(run, toy, tmp_path):
    (solved,) = run("solve", "--json", "--game", "backwards", "TAC/GOD", "--skip", 1, "--top", 4)
    assert (solved["backwards"], solved["skip"], toy.warmed_for.top) == (["DOG"], 1, 4)
    printed = run("solve", '{"rows": ["TAC", "GOD"], "skip": 0}', "--clue", "Pets", "--export", tmp_path / "toy.png")
    assert "CAT" in printed.out and "--clue means nothing in Backwards" in printed.err
    assert Image.open(tmp_path / "toy.png").format == "PNG"
    assert (
        "--skip. Give a whole number from 0 to 5"
        in run("read", "--game", "backwards", "AB/CD", "--skip", 9, status=1).err
    )
    assert "--skip means nothing in Strands" in run("read", "AB/CD", "--skip", 1).err


def test_in_the_window(player, start, tmp_path):
    player.enter("backwards", "TAC/GOD")
    assert player.words == ["CAT", "DOG"]
    player.click_matrix((0, 2))
    player.keys("b")
    player.settle()
    player.trace([(1, 0), (1, 1)])
    assert (player.words, player.message) == (["BAT", "DOG"], "No")
    player.export(tmp_path / "toy.txt")
    assert "BAT" in (tmp_path / "toy.txt").read_text("utf-8")
    player.commands.save.trigger()
    player.name_file(tmp_path / "toy.strands")
    player.trigger(player.commands.undo)
    again = start()
    again.drop(tmp_path / "toy.strands")
    assert (player.words, again.words) == (["CAT", "DOG"], ["BAT", "DOG"])


def test_it_is_played_with_hints_and_is_remembered(guesser):
    guesser.enter("backwards", "TAC/GOD")
    guesser.guess("cot")
    assert (guesser.words, guesser.verdict) == ([], "No")
    guesser.trace([(1, 2), (1, 1), (1, 0)])
    guesser.press(guesser.play.hint)
    guesser.enter("backwards", "TAC/GOD")
    assert guesser.lines == ["3 letters", "DOG"]
    guesser.guess("cat")
    assert guesser.play.headline.text() == "Finished, with 1 hint"

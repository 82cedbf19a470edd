"""A game that exists only here works in the command and the window with one registry line."""

from dataclasses import dataclass
from typing import Annotated

import pytest
from msgspec import Struct
from PIL import Image

from strands_gui.core.forms import checked
from strands_gui.core.grid import Rows, tiles_of
from strands_gui.core.overlay import Ribbon
from strands_gui.games import fields
from strands_gui.games.base import GridGame, Traced
from strands_gui.games.display import Display, Entry, counted
from strands_gui.games.flags import Flag, at_least
from strands_gui.games.progress import Verdict
from strands_gui.games.registry import GAMES
from strands_gui.games.rows import parse_rows


@dataclass(frozen=True)
class Board:
    rows: Rows
    skip: int


class Form(Struct):
    rows: fields.TypedRows
    skip: Annotated[int, fields.between(0, 5)] = 0


class Backwards(GridGame):
    """Each row is a word, read from the right."""

    name = "backwards"
    title = "Backwards"
    example = "TAC/GOD"
    typing_help = "One row a line."
    telling_keys = ("skip",)
    flags = (Flag("--skip", "skip", "rows to leave out", "N", at_least(0)),)
    usual_sizes = ((2, 3),)
    playable = True

    def parse(self, text):
        return self.from_json({"rows": parse_rows(text)})

    def from_json(self, data):
        form = checked(data, Form)
        return Board(fields.rows_of(form.rows, single_letters=True), form.skip)

    def to_json(self, puzzle):
        return {"rows": puzzle.rows, "skip": puzzle.skip}

    def solution_json(self, solution):
        return {"backwards": list(solution.values())}

    def warm_up(self, options):
        self.warmed_for = options

    def solve(self, puzzle, options, job):
        return {r: "".join(reversed(row)) for r, row in enumerate(puzzle.rows) if r >= puzzle.skip}

    def display(self, puzzle, solution, view):
        guessed = {guess.word for guess in view.guesses}
        words = {r: word for r, word in (solution or {}).items() if word in guessed or not view.hints_only}
        trails = {r: tuple((r, c) for c in reversed(range(len(word)))) for r, word in words.items()}
        entries = [
            Entry(words[r], words[r], cells=cells, shapes=(Ribbon(cells, r),), drawn=True)
            for r, cells in trails.items()
        ]
        return Display(tiles_of(puzzle.rows), headline=counted(len(entries), "row"), entries=tuple(entries))

    def judge(self, puzzle, solution, view, guess, options):
        return Verdict("Yes", guess, counts=True) if guess.word in solution.values() else Verdict("No")

    def trace(self, puzzle, solution, cells, options):
        return Traced(f"That was {counted(len(cells), 'cell')}.")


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
    assert (player.words, player.message) == (["BAT", "DOG"], "That was 2 cells.")
    player.export(tmp_path / "toy.txt")
    assert "BAT" in (tmp_path / "toy.txt").read_text("utf-8")
    player.commands.save.trigger()
    player.name_file(tmp_path / "toy.strands")
    player.trigger(player.commands.undo)
    again = start()
    again.drop(tmp_path / "toy.strands")
    assert (player.words, again.words) == (["CAT", "DOG"], ["BAT", "DOG"])


def test_it_can_be_played_and_is_remembered(player):
    player.trigger(player.commands.hints_only)
    player.enter("backwards", "TAC/GOD")
    player.guess("cot")
    assert (player.words, player.verdict) == ([], "No")
    player.trace([(1, 2), (1, 1), (1, 0)])
    player.enter("backwards", "TAC/GOD")
    assert player.words == ["DOG"]

"""Alphabear as the app sees it: formats, edits and the way to the solver."""

import re
from dataclasses import asdict, replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.grid import Cell, Trail
from strands_gui.core.job import Job, Options
from strands_gui.core.text import capitals, letters_only, shortened
from strands_gui.games import fields
from strands_gui.games.alphabear.display import display
from strands_gui.games.alphabear.puzzle import (
    MAX_COUNTDOWN,
    MAX_TILES,
    STONE,
    TILES_A_ROW,
    AlphabearPuzzle,
    AlphabearSolution,
    Tile,
)
from strands_gui.games.alphabear.text import rack_and_titles
from strands_gui.games.base import Game, Json, Move, Traced
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.flags import Flag

_TYPED_TILE = re.compile(r"(\[QU\]|QU(?=\d)|(?<![A-Z])QU(?![A-Z])|[A-Z.×*])(\d*)")


class _TileForm(Struct):
    letter: fields.Text = ""
    countdown: Annotated[int, fields.between(1, MAX_COUNTDOWN)] | None = None
    must: fields.Switch | None = None
    stone: fields.Switch = False


class _Form(Struct):
    tiles: Annotated[tuple[Json, ...], Meta(description='a list of {"letter", "countdown"}')] = ()
    letters: fields.Text = ""
    must: fields.Text | None = None


class Alphabear(Game[AlphabearPuzzle, AlphabearSolution]):
    name = "alphabear"
    title = "Alphabear"
    example = "B1 E3 A4 R2 H1 O5 N4 Y3 C6 M2 T4 S7"
    typing_help = "The tiles, each with its countdown if you like. A countdown of 1 makes a tile must-use."
    typed_marks = ".*"
    telling_keys = ("tiles", "must")
    flags = (Flag("--must", "must", "letters that the word has to use", "LETTERS"),)

    def blank(self) -> AlphabearPuzzle:
        return AlphabearPuzzle((Tile(""),) * (2 * TILES_A_ROW))

    def parse(self, text: str) -> AlphabearPuzzle:
        typed = capitals(" ".join(rack_and_titles(text)[0]))
        if stray := re.sub(r'[\s,;/"]', "", _TYPED_TILE.sub("", typed)):
            raise InputError(f"“{shortened(stray)}” is not a tile. Give letters with countdowns, as in B1 E3 QU4.")
        tiles = [{"letter": letter, "countdown": number or None} for letter, number in _TYPED_TILE.findall(typed)]
        return self.from_json({"tiles": tiles})

    def doubts_about(self, text: str, puzzle: AlphabearPuzzle) -> tuple[str, ...]:
        return tuple(f"“{shortened(line)}” was taken for a title, not tiles." for line in rack_and_titles(text)[1])

    def to_text(self, puzzle: AlphabearPuzzle) -> str:
        return " ".join(tile.text if tile.letter or tile.stone else f".{tile.text}" for tile in puzzle.tiles)

    def from_json(self, data: Json) -> AlphabearPuzzle:
        form = checked(data, _Form)
        items, letters = form.tiles, fields.line_of(form.letters)
        if items or not letters:
            if not 0 < len(items) <= MAX_TILES:
                raise InputError(f"There are {len(items):,} tiles. Give from 1 to {MAX_TILES}.")
            tiles = [_tile_from(item) for item in items]
        else:
            tiles = list(self.parse(letters).tiles)
        if form.must is not None:
            tiles = _with_must(tiles, letters_only(form.must))
        return AlphabearPuzzle(tuple(tiles))

    def to_json(self, puzzle: AlphabearPuzzle) -> Json:
        return {
            "letters": "".join(tile.letter for tile in puzzle.tiles),
            "tiles": list(map(_tile_json, puzzle.tiles)),
            "must": "".join(tile.letter for tile in puzzle.tiles if tile.must),
        }

    def solution_json(self, solution: AlphabearSolution) -> Json:
        pair = solution.pair and list(map(asdict, solution.pair))
        return {"words": list(map(asdict, solution.words)), "pair": pair}

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.alphabear.solver import warm_up

        warm_up(options)

    def solve(self, puzzle: AlphabearPuzzle, options: Options, job: Job) -> AlphabearSolution:
        from strands_gui.games.alphabear.solver import solve

        return solve(puzzle, options, job)

    def display(self, puzzle: AlphabearPuzzle, solution: AlphabearSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)

    def lacks(self, puzzle: AlphabearPuzzle) -> str | None:
        return None if sum(bool(tile.letter) for tile in puzzle.tiles) > 1 else "Type the tiles’ letters."

    def with_tile(
        self, puzzle: AlphabearPuzzle, solution: AlphabearSolution | None, cell: Cell, text: str
    ) -> AlphabearPuzzle:
        """A letter keeps the tile's countdown, and a number keeps its letter."""
        old = puzzle.tiles[_index(cell)]
        letter = capitals(text).strip().rstrip("0123456789")
        number = text.strip()[len(letter) :]
        if number:
            return _with(puzzle, cell, _tile_from({"letter": letter or old.letter, "countdown": number}))
        new = _tile_from({"letter": letter})
        return _with(puzzle, cell, replace(old, letter=new.letter, stone=False) if new.letter else new)

    def word_moves(self, puzzle: AlphabearPuzzle, entry: Entry) -> list[Move[AlphabearPuzzle]]:
        return [Move(f"Play {entry.word}", puzzle.after(set(map(_index, entry.cells))))]

    def toggle(self, puzzle: AlphabearPuzzle, cell: Cell) -> Move[AlphabearPuzzle] | None:
        tile = puzzle.tiles[_index(cell)]
        name = f"Make {tile.letter} {'optional' if tile.must else 'must-use'}"
        return Move(name, _with(puzzle, cell, replace(tile, must=not tile.must))) if tile.letter else None

    def can_follow(self, last: Cell, cell: Cell) -> bool:
        return True

    def trace(
        self, puzzle: AlphabearPuzzle, solution: AlphabearSolution | None, cells: Trail, options: Options
    ) -> Traced[AlphabearPuzzle]:
        from strands_gui.words.lists.play import vocabulary

        tiles = [puzzle.tiles[_index(cell)] for cell in cells]
        word = "".join(tile.letter for tile in tiles)
        if word not in vocabulary(options):
            return Traced(f"{word or 'That'} is not in the word list.")
        score = sum(tile.points for tile in tiles if tile.letter)
        return Traced(f"{word} scores {counted(score, 'point')}.", word)


def _index(cell: Cell) -> int:
    return cell[0] * TILES_A_ROW + cell[1]


def _with(puzzle: AlphabearPuzzle, cell: Cell, tile: Tile) -> AlphabearPuzzle:
    return AlphabearPuzzle(tuple(tile if n == _index(cell) else old for n, old in enumerate(puzzle.tiles)))


def _tile_from(item: Json) -> Tile:
    form = checked(item, _TileForm)
    letter = capitals(fields.line_of(form.letter)).strip("[.]")
    if form.stone or letter in (STONE, "*"):
        return Tile("", stone=True)
    if not re.fullmatch("QU|[A-Z]?", letter):
        raise InputError(f"“{shortened(letter)}” is not an Alphabear tile. Use one letter, or QU.")
    return Tile(letter, form.countdown, bool(letter) and (form.countdown == 1 if form.must is None else form.must))


def _with_must(tiles: list[Tile], letters: str) -> list[Tile]:
    """Mark one tile for each of the letters, the most urgent copy first."""
    marked = [replace(tile, must=False) for tile in tiles]
    by_urgency = sorted(
        range(len(tiles)),
        key=lambda n: (-len(tiles[n].letter), not tiles[n].must, tiles[n].countdown or MAX_COUNTDOWN),
    )
    for n in by_urgency:
        letter = tiles[n].letter
        if letter and (letter in letters or (letter == "QU" and "Q" in letters and Tile("Q") not in marked)):
            letters = letters.replace(letter if letter in letters else "Q", "", 1)
            marked[n] = replace(tiles[n], must=True)
    if letters:
        raise InputError(f"No tile is left for the must-use {shortened(letters)}. Add it to the tiles, or drop it.")
    return marked


def _tile_json(tile: Tile) -> Json:
    data: Json = {"letter": tile.letter, "countdown": tile.countdown, "must": tile.must}
    return data | {"stone": True} if tile.stone else data

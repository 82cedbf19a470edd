"""Alphabear as the app sees it: its formats, its parts and the way to the solver."""

import re
from dataclasses import asdict, replace
from typing import Annotated

from msgspec import Meta, Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.job import Job, Options
from strands_gui.core.text import LETTER, as_printed, printed_word, shortened
from strands_gui.games import fields
from strands_gui.games.alphabear.display import display
from strands_gui.games.alphabear.formats import tile_from, tile_json
from strands_gui.games.alphabear.maker import AlphabearMaker
from strands_gui.games.alphabear.parts import AlphabearBoard, AlphabearDoubts, AlphabearEditing, AlphabearMemory
from strands_gui.games.alphabear.play import AlphabearPlay
from strands_gui.games.alphabear.puzzle import MAX_COUNTDOWN, MAX_TILES, AlphabearPuzzle, AlphabearSolution, Tile
from strands_gui.games.alphabear.text import rack_and_titles
from strands_gui.games.base import Game
from strands_gui.games.display import Display, View
from strands_gui.games.flags import Flag
from strands_gui.games.types import Json

_TYPED_TILE = re.compile(rf"(\[QU\]|QU(?=\d)|(?<!{LETTER})QU(?!{LETTER})|{LETTER}|[.×*])(\d*)")


class _Form(Struct):
    tiles: Annotated[tuple[Json, ...], Meta(description='a list of {"letter", "countdown"}')] = ()
    letters: fields.Text = ""
    must: fields.Text | None = None


class Alphabear(Game[AlphabearPuzzle, AlphabearSolution]):
    name = "alphabear"
    title = "Alphabear"
    example = "B1 E3 A4 R2 H1 O5 N4 Y3 C6 M2 T4 S7"
    typing_help = "The tiles, each with its countdown if you like. A countdown of 1 makes a tile must-use."
    telling_keys = ("tiles", "must")
    flags = (Flag("--must", "must", "letters that the word has to use", "LETTERS"),)
    board, editing, play = AlphabearBoard(), AlphabearEditing(), AlphabearPlay()
    memory, doubts = AlphabearMemory(), AlphabearDoubts()
    maker = AlphabearMaker()

    def parse(self, text: str) -> AlphabearPuzzle:
        typed = as_printed(" ".join(rack_and_titles(text)[0]))
        if stray := re.sub(r'[\s,;/"]', "", _TYPED_TILE.sub("", typed)):
            raise InputError(f"“{shortened(stray)}” is not a tile. Give letters with countdowns, as in B1 E3 QU4.")
        tiles = [{"letter": letter, "countdown": number or None} for letter, number in _TYPED_TILE.findall(typed)]
        return self.from_json({"tiles": tiles})

    def to_text(self, puzzle: AlphabearPuzzle) -> str:
        return puzzle.text

    def from_json(self, data: Json) -> AlphabearPuzzle:
        form = checked(data, _Form)
        items, letters = form.tiles, fields.line_of(form.letters)
        if items or not letters:
            if not 0 < len(items) <= MAX_TILES:
                raise InputError(f"There are {len(items):,} tiles. Give from 1 to {MAX_TILES}.")
            tiles = [tile_from(item) for item in items]
        else:
            tiles = list(self.parse(letters).tiles)
        if form.must is not None:
            tiles = _with_must(tiles, printed_word(form.must))
        return AlphabearPuzzle(tuple(tiles))

    def to_json(self, puzzle: AlphabearPuzzle) -> Json:
        return {
            "letters": "".join(tile.letter for tile in puzzle.tiles),
            "tiles": list(map(tile_json, puzzle.tiles)),
            "must": "".join(tile.letter for tile in puzzle.tiles if tile.must),
        }

    def solution_json(self, solution: AlphabearSolution) -> Json:
        pair = solution.pair and list(map(asdict, solution.pair))
        clearing = {"clearing": list(map(asdict, solution.clearing))} if solution.clearing else {}
        return {"words": list(map(asdict, solution.words)), "pair": pair} | clearing

    def warm_up(self, options: Options) -> None:
        from strands_gui.games.alphabear.solver import warm_up

        warm_up(options)

    def solve(self, puzzle: AlphabearPuzzle, options: Options, job: Job) -> AlphabearSolution:
        from strands_gui.games.alphabear.solver import solve

        return solve(puzzle, options, job)

    def display(self, puzzle: AlphabearPuzzle, solution: AlphabearSolution | None, view: View) -> Display:
        return display(puzzle, solution, view)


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

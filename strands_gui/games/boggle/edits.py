"""Correcting a tile, its value and its bonus."""

import re
from dataclasses import replace
from typing import TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, Rows, blank_rows, with_tile
from strands_gui.core.picture import Edge
from strands_gui.core.text import as_printed
from strands_gui.games.boggle.puzzle import BONUSES, MAX_VALUE, USUAL_SIZES, BogglePuzzle, BoggleSolution
from strands_gui.games.boggle.rules import RUZZLE, TRAY_RULES, TileRules, rules_for
from strands_gui.games.fields import tile_of
from strands_gui.games.lines import padded
from strands_gui.games.parts.editing import GridEditing
from strands_gui.games.types import Move

Printed = TypeVar("Printed")


class BoggleEditing(GridEditing[BogglePuzzle, BoggleSolution]):
    usual_sizes = USUAL_SIZES

    def blank(self) -> BogglePuzzle:
        return BogglePuzzle(blank_rows(*USUAL_SIZES[0]))

    def lacks(self, puzzle: BogglePuzzle) -> str | None:
        return None if any(map(any, puzzle.rows)) else "Type the letters. An empty cell is a hole."

    def with_tile(self, puzzle: BogglePuzzle, solution: BoggleSolution | None, cell: Cell, text: str) -> BogglePuzzle:
        return _with_typed_tile(puzzle, cell, text)

    def with_line(self, puzzle: BogglePuzzle, edge: Edge) -> BogglePuzzle:
        values, bonuses = padded(puzzle.values, edge, 0), padded(puzzle.bonuses, edge, "")
        return replace(super().with_line(puzzle, edge), values=values, bonuses=bonuses)

    def joins(self, puzzle: BogglePuzzle, letters: str) -> bool:
        return letters == "QU" and rules_for(puzzle) in TRAY_RULES

    def cell_moves(self, puzzle: BogglePuzzle, cell: Cell) -> list[Move[BogglePuzzle]]:
        return _bonus_moves(puzzle, cell)

    def resized(self, puzzle: BogglePuzzle, height: int, width: int) -> BogglePuzzle:
        return replace(super().resized(puzzle, height, width), values=(), bonuses=())


def _with_typed_tile(puzzle: BogglePuzzle, cell: Cell, text: str) -> BogglePuzzle:
    """A number alone is the tile's value. A letter keeps a value that is not just the old letter's usual one."""
    typed = as_printed(text).strip()
    letters, old, rules = typed.rstrip("0123456789"), puzzle.rows[cell[0]][cell[1]], rules_for(puzzle)
    number = typed[len(letters) :]
    tile = old if number and not letters else tile_of(letters, allow_unknown=True)
    edited = replace(puzzle, rows=with_tile(puzzle.rows, cell, tile))
    if not isinstance(rules, TileRules):
        if number:
            raise InputError(
                f"Tiles have no values under the {rules.title} rules. Type a letter, or choose other rules."
            )
        return edited
    if number:
        if not re.fullmatch("0*[1-9][0-9]?", number):
            raise InputError(f"A tile is worth from 1 to {MAX_VALUE}. Type its value again.")
        return replace(edited, values=_with(puzzle.values, puzzle.rows, cell, int(number), 0))
    if puzzle.values and rules.priced(puzzle, cell).value == rules.usual_value(old):
        return replace(edited, values=_with(puzzle.values, puzzle.rows, cell, rules.usual_value(tile), 0))
    return edited


def _bonus_moves(puzzle: BogglePuzzle, cell: Cell) -> list[Move[BogglePuzzle]]:
    if rules_for(puzzle) is not RUZZLE:
        return []
    names = {bonus: f"{name.capitalize()} ({bonus})" for bonus, name in BONUSES.items()} | {"": "No bonus"}
    del names[RUZZLE.priced(puzzle, cell).bonus]
    return [
        Move(name, replace(puzzle, bonuses=_with(puzzle.bonuses, puzzle.rows, cell, bonus, "")))
        for bonus, name in names.items()
    ]


def _with(
    printed: tuple[tuple[Printed, ...], ...], rows: Rows, cell: Cell, new: Printed, nothing: Printed
) -> tuple[tuple[Printed, ...], ...]:
    table = [list(row) for row in printed] or [[nothing] * len(row) for row in rows]
    table[cell[0]][cell[1]] = new
    return tuple(map(tuple, table))

"""Correcting a tile, its value and its bonus."""

import re
from dataclasses import replace
from typing import TypeVar

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, Rows, with_tile
from strands_gui.core.text import capitals
from strands_gui.games.base import Move
from strands_gui.games.boggle.puzzle import BONUSES, MAX_VALUE, BogglePuzzle
from strands_gui.games.boggle.rules import RUZZLE, TileRules, rules_for
from strands_gui.games.fields import tile_of

Printed = TypeVar("Printed")


def with_typed_tile(puzzle: BogglePuzzle, cell: Cell, text: str) -> BogglePuzzle:
    """A number alone is the tile's value. A letter keeps a value that is not just the old letter's usual one."""
    typed = capitals(text).strip()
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


def bonus_moves(puzzle: BogglePuzzle, cell: Cell) -> list[Move[BogglePuzzle]]:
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

"""What the command prints: a coloured grid and the words for a person, or a line of JSON."""

import json
import os
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress

from strands_gui.core.grid import Cell
from strands_gui.core.overlay import Label
from strands_gui.core.text import printable
from strands_gui.games.display import NO_TILE, Display, Entry
from strands_gui.render.palette import STANDARD


def warn(message: str) -> None:
    with suppress(OSError):  # there is nowhere left to say it
        print(f"strands-gui: {printable(message)}", file=sys.stderr, flush=True)


def print_json(data: Mapping[str, object]) -> None:
    print(json.dumps(data, check_circular=False), flush=True)


def describe(display: Display, doubtful: Collection[Cell] = ()) -> str:
    width = max((len(entry.text) for entry in display.entries if entry.detail), default=0)
    words = [_entry(entry, width) for entry in display.entries]
    parts = [
        [display.title],
        _grid(display, doubtful),
        [display.headline, *words],
        [" · ".join(f"{rank} {points}" for rank, points in display.ranks), display.caption, display.suggestion],
    ]
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in parts))) + "\n"


def _coloured(text: str, colour: int | None) -> str:
    wanted = os.environ.get("FORCE_COLOR") or (sys.stdout.isatty() and not os.environ.get("NO_COLOR"))
    if colour is None or not wanted:
        return text
    red, green, blue = bytes.fromhex(STANDARD.colour(colour)[1:])
    return f"\x1b[38;2;18;18;18;48;2;{red};{green};{blue}m{text}\x1b[0m"


def _entry(entry: Entry, width: int) -> str:
    number = "" if entry.number is None else _coloured(f"{entry.number:>2} ", entry.colour)
    return f"{number} {entry.text:<{width}}  {entry.detail}".rstrip()


def _grid(display: Display, doubtful: Collection[Cell]) -> list[str]:
    tiles = dict(display.tiles)
    colours: dict[Cell, int] = {}
    for shape in display.overlay():
        colours |= dict.fromkeys(shape.cells, shape.colour)
        if isinstance(shape, Label) and not shape.badge:
            tiles[shape.cell] = shape.text.lower() if shape.faint else shape.text
        elif isinstance(shape, Label) and shape in display.backdrop:  # a tile's bonus, or its counts
            tiles[shape.cell] += f"·{shape.text}"
    tiles |= {cell: display.tiles[cell].lower() for cell in display.inferred}
    marked = {*doubtful, *display.inferred}
    return [f"{line}\n" if row in display.rows_apart else line for row, line in _rows(tiles, colours, marked).items()]


def _rows(tiles: Mapping[Cell, str], colours: Mapping[Cell, int], doubtful: Collection[Cell]) -> dict[int, str]:
    width = max(map(len, tiles.values()), default=0) or 1
    lines: dict[int, str] = {}
    for cell, tile in sorted(tiles.items()):
        text = {"": "·", NO_TILE: " "}.get(tile, tile).ljust(width)
        mark = "?" if cell in doubtful else " "
        lines[cell[0]] = lines.get(cell[0], "") + _coloured(f" {text}{mark}", colours.get(cell))
    return lines

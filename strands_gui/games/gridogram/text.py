"""A Gridogram as text: a quote, or a grid and the lengths of its words."""

import re
from contextlib import suppress

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows
from strands_gui.core.text import LETTER, content_lines, plain_lines, printed_word, shortened
from strands_gui.games.holes import cells_in, with_dots
from strands_gui.games.rows import parse_rows
from strands_gui.games.titles import doubts_about

_TITLE = re.compile(r"(?i)gridogram\W*\d*")
_LENGTHS = re.compile(r"(?i)(?:\blengths?\b)?[\s,;:(]++(\d[\d\s,;]*+)\)?$")
_ROW = rf"(?:{LETTER}|\.){{2,30}}"
_PLAIN_ROWS = re.compile(rf"(?:{_ROW}[/\n]){{1,30}}{_ROW}")
_HASHTAG = re.compile(r"#\w")
_LONGEST_GRID = 2000  # in characters


def grid_and_lengths(text: str) -> tuple[Rows, list[str]]:
    """No rows if it is a quote. With no lengths, only slashes or single letters show that it is not."""
    typed = "\n".join(_without_title(content_lines(with_dots(text) if re.search(r"\d|#", text) else text)))
    if len(typed) > _LONGEST_GRID:
        return (), []
    found = _LENGTHS.search(typed)
    grid, lengths = (typed[: found.start()].strip(), re.findall(r"\d+", found[1])) if found else (typed, [])
    if lengths and _PLAIN_ROWS.fullmatch(grid):
        return parse_rows(grid), lengths
    rows = re.split(r" */ *|\n", grid)
    is_spaced = all(re.search(r"\S[ ,;\t]+\S", row) for row in rows)
    if len(rows) > 1 and all(map(cells_in, rows)) and (lengths or is_spaced or (len(rows) > 2 and "/" in grid)):
        with suppress(InputError):
            return parse_rows(grid), lengths
    with suppress(InputError):
        if lengths and len(tiles := parse_rows(grid)) > 2 and {len(tile) for row in tiles for tile in row} <= {0, 1}:
            return (tiles, lengths) if len(tiles[0]) > 2 and len(lengths) > 1 else ((), [])
    return (), []


def quote_lines(text: str) -> list[str]:
    """A hashtag starts a comment only where there is another line to be the quote."""
    return _without_title(content_lines(text)) or _hashtag_lines(text)


def doubts(text: str, rows: Rows) -> tuple[str, ...]:
    if rows:
        return doubts_about(_LENGTHS.sub("", "\n".join(plain_lines(text)).rstrip()), rows, ())
    dropped = _hashtag_lines(text) if content_lines(text) else []
    return tuple(
        f"“{shortened(line)}” was taken for a comment. If it is in the quote, take out the #." for line in dropped
    )


def _hashtag_lines(text: str) -> list[str]:
    return [line for line in map(str.strip, plain_lines(text)) if _HASHTAG.match(line) and printed_word(line)]


def _without_title(lines: list[str]) -> list[str]:
    return lines[1:] if len(lines) > 1 and _TITLE.fullmatch(lines[0]) else lines

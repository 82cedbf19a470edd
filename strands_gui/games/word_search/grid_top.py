"""Where a typed grid starts, when a list may stand above it."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from strands_gui.core.text import is_comment, printed_word
from strands_gui.games.holes import cells_in, with_dots

FEWEST_ROWS = 3
_GOES_ON = re.compile(r"[^\W\d]{2} *[,;]")


class _Run(NamedTuple):
    """Lines that are alike, as rows are."""

    tiles: int
    start: int


def top_of_grid(lines: Sequence[str], heading: int | None) -> int:
    """The grid is the first run, unless that may be the list. It is then the largest. `heading` is the list's line."""
    blocks = (list(block) for _, block in groupby(lines, _is_blank))
    lines = [line for block in blocks for line in (block if _is_blank(block[0]) else _dotted(block))]
    above = [width for line in lines[: heading or 0] if (width := cells_in(line)) and not line.istitle()]
    if len(above) > len(set(above)) or not (runs := list(_runs(lines))):
        return 0
    start = runs[0].start
    is_first = start < heading if heading is not None else start - _top_of_block(lines, start) < 2
    start = start if is_first else max(runs, key=lambda run: run.tiles).start
    top = _top_of_block(lines, start)
    if heading is not None and top <= heading < start:
        if not printed_word(lines[heading].partition(":")[2]):
            return start  # a word a line, right down to the grid
        top = heading + 1
    # From the top of its block, so that a mistyped row does not cut the grid in two.
    return next((n for n in range(top, start) if not _is_in_a_list(lines, n)), start)


def _dotted(block: list[str]) -> list[str]:
    return with_dots("\n".join(block)).split("\n")


def _is_in_a_list(lines: Sequence[str], n: int) -> bool:
    follows_a_comma = n > 0 and bool(_GOES_ON.search(lines[n - 1])) and lines[n - 1].rstrip().endswith(",")
    return bool(_GOES_ON.search(lines[n])) or (follows_a_comma and not lines[n].isupper())


def _runs(lines: Sequence[str]) -> Iterator[_Run]:
    said = [n for n, line in enumerate(lines) if not _is_blank(line) and not is_comment(line)]
    is_double_spaced = set(said).isdisjoint(n + 1 for n in said)
    blocks = list(accumulate(_is_blank(line) and not is_double_spaced for line in lines))

    def looks(n: int) -> tuple[int, bool, bool, int]:
        return cells_in(lines[n]), lines[n].isupper(), bool(re.search(r"\S[ ,;\t]+\S", lines[n])), blocks[n]

    for (width, *_), group in groupby(said, looks):
        run = list(group)
        if width and len(run) >= FEWEST_ROWS:
            yield _Run(width * len(run), run[0])
        elif not width:
            yield from (_Run(tiles, n) for n in run if (tiles := _slashed_tiles(lines[n])))


def _slashed_tiles(line: str) -> int:
    widths = list(map(cells_in, line.split("/")))
    return sum(widths) if len(set(widths)) == 1 else 0


def _top_of_block(lines: Sequence[str], line: int) -> int:
    return next((n for n in range(line, 0, -1) if _is_blank(lines[n - 1])), 0)


def _is_blank(line: str) -> bool:
    return not line.strip(" \t,;")

"""The slots of a Wordscapes crossword."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from strands_gui.core.grid import Cell
from strands_gui.games.wordscapes.puzzle import GAP, SQUARE


@dataclass(frozen=True)
class Slot:
    cells: tuple[Cell, ...]
    pattern: str  # a letter or SQUARE for each cell

    def fits(self, word: str) -> bool:
        return len(word) == len(self.cells) and all(
            shown in (SQUARE, letter) for shown, letter in zip(self.pattern, word, strict=True)
        )


def slots_of(layout: Sequence[str]) -> list[Slot]:
    """Every run of two squares or more, each as soon as possible after the slots that it crosses."""
    width = max(map(len, layout), default=0)
    rows = [row.ljust(width, GAP) for row in layout]
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    across = [Slot(tuple((r, c) for c in places), run) for r, places, run in _runs(rows)]
    down = [Slot(tuple((r, c) for r in places), run) for c, places, run in _runs(columns)]
    return _connected_order(across + down)


def _runs(lines: Sequence[str]) -> Iterator[tuple[int, range, str]]:
    for number, line in enumerate(lines):
        for run in re.finditer(f"[^{GAP}]{{2,}}", line):
            yield number, range(*run.span()), run[0]


def _connected_order(slots: list[Slot]) -> list[Slot]:
    """Longest first, as it has the fewest candidates; then always the slot with most crossings settled."""
    ordered: list[Slot] = []
    settled: set[Cell] = set()
    while slots:
        slot = max(slots, key=lambda slot: (len(settled.intersection(slot.cells)), len(slot.cells)))
        slots.remove(slot)
        ordered.append(slot)
        settled.update(slot.cells)
    return ordered

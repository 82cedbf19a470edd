"""Finding one given word on a grid, without blowing up where letters repeat."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from strands_gui.core.grid import Rows, Trail, neighbours, tiles_of
from strands_gui.core.job import Job

CellSet = int
"""A set of cells, one bit each. A spare bit after each row keeps steps from wrapping round."""


class _Step(NamedTuple):
    """The tiles that can spell a word from some letter on."""

    cells: CellSet
    text: str


class Tracer:
    """A depth-first search that first checks, at each step, whether the free cells within reach could finish."""

    def __init__(self, rows: Rows) -> None:
        self._stride = max(map(len, rows), default=0) + 1
        self._shifts = [(r - 1) * self._stride + c - 1 for r, c in neighbours((1, 1), 3, 3) if (r, c) > (1, 1)]
        self._faces: dict[str, CellSet] = defaultdict(int)
        for (r, c), tile in tiles_of(rows).items():
            for face in filter(None, tile.split("/")):
                self._faces[face] |= 1 << (r * self._stride + c)

    def trace(self, word: str, job: Job) -> Trail | None:
        """A path that spells the word; None if there is none or time runs out."""
        steps = self._steps(word)
        if not steps or not steps[0]:
            return None
        tried: set[tuple[CellSet, CellSet, int]] = set()
        stack = [(0, 0, self._moves(steps[0], -1, 0, 0))]
        while stack and not job.out_of_time():
            _, used, moves = stack[-1]
            cell, done = next(moves, (0, 0))
            if not cell:
                stack.pop()
            elif done == len(word):
                cells = [entry[0] for entry in stack[1:]] + [cell]
                return tuple(divmod(bit.bit_length() - 1, self._stride) for bit in cells)
            elif (state := (cell, used | cell, done)) not in tried:
                tried.add(state)
                if room := self._room_to_finish(word, steps, *state):
                    stack.append((cell, used | cell, self._moves(steps[done], self._around(cell), room, done)))
        return None

    def _steps(self, word: str) -> list[list[_Step]]:
        """For each letter of the word, the tiles from which the rest can be spelt if cells may be used twice."""
        steps: list[list[_Step]] = [[] for _ in word]
        leads_on = [0] * len(word) + [-1]
        for place in reversed(range(len(word))):
            for face, cells in self._faces.items():
                text = face.strip("-")
                end = place + len(text)
                misplaced = (face[-1] == "-" and (place > 0 or end == len(word))) or (
                    face[0] == "-" and (place == 0 or end < len(word))
                )
                if text and word.startswith(text, place) and not misplaced and cells & leads_on[end]:
                    steps[place].append(_Step(cells & leads_on[end], text))
                    leads_on[place] |= self._around(cells & leads_on[end])
        return steps

    def _room_to_finish(self, word: str, steps: list[list[_Step]], last: CellSet, used: CellSet, done: int) -> CellSet:
        """The free cells that the rest of the word could use, or none if they are plainly too few."""
        reach = defaultdict(int, {done: self._around(last)})
        usable: dict[str, CellSet] = defaultdict(int)
        for place in range(done, len(word)):
            for step in steps[place]:
                cells = step.cells & reach[place] & ~used
                usable[step.text] |= cells
                reach[place + len(step.text)] |= self._around(cells)
        missing, room = Counter(word[done:]), 0
        for text, cells in usable.items():
            room |= cells
            for letter in text:
                missing[letter] -= cells.bit_count()
        enough = room.bit_count() * max(map(len, usable), default=0) >= len(word) - done
        return room if enough and reach[len(word)] and max(missing.values()) <= 0 else 0

    def _moves(self, steps: list[_Step], near: CellSet, room: CellSet, done: int) -> Iterator[tuple[CellSet, int]]:
        """Each next cell with the letters then done. The most hemmed-in go first, which strands the fewest."""
        moves = [(cell, done + len(step.text)) for step in steps for cell in _each(step.cells & near & (room or -1))]
        if room:
            moves.sort(key=lambda move: (self._around(move[0]) & room).bit_count())
        return iter(moves)

    def _around(self, cells: CellSet) -> CellSet:
        around = 0
        for shift in self._shifts:
            around |= cells << shift | cells >> shift
        return around


def _each(cells: CellSet) -> Iterator[CellSet]:
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell

"""A board that is being filled. Cells are numbered in reading order, and a set of them is the bits of an int."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from strands_gui.core.grid import Trail, neighbours

Route = Sequence[int]
_MOST_WAYS = 2000  # of tracing part of a word; past this it is taken to fit twice


def members(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


@dataclass(frozen=True)
class Floor:
    height: int
    width: int
    touching: Sequence[int]  # by cell, its neighbours
    open_steps: Sequence[int]  # by cell, the neighbours that can be reached without crossing a path
    free: int
    cells_of_letter: Mapping[str, int]
    routes: Mapping[str, Route]

    @classmethod
    def empty(cls, height: int, width: int) -> "Floor":
        cells = [divmod(cell, width) for cell in range(height * width)]
        touching = [sum(1 << r * width + c for r, c in neighbours(cell, height, width)) for cell in cells]
        return cls(height, width, touching, touching, (1 << len(cells)) - 1, {}, {})

    def with_word(self, word: str, route: Route) -> "Floor":
        steps, letters, free = list(self.open_steps), dict(self.cells_of_letter), self.free
        for cell, letter in zip(route, word, strict=True):
            letters[letter] = letters.get(letter, 0) | 1 << cell
            free ^= 1 << cell
        for start, end in pairwise(route):
            self.close_crossing(steps, start, end)
        return Floor(self.height, self.width, self.touching, steps, free, letters, {**self.routes, word: route})

    def close_crossing(self, steps: list[int], start: int, end: int) -> None:
        """After a diagonal step, the other diagonal of its four cells is closed."""
        sideways = end % self.width - start % self.width
        if sideways and end - start != sideways:
            steps[start + sideways] &= ~(1 << end - sideways)
            steps[end - sideways] &= ~(1 << start + sideways)

    def rooms(self) -> list[int]:
        """The free cells, in groups that no word could join."""
        rooms, left = [], self.free
        while left:
            room = edge = left & -left
            while edge:
                reached = 0
                for cell in members(edge):
                    reached |= self.open_steps[cell]
                edge = reached & left & ~room
                room |= edge
            rooms.append(room)
            left ^= room
        return rooms

    def paths(self) -> dict[str, Trail]:
        return {word: tuple(divmod(cell, self.width) for cell in route) for word, route in self.routes.items()}

    def fits_elsewhere(self, word: str) -> bool:
        """Whether the letters so far spell the word on any set of cells but its own."""
        ways = {(cell, 1 << cell) for cell in members(self.cells_of_letter.get(word[0], 0))}
        for letter in word[1:]:
            cells = self.cells_of_letter.get(letter, 0)
            ways = {(to, used | 1 << to) for at, used in ways for to in members(self.touching[at] & cells & ~used)}
            if not ways or len(ways) > _MOST_WAYS:
                return bool(ways)
        own = sum(1 << cell for cell in self.routes.get(word, ()))
        return any(used != own for _, used in ways)

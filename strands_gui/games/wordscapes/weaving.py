"""Crossing words one by one, so that every run of letters is one of them."""

from collections.abc import Iterator, Sequence
from random import Random

from strands_gui.core.grid import Cell, Trail, spans
from strands_gui.core.languages import Language
from strands_gui.games.making.decency import rude_trails
from strands_gui.games.wordscapes.puzzle import GAP

_ROOM_TO_SPARE = 2  # squares by which a side may pass the longest word, for a crossword that suits a phone
_MOST_TRIED = 40  # words


class Weave:
    def __init__(self, first: str, others: Sequence[str], most: int, language: Language, random: Random) -> None:
        self._language, self._side = language, len(first) + _ROOM_TO_SPARE
        self._letters: dict[Cell, str] = {}
        self.paths: list[Trail] = []
        down = random.randrange(2)
        self._add(first, tuple((n * down, n * (1 - down)) for n in range(len(first))))
        for word in sorted(others, key=lambda word: -len(word) - 3 * random.random())[:_MOST_TRIED]:
            if len(self.paths) < most:
                places = sorted(
                    self._places(word), key=lambda path: (-self._crossings(path), self._area(path), random.random())
                )
                if path := next((path for path in places if self._is_decent(word, path)), None):
                    self._add(word, path)

    @property
    def rows(self) -> tuple[str, ...]:
        rows, columns = spans(self._letters)
        return tuple("".join(self._letters.get((r, c), GAP) for c in columns) for r in rows)

    @property
    def snugness(self) -> float:
        """The words' letters to a square of the frame."""
        rows, columns = spans(self._letters)
        return sum(map(len, self.paths)) / (len(rows) * len(columns))

    def _add(self, word: str, path: Trail) -> None:
        self._letters.update(zip(path, word, strict=True))
        self.paths.append(path)

    def _crossings(self, path: Trail) -> int:
        return sum(cell in self._letters for cell in path)

    def _area(self, path: Trail) -> int:
        rows, columns = spans([*self._letters, *path])
        return len(rows) * len(columns)

    def _is_decent(self, word: str, path: Trail) -> bool:
        letters = self._letters | dict(zip(path, word, strict=True))
        return not any(rude_trails(letters, self._language, [*self.paths, path], path))

    def _places(self, word: str) -> Iterator[Trail]:
        for (r, c), letter in self._letters.items():
            for at in (at for at, own in enumerate(word) if own == letter):
                for down, across in ((0, 1), (1, 0)):
                    before, *path, after = ((r + n * down, c + n * across) for n in range(-at - 1, len(word) - at + 1))
                    if before not in self._letters and after not in self._letters and self._fits(word, path, down):
                        yield tuple(path)

    def _fits(self, word: str, path: Sequence[Cell], down: int) -> bool:
        """It may cross other words, but neither run along one nor lie beside one."""
        letters, across = self._letters, 1 - down
        for (r, c), letter in zip(path, word, strict=True):
            if (r, c) in letters:
                if letters[r, c] != letter or (r + down, c + across) in letters:
                    return False
            elif (r + across, c + down) in letters or (r - across, c - down) in letters:
                return False
        return max(map(len, spans([*letters, *path]))) <= self._side

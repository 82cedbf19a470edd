"""Scoring by tiles, where a word's paths differ in worth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from strands_gui.core.grid import Cell, Rows, Trail, neighbours, tiles_of
from strands_gui.core.job import Job
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleWord
from strands_gui.games.boggle.rules import TileRules

Faces = Mapping[str, Sequence[tuple[Cell, str]]]  # each with its cell, by first letter


class BestPaths:
    def __init__(self, puzzle: BogglePuzzle, rows: Rows, rules: TileRules, job: Job) -> None:
        """`rows` are the puzzle's, with any blanks spelt out."""
        self._rows, self._rules, self._job = rows, rules, job
        self._priced = {cell: rules.priced(puzzle, cell) for cell in tiles_of(rows)}
        self._anywhere = self._faces_of(self._priced)
        self._beside: dict[Cell, Faces] = {}

    def scored(self, found: BoggleWord) -> BoggleWord:
        """The word on its best path. Of equals, the one that it came with stays."""
        best, most = found.path, self._score(found.word, found.path)
        for path in self._paths(found.word):
            if path != best and (score := self._score(found.word, path)) > most:
                best, most = path, score
        return BoggleWord(found.word, best, most, found.common, found.offensive, found.informal)

    def _score(self, word: str, path: Trail) -> int:
        return self._rules.score(len(word), [self._priced[cell] for cell in path])

    def _paths(self, word: str) -> Iterator[Trail]:
        """Each way to spell the word, in reading order, until time runs out."""
        begun: list[tuple[Trail, str]] = [((), word)]  # each with the rest of the word
        while begun:
            path, rest = begun.pop()
            if not rest:
                yield path
            elif self._job.out_of_time():
                return
            else:
                faces = self._faces_beside(path[-1]) if path else self._anywhere
                for cell, face in reversed(faces.get(rest[0], ())):
                    if cell not in path and (face == rest[0] or _fits(face, rest, not path)):
                        begun.append(((*path, cell), rest[len(face.strip("-")) :]))

    def _faces_beside(self, cell: Cell) -> Faces:
        if cell not in self._beside:
            self._beside[cell] = self._faces_of(neighbours(cell, len(self._rows), len(self._rows[0])))
        return self._beside[cell]

    def _faces_of(self, cells: Iterable[Cell]) -> Faces:
        faces = defaultdict(list)
        for r, c in cells:
            for face in filter(None, self._rows[r][c].split("/")):
                faces[face.lstrip("-")[0]].append(((r, c), face))
        return faces


def _fits(face: str, rest: str, is_first: bool) -> bool:
    if face[0] == "-":
        return not is_first and rest == face[1:]
    return rest.startswith(face.rstrip("-")) and (is_first or face[-1] != "-")

"""Scoring by tiles, where a word's paths differ in worth."""

from collections import defaultdict
from collections.abc import Iterator

from strands_gui.core.grid import Cell, Rows, Trail, tiles_of, touching
from strands_gui.core.job import Job
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleWord
from strands_gui.games.boggle.rules import TileRules


class BestPaths:
    def __init__(self, puzzle: BogglePuzzle, rows: Rows, rules: TileRules, job: Job) -> None:
        """`rows` are the puzzle's, with any blanks spelt out."""
        self._rules, self._job = rules, job
        self._priced = {cell: rules.priced(puzzle, cell) for cell in tiles_of(rows)}
        self._faces: dict[str, list[tuple[Cell, str]]] = defaultdict(list)  # by first letter
        for cell, tile in tiles_of(rows).items():
            for face in filter(None, tile.split("/")):
                self._faces[face.lstrip("-")[0]].append((cell, face))

    def scored(self, found: BoggleWord) -> BoggleWord:
        """The word on its best path. Of equals, the one that it came with stays."""
        paths = (found.path, *self._paths(found.word, ()))
        scores = [self._rules.score(len(found.word), [self._priced[cell] for cell in path]) for path in paths]
        return found._replace(path=paths[scores.index(max(scores))], score=max(scores))

    def _paths(self, rest: str, path: Trail) -> Iterator[Trail]:
        """Each way to go on from a path and spell the rest of a word, until time runs out."""
        if not rest:
            yield path
        elif not self._job.out_of_time():
            for cell, face in self._faces[rest[0]]:
                if (not path or (touching(path[-1], cell) and cell not in path)) and _fits(face, rest, not path):
                    yield from self._paths(rest[len(face.strip("-")) :], (*path, cell))


def _fits(face: str, rest: str, is_first: bool) -> bool:
    if face[0] == "-":
        return not is_first and rest == face[1:]
    return rest.startswith(face.rstrip("-")) and (is_first or face[-1] != "-")

"""A board in another language. The solver knows only English, and is never sure of such a one."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from strands_gui.core.grid import Cell, Rows, Trail, neighbours, tiles_of
from strands_gui.core.languages import ENGLISH, LANGUAGES, Language
from strands_gui.games.strands.puzzle import Answer, StrandsPuzzle, StrandsSolution

_ENGLISH_AFTER_ALL = 0.3  # the chance that a board with another language's letters is English
_PLAINLY_ENGLISH = 0.5
_CHANCE_LENGTH, _LEAST_LEAD = 4, 0.1  # benchmarks/languages.py measures both kinds of mistake
_PACKINGS = 40
_MOST_STEPS = 50_000  # several times what a real board takes


def unsolved(puzzle: StrandsPuzzle) -> StrandsSolution:
    note = f"Strands is solved only in English, so this {puzzle.language.name} board gets no answer."
    return StrandsSolution((Answer(puzzle.found, complete=False),), (note,))


def heeding_language(solution: StrandsSolution, puzzle: StrandsPuzzle) -> StrandsSolution:
    """Other languages are tried only where English has done badly."""
    if puzzle.looks_foreign:
        return _doubted(solution, "this board has other letters")
    first = solution.answers[0]
    if solution.suggestions or (first.complete and (first.probability or 0) >= _PLAINLY_ENGLISH):
        return solution
    other = other_language_on(puzzle.rows)
    return _doubted(solution, f"this board seems to be in {other.name}") if other else solution


def other_language_on(rows: Rows) -> Language | None:
    covered = {language: _share_in_long_words(rows, language) for language in LANGUAGES.values()}
    best = max(covered, key=covered.__getitem__)
    return best if covered[best] >= covered[ENGLISH] + _LEAST_LEAD else None


def _share_in_long_words(rows: Rows, language: Language) -> float:
    """Of the board, in common words that share no cell. Each counts for the letters beyond what chance gives."""
    from strands_gui.words.lists.commonest import commonest

    tiles, words = tiles_of(rows), commonest(language).words
    around = {cell: [other for other in neighbours(cell, len(rows), len(rows[0])) if tiles[other]] for cell in tiles}
    begun: list[tuple[str, Trail]] = [(tile, (cell,)) for cell, tile in tiles.items() if tile]
    found = list[Trail]()
    for _ in range(_MOST_STEPS):
        if not begun:
            break
        text, path = begun.pop()
        if (place := bisect_left(words, text)) < len(words) and words[place].startswith(text):
            found += [path] * (words[place] == text and len(path) > _CHANCE_LENGTH)
            begun += [(text + tiles[cell], (*path, cell)) for cell in around[path[-1]] if cell not in path]
    random = Random(0)
    orders = (sorted(found, key=lambda path: -len(path) * random.uniform(1, 1.6)) for _ in range(_PACKINGS))
    return max(map(_packed_letters, orders)) / len(tiles)


def _packed_letters(paths: Iterable[Trail]) -> int:
    used, letters = set[Cell](), 0
    for path in paths:
        if used.isdisjoint(path):
            used.update(path)
            letters += len(path) - _CHANCE_LENGTH
    return letters


def _doubted(solution: StrandsSolution, reason: str) -> StrandsSolution:
    def lowered(probability: float | None) -> float:
        return _ENGLISH_AFTER_ALL * (1 if probability is None else probability)

    answers = tuple(
        Answer(
            tuple(replace(word, probability=lowered(word.probability)) for word in answer.words),
            answer.complete,
            answer.probability and lowered(answer.probability),
        )
        for answer in solution.answers
    )
    return StrandsSolution(answers, (f"Strands is solved only in English, and {reason}.",))

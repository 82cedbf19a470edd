"""A word search in play. Each puzzle brings its own words, so none is struck or refused."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import ClassVar

from strands_gui.core.grid import Cell, Trail
from strands_gui.core.job import Options
from strands_gui.games.display import Display, View
from strands_gui.games.play import rungs
from strands_gui.games.play.base import TOPICS, Guess, Play, Round, Standing, Target, Verdict
from strands_gui.games.progress import Kind, Step
from strands_gui.games.word_search.display import missing_note
from strands_gui.games.word_search.puzzle import (
    DIRECTIONS,
    SearchPuzzle,
    SearchSolution,
    step_of,
    straight_line,
)

Now = Round[SearchPuzzle, SearchSolution]


class SearchPlay(Play[SearchPuzzle, SearchSolution]):
    topics: ClassVar[Mapping[str, str]] = {name: TOPICS[name] for name in ("word", "longest")}
    has_phrases = keeps_paths = True
    lights_typing = False  # it would find the word

    def targets(self, puzzle: SearchPuzzle, solution: SearchSolution, view: View) -> Iterator[Target]:
        for placed in solution.words:
            yield Target(placed.word, placed.path, puzzle.as_listed(placed.word), named=bool(puzzle.targets))

    def judge(self, now: Now, guess: Guess, options: Options) -> Verdict:
        """A line counts from either end, and on any of the places where a word fits."""
        words = now.solution.words if now.solution else ()
        for placed in sorted(words, key=lambda each: each.word != guess.word):  # POTS and STOP share a line
            lines = [line for path in (placed.path, *placed.elsewhere) for line in (path, path[::-1])]
            if guess.cells in lines if guess.cells else guess.word == placed.word:
                name = now.puzzle.as_listed(placed.word)
                if placed.word in now.progress.words:
                    return Verdict(f"You have already found {name}.")
                return Verdict(f"You found {name}.", Step(Kind.GUESSED, placed.word))
        if guess.word in now.puzzle.listed:
            return Verdict(f"{guess.word} is on the list, but not in the grid. Check the letters.")
        return Verdict(f"{guess.word} is not {'on the list' if now.puzzle.targets else 'a word that we found'}.")

    def ladder(self, now: Now, target: Target) -> list[rungs.Rung]:
        way = rungs.Rung("direction", f"runs {DIRECTIONS[step_of(target.cells)][0]}")
        return [way, rungs.Rung("row", f"starts in row {target.cells[0][0] + 1}"), rungs.start(target.cells)]

    def dressed(self, shown: Display, now: Now, standing: Standing) -> Display:
        if now.solution is None:
            return shown
        if standing.finished and (message := now.puzzle.message_in(now.solution.unused)):
            shown = replace(shown, caption=f"The hidden message: {message}")
        return replace(shown, notes=missing_note(now.puzzle, now.solution))

    def brings_words(self, puzzle: SearchPuzzle) -> bool:
        return bool(puzzle.targets)

    def extended(self, trail: Trail, cell: Cell) -> Trail | None:
        """Only the ends count, so that a diagonal needs no steady hand."""
        return straight_line(trail[0], cell) or None

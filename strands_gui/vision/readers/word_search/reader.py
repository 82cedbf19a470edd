"""A word search on a screen or on paper. The work is in `sheet`, which most pictures never load."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from strands_gui.core.text import printed_word
from strands_gui.games.word_search.puzzle import MAX_TARGETS, SearchPuzzle
from strands_gui.games.word_search.rays import Rays
from strands_gui.vision.arrays import alike
from strands_gui.vision.grids.seen_board import NO_GRID
from strands_gui.vision.readers.base import LARGE, SMALL, Evidence, Reader, Strength
from strands_gui.vision.scan import Scan


class WordSearchReader(Reader[SearchPuzzle]):
    game = "word-search"
    missing = NO_GRID
    takes_frame = True

    def at_best(self, scan: Scan) -> Strength:
        if scan.frame:
            return Strength.STRONG if scan.frame.rows * scan.frame.columns >= LARGE else Strength.NONE
        if (board := scan.board) is None or not board.grid.is_solid:
            return Strength.STRONG
        cells = board.grid.evidence.size
        is_small = cells < SMALL and alike(scan.marks.heights, board.grid.letter_height, 1.25).sum() < 2 * cells
        return Strength.NONE if is_small or board.grid.is_tall or board.lettering.is_scattered else Strength.STRONG

    def find(self, scan: Scan) -> Evidence[SearchPuzzle] | None:
        from strands_gui.vision.readers.word_search.sheet import find_sheet

        return find_sheet(scan)

    def with_entries(self, puzzle: SearchPuzzle, entries: Iterable[str]) -> SearchPuzzle:
        """Those that lie in the grid are the list. So is one that was read as listed, though the grid lacks it."""
        rays, entries = Rays(puzzle.rows), list(dict.fromkeys(entries))
        meant = {near for target in puzzle.targets for near in get_close_matches(target, entries, 1, cutoff=0.8)}
        listed = [entry for entry in entries if entry in meant or rays.fitting(printed_word(entry))]
        return replace(puzzle, targets=tuple(listed[:MAX_TARGETS])) if 2 * len(listed) > len(puzzle.targets) else puzzle

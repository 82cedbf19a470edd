"""A word search on a screen or on paper. The work is in `sheet`, which most pictures never load."""

from strands_gui.games.word_search.puzzle import SearchPuzzle
from strands_gui.vision.grids.seen_board import NO_GRID
from strands_gui.vision.print_marks import PrintMarks
from strands_gui.vision.readers.base import Evidence, Strength
from strands_gui.vision.readers.by_print import PrintReader
from strands_gui.vision.readers.word_search.sizes import LARGE, SMALL
from strands_gui.vision.scan import Scan


class WordSearchReader(PrintReader[SearchPuzzle]):
    game = "word-search"
    missing = NO_GRID
    takes_frame = True

    def is_ruled_out(self, scan: Scan) -> bool:
        first = scan.grids.first_sight
        if first is None or not (grid := first.lettering.grid).is_solid:
            return False
        return grid.is_tall or grid.evidence.size < SMALL or first.lettering.is_scattered

    def at_best(self, scan: Scan) -> Strength:
        if scan.frame is None:
            return super().at_best(scan)
        return Strength.STRONG if scan.frame.rows * scan.frame.columns >= LARGE else Strength.NONE

    def find(self, scan: Scan) -> Evidence[SearchPuzzle] | None:
        from strands_gui.vision.readers.word_search.sheet import evidence_in

        return evidence_in(scan, scan.frame) if scan.frame else super().find(scan)

    def find_among(self, scan: Scan, marks: PrintMarks) -> Evidence[SearchPuzzle] | None:
        from strands_gui.vision.readers.word_search.sheet import evidence_among

        return evidence_among(scan, marks)

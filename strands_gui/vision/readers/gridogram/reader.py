"""A plain upright grid of letters that may have blank cells."""

from dataclasses import replace

from strands_gui.core.picture import Reading
from strands_gui.games.gridogram.puzzle import GridogramPuzzle
from strands_gui.vision.glyphs import COVERED, NOTHING
from strands_gui.vision.grids.seen_board import NO_GRID, SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS, spell
from strands_gui.vision.readers.base import Evidence, Reader, Strength
from strands_gui.vision.scan import Scan

_EMPTY_COST = 0.15  # low, as a row may hold a single letter
_PRIORS = LETTER_PRIORS | {NOTHING: 1.0}


class GridogramReader(Reader[GridogramPuzzle]):
    game = "gridogram"
    missing = NO_GRID
    takes_frame = True

    def at_best(self, scan: Scan) -> Strength:
        return Strength.NONE  # nothing tells it from a tray of tiles

    def find(self, scan: Scan) -> Evidence[GridogramPuzzle] | None:
        board = scan.search_grids(_EMPTY_COST).board
        if board is None:
            return None
        return Evidence(Strength.NONE, lambda: self._read(board), board.lettering.style.mirrored)

    def _read(self, board: SeenBoard) -> Reading[GridogramPuzzle]:
        spelling = spell(board.grey, board.lettering.upright(), _PRIORS, careful=board.careful)
        # The game has no unknown letters, so a hidden one is left empty. It stays doubtful.
        rows = tuple(tuple(NOTHING if tile == COVERED else tile for tile in row) for row in spelling.rows)
        return replace(spelling.reading(self.game, GridogramPuzzle(rows=rows)), boards=board.boards)

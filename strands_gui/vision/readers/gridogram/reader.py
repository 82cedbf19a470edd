"""A plain upright grid of letters that may have blank cells."""

from dataclasses import replace

from strands_gui.core.picture import Reading
from strands_gui.games.gridogram.puzzle import GridogramPuzzle
from strands_gui.games.gridogram.sizes import LONGEST_SIDE
from strands_gui.vision.arrays import alike
from strands_gui.vision.glyphs import COVERED, NOTHING
from strands_gui.vision.grids.seen_board import NO_GRID, SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS, reading_of, rows_of, spell
from strands_gui.vision.letters import CLEAR
from strands_gui.vision.readers.base import Evidence, Reader, Strength
from strands_gui.vision.readers.gridogram.blanks import lengths_under
from strands_gui.vision.scan import Scan

_ONE_SIZE = 1.2
_PRIORS = LETTER_PRIORS | {NOTHING: 1.0}


class GridogramReader(Reader[GridogramPuzzle]):
    game = "gridogram"
    missing = NO_GRID
    takes_frame = True

    def at_best(self, scan: Scan) -> Strength:
        """Only its blanks tell it from a tray of tiles."""
        board = scan.board or (scan.sparse_board if scan.careful else None)
        is_possible = board and max(board.grid.shape) <= LONGEST_SIDE and not board.lettering.is_scattered
        if not (board and is_possible and lengths_under(board)):
            return Strength.NONE
        if scan.board:
            return Strength.CERTAIN
        # A few letters among many like them may be a part of a box.
        fellows = alike(scan.letters.heights, board.grid.letter_height, _ONE_SIZE) & (scan.letters.presences > CLEAR)
        return Strength.GOOD if fellows.sum() > board.grid.evidence.size else Strength.CERTAIN

    def find(self, scan: Scan) -> Evidence[GridogramPuzzle] | None:
        if (board := scan.sparse_board) is None:
            return None
        return Evidence(self.at_best(scan), lambda: self._read(board), board.lettering.style.mirrored)

    def _read(self, board: SeenBoard) -> Reading[GridogramPuzzle]:
        guesses = spell(board := board.upright(), _PRIORS)
        # The game has no unknown letters, so a hidden one is left empty. It stays doubtful.
        rows = tuple(tuple(NOTHING if tile == COVERED else tile for tile in row) for row in rows_of(guesses))
        return replace(
            reading_of(self.game, GridogramPuzzle(rows, lengths=lengths_under(board)), board.grid.spots(), guesses),
            boards=board.boards,
        )

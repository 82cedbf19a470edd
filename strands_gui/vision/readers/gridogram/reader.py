"""A plain upright grid of letters that may have blank cells."""

from strands_gui.core.picture import Reading
from strands_gui.games.gridogram.puzzle import GridogramPuzzle
from strands_gui.vision.glyphs import NOTHING
from strands_gui.vision.grids.seen_board import SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS, spell

EMPTY_COST = 0.15  # low, as a row may hold a single letter


def read(board: SeenBoard) -> Reading:
    spelling = spell(board.grey, board.lettering.upright(), LETTER_PRIORS | {NOTHING: 1.0}, careful=board.careful)
    return spelling.reading("gridogram", GridogramPuzzle(rows=spelling.rows))

"""A plain upright grid of letters that may have blank cells."""

from strands_gui.core.picture import Picture, Reading
from strands_gui.games.gridogram.puzzle import GridogramPuzzle
from strands_gui.vision.board import Board, Scene
from strands_gui.vision.glyphs import NOTHING
from strands_gui.vision.spelling import LETTER_PRIORS, spell

EMPTY_COST = 0.15  # low, as a row may hold a single letter


def read(picture: Picture) -> Reading:
    return read_board(Scene(picture, empty_cost=EMPTY_COST).board)


def read_board(board: Board) -> Reading:
    spelling = spell(board.grey, board.lettering.upright(), LETTER_PRIORS | {NOTHING: 1.0}, careful=board.careful)
    return spelling.reading("gridogram", GridogramPuzzle(rows=spelling.rows))

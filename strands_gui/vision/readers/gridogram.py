"""A plain upright grid of letters that may have blank cells."""

from strands_gui.core.picture import Picture, Reading
from strands_gui.games.gridogram.puzzle import GridogramPuzzle
from strands_gui.vision.board import Board, Scene
from strands_gui.vision.glyphs import LETTERS, NOTHING
from strands_gui.vision.spelling import spell

EMPTY_COST = 0.15  # low, as a row may hold a single letter


def read(picture: Picture) -> Reading:
    return read_board(Scene(picture).board(EMPTY_COST))


def read_board(board: Board) -> Reading:
    spelling = spell(
        board.grey, board.lettering.upright(), dict.fromkeys((*LETTERS, NOTHING), 1.0), careful=board.careful
    )
    return spelling.reading("gridogram", GridogramPuzzle(rows=spelling.rows))

"""A Strands board: its letters, theme, counter and what has been played."""

from strands_gui.core.grid import spell as spelt
from strands_gui.core.picture import Reading
from strands_gui.games.strands.puzzle import StrandsPuzzle, Word
from strands_gui.vision.grids.looks import has_tall_shape, is_like_a_tray
from strands_gui.vision.grids.seen_board import SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS, spell
from strands_gui.vision.readers.base import GridReader, Strength
from strands_gui.vision.readers.strands.captions import Captions, find_captions
from strands_gui.vision.readers.strands.marks import read_marks


class StrandsReader(GridReader[StrandsPuzzle]):
    game = "strands"

    def strength(self, board: SeenBoard) -> Strength:
        if has_tall_shape(board):
            return Strength.CERTAIN
        return Strength.NONE if is_like_a_tray(board) else Strength.GOOD

    def read(self, board: SeenBoard) -> Reading[StrandsPuzzle]:
        lettering = board.lettering.upright()
        captions = find_captions(board.colour, board.grey, lettering.grid) if board.careful else Captions()
        spelling = spell(board.grey, lettering, LETTER_PRIORS, careful=board.careful, captions=captions.strips)
        rows, marks = spelling.rows, read_marks(board.colour, lettering.grid)
        found = tuple(Word(spelt(rows, trail), trail, spangram=gold) for trail, gold in marks.trails)
        finished = sum(len(word.path) for word in found) == len(lettering.grid.cells)
        word_count = len(found) if finished else captions.word_count(spelling.captions)
        puzzle = StrandsPuzzle(rows, captions.clue(spelling.captions), word_count, found, marks.hinted)
        return spelling.reading(self.game, puzzle)

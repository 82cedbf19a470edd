"""A Strands board: its letters, theme, counter and what has been played."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from strands_gui.core.grid import tiles_of
from strands_gui.core.picture import Reading
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.vision import ocr
from strands_gui.vision.glyphs import NOTHING
from strands_gui.vision.grids.cut_off import cut_edges
from strands_gui.vision.grids.grid import TALL_SHAPE
from strands_gui.vision.grids.seen_board import SeenBoard
from strands_gui.vision.grids.spelling import LETTER_PRIORS, reading_of, rows_of, spell
from strands_gui.vision.readers.base import GridReader, Strength
from strands_gui.vision.readers.strands.captions import Captions, find_captions
from strands_gui.vision.readers.strands.marks import read_marks
from strands_gui.vision.readers.strands.played import played_words

_WITH_HOLES = LETTER_PRIORS | {NOTHING: 1.0}


class StrandsReader(GridReader[StrandsPuzzle]):
    game = "strands"

    def strength(self, board: SeenBoard) -> Strength:
        if board.grid.is_tall:
            return Strength.CERTAIN
        return Strength.NONE if board.is_like_a_tray else Strength.GOOD

    def read(self, board: SeenBoard) -> Reading[StrandsPuzzle]:
        grid = (upright := board.upright()).grid
        captions = find_captions(board.colour, board.grey, grid) if board.careful else Captions()
        priors = LETTER_PRIORS if grid.is_tall else _WITH_HOLES  # the game's own boards have none
        with ThreadPoolExecutor(1) as waiter:  # Tesseract takes as long as all the rest
            transcript = waiter.submit(ocr.read_lines, captions.strips) if board.careful else None
            guesses = spell(upright, priors)
            rows, marks = rows_of(guesses), read_marks(board.colour, grid)
            cut_off = cut_edges(board.colour, grid, TALL_SHAPE if _may_be_part_of_tall(board, *grid.shape) else None)
        text = transcript.result() if transcript else ocr.Transcript(())
        found = played_words(rows, marks.trails, cut_off)
        finished = sum(len(word.path) for word in found) == len(grid.cells)
        word_count = len(found) if finished else captions.word_count(text.lines)
        puzzle = StrandsPuzzle(rows, captions.clue(text.lines), word_count, found, marks.hinted)
        reading = replace(reading_of(self.game, puzzle, grid.spots(), guesses), notes=text.notes)
        holes = {cell for cell, tile in tiles_of(rows).items() if not tile}  # so rare that each is worth a look
        plain = bool(found or word_count or (grid.is_tall and captions.theme_lines))
        return replace(reading, doubtful=reading.doubtful | holes, cut_off=cut_off, plainly_a_game=plain)


def _may_be_part_of_tall(board: SeenBoard, rows: int, columns: int) -> bool:
    """The game's own board has bare letters. One on tiles is another app's, and may well be smaller."""
    height, width = TALL_SHAPE
    is_like = rows <= height and columns <= width and (columns == width or rows >= height - 1)
    return is_like and (rows + columns >= height + width - 1 or not board.has_tiles)

"""A Letter Boxed box, fresh or partly played."""

from dataclasses import replace

from strands_gui.games.letter_boxed.puzzle import CELLS, DOT_DISTANCE, BoxPuzzle, sides_of
from strands_gui.vision.print_marks import PrintMarks
from strands_gui.vision.readers.base import Evidence, Strength
from strands_gui.vision.readers.by_print import PrintReader
from strands_gui.vision.scan import Scan

_CLEAR = 0.75  # three rows of keys make a box that lacks four of its letters
_USUAL_EDGE_DISTANCE = 1.4  # in letters


class LetterBoxedReader(PrintReader[BoxPuzzle]):
    game = "letter-boxed"
    missing = "No box was found. Use a picture that shows all twelve letters, or type them."

    def find_among(self, scan: Scan, marks: PrintMarks) -> Evidence[BoxPuzzle] | None:
        from strands_gui.vision.readers.letter_boxed.box import edge_distance, find_box

        box = find_box(scan.grey, marks)
        if box is None:
            return None
        edge = edge_distance(scan.grey, box)
        size = (edge or _USUAL_EDGE_DISTANCE * box.glyph_height) / DOT_DISTANCE  # so that lines end on the dots
        puzzle = BoxPuzzle(sides_of(box.letters))
        is_told = edge and box.clarity >= _CLEAR and box.stands_alone(scan.grey, marks)
        strength = Strength.STRONG if is_told else Strength.NONE
        return Evidence(
            strength, lambda: replace(box.reading(self.game, puzzle, CELLS, size), plainly_a_game=bool(edge))
        )

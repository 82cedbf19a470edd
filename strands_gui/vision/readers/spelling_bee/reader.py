"""A Spelling Bee hive, on any screen or on paper."""

from dataclasses import replace
from functools import partial

from strands_gui.games.spelling_bee.puzzle import CELLS, PITCH, BeePuzzle
from strands_gui.vision.print_marks import PrintMarks
from strands_gui.vision.readers.base import Evidence, Strength
from strands_gui.vision.readers.by_print import PrintReader
from strands_gui.vision.scan import Scan

_CLEAR = 0.9


class SpellingBeeReader(PrintReader[BeePuzzle]):
    game = "spelling-bee"
    missing = "No hive was found. Use a picture that shows all seven letters, or type them."

    def find_among(self, scan: Scan, marks: PrintMarks) -> Evidence[BeePuzzle] | None:
        from strands_gui.vision.readers.spelling_bee.hive import centre_stands_out, find_hive

        hive = find_hive(scan.grey, marks)
        if hive is None:
            return None
        strength, has_centre = Strength.NONE, centre_stands_out(scan.colour, hive)
        if (has_centre or hive.clarity >= _CLEAR) and hive.stands_alone(scan.grey, marks):
            strength = Strength.STRONG if has_centre else Strength.WEAK
        read = partial(hive.reading, self.game, BeePuzzle(hive.letters), CELLS, 1 / PITCH)
        return Evidence(strength, lambda: replace(read(), plainly_a_game=has_centre))

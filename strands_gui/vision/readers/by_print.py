"""Readers that find their game by how its letters are laid out, with no help from the shared grid."""

from abc import abstractmethod

from strands_gui.core.picture import Puzzle_co
from strands_gui.vision.print_marks import PrintMarks, letter_marks
from strands_gui.vision.readers.base import Evidence, Reader, Strength
from strands_gui.vision.scan import Scan

_COARSE, _FINE = 800, 1600  # the sizes searched, each as the side of a square of the same area


class PrintReader(Reader[Puzzle_co]):
    """It looks for small print only when no other reader has found much, as that takes four times as long."""

    @abstractmethod
    def find_among(self, scan: Scan, marks: PrintMarks) -> Evidence[Puzzle_co] | None: ...

    def is_ruled_out(self, scan: Scan) -> bool:
        first = scan.grids.first_sight
        return first is not None and first.lettering.grid.is_solid

    def at_best(self, scan: Scan) -> Strength:
        if self.is_ruled_out(scan):
            return Strength.NONE
        evidence = scan.once(self._at_a_glance)
        return evidence.strength if evidence else Strength.WEAK

    def find(self, scan: Scan) -> Evidence[Puzzle_co] | None:
        evidence = scan.once(self._at_a_glance)
        return self.find_among(scan, scan.once(_fine_marks)) if evidence is None and scan.careful else evidence

    def _at_a_glance(self, scan: Scan) -> Evidence[Puzzle_co] | None:
        return self.find_among(scan, scan.once(_coarse_marks))


def _coarse_marks(scan: Scan) -> PrintMarks:
    return letter_marks(scan.grey, _COARSE)


def _fine_marks(scan: Scan) -> PrintMarks:
    return letter_marks(scan.grey, _FINE)

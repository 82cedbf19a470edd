"""A word search: its grid, the list printed near it, and each checked against the other."""

from dataclasses import replace
from functools import partial

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Reading
from strands_gui.games.word_search.puzzle import MAX_SIDE, SearchPuzzle
from strands_gui.games.word_search.rays import Rays
from strands_gui.vision import glyphs
from strands_gui.vision.grids.lettering import Lettering, read_lettering
from strands_gui.vision.grids.looks import is_like_a_tray
from strands_gui.vision.grids.other_games import is_of_another_game
from strands_gui.vision.grids.seen_board import NO_GRID, SeenBoard, check_frame
from strands_gui.vision.grids.spelling import spell
from strands_gui.vision.lattice_finder import find_lattices
from strands_gui.vision.print_marks import PrintMarks
from strands_gui.vision.readers.base import Evidence, Strength
from strands_gui.vision.readers.by_print import PrintReader
from strands_gui.vision.readers.word_search.growing import largest_mesh, mesh_in
from strands_gui.vision.readers.word_search.mesh import Mesh
from strands_gui.vision.readers.word_search.phrases import phrases_round
from strands_gui.vision.readers.word_search.proofreading import proofread
from strands_gui.vision.readers.word_search.telling import has_even_filler, holds_its_list, holds_planted_words
from strands_gui.vision.readers.word_search.word_list import listed_words
from strands_gui.vision.scan import Scan

_MOST_MARKS = 1200
_LARGE = 81  # letters: only a rare tray of tiles has as many
_MIDDLING = 64  # with fewer, only a list can tell the game
_SMALL = 36  # and with fewer than these, no list is looked for unless the game is named
_LARGEST_TRAY = 12  # a side
_PRIORS = dict.fromkeys(glyphs.LETTERS, 1.0)  # filler is drawn evenly, in any language
_BLANK_PRIOR = 0.3
_SHAPED_BELOW = 0.9  # the share of cells with a letter, under which the others are holes
_NO_LIST = "No word list was read. Type or paste it for a sure answer."


class WordSearchReader(PrintReader[SearchPuzzle]):
    game = "word-search"
    missing = NO_GRID
    takes_frame = True

    def is_ruled_out(self, scan: Scan) -> bool:
        first = scan.grids.first_sight
        if first is None or not first.lettering.grid.is_solid:
            return False
        return (
            first.lettering.is_scattered or first.lettering.grid.evidence.size < _SMALL or first.lettering.grid.is_tall
        )

    def at_best(self, scan: Scan) -> Strength:
        if scan.frame is None:
            return super().at_best(scan)
        return Strength.STRONG if scan.frame.rows * scan.frame.columns >= _LARGE else Strength.NONE

    def find(self, scan: Scan) -> Evidence[SearchPuzzle] | None:
        if scan.frame is None:
            return super().find(scan)
        check_frame(scan.frame, MAX_SIDE)
        return self._evidence(scan, mesh_in(scan.grey, scan.frame))

    def find_among(self, scan: Scan, marks: PrintMarks) -> Evidence[SearchPuzzle] | None:
        marks = marks.only(slice(_MOST_MARKS))
        meshes = (largest_mesh(scan.grey, lattices) for lattices in find_lattices(marks.centres, marks.sizes))
        mesh = next(filter(None, meshes), None)
        return None if mesh is None else self._evidence(scan, mesh)

    def _evidence(self, scan: Scan, mesh: Mesh) -> Evidence[SearchPuzzle]:
        """A large grid tells the game by itself, unless it is set out as a tray. Any other has to show more."""
        letters = int((mesh.evidence > 0.5).sum())
        lettering = read_lettering(scan.colour, scan.grey, mesh.as_grid(), scan.careful)
        read, mirrored = partial(self._read, scan, mesh, lettering), lettering.style.mirrored
        if letters < _SMALL or is_of_another_game(SeenBoard(scan.colour, scan.grey, lettering, scan.careful)):
            return Evidence(Strength.NONE, read, mirrored)
        is_plain = letters >= _LARGE and not _is_a_tray(scan, mesh)
        if is_plain or mirrored or not scan.careful:
            return Evidence(Strength.STRONG if is_plain else Strength.NONE, read, mirrored)
        reading = read()
        signs = (holds_its_list, has_even_filler, holds_planted_words) if letters >= _MIDDLING else (holds_its_list,)
        is_told = any(sign(reading.puzzle) for sign in signs)
        return Evidence(Strength.STRONG if is_told else Strength.NONE, lambda: reading, mirrored=False)

    def _read(self, scan: Scan, mesh: Mesh, lettering: Lettering) -> Reading[SearchPuzzle]:
        if max(mesh.shape) > MAX_SIDE:
            raise InputError(f"This grid has more than {MAX_SIDE} letters a side. Crop the picture to a part of it.")
        is_shaped = (mesh.evidence > 0.5).mean() < _SHAPED_BELOW
        spelling = spell(
            scan.grey, lettering, _PRIORS | ({glyphs.NOTHING: _BLANK_PRIOR} if is_shaped else {}), careful=False
        )
        if not scan.careful:
            return spelling.reading(self.game, SearchPuzzle(spelling.rows))
        phrases, notes = phrases_round(scan.grey, mesh)
        targets = tuple(listed_words(phrases, Rays(spelling.rows)))
        reading = spelling.reading(self.game, SearchPuzzle(spelling.rows, targets))
        return proofread(replace(reading, notes=notes or (_NO_LIST,) * (not targets)))


def _is_a_tray(scan: Scan, mesh: Mesh) -> bool:
    first = scan.grids.first_sight
    is_same = first is not None and first.lettering.grid.shape == mesh.shape and max(mesh.shape) <= _LARGEST_TRAY
    return first is not None and is_same and is_like_a_tray(first)

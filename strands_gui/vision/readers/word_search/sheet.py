"""A sheet: its grid, the list printed near it, and each checked against the other."""

from dataclasses import replace
from functools import partial

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Frame, Reading
from strands_gui.games.word_search.game import WordSearch
from strands_gui.games.word_search.puzzle import MAX_SIDE, SearchPuzzle
from strands_gui.games.word_search.rays import Rays
from strands_gui.vision import glyphs
from strands_gui.vision.grids.lettering import Lettering, read_lettering
from strands_gui.vision.grids.looks import is_like_a_tray
from strands_gui.vision.grids.other_games import is_of_another_game
from strands_gui.vision.grids.seen_board import SeenBoard, check_frame
from strands_gui.vision.grids.spelling import spell
from strands_gui.vision.lattice_finder import find_lattices
from strands_gui.vision.print_marks import PrintMarks
from strands_gui.vision.readers.base import Evidence, Strength
from strands_gui.vision.readers.word_search.growing import largest_mesh, mesh_in
from strands_gui.vision.readers.word_search.lost_lines import lost_edges
from strands_gui.vision.readers.word_search.mesh import Mesh
from strands_gui.vision.readers.word_search.phrases import phrases_round
from strands_gui.vision.readers.word_search.proofreading import proofread
from strands_gui.vision.readers.word_search.sizes import LARGE, MIDDLING, SMALL
from strands_gui.vision.readers.word_search.telling import has_even_filler, holds_its_list, holds_planted_words
from strands_gui.vision.readers.word_search.word_list import listed_words
from strands_gui.vision.scan import Scan

_MOST_MARKS = 1200
_LEAST_SEED_SCORE = 5.5  # a grid grows only from a letter with six others in place round it
_LARGEST_TRAY = 12  # a side
_PRIORS = dict.fromkeys(glyphs.LETTERS, 1.0)  # filler is drawn evenly, in any language
_BLANK_PRIOR = 0.3
_SHAPED_BELOW = 0.9  # the share of cells with a letter, under which the others are holes
_BY_SIZE = "This was taken for a word search only because it has so many letters."
_NO_LIST = "No word list was read. Type or paste it for a sure answer."


def evidence_in(scan: Scan, frame: Frame) -> Evidence[SearchPuzzle]:
    check_frame(frame, 2, MAX_SIDE)  # a single line gives no plane for the page
    return _evidence(scan, mesh_in(scan.grey, frame))


def evidence_among(scan: Scan, marks: PrintMarks) -> Evidence[SearchPuzzle] | None:
    marks = marks.only(slice(_MOST_MARKS))
    rounds = find_lattices(marks.centres, marks.sizes, _LEAST_SEED_SCORE)
    meshes = (largest_mesh(scan.grey, lattices) for lattices in rounds)
    mesh = next(filter(None, meshes), None)
    return None if mesh is None else _evidence(scan, mesh)


def _evidence(scan: Scan, mesh: Mesh) -> Evidence[SearchPuzzle]:
    """A list or planted words tell the game. A large grid that is no tray is taken for it without them, as a guess."""
    letters = int((mesh.evidence > 0.5).sum())
    lettering = read_lettering(scan.colour, scan.grey, mesh.as_grid(), scan.careful)
    read, mirrored = partial(_read, scan, mesh, lettering), lettering.style.mirrored
    if letters < SMALL or is_of_another_game(SeenBoard(scan.colour, scan.grey, lettering, scan.careful)):
        return Evidence(Strength.NONE, read, mirrored)
    by_size = Strength.STRONG if letters >= LARGE and not _is_a_tray(scan, mesh) else Strength.NONE
    if mirrored or not scan.careful:
        return Evidence(by_size, read, mirrored)
    reading = read()
    signs = (holds_its_list, holds_planted_words, has_even_filler) if letters >= MIDDLING else (holds_its_list,)
    if sign := next((sign for sign in signs if sign(reading.puzzle)), None):
        plain = sign is not has_even_filler  # codes are drawn evenly too
        return Evidence(Strength.STRONG, lambda: replace(reading, plainly_a_game=plain), mirrored=False)
    return Evidence(by_size, lambda: reading, mirrored=False, guess=_BY_SIZE)


def _read(scan: Scan, mesh: Mesh, lettering: Lettering) -> Reading[SearchPuzzle]:
    if max(mesh.shape) > MAX_SIDE:
        raise InputError(f"This grid has more than {MAX_SIDE} letters a side. Crop the picture to a part of it.")
    is_shaped = (mesh.evidence > 0.5).mean() < _SHAPED_BELOW
    priors = _PRIORS | {glyphs.NOTHING: _BLANK_PRIOR} if is_shaped else _PRIORS
    spelling = spell(scan.grey, lettering, priors, careful=False)
    reading = spelling.reading(WordSearch.name, SearchPuzzle(spelling.rows))
    if scan.careful:
        reading = proofread(_with_list(reading, scan, mesh))
    return replace(reading, cut_off=lost_edges(scan.colour, mesh, reading.puzzle))


def _with_list(reading: Reading[SearchPuzzle], scan: Scan, mesh: Mesh) -> Reading[SearchPuzzle]:
    phrases, notes = phrases_round(scan.grey, mesh)
    targets = tuple(listed_words(phrases, Rays(reading.puzzle.rows)))
    if not (targets or notes):
        notes = (_NO_LIST,)
    return replace(reading, puzzle=replace(reading.puzzle, targets=targets), notes=notes)


def _is_a_tray(scan: Scan, mesh: Mesh) -> bool:
    first = scan.grids.first_sight
    is_same = first is not None and first.lettering.grid.shape == mesh.shape and max(mesh.shape) <= _LARGEST_TRAY
    return first is not None and is_same and is_like_a_tray(first)

"""A sheet: its grid, the list printed near it, and each checked against the other."""

from dataclasses import replace
from itertools import chain

from strands_gui.core.errors import InputError
from strands_gui.core.picture import Phrase, Reading
from strands_gui.games.word_search.game import WordSearch
from strands_gui.games.word_search.puzzle import MAX_SIDE, SearchPuzzle
from strands_gui.games.word_search.rays import Rays
from strands_gui.vision import glyphs
from strands_gui.vision.grids.lettering import read_lettering
from strands_gui.vision.grids.other_games import is_of_another_game
from strands_gui.vision.grids.seen_board import SeenBoard, check_frame
from strands_gui.vision.grids.spelling import reading_of, rows_of, spell
from strands_gui.vision.lattice_finder import WHOLE_SEED_SCORE, find_lattices
from strands_gui.vision.phrases import phrases_round
from strands_gui.vision.readers.base import LARGE, MIDDLING, SMALL, Evidence, Strength
from strands_gui.vision.readers.word_search import telling
from strands_gui.vision.readers.word_search.growing import largest_mesh, mesh_in
from strands_gui.vision.readers.word_search.lost_lines import lost_edges
from strands_gui.vision.readers.word_search.mesh import Mesh
from strands_gui.vision.readers.word_search.proofreading import proofread
from strands_gui.vision.readers.word_search.word_list import listed_words
from strands_gui.vision.scan import Scan

_LARGEST_TRAY = 12  # a side
_PRIORS = dict.fromkeys(glyphs.LETTERS, 1.0)  # filler is drawn evenly, in any language
_BLANK_PRIOR = 0.3
_SHAPED_BELOW = 0.9  # the share of cells with a letter, under which the others are holes
_BY_SIZE = "This was taken for a word search only because it has so many letters."
_NO_LIST = "No word list was read. Type or paste it for a sure answer."


def find_sheet(scan: Scan) -> Evidence[SearchPuzzle] | None:
    if scan.frame:
        check_frame(scan.frame, 2, MAX_SIDE)  # a single line gives no plane for the page
        return _evidence(scan, mesh_in(scan.grey, scan.frame))
    rounds = find_lattices(scan.marks.points, scan.marks.heights, WHOLE_SEED_SCORE)
    mesh = largest_mesh(scan.grey, chain(*rounds))  # one seed alone may take every other line
    return None if mesh is None else _evidence(scan, mesh)


def _evidence(scan: Scan, mesh: Mesh) -> Evidence[SearchPuzzle]:
    """A list, a title or planted words tell the game. A large grid that is no tray is taken for it without them."""
    letters = int((mesh.evidence > 0.5).sum())
    lettering = read_lettering(scan.colour, scan.grey, mesh.as_grid(), scan.careful)
    board, mirrored = SeenBoard(scan.colour, scan.grey, lettering, scan.careful), lettering.style.mirrored
    is_a_tray = scan.board and scan.board.grid.shape == mesh.shape and scan.board.is_like_a_tray
    is_possible = letters >= SMALL and not is_of_another_game(board)
    is_large = letters >= LARGE and not (is_a_tray and max(mesh.shape) <= _LARGEST_TRAY)
    by_size = Strength.STRONG if is_possible and is_large else Strength.NONE
    if mirrored or not (scan.careful and is_possible):
        return Evidence(by_size, lambda: _read(scan, mesh, board)[0], mirrored)
    reading, text = _read(scan, mesh, board)
    puzzle, title = reading.puzzle, telling.game_named_in(text)
    is_told = title == WordSearch.name if title else letters >= MIDDLING and telling.holds_planted_words(puzzle)
    if is_told or telling.holds_its_list(puzzle):
        return Evidence(Strength.STRONG, lambda: replace(reading, plainly_a_game=True), mirrored=False)
    if title:
        return Evidence(Strength.WEAK if is_large else Strength.NONE, lambda: reading, mirrored=False, rival=title)
    if letters >= MIDDLING and telling.has_even_filler(puzzle):  # not plainly a game, as codes are drawn evenly too
        return Evidence(Strength.STRONG, lambda: reading, mirrored=False)
    return Evidence(by_size, lambda: reading, False, guess=_BY_SIZE, rival="boggle" if is_a_tray else "strands")


def _read(scan: Scan, mesh: Mesh, board: SeenBoard) -> tuple[Reading[SearchPuzzle], str]:
    """The reading, and all the text round the grid."""
    if max(mesh.shape) > MAX_SIDE:
        raise InputError(f"This grid has more than {MAX_SIDE} letters a side. Crop the picture to a part of it.")
    is_shaped = (mesh.evidence > 0.5).mean() < _SHAPED_BELOW
    priors = _PRIORS | {glyphs.NOTHING: _BLANK_PRIOR} if is_shaped else _PRIORS
    guesses, phrases = spell(replace(board, careful=False), priors), list[Phrase]()
    reading = reading_of(WordSearch.name, SearchPuzzle(rows_of(guesses)), mesh.spots(), guesses)
    if scan.careful:
        phrases, notes = phrases_round(scan.grey, mesh.page, mesh.points, mesh.glyph_height)
        targets = listed_words(phrases, Rays(reading.puzzle.rows))
        puzzle = replace(reading.puzzle, targets=tuple(targets))
        reading = replace(reading, puzzle=puzzle, notes=notes if targets or notes else (_NO_LIST,))
        reading = proofread(reading, [target for target, is_cut_short in targets.items() if is_cut_short])
    cut_off = lost_edges(scan.colour, mesh, reading.puzzle)
    return replace(reading, cut_off=cut_off), " ".join(phrase.text for phrase in phrases)

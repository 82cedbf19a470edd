"""The short lines of print round a grid, among which its word list is."""

from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np

from strands_gui.vision import ink, ocr
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.print_marks import PrintMarks, find_marks
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.readers.word_search.mesh import Mesh

_GRID_LETTER = 26  # pixels high on the flattened page
_MOST_PIXELS = 5_000_000
_REACH = 1.6  # how far from the grid a list may lie, in lengths of the grid's longer side
_HEIGHTS = (0.22, 2.2)  # of a listed letter, against one of the grid
_FAINTEST_SHARE = 0.25  # of the grid's ink: the grain of a table is fainter
_WORD_GAP = 1.25  # in heights of a letter: a wider gap parts two phrases
_MOST_PHRASES, _MOST_PRINT = 200, 800  # the second in heights of a line, which are about as many as letters
_LONGEST_LINE = 80  # the same: a longer one is a page's running text
_EDGE_GAP = 1.0  # in heights of a phrase: nearer the picture's edge than this, it may go on beyond


@dataclass(frozen=True)
class Phrase:
    text: str
    left: float
    top: float
    width: float
    height: float
    cut_short: bool = False  # it runs into the picture's right edge
    at_edge: bool = False  # the top or bottom edge may have cut through it


def phrases_round(grey: Pyramid, mesh: Mesh) -> tuple[list[Phrase], tuple[str, ...]]:
    """What Tesseract reads in each line, and notes for the player if it could not."""
    page, pixels, letter_height = _flat_page(grey, mesh)
    marks = find_marks(pixels, surround=3 * _GRID_LETTER)
    outline = cv2.convexHull(page.places(mesh.points).astype(np.float32))
    apart = -np.array([cv2.pointPolygonTest(outline, centre, True) for centre in marks.centres.tolist()])
    heights = marks.boxes[:, 3] / letter_height
    grid_ink = np.median(np.abs(marks.boldness[(apart < 0) & (heights > 0.5)]).tolist() or 0)
    marks = marks.only(is_print := np.abs(marks.boldness) > _FAINTEST_SHARE * grid_ink)
    apart, heights = apart[is_print], heights[is_print]
    marks = marks.only((apart > 0.7 * letter_height) & (heights > _HEIGHTS[0]) & (heights < _HEIGHTS[1]))
    lines = [line for shade in (1, -1) for line in _lines(marks.only(marks.boldness * shade > 0), pixels.shape)]
    lines = _nearest(_without_overlaps(lines), outline)
    transcript = ocr.read_lines([_strip(grey, page, line) for line in lines])
    phrases = [_phrase(grey, page, line, text) for line, text in zip(lines, transcript.lines, strict=True) if text]
    return phrases, transcript.notes


def _flat_page(grey: Pyramid, mesh: Mesh) -> tuple[Lattice, np.ndarray, float]:
    """The picture round the grid seen square on: where its pixels lie, their levels, and a grid letter's height."""
    places = mesh.page.places(mesh.points)
    reach = _REACH * np.ptp(places, axis=0).max()
    shown = mesh.page.places_within(grey.width, grey.height, (*places.min(axis=0) - reach, *places.max(axis=0) + reach))
    shown = shown if len(shown) else places  # a frame may lie off the picture
    low, high = shown.min(axis=0) - 0.25, shown.max(axis=0) + 0.25
    pitch = min(_GRID_LETTER / mesh.glyph_height, np.sqrt(_MOST_PIXELS / np.prod(high - low)))
    page = mesh.page.holding(Lattice.upright(low[0] + 0.5 / pitch, low[1] + 0.5 / pitch, 1 / pitch))
    return page, grey.flattened(mesh.page, (*low, *high), pitch), pitch * mesh.glyph_height


def _lines(marks: PrintMarks, shape: tuple[int, ...]) -> list[PrintMarks]:
    """Marks side by side, found by smearing the middle of each into its neighbours."""
    smears = np.zeros(shape, np.uint8)
    for (left, _, width, height), (_, middle) in zip(marks.boxes.tolist(), marks.centres.tolist(), strict=True):
        gap, rise = height * _WORD_GAP / 2, height / 5
        smears[
            round(middle - rise) : round(middle + rise) + 1, max(round(left - gap), 0) : round(left + width + gap)
        ] = 1
    x, y = np.rint(marks.centres).astype(int).T
    labels = cv2.connectedComponents(smears, connectivity=4)[1][y, x]
    lines = (marks.only(labels == label) for label in np.unique(labels))
    return [line for line in lines if _is_line(line)]


def _is_line(line: PrintMarks) -> bool:
    _, _, width, height = _bounds(line)
    return bool(
        width > 1.1 * height
        and height < 2.2 * np.median(line.boxes[:, 3])
        and (len(line.boxes) > 1 or width < 9 * height)
    )


def _without_overlaps(lines: list[PrintMarks]) -> list[PrintMarks]:
    """The holes in bold letters make a line of their own, within the real one."""
    bounds = np.array([_bounds(line) for line in lines]).reshape(-1, 4)
    low, high = bounds[:, :2], bounds[:, :2] + bounds[:, 2:]
    within = ((low[:, None] >= low) & (high[:, None] <= high)).all(axis=2)
    counts = np.array([len(line.boxes) for line in lines])
    np.fill_diagonal(within, False)
    return list(compress(lines, ~(within & (counts > 1)).any(axis=1)))


def _nearest(lines: list[PrintMarks], outline: np.ndarray) -> list[PrintMarks]:
    """As many as Tesseract reads in a moment. Short lines near the grid come first."""
    lengths = np.array([width / height for _, _, width, height in map(_bounds, lines)])
    gaps = np.array([-cv2.pointPolygonTest(outline, line.centres.mean(axis=0).tolist(), True) for line in lines])
    order = [index for index in np.argsort(gaps * (1 + lengths / 10)) if lengths[index] < _LONGEST_LINE]
    affordable = int(np.cumsum(lengths[order]).searchsorted(_MOST_PRINT))
    return [lines[index] for index in order[: min(affordable, _MOST_PHRASES)]]


def _bounds(line: PrintMarks) -> tuple[float, float, float, float]:
    low, high = line.boxes[:, :2].min(axis=0), (line.boxes[:, :2] + line.boxes[:, 2:]).max(axis=0)
    return *low.tolist(), *(high - low).tolist()


def _strip(grey: Pyramid, page: Lattice, line: PrintMarks) -> np.ndarray:
    """The line as Tesseract likes it: black on white, at a fixed height."""
    left, top, width, height = _bounds(line)
    letter = float(line.boxes[:, 3].max())
    margin = letter / 8 + 0.5
    box = left - margin - 0.5, top - margin - 0.5, left + width + margin - 0.5, top + height + margin - 0.5
    patch = grey.flattened(page, box, ink.CAP / letter).astype(np.float32) * np.sign(line.boldness[0])
    print_level, ground = np.percentile(patch, (2, 80))
    return (255 * ((patch - print_level) / max(ground - print_level, 1) * 1.1).clip(0, 1)).astype(np.uint8)


def _phrase(grey: Pyramid, page: Lattice, line: PrintMarks, text: str) -> Phrase:
    left, top, width, height = _bounds(line)
    gap, middle = _EDGE_GAP * height, left + width / 2
    beyond = page.pixels([(left + width + gap, top + height / 2), (middle, top - 2), (middle, top + height + 2)])
    past_right, *past_ends = (not (0 <= x <= grey.width - 1 and 0 <= y <= grey.height - 1) for x, y in beyond.tolist())
    return Phrase(text, left, top, width, height, past_right, any(past_ends))

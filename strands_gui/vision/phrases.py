"""The short lines of print round a board: its word list, the words played, or its totals."""

from dataclasses import dataclass
from itertools import compress

import cv2
import numpy as np

from strands_gui.core.picture import Phrase
from strands_gui.vision import ink
from strands_gui.vision.lattice import Lattice
from strands_gui.vision.pyramid import Pyramid
from strands_gui.vision.strips import read_strips

_GRID_LETTER = 26  # pixels high on the flattened page
_SURROUND = 3 * _GRID_LETTER  # pixels a side, whose median is the ground
_MOST_PIXELS = 5_000_000
_REACH = 1.6  # how far from the grid a list may lie, in lengths of the grid's longer side
_HEIGHTS = (0.22, 2.2)  # of a listed letter, against one of the grid
_FAINTEST_SHARE = 0.25  # of the grid's ink: the grain of a table is fainter
_WORD_GAP = 1.25  # in heights of a letter: a wider gap parts two phrases
_SLENDEREST = 6  # the height over the width of a mark that is taller than the grid's letters: more is a rule
_PALEST_INK = 200
_MOST_PHRASES, _MOST_PRINT = 200, 800  # the second in heights of a line, which are about as many as letters
_LONGEST_LINE = 80  # the same: a longer one is a page's running text
_HEADROOM = 0.6  # over a line, in heights of its tallest letter, for accents
_EDGE_GAP = 1.0  # in heights of a phrase: nearer the picture's edge than this, it may go on beyond
_SHRINK = 4  # the ground is found on a picture so many times smaller
_FAINTEST = 14  # grey levels
_DEEPEST_SHADE = 90  # dark print is measured against its paper, down to paper of this level
_EDGE_SHARE = 0.45  # of the boldest ink close by, where a stroke ends
_GHOST_SHARE = 0.2  # of the boldest ink of the other shade: anything fainter is its halo


@dataclass(frozen=True, eq=False)
class PrintMarks:
    boxes: np.ndarray  # N × (left, top, width, height)
    boldness: np.ndarray  # N: the mean difference from the ground, below 0 for light print

    @property
    def centres(self) -> np.ndarray:
        return self.boxes[:, :2] + (self.boxes[:, 2:] - 1) / 2

    def only(self, chosen: np.ndarray | slice) -> "PrintMarks":
        return PrintMarks(self.boxes[chosen], self.boldness[chosen])


def phrases_round(
    grey: Pyramid, board: Lattice, points: np.ndarray, glyph_height: float, reach: float = _REACH
) -> tuple[list[Phrase], tuple[str, ...]]:
    """What Tesseract reads in each line round the letters at `points`, and notes for the player if it could not."""
    page, pixels, letter_height = _flat_page(grey, board, points, glyph_height, reach)
    marks = _print_on(pixels)
    outline = cv2.convexHull(page.places(points).astype(np.float32))
    apart = -np.array([cv2.pointPolygonTest(outline, centre, True) for centre in marks.centres.tolist()])
    heights = marks.boxes[:, 3] / letter_height
    grid_ink = np.median(np.abs(marks.boldness[(apart < 0) & (heights > 0.5)]).tolist() or 0)
    is_a_rule = (marks.boxes[:, 3] > _SLENDEREST * marks.boxes[:, 2]) & (heights > 1.4)
    is_print = (np.abs(marks.boldness) > _FAINTEST_SHARE * grid_ink) & ~is_a_rule
    marks = marks.only(is_print & (apart > 0.7 * letter_height) & (heights > _HEIGHTS[0]) & (heights < _HEIGHTS[1]))
    lines = [line for shade in (1, -1) for line in _lines(marks.only(marks.boldness * shade > 0), pixels.shape)]
    lines = _nearest(_without_overlaps(lines), outline)
    transcript = read_strips([_strip(grey, page, line) for line in lines])
    read = zip(lines, transcript.lines, strict=True)
    return [_phrase(grey, page, line, text, outline, letter_height) for line, text in read if text], transcript.notes


def _flat_page(
    grey: Pyramid, board: Lattice, points: np.ndarray, height: float, reach: float
) -> tuple[Lattice, np.ndarray, float]:
    """The picture round the grid seen square on: where its pixels lie, their levels, and a grid letter's height."""
    places = board.places(points)
    reach *= np.ptp(places, axis=0).max()
    shown = board.places_within(grey.width, grey.height, (*places.min(axis=0) - reach, *places.max(axis=0) + reach))
    shown = shown if len(shown) else places  # a frame may lie off the picture
    low, high = shown.min(axis=0) - 0.25, shown.max(axis=0) + 0.25
    pitch = min(_GRID_LETTER / height, np.sqrt(_MOST_PIXELS / np.prod(high - low)))
    page = board.holding(Lattice.upright(low[0] + 0.5 / pitch, low[1] + 0.5 / pitch, 1 / pitch))
    paper = int(np.median(grey.windows(board, places[:: len(places) // 9 + 1], 1)))
    return page, grey.flattened(board, (*low, *high), pitch, beyond=paper), pitch * height


def _print_on(grey: np.ndarray) -> PrintMarks:
    """Letters of any shade on any plain ground, or runs of letters that touch."""
    small = cv2.medianBlur(np.ascontiguousarray(grey[::_SHRINK, ::_SHRINK]), _SURROUND // _SHRINK | 1)
    ground = cv2.resize(small, grey.shape[::-1], interpolation=cv2.INTER_LINEAR)
    dark = cv2.divide(cv2.subtract(ground, grey), cv2.max(ground, np.full_like(ground, _DEEPEST_SHADE)), scale=255)
    light = cv2.subtract(grey, ground)
    near = np.ones((_SURROUND // 4 | 1,) * 2, np.uint8)
    darkest, lightest = cv2.dilate(dark, near), cv2.dilate(light, near)
    dark_boxes, darkness = _patches(dark, darkest, lightest)
    light_boxes, lightness = _patches(light, lightest, darkest)
    return PrintMarks(np.concatenate([dark_boxes, light_boxes]), np.concatenate([darkness, -lightness]))


def _patches(ink: np.ndarray, boldest: np.ndarray, other_shade: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    least = cv2.max(
        cv2.convertScaleAbs(boldest, alpha=_EDGE_SHARE), cv2.convertScaleAbs(other_shade, alpha=_GHOST_SHARE)
    )
    mask = (ink > least) & (ink > _FAINTEST)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    totals = np.bincount(labels[mask], ink[mask], count)
    return stats[1:, :4].astype(np.float32), (totals[1:] / stats[1:, cv2.CC_STAT_AREA]).astype(np.float32)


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
        and (len(line.boxes) > 1 or width < 14 * height)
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
    margin, headroom = letter / 8 + 0.5, _HEADROOM * letter
    box = left - margin - 0.5, top - headroom - 0.5, left + width + margin - 0.5, top + height + margin - 0.5
    patch = grey.flattened(page, box, ink.CAP / letter).astype(np.float32) * np.sign(line.boldness[0])
    patch -= cv2.morphologyEx(patch, cv2.MORPH_CLOSE, np.ones((ink.CAP * 3 // 2,) * 2, np.uint8))  # evens out a shadow
    print_level, ground = np.percentile(patch, (2, 60))
    strip = (255 * ((patch - print_level) / max(ground - print_level, 1) * 1.1).clip(0, 1)).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((strip < _PALEST_INK).astype(np.uint8))
    is_above = (stats[:, cv2.CC_STAT_TOP] == 0) & (stats[:, cv2.CC_STAT_HEIGHT] < _HEADROOM * ink.CAP)
    return np.where(is_above[labels], 255, strip).astype(np.uint8)  # without the feet of the line above


def _phrase(grey: Pyramid, page: Lattice, line: PrintMarks, text: str, outline: np.ndarray, unit: float) -> Phrase:
    left, top, width, height = _bounds(line)
    gap, middle = _EDGE_GAP * height, left + width / 2
    beyond = page.pixels([(left + width + gap, top + height / 2), (middle, top - 2), (middle, top + height + 2)])
    past_right, *past_ends = (not (0 <= x <= grey.width - 1 and 0 <= y <= grey.height - 1) for x, y in beyond.tolist())
    left, top = (np.array([left, top]) - (outline.min(axis=(0, 1)) + outline.max(axis=(0, 1))) / 2).tolist()
    return Phrase(text, left / unit, top / unit, width / unit, height / unit, past_right, any(past_ends))

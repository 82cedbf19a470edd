"""Find Alphabear's tiles: bright faces of a strong colour, each on a dark base, with light print."""

from dataclasses import dataclass

import numpy as np

from strands_gui.core.spot import Point, Spot
from strands_gui.vision.arrays import Floats, Pixels
from strands_gui.vision.letters import Letters
from strands_gui.vision.tiles.flat_view import FlatView
from strands_gui.vision.tiles.tiling import centres_near, fit_tiling, flat_boxes

FACE = 150  # a face is drawn one pitch wide, with this many pixels to the pitch
_SEARCH_AREA = 900_000
_STEPS = (14, 24, 40)
_PITCHES = (1.1, 1.24)
_SHAPE = (0.74, 0.93)  # a face's height over its width
_FACE_TOP = 0.14  # in pitches from the top of its picture
_REACH = 8  # the widest board has nine columns
LETTER_HEIGHT, LETTER_PLACE = 0.33, (-0.005, 0.026)  # in pitches; its middle, from the face's
_SAME_SIZE = 0.3  # in log size
_FAINTEST_PRINT = 40  # levels
_GLANCE = 30  # pixels to the pitch in the first look at a cell


@dataclass(frozen=True)
class Face:
    spot: Spot
    pixels: Pixels  # FACE × FACE, about the middle of the face
    colour: Floats


def find_faces(screen: FlatView, letters: Letters | None = None) -> list[Face]:
    """The tiles. Whole faces fix the tiling, which then gives those that a hat or an ear overlaps.

    A photo is never quite straight, so there a face is also sought under each of its `letters`, and may come twice.
    """
    view = screen.overview(_SEARCH_AREA)
    centres, pitch = _tiling(view)
    if letters is not None and len(letters.points):
        centres, pitch = _under_letters(view, letters, centres, pitch)
    faces = []
    for x, y in centres:
        if (colour := _face_colour(view, x, y, pitch)) is not None:
            y += pitch * _drop(view.patch(x, y, pitch, FACE), colour)
            faces.append(Face(view.spot(x, y, pitch), view.patch(x, y, pitch, FACE), colour))
    return faces


def may_be_a_face(middle: Pixels) -> bool:
    colour, lightness = np.median(middle, axis=(0, 1)), middle.min(axis=2)
    return _is_strong(colour) and bool(np.percentile(lightness, 92) > colour.min() + _FAINTEST_PRINT)


def _is_strong(colour: Floats) -> bool:
    return bool(np.ptp(colour) > 0.3 * colour.max() and colour.max() > 80)


def _tiling(view: FlatView) -> tuple[list[Point], float]:
    boxes = flat_boxes(view.pixels, _STEPS, (16, max(view.pixels.shape)))
    shaped = boxes[(boxes[:, 3] > _SHAPE[0] * boxes[:, 2]) & (boxes[:, 3] < _SHAPE[1] * boxes[:, 2])]
    whole = shaped[[_face_colour(view, x, y, width * np.mean(_PITCHES)) is not None for x, y, width, _ in shaped]]
    if not len(whole):
        return [], 0
    tiling = fit_tiling(whole, _PITCHES)
    return list(centres_near(tiling, _REACH, view).values()), tiling.spot((0, 0)).size


def _under_letters(view: FlatView, letters: Letters, centres: list[Point], pitch: float) -> tuple[list[Point], float]:
    """The tiling's centres, and those of the faces that the letters would stand on."""
    tops, feet = (view.lattice.places(letters.points + np.outer(letters.heights, (0, step))) for step in (-0.5, 0.5))
    pitches = np.hypot(*(feet - tops).T) / LETTER_HEIGHT
    middles = (tops + feet) / 2 - pitches[:, None] * LETTER_PLACE
    on_faces = np.array(
        [_face_colour(view, x, y, own) is not None for (x, y), own in zip(middles, pitches, strict=True)]
    )
    if not (pitch or on_faces.any()):
        return [], 0
    pitch = pitch or float(np.median(pitches[on_faces]))
    return centres + [(x, y) for x, y in middles[np.abs(np.log(pitches / pitch)) < _SAME_SIZE].tolist()], pitch


def _drop(cell: Pixels, colour: Floats) -> float:
    """How many pitches too low the face's top edge is. The base blurs the bottom one, and tiles hop."""
    upper = cell[: FACE // 3, FACE // 4 : -FACE // 4]
    unlike = np.abs(np.median(upper, axis=1) - colour).mean(axis=1)
    above = np.flatnonzero(unlike > max(unlike.max() / 2, 20))
    return (above[-1] + 1) / FACE - _FACE_TOP if len(above) else 0.0


def _face_colour(view: FlatView, x: float, y: float, pitch: float) -> Floats | None:
    """The colour of the tile whose face is centred here, if there is one."""
    cell = view.patch(x, y, pitch, _GLANCE).astype(np.float32)
    plain = np.concatenate([cell[6:11, 5:25].reshape(-1, 3), cell[11:23, 4:8].reshape(-1, 3)])
    colour = np.median(plain, axis=0)
    if not _is_strong(colour) or np.median(np.abs(plain - colour).max(axis=1)) > 25:
        return None
    on_a_base = np.percentile(cell[27:29, 5:25].max(axis=2), 40) < 0.8 * colour.max()
    printed = np.percentile(cell[11:21, 11:19].min(axis=2), 90) > colour.min() + _FAINTEST_PRINT
    return colour if on_a_base and printed else None

"""Find Alphabear's tiles: bright faces of a strong colour, each on a dark base, with light print."""

from dataclasses import dataclass

import numpy as np

from strands_gui.core.spot import Spot
from strands_gui.vision.arrays import Floats, Pixels
from strands_gui.vision.tiles.boxes import flat_boxes
from strands_gui.vision.tiles.flat_view import FlatView
from strands_gui.vision.tiles.tiling import centres_near, fit_tiling

FACE = 150  # a face is drawn one pitch wide, with this many pixels to the pitch
_SEARCH_AREA = 900_000
_STEPS = (14, 24, 40)
_PITCHES = (1.1, 1.24)
_SHAPE = (0.74, 0.93)  # a face's height over its width
_FACE_TOP = 0.14  # in pitches from the top of its picture
_REACH = 8  # the widest board has nine columns
_GLANCE = 30  # pixels to the pitch in the first look at a cell


@dataclass(frozen=True)
class Face:
    spot: Spot
    pixels: Pixels  # FACE × FACE, about the middle of the face
    colour: Floats


def find_faces(screen: FlatView) -> list[Face]:
    """The tiles in reading order. Whole faces fix the tiling, which then gives those that a hat or an ear overlaps."""
    view = screen.overview(_SEARCH_AREA)
    boxes = flat_boxes(view.pixels, _STEPS, (16, max(view.pixels.shape)))
    shaped = boxes[(boxes[:, 3] > _SHAPE[0] * boxes[:, 2]) & (boxes[:, 3] < _SHAPE[1] * boxes[:, 2])]
    whole = shaped[[_face_colour(view, x, y, width * np.mean(_PITCHES)) is not None for x, y, width, _ in shaped]]
    if not len(whole):
        return []
    tiling = fit_tiling(whole, _PITCHES)
    faces, pitch = [], tiling.spot((0, 0)).size
    for x, y in centres_near(tiling, _REACH, view).values():
        if (colour := _face_colour(view, x, y, pitch)) is not None:
            y += pitch * _drop(view.patch(x, y, pitch, FACE), colour)
            faces.append(Face(view.spot(x, y, pitch), view.patch(x, y, pitch, FACE), colour))
    return faces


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
    strong = np.ptp(colour) > 0.3 * colour.max() and colour.max() > 80
    if not strong or np.median(np.abs(plain - colour).max(axis=1)) > 25:
        return None
    on_a_base = np.percentile(cell[27:29, 5:25].max(axis=2), 40) < 0.8 * colour.max()
    printed = np.percentile(cell[11:21, 11:19].min(axis=2), 90) > colour.min() + 40
    return colour if on_a_base and printed else None

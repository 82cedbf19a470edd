"""Find Alphabear's tiles: bright faces of a strong colour, each on a dark base, with light print."""

from dataclasses import dataclass, replace

import numpy as np

from strands_gui.core.spot import Spot
from strands_gui.vision.readers.tile_boxes import commonest_size, fit_tiling, flat_boxes
from strands_gui.vision.readers.tile_view import Floats, Pixels, View, overview, patch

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


def find_faces(pixels: Pixels) -> list[Face]:
    """The tiles in reading order. Whole faces fix the tiling, which then gives those that a hat or an ear overlaps."""
    view = overview(pixels, _SEARCH_AREA)
    boxes = flat_boxes(view.pixels, _STEPS, (16, max(view.pixels.shape)))
    shaped = boxes[(boxes[:, 3] > _SHAPE[0] * boxes[:, 2]) & (boxes[:, 3] < _SHAPE[1] * boxes[:, 2])]
    whole = shaped[[_face_colour(view, x, y, width * np.mean(_PITCHES)) is not None for x, y, width, _ in shaped]]
    if not len(whole):
        return []
    tiling = fit_tiling(commonest_size(whole), _PITCHES)
    faces = []
    for cell in tiling.cells_near(_REACH, *view.pixels.shape[:2]):
        x, y = tiling.centre(cell)
        if (colour := _face_colour(view, x, y, tiling.pitch)) is not None:
            spot = _levelled(pixels, view.spot(x, y, tiling.pitch), colour)
            faces.append(Face(spot, patch(pixels, *spot.centre, spot.size, FACE), colour))
    return faces


def _levelled(pixels: Pixels, spot: Spot, colour: Floats) -> Spot:
    """Move the spot up or down to suit the face's top edge: the base blurs the bottom one, and tiles hop."""
    upper = patch(pixels, *spot.centre, spot.size, FACE)[: FACE // 3, FACE // 4 : -FACE // 4]
    unlike = np.abs(np.median(upper, axis=1) - colour).mean(axis=1)
    above = np.flatnonzero(unlike > max(unlike.max() / 2, 20))
    return replace(spot, centre=spot.at(0, (above[-1] + 1) / FACE - _FACE_TOP)) if len(above) else spot


def _face_colour(view: View, x: float, y: float, pitch: float) -> Floats | None:
    """The colour of the tile whose face is centred here, if there is one."""
    cell = patch(view.pixels, x, y, pitch, _GLANCE).astype(np.float32)
    plain = np.concatenate([cell[6:11, 5:25].reshape(-1, 3), cell[11:23, 4:8].reshape(-1, 3)])
    colour = np.median(plain, axis=0)
    strong = np.ptp(colour) > 0.3 * colour.max() and colour.max() > 80
    if not strong or np.median(np.abs(plain - colour).max(axis=1)) > 25:
        return None
    on_a_base = np.percentile(cell[27:29, 5:25].max(axis=2), 40) < 0.8 * colour.max()
    printed = np.percentile(cell[11:21, 11:19].min(axis=2), 90) > colour.min() + 40
    return colour if on_a_base and printed else None

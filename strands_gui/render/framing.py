"""A scene cut down to its board, or brought to another size."""

import math
from collections.abc import Iterable
from dataclasses import replace
from statistics import mean

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QTransform

from strands_gui.core.spot import Spot
from strands_gui.render.painter import SMOOTH
from strands_gui.render.scene import LARGEST_BOARD, Scene
from strands_gui.storage.cropping import BOARD_MARGIN

_LEAST_PITCH = 100  # pixels a cell, so that the paths are crisp on a small picture
_SLANTED = 1.05  # the largest cell over the smallest
_OFF_LATTICE = 0.25  # cells; with a tile further out than this the board is no flat grid, and is only cropped


def board_alone(scene: Scene) -> Scene:
    """The picture without what surrounds the board. A grid that was photographed at a slant is set straight."""
    if scene.image is None:
        return scene
    straight = _straightening(scene)
    spots = [_moved(spot, straight) for spot in scene.spots.values()]
    box = _bounds(spots)
    scale = max(_LEAST_PITCH / max(mean(spot.size for spot in spots), 1), 1)
    scale = min(scale, LARGEST_BOARD / max(box.width(), box.height(), 1))
    move = straight * QTransform.fromTranslate(-box.x(), -box.y()) * QTransform.fromScale(scale, scale)
    image = QImage((box.size() * scale).toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    image.fill(QColor(scene.ground))
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.setTransform(move)
        painter.drawImage(0, 0, scene.image)
    return _transformed(scene, move, image.size(), image)


def trimmed(scene: Scene) -> Scene:
    """The board alone, and one that we draw without its margins too."""
    if scene.image is not None:
        return board_alone(scene)
    box = _bounds(scene.spots.values())
    return _transformed(scene, QTransform.fromTranslate(-box.x(), -box.y()), box.size().toSize(), None)


def fitted(scene: Scene, room: QSize) -> Scene:
    """As large as fits the room."""
    size = scene.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    image = scene.image and scene.image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    scale = size.width() / scene.size.width()
    return _transformed(scene, QTransform.fromScale(scale, scale), size, image)


def centred(scene: Scene, width: int) -> Scene:
    """A board that we draw, with room added at its sides."""
    move = QTransform.fromTranslate((width - scene.size.width()) / 2, 0)
    return _transformed(scene, move, QSize(width, scene.size.height()), None)


def _bounds(spots: Iterable[Spot]) -> QRectF:
    reach = (-BOARD_MARGIN, BOARD_MARGIN)
    return QPolygonF([QPointF(*spot.at(x, y)) for spot in spots for x in reach for y in reach]).boundingRect()


def _transformed(scene: Scene, move: QTransform, size: QSize, image: QImage | None) -> Scene:
    spots = {cell: _moved(spot, move) for cell, spot in scene.spots.items()}
    return replace(scene, size=size, spots=spots, image=image)


def _moved(spot: Spot, move: QTransform) -> Spot:
    def at(across: float, along: float) -> QPointF:
        return move.map(QPointF(*spot.at(across, along)))

    centre, right, down = at(0, 0), at(0.5, 0) - at(-0.5, 0), at(0, 0.5) - at(0, -0.5)
    return Spot((centre.x(), centre.y()), (right.x(), right.y()), (down.x(), down.y()))


def _straightening(scene: Scene) -> QTransform:
    """From the picture to upright rows and columns, or no change if the cells form no grid."""
    import cv2
    import numpy as np

    spots = list(scene.spots.values())
    across, along = mean(math.hypot(*spot.right) for spot in spots), mean(math.hypot(*spot.down) for spot in spots)
    if max(spot.size for spot in spots) > _SLANTED * min(spot.size for spot in spots):
        across = along = max(across, along)  # the slant has shortened one of them
    centres = np.array([spot.centre for spot in spots], float)
    places = np.array([(c * across, r * along) for r, c in scene.spots], float)
    if len(spots) < 4 or not np.ptp(places, axis=0).all() or (matrix := cv2.findHomography(centres, places)[0]) is None:
        return QTransform()
    strays = np.abs(cv2.perspectiveTransform(centres[None], matrix)[0] - places) / (across, along)
    return QTransform(*matrix.T.ravel().tolist()) if strays.max() < _OFF_LATTICE else QTransform()

"""A photo set straight by the shapes of its tiles, which need not touch: they are level, and of one size."""

import cv2
import numpy as np

from strands_gui.vision.arrays import Floats
from strands_gui.vision.lattice import Lattice

_ANGLES = np.radians(np.arange(-40, 40.1, 0.5))
_ACROSS, _DOWN = np.array([-np.sin(_ANGLES), np.cos(_ANGLES)]), np.array([np.cos(_ANGLES), -np.sin(_ANGLES)])
_LEVEL = np.radians(0.75)
_ROUNDS = 3
_DAMPING = 0.02  # holds the perspective back where few tiles show it
_OUTLIER = 0.07  # in radians, or in log size


def is_square_on(outlines: list[Floats]) -> bool:
    return bool(np.median(np.abs(_directions(outlines)), axis=1).max() < _LEVEL)


def squaring(outlines: list[Floats]) -> Lattice:
    """A lattice on whose places these outlines are upright rectangles. At their middle a place is about a pixel."""
    x, y = np.mean([outline.mean(axis=0) for outline in outlines], axis=0)
    lattice = Lattice.upright(x, y, 1)
    for _ in range(_ROUNDS):
        lattice = lattice.holding(_correction([lattice.places(outline) for outline in outlines]))
    return lattice


def _directions(outlines: list[Floats]) -> np.ndarray:
    """The slopes of their tops and the leans of their sides: the ways along which each is narrowest."""
    return _ANGLES[[[np.ptp(it @ normals, axis=0).argmin() for it in outlines] for normals in (_ACROSS, _DOWN)]]


def _correction(outlines: list[Floats]) -> Lattice:
    """Fit a slope, a lean, a size and two terms of perspective, to first order, to each tile's slope, lean and size."""
    sizes = np.log([cv2.contourArea(outline) for outline in outlines]) / 2
    seen = np.concatenate([*np.tan(_directions(outlines)), sizes - np.median(sizes)])
    unit = 6 * np.exp(np.median(sizes))
    xs, ys = np.array([outline.mean(axis=0) for outline in outlines]).T / unit
    one, none = np.ones(len(outlines)), np.zeros(len(outlines))
    terms = np.hstack(
        [[one, none, none, ys, none], [none, one, none, none, xs], [none, none, one, 1.5 * xs, 1.5 * ys]]
    ).T
    weights = np.ones(len(seen))
    for _ in range(_ROUNDS):
        fit = np.linalg.solve(
            terms.T * weights @ terms + np.diag([0, 0, 0, _DAMPING, _DAMPING]), terms.T * weights @ seen
        )
        weights = 1 / (1 + ((terms @ fit - seen) / _OUTLIER) ** 4)
    slope, lean, _, p, q = fit
    steps = np.array([[1, lean], [slope, 1]]) / np.hypot(1, [slope, lean])
    return Lattice(np.block([[steps, np.zeros((2, 1))], [-np.array([[p, q]]) / unit @ steps, 1]]))

import numpy as np
import pytest

from strands_gui.vision.lattice import Lattice
from strands_gui.vision.lattice_finder import _squared_up, find_lattices


@pytest.mark.parametrize("seed", range(10))
def test_rows_and_columns_are_found_among_strays_and_gaps(seed):
    rng = np.random.default_rng(seed)
    turn, (lean_x, lean_y) = rng.uniform(-0.5, 0.5), rng.uniform(-0.025, 0.025, 2)
    cos, sin = 50 * np.cos(turn), 50 * np.sin(turn)
    truth = Lattice(np.array([[cos, -sin, 0], [sin, cos, 0], [lean_x, lean_y, 1]]))
    cells = [cell for cell in np.ndindex(8, 6) if cell not in ((2, 2), (5, 3), (0, 5))]
    on_it = truth.pixels(np.array(cells)[:, ::-1]) + rng.normal(0, 1, (len(cells), 2))
    points = np.vstack([on_it, rng.uniform(-1500, -400, (30, 2))])
    best = next(find_lattices(points, np.full(len(points), 20)))[0]
    assert best.members == {cell: index for index, cell in enumerate(cells)}


def test_points_of_another_size_are_left_out():
    points = np.array(list(np.ndindex(5, 4)))[:, ::-1] * 50.0
    best = next(find_lattices(points, np.array([20] * 16 + [6] * 4)))[0]
    assert best.members.keys() == set(np.ndindex(4, 4))


@pytest.mark.parametrize("points", [[], [(0, 0)] * 9, [(50 * step, 0) for step in range(9)]])
def test_too_few_points_or_a_line_make_none(points):
    assert not any(find_lattices(np.array(points, float).reshape(-1, 2), np.full(len(points), 20)))


@pytest.mark.filterwarnings("error")
def test_a_lattice_that_shrank_to_one_row_prints_no_warning():
    row = {step: np.array([step, 0]) for step in range(4)}
    lattice = _squared_up(row, np.array([(50.0 * step, 0) for step in range(4)]))
    assert lattice.members == {(0, step): step for step in range(4)}

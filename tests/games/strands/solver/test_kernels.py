"""Each compiled search against its plain Python twin."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.strands_boards import paths_of
from strands_gui.core.grid import touching
from strands_gui.core.job import Job
from strands_gui.games.strands.solver.board.bitboard import SPANNING, Bitboard, padded
from strands_gui.games.strands.solver.board.cellsets import halves, has_islet, packed, unpacked
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import LETTER_WORTH
from strands_gui.games.strands.solver.candidates.chains import MOST_WORDS, PhraseLinks, find_chains
from strands_gui.games.strands.solver.candidates.placements import placements_along
from strands_gui.games.strands.solver.candidates.walk import AS_SHOWN, first_traces
from strands_gui.games.strands.solver.cover.exact import CoverSearch, Terms
from strands_gui.games.strands.solver.cover.prices import priced
from strands_gui.games.strands.solver.cover.sweep import sweep
from strands_gui.words.grid.trie import build_trie
from tests.support import strands_twin as twin

SEEDS = pytest.mark.parametrize("seed", range(8))
PATIENT = Job(time_limit=3600)


def blank(height, width):
    return Bitboard([(r, c) for r in range(height) for c in range(width)])


def random_trails(board, random, count, sizes):
    trails = set()
    while len(trails) < count:
        trail, size = [random.choice(board.cells)], random.choice(sizes)
        while len(trail) < size and (steps := [c for c in board.cells if touching(c, trail[-1]) and c not in trail]):
            trail.append(random.choice(steps))
        if len(trail) == size:
            trails.add(tuple(trail))
    return sorted(trails)


def placements_of(board, trails, random):
    costs, names = [random.uniform(1, 6) for _ in trails], [random.randrange(len(trails)) for _ in trails]
    return placements_along(board, padded([board.path(trail) for trail in trails]), np.array(costs), np.array(names))


def random_links(board, random):
    trails, numbers = random_trails(board, random, 28, (1, 2, 3, 4)), np.random.default_rng(random.randrange(99))
    placements = placements_of(board, trails, random)
    firsts, lasts = (np.array([board.number[trail[end]] for trail in trails]) for end in (0, -1))
    prices = numbers.uniform(2, 6, 28), numbers.uniform(0, 1, 28), numbers.uniform(0, 1, 28)
    pairs = numbers.integers(-1, 2, (28, 28)).astype(np.int8)
    return PhraseLinks(
        placements.masks, placements.sizes, firsts, lasts, placements.names, *prices, pairs, np.array([1.0, -1.5, 0.5])
    )


def costs_by_row(chains):
    rows = (tuple(link for link in row if link >= 0) for row in chains.links.tolist())
    return dict(zip(rows, chains.costs, strict=True))


@given(
    st.lists(st.tuples(*[st.sampled_from(["A", "B", "C", "?", ""])] * 3), min_size=1, max_size=4),
    st.lists(st.text("ABC", min_size=1, max_size=5), unique=True, max_size=12),
)
def test_the_walk_finds_every_path_of_every_word(rows, words):
    board = (letters := Letters(tuple(rows))).board
    traces = first_traces(letters, build_trie(words), AS_SHOWN._replace(strictness=-60.0))
    found = [(words[word], board.trail(path)) for word, path in zip(traces.words, traces.paths.tolist(), strict=True)]
    assert sorted(found) == sorted((word, path) for word in words for path in paths_of(rows, word))


@given(st.integers(1, 2**120 - 1), st.integers(1, 2**120 - 1))
def test_shapes_on_a_large_board(first, second):
    board, mask = blank(12, 10), first & second or first
    cells = twin.cells_of(board, mask)
    assert has_islet(halves(mask), board.around) == any(len(group) <= 2 for group in twin.islands(cells))
    by_sides = SPANNING >> int(board.sides_touched(packed([mask]))[0]) & 1
    assert by_sides == board.is_spanning(mask) == board.spans(packed([mask]))[0] == twin.spans(board, cells)


@SEEDS
@pytest.mark.parametrize(("margin", "in_order"), [(3, False), (1000, False), (3, True), (8, True)])
def test_the_cover_search_finds_every_cover_within_its_margin(seed, margin, in_order):
    """Of patches in order of cost, the search leaves out the dear ones as it goes."""
    board, random = blank(3, 3), Random(seed)
    trails = random_trails(board, random, 70, (2, 3, 4))
    placements, count_costs = placements_of(board, trails, random), np.arange(10) % 3 * 1.0
    if in_order:
        placements = replace(placements, costs=np.sort(placements.costs))
    expected = {
        cover: placements.costs[list(cover)].sum()
        + count_costs[len(cover)]
        + 2 * sum(twin.crossings(trails[a], trails[b]) for a, b in combinations(cover, 2))
        for cover in twin.covers(board.cells, list(zip(placements.names, trails, strict=True)))
    }
    nothing = placements_along(board, padded([()]), np.zeros(1), np.array([-1]))
    search = CoverSearch(board.whole, nothing, placements, Terms(count_costs, crossing=2, margin=margin))
    found = {frozenset(cover.placements): cover.cost for covers in search.slices() for cover in covers}
    assert found == pytest.approx({cover: expected[cover] for cover in found})
    assert found.keys() >= {cover for cover, cost in expected.items() if cost < min(expected.values()) + margin}
    assert found


@SEEDS
def test_a_wide_beam_finds_every_spanning_phrase_that_strands_no_cells(seed):
    board = blank(4, 4)
    links = random_links(board, Random(seed))
    expected = {}
    for row, cost in twin.chains(board, links, MOST_WORDS).items():
        cells = twin.cells_of(board, sum(unpacked(links.masks[list(row)])))
        if twin.spans(board, cells) and all(len(g) > 2 for g in twin.islands(set(board.cells) - cells)):
            expected[row] = cost
    assert expected
    assert costs_by_row(find_chains(board, links, board.whole, 400_000, True, PATIENT)) == pytest.approx(expected)


@SEEDS
def test_a_narrow_beam_keeps_the_best_pairs(seed):
    board = blank(4, 4)
    links = random_links(board, Random(seed))
    wide, narrow = (find_chains(board, links, board.whole, budget, True, PATIENT) for budget in (400_000, 5))
    pairs = (wide.costs - LETTER_WORTH * wide.sizes)[wide.links[:, 2] < 0]
    assert ((narrow.costs - LETTER_WORTH * narrow.sizes)[: len(pairs)] <= np.sort(pairs)[:5] + 1e-9).all()


@SEEDS
def test_a_wide_sweep_finds_the_cheapest_cover_with_one_spangram_at_most(seed):
    board, random = blank(3, 3), Random(seed)
    trails = random_trails(board, random, 70, (2, 3, 4))
    placements, spangram = placements_of(board, trails, random), np.arange(70) % 3 == 0
    covers = [list(cover) for cover in twin.covers(board.cells, list(enumerate(trails)))]
    least = min(placements.costs[cover].sum() for cover in covers if spangram[cover].sum() <= 1)
    found = sweep(board.whole, placements, spangram, 2000, PATIENT)
    assert all(sorted(cover) in map(sorted, covers) and spangram[cover].sum() <= 1 for cover in found)
    assert placements.costs[found[0]].sum() == pytest.approx(least)


@SEEDS
def test_prices_change_every_covers_cost_alike_and_balance_each_cell(seed):
    board, random = blank(3, 3), Random(seed)
    trails = random_trails(board, random, 70, (2, 3, 4))
    placements = placements_of(board, trails, random)
    excess = priced(placements, np.zeros(70, bool)).excess
    paid = [
        (placements.costs - excess)[list(cover)].sum() for cover in twin.covers(board.cells, list(enumerate(trails)))
    ]
    assert paid == pytest.approx([paid[0]] * len(paid))
    for cell in board.cells:
        assert np.exp(-excess[[cell in trail for trail in trails]]).sum() == pytest.approx(1, abs=0.05)

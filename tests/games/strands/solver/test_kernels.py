"""Each compiled search against its plain Python twin."""

from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.strands_boards import paths_of
from strands_gui.core.grid import touching
from strands_gui.core.job import Job
from strands_gui.games.strands.solver.bitboard import Bitboard
from strands_gui.games.strands.solver.candidates import parsing
from strands_gui.games.strands.solver.candidates.chains import (
    LEAST_ISLAND,
    LETTER_WORTH,
    LONGEST,
    MOST_WORDS,
    Links,
    find_chains,
)
from strands_gui.games.strands.solver.candidates.leftovers import find_leftovers
from strands_gui.games.strands.solver.candidates.placements import padded, tiles_along
from strands_gui.games.strands.solver.cover.exact import CoverSearch
from strands_gui.games.strands.solver.cover.partial import GAP_COST, best_packing
from strands_gui.games.strands.solver.islands import has_islet, island, spans
from strands_gui.games.strands.solver.ranking.word_features import SHORTEST_SPANGRAM
from strands_gui.games.strands.solver.walk import first_fits
from strands_gui.words.grid.trie import build_trie
from tests.support import strands_twin as twin

SEEDS = pytest.mark.parametrize("seed", range(8))
PATIENT = Job(time_limit=3600)


def blank(height, width):
    return Bitboard((("A",) * width,) * height)


def random_trails(board, random, count, sizes):
    trails = set()
    while len(trails) < count:
        trail, size = [random.choice(board.cells)], random.choice(sizes)
        while len(trail) < size and (steps := [c for c in board.cells if touching(c, trail[-1]) and c not in trail]):
            trail.append(random.choice(steps))
        if len(trail) == size:
            trails.add(tuple(trail))
    return sorted(trails)


def tiles_of(board, trails, random):
    costs, names = [random.uniform(1, 6) for _ in trails], [random.randrange(len(trails)) for _ in trails]
    return tiles_along(board, padded([board.path(trail) for trail in trails]), np.array(costs), np.array(names))


def random_links(board, random):
    trails, numbers = random_trails(board, random, 28, (1, 2, 3, 4)), np.random.default_rng(random.randrange(99))
    tiles = tiles_of(board, trails, random)
    firsts, lasts = (np.array([board.number[trail[end]] for trail in trails]) for end in (0, -1))
    prices = numbers.uniform(2, 6, 28), numbers.uniform(0, 1, 28), numbers.uniform(0, 1, 28)
    pairs = numbers.integers(-1, 2, (28, 28)).astype(np.int8)
    return Links(tiles.masks, tiles.sizes, firsts, lasts, tiles.names, *prices, pairs, np.array([1.0, -1.5, 0.5]))


def costs_by_row(chains):
    rows = (tuple(link for link in row if link >= 0) for row in chains.links.tolist())
    return dict(zip(rows, chains.costs, strict=True))


@given(
    st.lists(st.tuples(*[st.sampled_from(["A", "B", "C", ""])] * 3), min_size=1, max_size=4),
    st.lists(st.text("ABC", min_size=1, max_size=5), unique=True, max_size=12),
)
def test_the_walk_finds_every_path_of_every_word(rows, words):
    board = Bitboard(tuple(rows))
    fits = first_fits(board, build_trie(words))
    found = [(words[word], board.trail(path)) for word, path in zip(fits.words, fits.paths.tolist(), strict=True)]
    assert sorted(found) == sorted((word, path) for word in words for path in paths_of(rows, word))


@given(st.integers(1, 2**63 - 1), st.integers(1, 2**63 - 1), st.integers(1, 5))
def test_shapes_on_the_largest_board(first, second, least):
    board, mask = blank(9, 7), first & second or first
    cells = twin.cells_of(board, mask)
    groups = twin.islands(cells)
    assert twin.cells_of(board, island(mask, board.around)) == next(group for group in groups if min(cells) in group)
    assert has_islet(mask, board.around, least) == any(len(group) < least for group in groups)
    assert spans(mask, board.sides) == board.spans(np.array(mask)) == twin.spans(board, cells)


@SEEDS
@pytest.mark.parametrize("margin", [3, 1000])
def test_the_cover_search_finds_every_cover_within_its_margin(seed, margin):
    board, random = blank(3, 3), Random(seed)
    trails = random_trails(board, random, 70, (2, 3, 4))
    tiles, count_costs = tiles_of(board, trails, random), np.arange(10) % 3 * 1.0
    expected = {
        cover: tiles.costs[list(cover)].sum()
        + count_costs[len(cover)]
        + 2 * sum(twin.crossings(trails[a], trails[b]) for a, b in combinations(cover, 2))
        for cover in twin.covers(board.cells, list(zip(tiles.names, trails, strict=True)))
    }
    nothing = tiles_along(board, padded([()]), np.zeros(1), np.array([-1]))
    search = CoverSearch(board.whole, nothing, tiles, count_costs, crossing=2, margin=margin)
    found = {frozenset(cover.tiles): cover.cost for covers in search.slices() for cover in covers}
    assert found == pytest.approx({cover: expected[cover] for cover in found})
    assert found.keys() >= {cover for cover, cost in expected.items() if cost < min(expected.values()) + margin}
    assert found


@SEEDS
def test_a_wide_beam_finds_every_spanning_phrase_that_strands_no_cells(seed):
    board = blank(4, 4)
    links = random_links(board, Random(seed))
    expected = {}
    for row, cost in twin.chains(board, links, MOST_WORDS).items():
        cells = twin.cells_of(board, links.masks[list(row)].sum())
        if twin.spans(board, cells) and all(len(g) >= LEAST_ISLAND for g in twin.islands(set(board.cells) - cells)):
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
def test_parsing_finds_the_cheapest_phrases_on_each_set_of_cells(seed):
    board = blank(4, 4)
    links = random_links(board, Random(seed))
    expected = twin.chains(board, links, MOST_WORDS)
    masks = {row: links.masks[list(row)].sum() for row in expected}
    sets = sorted(set(masks.values()))[::7]
    found = costs_by_row(parsing.parse(board, links, np.array(sets), 1000, PATIENT))
    assert found == pytest.approx({row: expected[row] for row in found if masks[row] in sets})
    for mask in sets:
        costs = {row: cost for row, cost in expected.items() if masks[row] == mask}
        assert found.keys() >= {row for row, cost in costs.items() if cost < min(costs.values()) + parsing.MARGIN}


@SEEDS
@pytest.mark.parametrize("count", [2, None])
def test_a_wide_beam_finds_every_leftover(seed, count):
    board, random = blank(5, 4), Random(seed)
    tiles = tiles_of(board, random_trails(board, random, 22, (4, 5)), random)
    sizes, counts = range(SHORTEST_SPANGRAM, LONGEST + 1), [count] if count else [1, 2, 3]
    expected = set().union(*(twin.leftovers(board, tiles.masks.tolist(), laid, sizes) for laid in counts))
    assert expected
    assert set(find_leftovers(board, tiles, board.whole, count, 5000, PATIENT).tolist()) == expected


@SEEDS
def test_a_wide_beam_finds_the_cheapest_packing(seed):
    board, random = blank(3, 4), Random(seed)
    tiles = tiles_of(board, random_trails(board, random, 14, (3, 4)), random)

    def cost(chosen):
        masks = tiles.masks[list(chosen)]
        allowed = masks.sum() == np.bitwise_or.reduce(masks) and sum(index < 4 for index in chosen) <= 1
        return (tiles.costs - GAP_COST * tiles.sizes)[list(chosen)].sum() if allowed else np.inf

    least = min(cost(chosen) for count in range(5) for chosen in combinations(range(14), count))
    assert cost(best_packing(board.whole, tiles, np.arange(4), 5000)) == pytest.approx(least)

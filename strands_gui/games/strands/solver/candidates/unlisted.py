"""Strings on the board that look like words, whether or not any list has them."""

from typing import NamedTuple

import numpy as np

from strands_gui.core.languages import ENGLISH
from strands_gui.games.strands.solver.board.bitboard import END, Paths
from strands_gui.games.strands.solver.board.cellsets import CellSet, Numbers, set_of
from strands_gui.games.strands.solver.board.letters import Costs, Letters
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.candidates.placements import Catalogue, Placements, merged, placements_along
from strands_gui.games.strands.solver.candidates.walk import NAME_BASE
from strands_gui.games.strands.solver.ranking.weights import cost_of
from strands_gui.games.strands.solver.ranking.word_features import as_unlisted
from strands_gui.words.model.lexicon import EDGE, Reals


class Strings(NamedTuple):
    paths: Paths
    spellings: Paths  # 0 for A
    sizes: Numbers
    names: Numbers
    costs: Costs

    def chosen(self, which: Numbers) -> "Strings":
        return Strings._make(column.take(which, axis=0) for column in self)


def wordlike_strings(letters: Letters, spelling_costs: Reals, region: CellSet, longest: int, beam: int) -> Strings:
    """For each length, the `beam` paths in the region that are spelt most like words, and their spelling costs."""
    costs_after = spelling_costs.reshape(-1, EDGE + 1)
    inside = np.array([region >> cell & 1 for cell in range(len(letters.text))], np.bool_)
    cells, shown = np.nonzero(((letters.costs == 0) | letters.unknown[:, None]) & inside[:, None])
    touching, others = letters.board.touching[np.ix_(cells, cells)], cells[:, None] != cells
    empty, nought = np.full((1, longest + 1), END, np.int8), np.zeros(1, np.int64)
    strings, contexts = Strings(empty, empty, nought, nought, np.zeros(1)), np.array([len(costs_after) - 1])
    unused = reach = np.ones((1, len(cells)), np.bool_)
    found = [strings.chosen(nought[:0])]
    for length in range(longest):
        parents, steps = np.divmod(np.flatnonzero(reach), max(len(cells), 1))
        costs = strings.costs[parents] + costs_after[contexts[parents], shown[steps]]
        best = np.argpartition(costs, beam)[:beam] if len(costs) > beam else slice(None)
        parents, steps, costs = parents[best], steps[best], costs[best]
        paths, spellings, sizes, names, _ = strings.chosen(parents)
        paths[:, length], spellings[:, length] = cells[steps], shown[steps]
        strings = Strings(paths, spellings, sizes + 1, names * NAME_BASE + shown[steps] + 1, costs)
        unused = unused.take(parents, axis=0) & others.take(steps, axis=0)
        reach = unused & touching.take(steps, axis=0)
        contexts = (contexts[parents] * (EDGE + 1) + shown[steps]) % len(costs_after)
        found.append(strings._replace(costs=costs + costs_after[contexts, EDGE]))
    return Strings._make(map(np.concatenate, zip(*found, strict=True)))


def place_strings(letters: Letters, strings: Strings, catalogue: Catalogue) -> Placements:
    def make(row: int) -> Placement:
        path, spelling = (column[row, : strings.sizes[row]].tolist() for column in (strings.paths, strings.spellings))
        return Placement(ENGLISH.letters(spelling), tuple(path), set_of(path), (), ())

    placements = placements_along(letters.board, strings.paths, cost_of(as_unlisted(strings.costs)), strings.names)
    return merged(catalogue.enter(placements, make), np.ones(len(placements), np.bool_))[0]

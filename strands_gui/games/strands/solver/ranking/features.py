"""The features by which whole answers are ranked."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from strands_gui.games.strands.solver.board.placement import Placement, Proposal
from strands_gui.games.strands.solver.ranking import word_features
from strands_gui.games.strands.solver.ranking.habits import HABITS, habit_costs
from strands_gui.games.strands.solver.ranking.routes import Routes, crossings
from strands_gui.games.strands.solver.ranking.table import ProposalTable
from strands_gui.games.strands.solver.ranking.theme import Theme
from strands_gui.games.strands.solver.ranking.weights import Features
from strands_gui.words.model.lexicon import Indices, Lexicon, Reals


def answer_features(proposals: Sequence[Proposal], routes: Routes, theme: Theme, word_count: int | None) -> Features:
    """One value a proposal for each feature."""
    table, board = ProposalTable.of(proposals), routes.board
    shapes, diagonals = routes.describe(table.placements)
    features = table.totals({**shapes, **placement_features(theme.meaning.lexicon, table.placements)})
    taken = np.bitwise_or.reduce(np.vstack([diagonals, np.zeros((1, 2, 2), np.int64)])[table.members], axis=1)
    habits = {habit: features.pop(habit) for habit in HABITS}
    habits["crossings"] = np.maximum(habits["crossings"], crossings(taken))
    return {
        **features,
        "habits": habit_costs(habits, board),
        "no_spangram": table.spangrams < 0,
        **word_features.as_count((table.members >= 0).sum(axis=1), word_count),
        **theme.features(table),
    }


def placement_features(lexicon: Lexicon, placements: Sequence[Placement]) -> Features:
    """What each placement costs with no regard to the others or to its path."""
    totals: dict[str, Reals] = defaultdict(lambda: np.zeros(len(placements)))

    def add(owners: Indices, features: Features) -> None:
        for name, values in features.items():
            totals[name] += np.bincount(owners, values, len(placements))

    sizes, part_counts, spangram = np.array([(len(p.word), len(p.parts), p.spangram) for p in placements]).T
    owners = np.repeat(np.arange(len(placements)), part_counts)
    entries = np.array([entry for placement in placements for entry in placement.entries], np.int64)
    part_sizes = np.array([len(part) for placement in placements for part in placement.parts], np.int64)
    alone = ((part_counts == 1) & (spangram == 0))[owners]
    add(owners[alone], word_features.as_theme_word(lexicon, entries[alone], part_sizes[alone]))
    add(owners[~alone], word_features.as_part(lexicon, entries[~alone], part_sizes[~alone]))

    phrases, ends = np.flatnonzero(part_counts > 1), np.cumsum(part_counts)
    add(phrases, word_features.as_first_part(lexicon, entries[(ends - part_counts)[phrases]]))
    add(phrases, word_features.as_last_part(lexicon, entries[ends[phrases] - 1]))
    gains = np.array([lexicon.pair_gain(*pair) for i in phrases.tolist() for pair in pairwise(placements[i].entries)])
    add(np.repeat(phrases, part_counts[phrases] - 1), word_features.as_pair(gains))

    spangrams, unlisted = np.flatnonzero(spangram), np.flatnonzero(part_counts == 0)
    add(spangrams, word_features.as_spangram(sizes[spangrams], part_counts[spangrams]))
    spelling_costs = np.array(
        [lexicon.spelling_cost(placement.word) for placement in placements if not placement.parts]
    )
    add(unlisted, word_features.as_unlisted(spelling_costs))
    surcharges = np.array([placement.surcharge for placement in placements])
    return {**totals, "loose_phrase": (part_counts > 1) & (spangram == 0), "surcharge": surcharges}

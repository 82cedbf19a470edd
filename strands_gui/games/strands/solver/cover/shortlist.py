"""The few hundred placements, of tens of thousands, among which a search has to choose."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from strands_gui.games.strands.solver.board.cellsets import CellSet, among
from strands_gui.games.strands.solver.board.letters import Costs
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.candidates.placements import SLIP, Placements
from strands_gui.games.strands.solver.candidates.walk import name_of
from strands_gui.games.strands.solver.cover.effort import Effort
from strands_gui.games.strands.solver.cover.prices import Prices, priced
from strands_gui.games.strands.solver.ranking.weights import load_weights

UNLISTED_LETTER_WORTH = 1.3
USUAL_EXCESS = 5.0  # of the likeliest cover's dearest placement


@dataclass(frozen=True)
class Reservation:
    """Cells that are known to be one answer, and what that may be."""

    mask: CellSet
    words: Placements
    spangrams: Placements


@dataclass(frozen=True)
class Shortlist:
    """Each in order of its excess over the cells' prices, which stands in for its cost."""

    words: Placements
    spangrams: Placements


def shortlist(
    finder: CandidateFinder, reservations: Sequence[Reservation], banned: Collection[str], effort: Effort
) -> Shortlist:
    """Phrases are too many to list, so each round looks for those that the last round's prices favour."""
    reserved = sum(reservation.mask for reservation in reservations)
    region = finder.board.whole - reserved
    words, spangrams = (_allowed(placements, banned) for placements in _unreserved(finder, region, effort))
    words = reduce(add, (reservation.words for reservation in reservations), words)
    if effort.gaps:
        words += finder.gaps(reserved)
    if settled := [reservation.spangrams for reservation in reservations if not len(reservation.words)]:
        spangrams = reduce(add, settled)
        return _best(words, spangrams, _priced(words, spangrams).excess, effort)
    spangrams = reduce(add, (reservation.spangrams for reservation in reservations), spangrams)
    if not effort.needs_spangram:
        spangrams += finder.catalogue.enter_placements([Placement("", (), 0, (), ())], [load_weights()["no_spangram"]])
    prices = Prices(np.zeros(SLIP + 1), np.zeros(0))
    for _ in range(effort.rounds):
        phrases = _allowed(finder.phrase_spangrams(region, effort.spangrams, prices.by_cell), banned)
        spangrams += phrases[~among(phrases.labels(), spangrams.labels())]
        prices = _priced(words, spangrams)
    return _best(words, spangrams, prices.excess, effort)


def _unreserved(finder: CandidateFinder, region: CellSet, effort: Effort) -> tuple[Placements, Placements]:
    words, spangrams = finder.theme_words(region, effort.maker), finder.lone_spangrams(region)
    if effort.phrases and finder.built_in:
        words += finder.loose_phrases(region, effort.phrases)
    if effort.unlisted and finder.built_in:
        unlisted = finder.unlisted(region, effort.unlisted)
        words += unlisted.cheapest(effort.unlisted, UNLISTED_LETTER_WORTH)
        spangrams += unlisted[finder.board.spans(unlisted.masks)]
    return words, spangrams


def _allowed(placements: Placements, banned: Collection[str]) -> Placements:
    return placements[~np.isin(placements.names, [*map(name_of, banned)])] if banned else placements


def _priced(words: Placements, spangrams: Placements) -> Prices:
    return priced(words + spangrams, np.arange(len(words) + len(spangrams)) >= len(words))


def _best(words: Placements, spangrams: Placements, excess: Costs, effort: Effort) -> Shortlist:
    def kept(placements: Placements, excess: Costs) -> Placements:
        best = np.argsort(excess)[: effort.shortlisted]
        best = best[excess[best] < effort.margin + USUAL_EXCESS]
        best = np.union1d(best, np.flatnonzero(placements.sizes <= 1)) if effort.gaps else best
        best = best[np.argsort(excess[best])]
        return replace(placements[best], costs=excess[best])

    return Shortlist(kept(words, excess[: len(words)]), kept(spangrams, excess[len(words) :]))

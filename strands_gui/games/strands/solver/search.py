"""One search for answers: given some settled cells, cover the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.bitboard import CellSet, CellSets
from strands_gui.games.strands.solver.candidates.chains import LETTER_WORTH, LONGEST
from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.candidates.leftovers import find_leftovers
from strands_gui.games.strands.solver.candidates.placements import Placements
from strands_gui.games.strands.solver.cover.exact import Costs, Cover, CoverSearch
from strands_gui.games.strands.solver.cover.partial import best_packing
from strands_gui.games.strands.solver.pieces import Piece, Proposal
from strands_gui.games.strands.solver.ranking.weights import cost_of, load_weights
from strands_gui.games.strands.solver.ranking.word_features import as_count

MOST_READINGS = 8  # of one spangram's cells
UNLISTED_LETTER_WORTH = 1.3


@dataclass(frozen=True)
class Effort:
    spangrams: int  # phrases tried
    slices: int  # of the cover search
    leftovers: int = 0  # sets of cells that theme words leave, read as spangrams
    phrases: int = 0  # theme words that are made of listed ones
    unlisted: int = 0
    lenient: bool = False  # allow what only a home-made board has: any count, no spangram, short or ambiguous words
    margin: float = 9.0
    finalists: int = 250

    def shared_by(self, searches: int) -> "Effort":
        slices = max(self.slices // searches, 2)
        return replace(self, spangrams=self.spangrams // searches, slices=slices, leftovers=self.leftovers // searches)


@dataclass(frozen=True)
class Reservation:
    """Cells that are known to be one answer, and what that may be."""

    mask: CellSet
    words: Placements
    spangrams: Placements


@dataclass(frozen=True)
class Search:
    finder: CandidateFinder
    word_count: int | None
    banned: frozenset[str]
    job: Job

    def run(self, reservations: Sequence[Reservation], effort: Effort) -> list[Proposal]:
        """The cheapest covers of the board that respect the reservations."""
        words, spangrams = self._placements(reservations, effort)
        if effort.lenient and all(len(reservation.words) for reservation in reservations):
            spangrams += self.finder.catalogue.enter_pieces([Piece("", (), 0, (), ())], [load_weights()["no_spangram"]])
        readings = spangrams[np.lexsort((spangrams.costs, spangrams.masks))]
        openings = readings[np.unique(readings.masks, return_index=True)[1]]
        openings = openings.cheapest(len(openings), LETTER_WORTH)
        terms = self._count_costs(effort), load_weights()["crossings"], effort.margin
        search = CoverSearch(self.finder.board.whole, openings, words, *terms)
        covers: list[Cover] = []
        for _, found in zip(range(effort.slices), search.slices(), strict=False):
            covers = sorted(covers + found)[: effort.finalists]
            if len(covers) == effort.finalists:
                search.limit = min(search.limit, covers[-1].cost)
            if self.job.out_of_time():
                break
        covers = [cover for cover in covers if cover.cost <= search.limit]
        return self._proposals(covers, openings, readings, words, effort)

    def pack(self, reservations: Sequence[Reservation], beam: int) -> Proposal:
        """The best answer that fills the reservations but may leave other cells."""
        words, spangrams = self._placements(reservations, Effort(spangrams=5 * beam, slices=0, lenient=True))
        placements = words + spangrams
        placements = placements.dearer(
            -1000.0 * np.isin(placements.masks, [reservation.mask for reservation in reservations])
        )
        exclusive = np.arange(len(words), len(placements))
        pieces: dict[str, Piece] = {}
        for index in sorted(
            best_packing(self.finder.board.whole, placements, exclusive, beam), key=placements.costs.item
        ):
            piece = self.finder.catalogue.piece(int(placements.serials[index]))._replace(spangram=index >= len(words))
            pieces.setdefault(f"{piece.word}{piece.mask}" if placements.costs[index] < -500 else piece.word, piece)
        return tuple(pieces.values())

    def reserve(self, pieces: Sequence[Piece], costs: Sequence[float]) -> Reservation:
        placements, spangram = self.finder.catalogue.enter_pieces(pieces, costs), np.array([p.spangram for p in pieces])
        return Reservation(pieces[0].mask, placements[~spangram], placements[spangram])

    def _placements(self, reservations: Sequence[Reservation], effort: Effort) -> tuple[Placements, Placements]:
        """The theme words and the spangrams to choose from."""
        finder, region = self.finder, self.finder.board.whole - sum(reservation.mask for reservation in reservations)
        words = finder.theme_words(region, effort.lenient)
        settled = [reservation.spangrams for reservation in reservations if not len(reservation.words)]
        if effort.phrases and finder.built_in:
            words += finder.loose_phrases(region, effort.phrases)
        spangrams = words[:0]
        if not settled:
            spangrams = finder.spangrams(
                region, effort.spangrams, self._leftovers(words, region, len(reservations), effort)
            )
        if effort.unlisted and finder.built_in and not self.job.out_of_time():
            unlisted = finder.unlisted(region, effort.unlisted)
            words += unlisted.cheapest(effort.unlisted, UNLISTED_LETTER_WORTH)
            spangrams += unlisted[finder.board.spans(unlisted.masks) & (not settled)]
        words = reduce(add, (reservation.words for reservation in reservations), self._allowed(words))
        return words, reduce(
            add, settled or [reservation.spangrams for reservation in reservations], self._allowed(spangrams)
        )

    def _leftovers(self, words: Placements, region: CellSet, reserved: int, effort: Effort) -> CellSets:
        if not effort.leftovers:
            return words.masks[:0]
        count = None if self.word_count is None or effort.lenient else self.word_count - reserved - 1
        found = find_leftovers(self.finder.board, self._allowed(words), region, count, effort.leftovers, self.job)
        nothing_laid = not count and region.bit_count() <= LONGEST and self.finder.board.spans(np.array(region))
        return np.append(found, region) if nothing_laid else found

    def _allowed(self, placements: Placements) -> Placements:
        kept = np.ones(len(placements), np.bool_)
        for word in self.banned:
            for index in np.flatnonzero(self.finder.board.could_spell(placements.masks, placements.sizes, word)):
                kept[index] &= self.finder.catalogue.piece(int(placements.serials[index])).word != word
        return placements[kept] if self.banned else placements

    def _count_costs(self, effort: Effort) -> Costs:
        size = len(self.finder.board.cells)
        features = as_count(np.arange(size + 1), size, self.word_count)
        return np.where(features["miscounted"] & (not effort.lenient), np.inf, cost_of(features))

    def _proposals(
        self, covers: list[Cover], openings: Placements, readings: Placements, words: Placements, effort: Effort
    ) -> list[Proposal]:
        """Each cover with the likely readings of its spangram's cells."""
        masks = openings.masks[[cover.opening for cover in covers]]
        starts, ends = (np.searchsorted(readings.masks, masks, side).tolist() for side in ("left", "right"))
        choices = sorted(
            (cover.cost + readings.costs[reading] - readings.costs[start], reading, cover.tiles)
            for cover, start, end in zip(covers, starts, ends, strict=True)
            for reading in range(start, min(end, start + MOST_READINGS))
        )
        piece, serials = self.finder.catalogue.piece, words.serials.tolist()
        proposals = []
        for cost, reading, tiles in choices[: effort.finalists]:
            if cost <= choices[0][0] + effort.margin:
                spangram = piece(int(readings.serials[reading]))._replace(spangram=True)
                proposals.append((spangram,) * bool(spangram.mask) + tuple(piece(serials[tile]) for tile in tiles))
        return proposals

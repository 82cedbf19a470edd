"""One search for answers: given some settled cells, cover the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import add

import numpy as np

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.bitboard import Mask, Masks
from strands_gui.games.strands.solver.candidates.chains import LETTER_WORTH, LONGEST
from strands_gui.games.strands.solver.candidates.finder import Stock
from strands_gui.games.strands.solver.candidates.leftovers import find_leftovers
from strands_gui.games.strands.solver.candidates.placements import Offers
from strands_gui.games.strands.solver.cover.exact import Costs, Cover, CoverSearch
from strands_gui.games.strands.solver.cover.partial import best_packing
from strands_gui.games.strands.solver.pieces import Candidate, Piece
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
class Slot:
    """Cells that are known to be one answer, and what that may be."""

    mask: Mask
    words: Offers
    spangrams: Offers


@dataclass(frozen=True)
class Search:
    stock: Stock
    word_count: int | None
    banned: frozenset[str]
    job: Job

    def run(self, slots: Sequence[Slot], effort: Effort) -> list[Candidate]:
        """The cheapest covers of the board that respect the slots."""
        words, spangrams = self._offers(slots, effort)
        if effort.lenient and all(len(slot.words) for slot in slots):
            spangrams += self.stock.catalogue.enter_pieces([Piece("", (), 0, (), ())], [load_weights()["no_spangram"]])
        readings = spangrams[np.lexsort((spangrams.costs, spangrams.masks))]
        openings = readings[np.unique(readings.masks, return_index=True)[1]]
        openings = openings.cheapest(len(openings), LETTER_WORTH)
        terms = self._count_costs(effort), load_weights()["crossings"], effort.margin
        search = CoverSearch(self.stock.board.whole, openings, words, *terms)
        covers: list[Cover] = []
        for _, found in zip(range(effort.slices), search.slices(), strict=False):
            covers = sorted(covers + found)[: effort.finalists]
            if len(covers) == effort.finalists:
                search.limit = min(search.limit, covers[-1].cost)
            if self.job.out_of_time():
                break
        covers = [cover for cover in covers if cover.cost <= search.limit]
        return self._candidates(covers, openings, readings, words, effort)

    def pack(self, slots: Sequence[Slot], beam: int) -> Candidate:
        """The best answer that fills the slots but may leave other cells."""
        words, spangrams = self._offers(slots, Effort(spangrams=5 * beam, slices=0, lenient=True))
        offers = words + spangrams
        offers = offers.dearer(-1000.0 * np.isin(offers.masks, [slot.mask for slot in slots]))
        exclusive = np.arange(len(words), len(offers))
        pieces: dict[str, Piece] = {}
        for index in sorted(best_packing(self.stock.board.whole, offers, exclusive, beam), key=offers.costs.item):
            piece = self.stock.catalogue.piece(int(offers.serials[index]))._replace(spangram=index >= len(words))
            pieces.setdefault(f"{piece.word}{piece.mask}" if offers.costs[index] < -500 else piece.word, piece)
        return tuple(pieces.values())

    def slot(self, pieces: Sequence[Piece], costs: Sequence[float]) -> Slot:
        offers, spangram = self.stock.catalogue.enter_pieces(pieces, costs), np.array([p.spangram for p in pieces])
        return Slot(pieces[0].mask, offers[~spangram], offers[spangram])

    def _offers(self, slots: Sequence[Slot], effort: Effort) -> tuple[Offers, Offers]:
        """The theme words and the spangrams to choose from."""
        stock, region = self.stock, self.stock.board.whole - sum(slot.mask for slot in slots)
        words = stock.theme_words(region, effort.lenient)
        settled = [slot.spangrams for slot in slots if not len(slot.words)]
        if effort.phrases and stock.built_in:
            words += stock.loose_phrases(region, effort.phrases)
        spangrams = words[:0]
        if not settled:
            spangrams = stock.spangrams(region, effort.spangrams, self._leftovers(words, region, len(slots), effort))
        if effort.unlisted and stock.built_in and not self.job.out_of_time():
            unlisted = stock.unlisted(region, effort.unlisted)
            words += unlisted.cheapest(effort.unlisted, UNLISTED_LETTER_WORTH)
            spangrams += unlisted[stock.board.spans(unlisted.masks) & (not settled)]
        words = reduce(add, (slot.words for slot in slots), self._allowed(words))
        return words, reduce(add, settled or [slot.spangrams for slot in slots], self._allowed(spangrams))

    def _leftovers(self, words: Offers, region: Mask, slot_count: int, effort: Effort) -> Masks:
        if not effort.leftovers:
            return words.masks[:0]
        count = None if self.word_count is None or effort.lenient else self.word_count - slot_count - 1
        found = find_leftovers(self.stock.board, self._allowed(words), region, count, effort.leftovers, self.job)
        nothing_laid = not count and region.bit_count() <= LONGEST and self.stock.board.spans(np.array(region))
        return np.append(found, region) if nothing_laid else found

    def _allowed(self, offers: Offers) -> Offers:
        kept = np.ones(len(offers), np.bool_)
        for word in self.banned:
            for index in np.flatnonzero(self.stock.board.could_spell(offers.masks, offers.sizes, word)):
                kept[index] &= self.stock.catalogue.piece(int(offers.serials[index])).word != word
        return offers[kept] if self.banned else offers

    def _count_costs(self, effort: Effort) -> Costs:
        size = len(self.stock.board.cells)
        features = as_count(np.arange(size + 1), size, self.word_count)
        return np.where(features["miscounted"] & (not effort.lenient), np.inf, cost_of(features))

    def _candidates(
        self, covers: list[Cover], openings: Offers, readings: Offers, words: Offers, effort: Effort
    ) -> list[Candidate]:
        """Each cover with the likely readings of its spangram's cells."""
        masks = openings.masks[[cover.opening for cover in covers]]
        starts, ends = (np.searchsorted(readings.masks, masks, side).tolist() for side in ("left", "right"))
        choices = sorted(
            (cover.cost + readings.costs[reading] - readings.costs[start], reading, cover.tiles)
            for cover, start, end in zip(covers, starts, ends, strict=True)
            for reading in range(start, min(end, start + MOST_READINGS))
        )
        piece, serials = self.stock.catalogue.piece, words.serials.tolist()
        candidates = []
        for cost, reading, tiles in choices[: effort.finalists]:
            if cost <= choices[0][0] + effort.margin:
                spangram = piece(int(readings.serials[reading]))._replace(spangram=True)
                candidates.append((spangram,) * bool(spangram.mask) + tuple(piece(serials[tile]) for tile in tiles))
        return candidates

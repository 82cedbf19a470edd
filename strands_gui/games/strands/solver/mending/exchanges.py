"""Answers that differ from a good one by a small exchange, which a search that knows no theme may have passed over."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, pairwise, permutations, product

import numpy as np

from strands_gui.games.strands.solver.board.bitboard import Bitboard
from strands_gui.games.strands.solver.board.cellsets import (
    CellSet,
    CellSets,
    Flags,
    Numbers,
    among,
    keys,
    packed,
    set_of,
    unpacked,
    within,
)
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Placement, Proposal, changes_in
from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.candidates.placements import Placements
from strands_gui.games.strands.solver.ranking.habits import TANGLED

MOST_REREADINGS, MOST_RESPLITS, MOST_NEW_ENDS = 6, 40, 4
DEAREST_RESPLIT = 9.0  # over the cheapest on the same cells
SHORTEST_FREED = 3


def resplits(proposal: Proposal, finder: CandidateFinder, given: Collection[CellSet]) -> Iterator[Proposal]:
    """A theme word becomes another, or two that touch become one or two others: MAROON, SILVER for MAROONS, LIVER.

    One of the two may be the spangram's first or last word.
    """
    loose = [placement for placement in proposal if placement.mask not in given]
    words, found = finder.theme_words(sum(placement.mask for placement in loose), TANGLED), []
    theme_words = [placement for placement in loose if not placement.spangram]
    rims = {placement: finder.board.rim(placement.mask) for placement in theme_words}
    for placement in theme_words:
        kept = tuple(other for other in proposal if other != placement)
        same = words[_fitting(words, placement.mask, kept, finder.words.letters) & (words.sizes == len(placement.word))]
        for serial in same.cheapest(MOST_REREADINGS).serials.tolist():
            yield (*kept, finder.catalogue.placement(serial))
    for old in combinations(theme_words, 2):
        if rims[old[0]] & old[1].mask:
            kept = tuple(placement for placement in proposal if placement not in old)
            found += [(*split, kept) for split in _splits(words, old[0].mask | old[1].mask, kept, finder.words.letters)]
    for _, serials, kept in sorted(found, key=lambda item: item[0])[: MOST_RESPLITS + len(proposal) ** 2 // 2]:
        yield (*kept, *map(finder.catalogue.placement, serials))
    if spangram := next((placement for placement in loose if placement.spangram and placement.parts), None):
        parts = _parts(spangram, finder.words.letters)
        for placement, place in product(theme_words, {0, len(parts) - 1}):
            if rims[placement] & parts[place].mask:
                kept = tuple(other for other in proposal if other not in (spangram, placement))
                yield from _with_a_new_end(parts, place, placement, kept, words, finder)


def _with_a_new_end(
    parts: list[Placement], place: int, neighbour: Placement, kept: Proposal, words: Placements, finder: CandidateFinder
) -> Iterator[Proposal]:
    before, end, after = parts[:place], parts[place], parts[place + 1 :]
    splits = _splits(words, end.mask | neighbour.mask, (*kept, *before, *after), finder.words.letters)
    for _, serials in sorted(splits)[:MOST_NEW_ENDS]:
        placements = list(map(finder.catalogue.placement, serials))
        for new_end, freed in (placements[:1], placements[1:]), (placements[1:], placements[:1]):
            if phrase := _spangram_of([*before, *new_end, *after], finder.board):
                yield (phrase, *kept, *freed)


def _fitting(words: Placements, region: CellSet, kept: Proposal, letters: Letters) -> Flags:
    """Which lie in the region, and make no second slip."""
    return within(words.masks, region) & (words.slips + letters.slips(changes_in(kept)) <= 1)


def _splits(words: Placements, region: CellSet, kept: Proposal, letters: Letters) -> list[tuple[float, list[int]]]:
    """The cheap ways to fill the region with one word or two: the cost over the cheapest, and the words' serials."""
    inside = np.flatnonzero(_fitting(words, region, kept, letters))
    splits = [
        (words.costs.item(a) + words.costs.item(b), [words.serials.item(a), words.serials.item(b)])
        for a, b in _complements(inside, words.masks.take(inside, axis=0), region)
        if words.slips.item(a) + words.slips.item(b) <= 1
    ]
    least, whole = min(splits, default=(0,))[0], inside[words.sizes[inside] == region.bit_count()].tolist()
    merges = [(0.0, [words.serials.item(word)]) for word in sorted(whole, key=words.costs.item)[:1]]
    return merges + [(cost - least, serials) for cost, serials in splits if cost < least + DEAREST_RESPLIT]


def _complements(words: Numbers, masks: CellSets, region: CellSet) -> Iterator[tuple[int, int]]:
    """The pairs that fill the region. Of thousands of words few are in one, so the others are dropped in bulk."""
    paired, by_mask = among(keys(masks ^ packed([region])), keys(masks)), defaultdict(list)
    for word, mask in zip(words[paired].tolist(), unpacked(masks[paired]), strict=True):
        by_mask[mask].append(word)
    for mask, firsts in by_mask.items():
        if mask < region - mask:
            yield from product(firsts, by_mask.get(region - mask, ()))


def regroupings(proposal: Proposal, letters: Letters, given: Collection[CellSet]) -> Iterator[Proposal]:
    """The spangram gives up its first or last word, takes in a theme word, or both: FILM TITLE for FILM VERTIGO.

    Or theme words take its place.
    """
    spangram = next((placement for placement in proposal if placement.spangram), None)
    if spangram is None or not spangram.parts or spangram.mask in given:
        return
    words = [placement for placement in proposal if not placement.spangram]
    loose = [placement for placement in words if placement.parts and placement.mask not in given]
    for chain, freed in _regrouped(_parts(spangram, letters), loose):
        if all(len(placement.word) >= SHORTEST_FREED for placement in freed) and (
            phrase := _spangram_of(chain, letters.board)
        ):
            yield (phrase, *freed, *(placement for placement in words if placement not in chain))


def _regrouped(parts: list[Placement], words: list[Placement]) -> Iterator[tuple[list[Placement], list[Placement]]]:
    """The words of a new spangram, and the old one's that it frees."""
    cuts: list[tuple[list[Placement], list[Placement]]] = [(parts, [])]
    if len(parts) > 1:
        cuts += [(parts[1:], parts[:1]), (parts[:-1], parts[-1:])]
    for (stem, freed), taken in product(cuts, [[], *([word] for word in words)]):
        yield [*taken, *stem], freed
        yield [*stem, *taken], freed
    for chain in (*permutations(words, 1), *permutations(words, 2)):
        yield list(chain), parts


def _parts(phrase: Placement, letters: Letters) -> list[Placement]:
    placements, rest = [], phrase.path
    for word, entry in zip(phrase.parts, phrase.entries, strict=True):
        path, rest = rest[: len(word)], rest[len(word) :]
        surcharge, changes = letters.cost(path, word), letters.changes(path, word)
        placements.append(Placement(word, path, set_of(path), (word,), (entry,), surcharge=surcharge, changes=changes))
    return placements


def _spangram_of(chain: Sequence[Placement], board: Bitboard) -> Placement | None:
    """These words end to end, if each leads to the next and together they span the board."""
    mask = sum(placement.mask for placement in chain)
    if not all(board.touching[a.path[-1], b.path[0]] for a, b in pairwise(chain)) or not board.is_spanning(mask):
        return None
    return Placement(
        "".join(placement.word for placement in chain),
        tuple(cell for placement in chain for cell in placement.path),
        mask,
        tuple(part for placement in chain for part in placement.parts),
        tuple(entry for placement in chain for entry in placement.entries),
        spangram=True,
        surcharge=sum(placement.surcharge for placement in chain),
        changes=tuple(change for placement in chain for change in placement.changes),
    )

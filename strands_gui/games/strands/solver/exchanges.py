"""Answers that differ from a good one by a small exchange, which a search that knows no theme may have passed over."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, pairwise, permutations, product

import numpy as np

from strands_gui.games.strands.solver.candidates.finder import CandidateFinder
from strands_gui.games.strands.solver.cellsets import CellSet, packed, set_of, unpacked, within
from strands_gui.games.strands.solver.letters import Letters
from strands_gui.games.strands.solver.pieces import Piece, Proposal, changes_in
from strands_gui.games.strands.solver.ranking.habits import TANGLED

MOST_REREADINGS, MOST_RESPLITS = 6, 40
DEAREST_RESPLIT = 9.0  # over the cheapest on the same cells
SHORTEST_FREED = 3


def resplits(proposal: Proposal, finder: CandidateFinder, given: Collection[CellSet]) -> Iterator[Proposal]:
    """A theme word becomes another, or two that touch become two others: MAROON, SILVER for MAROONS, LIVER."""
    board, letters, found = finder.board, finder.words.letters, []
    loose = [piece for piece in proposal if not piece.spangram and piece.mask not in given]
    words, rims = finder.theme_words(sum(piece.mask for piece in loose), TANGLED), {p: board.rim(p.mask) for p in loose}
    for piece in loose:
        kept = tuple(other for other in proposal if other != piece)
        same = words[within(words.masks, piece.mask) & (words.sizes == len(piece.word))]
        for serial in (
            same[same.slips + letters.slips(changes_in(kept)) <= 1].cheapest(MOST_REREADINGS).serials.tolist()
        ):
            yield (*kept, finder.catalogue.piece(serial))
    for old in combinations(loose, 2):
        if rims[old[0]] & old[1].mask:
            kept, region = tuple(piece for piece in proposal if piece not in old), old[0].mask | old[1].mask
            inside = np.flatnonzero(within(words.masks, region))
            inside = inside[words.slips[inside] + letters.slips(changes_in(kept)) <= 1]
            pairs = [
                (words.costs.item(a) + words.costs.item(b), a, b)
                for a, b in _complements(inside.tolist(), unpacked(words.masks[inside]), region)
                if words.slips.item(a) + words.slips.item(b) <= 1
            ]
            least = min(pairs, default=(0,))[0]
            found += [(cost - least, a, b, kept) for cost, a, b in pairs if cost < least + DEAREST_RESPLIT]
    for _, *new, kept in sorted(found, key=lambda item: item[0])[: MOST_RESPLITS + len(proposal) ** 2 // 2]:
        yield (*kept, *(finder.catalogue.piece(words.serials.item(word)) for word in new))


def _complements(words: Sequence[int], masks: Sequence[CellSet], region: CellSet) -> Iterator[tuple[int, int]]:
    by_mask = defaultdict(list)
    for word, mask in zip(words, masks, strict=True):
        by_mask[mask].append(word)
    for mask, firsts in by_mask.items():
        if mask < region - mask:
            yield from product(firsts, by_mask.get(region - mask, ()))


def regroupings(proposal: Proposal, letters: Letters, given: Collection[CellSet]) -> Iterator[Proposal]:
    """The spangram gives up its first or last word, takes in a theme word, or both: FILM TITLE for FILM VERTIGO.

    Or theme words take its place.
    """
    spangram = next((piece for piece in proposal if piece.spangram), None)
    if spangram is None or not spangram.parts or spangram.mask in given:
        return
    board, parts = letters.board, _parts(spangram, letters)
    words = [piece for piece in proposal if not piece.spangram]
    for chain, freed in _regrouped(parts, [piece for piece in words if piece.parts and piece.mask not in given]):
        linked = all(board.touching[a.path[-1], b.path[0]] for a, b in pairwise(chain))
        if linked and all(len(piece.word) >= SHORTEST_FREED for piece in freed):
            phrase = _phrase(chain)
            if board.spans(packed([phrase.mask]))[0]:
                yield (phrase, *freed, *(piece for piece in words if piece not in chain))


def _regrouped(parts: list[Piece], words: list[Piece]) -> Iterator[tuple[list[Piece], list[Piece]]]:
    """The words of a new spangram, and the old one's that it frees."""
    cuts = [(parts, []), *[(parts[1:], parts[:1]), (parts[:-1], parts[-1:])] * (len(parts) > 1)]
    for (stem, freed), taken in product(cuts, [[], *([word] for word in words)]):
        yield [*taken, *stem], freed
        yield [*stem, *taken], freed
    for chain in (*permutations(words, 1), *permutations(words, 2)):
        yield list(chain), parts


def _parts(phrase: Piece, letters: Letters) -> list[Piece]:
    pieces, rest = [], phrase.path
    for word, entry in zip(phrase.parts, phrase.entries, strict=True):
        path, rest = rest[: len(word)], rest[len(word) :]
        surcharge, changes = letters.cost(path, word), letters.changes(path, word)
        pieces.append(Piece(word, path, set_of(path), (word,), (entry,), surcharge=surcharge, changes=changes))
    return pieces


def _phrase(chain: Sequence[Piece]) -> Piece:
    return Piece(
        "".join(piece.word for piece in chain),
        tuple(cell for piece in chain for cell in piece.path),
        sum(piece.mask for piece in chain),
        tuple(part for piece in chain for part in piece.parts),
        tuple(entry for piece in chain for entry in piece.entries),
        spangram=True,
        surcharge=sum(piece.surcharge for piece in chain),
        changes=tuple(change for piece in chain for change in piece.changes),
    )

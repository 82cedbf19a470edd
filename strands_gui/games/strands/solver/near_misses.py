"""An answer with one word spelt a letter differently: the check on a board that solves well as it stands."""

from collections.abc import Collection, Iterator
from itertools import accumulate, pairwise

import numpy as np

from strands_gui.games.strands.solver.cellsets import CellSet, set_of
from strands_gui.games.strands.solver.letters import Letters
from strands_gui.games.strands.solver.pieces import Piece, Proposal
from strands_gui.games.strands.solver.walk import WITH_A_SLIP, first_fits
from strands_gui.words.model.lexicon import Lexicon

LEAST_ZIPF = 2.0


def near_misses(
    proposal: Proposal, letters: Letters, lexicon: Lexicon, given: Collection[CellSet]
) -> Iterator[Proposal]:
    spans = [
        (index, part, piece.path[start:end])
        for index, piece in enumerate(proposal)
        if piece.mask not in given and not piece.changes
        for part, (start, end) in enumerate(pairwise(accumulate(map(len, piece.parts), initial=0)))
    ]
    if not spans or any(letters.slips(piece.changes) for piece in proposal):
        return
    licence = WITH_A_SLIP._replace(regions=tuple(set_of(path) for *_, path in spans))
    fits, span_of = first_fits(letters, lexicon.trie, licence, lexicon.zipf), np.zeros(len(letters.text), np.int64)
    for number, (*_, path) in enumerate(spans):
        span_of[list(path)] = number
    owners, sizes = span_of[fits.paths[:, 0]], np.array([len(path) for *_, path in spans])
    for fit in np.flatnonzero(
        (fits.sizes == sizes[owners]) & (fits.slips > 0) & (lexicon.zipf[fits.words] > LEAST_ZIPF)
    ):
        index, part, old = spans[owners[fit]]
        piece, new = proposal[index], tuple(fits.paths[fit, : len(old)].tolist())
        if len(piece.parts) == 1 or (new[0], new[-1]) == (old[0], old[-1]):
            respelt = _respelt(piece, part, fits.words.item(fit), new, letters, lexicon)
            yield (*proposal[:index], respelt, *proposal[index + 1 :])


def _respelt(piece: Piece, part: int, entry: int, cells: tuple[int, ...], letters: Letters, lexicon: Lexicon) -> Piece:
    start = sum(map(len, piece.parts[:part]))
    path = (*piece.path[:start], *cells, *piece.path[start + len(cells) :])
    parts = (*piece.parts[:part], lexicon.word(entry), *piece.parts[part + 1 :])
    entries, word = (*piece.entries[:part], entry, *piece.entries[part + 1 :]), "".join(parts)
    surcharge, changes = letters.cost(path, word), letters.changes(path, word)
    return Piece(word, path, piece.mask, parts, entries, piece.spangram, surcharge, changes=changes)

"""An answer with one word spelt a letter differently: the check on a board that solves well as it stands."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from strands_gui.core.grid import is_trail
from strands_gui.games.strands.solver.board.bitboard import Path
from strands_gui.games.strands.solver.board.cellsets import CellSet, set_of
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Piece, Proposal, changes_in
from strands_gui.games.strands.solver.candidates.walk import WITH_A_SLIP, first_fits
from strands_gui.words.model.lexicon import Lexicon

LEAST_ZIPF = 2.0


class _Span(NamedTuple):
    """Some of a piece's words, in a row."""

    piece: int
    first: int
    end: int
    path: Path


def near_misses(
    proposal: Proposal, letters: Letters, lexicon: Lexicon, given: Collection[CellSet]
) -> Iterator[Proposal]:
    """A slip may also have broken one word in two, as in SUMMER WHAT HER. If one is assumed already, it may move."""
    slipped = [(index, piece) for index, piece in enumerate(proposal) if letters.slips(piece.changes)]
    loose = [(index, piece) for index, piece in slipped or enumerate(proposal) if piece.mask not in given]
    broken = [(index, piece) for index, piece in loose if len(piece.parts) > 1 + piece.spangram]
    for spans in (
        [_span(index, piece, part, 1) for index, piece in loose for part in range(len(piece.parts) or 1)],
        *(
            [_span(index, piece, part, 2) for index, piece in broken for part in range(odd, len(piece.parts) - 1, 2)]
            for odd in (0, 1)
        ),
    ):
        for span, entry, cells in _respellings(spans, letters, lexicon) if spans else ():
            piece = proposal[span.piece]
            start = piece.path.index(span.path[0])
            path = (*piece.path[:start], *cells, *piece.path[start + len(cells) :])
            if len(cells) < len(path) and not is_trail(letters.board.trail(path)):  # it may not meet the other words
                continue
            respelt = _respelt(piece, span, entry, path, letters, lexicon)
            changed = (*proposal[: span.piece], respelt, *proposal[span.piece + 1 :])
            if letters.slips(changes_in(changed)) <= 1:
                yield changed


def _span(index: int, piece: Piece, first: int, count: int) -> _Span:
    start, end = (sum(map(len, (piece.parts or (piece.word,))[:part])) for part in (first, first + count))
    return _Span(index, first, first + count, piece.path[start:end])


def _respellings(spans: Sequence[_Span], letters: Letters, lexicon: Lexicon) -> Iterator[tuple[_Span, int, Path]]:
    """The entries that fill one of the spans with one slip, and their paths."""
    licence = WITH_A_SLIP._replace(regions=tuple(set_of(span.path) for span in spans))
    fits, span_of = first_fits(letters, lexicon.trie, licence, lexicon.zipf), np.zeros(len(letters.text), np.int64)
    for number, span in enumerate(spans):
        span_of[list(span.path)] = number
    owners, sizes = span_of[fits.paths[:, 0]], np.array([len(span.path) for span in spans])
    wanted = (fits.sizes == sizes[owners]) & (fits.slips > 0) & (lexicon.zipf[fits.words] > LEAST_ZIPF)
    for fit in np.flatnonzero(wanted):
        yield spans[owners[fit]], fits.words.item(fit), tuple(fits.paths[fit, : fits.sizes[fit]].tolist())


def _respelt(piece: Piece, span: _Span, entry: int, path: Path, letters: Letters, lexicon: Lexicon) -> Piece:
    parts = (*piece.parts[: span.first], lexicon.word(entry), *piece.parts[span.end :])
    entries, word = (*piece.entries[: span.first], entry, *piece.entries[span.end :]), "".join(parts)
    surcharge, changes = letters.cost(path, word), letters.changes(path, word)
    return Piece(word, path, piece.mask, parts, entries, piece.spangram, surcharge, changes=changes)

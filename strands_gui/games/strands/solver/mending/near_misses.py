"""An answer with one word spelt a letter differently: the check on a board that solves well as it stands."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from strands_gui.core.grid import is_trail
from strands_gui.games.strands.solver.board.bitboard import Path
from strands_gui.games.strands.solver.board.cellsets import CellSet, set_of
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.board.placement import Placement, Proposal, changes_in
from strands_gui.games.strands.solver.candidates.walk import MisreadLimits, first_traces
from strands_gui.words.model.lexicon import Lexicon

LEAST_ZIPF = 2.0


class _Span(NamedTuple):
    """Some of a placement's words, in a row."""

    placement: int
    first: int
    end: int
    path: Path


def near_misses(
    proposal: Proposal, letters: Letters, lexicon: Lexicon, given: Collection[CellSet], limits: MisreadLimits
) -> Iterator[Proposal]:
    """A slip may also have broken one word in two, as in SUMMER WHAT HER. If one is assumed already, it may move."""
    slipped = [(index, placement) for index, placement in enumerate(proposal) if letters.slips(placement.changes)]
    loose = [(index, placement) for index, placement in slipped or enumerate(proposal) if placement.mask not in given]
    broken = [(index, placement) for index, placement in loose if len(placement.parts) > 1 + placement.spangram]
    for spans in (
        [_span(index, placement, part, 1) for index, placement in loose for part in range(len(placement.parts) or 1)],
        *(
            [
                _span(index, placement, part, 2)
                for index, placement in broken
                for part in range(odd, len(placement.parts) - 1, 2)
            ]
            for odd in (0, 1)
        ),
    ):
        for span, entry, cells in _respellings(spans, letters, lexicon, limits) if spans else ():
            placement = proposal[span.placement]
            start = placement.path.index(span.path[0])
            path = (*placement.path[:start], *cells, *placement.path[start + len(cells) :])
            if len(cells) < len(path) and not is_trail(letters.board.trail(path)):  # it may not meet the other words
                continue
            respelt = _respelt(placement, span, entry, path, letters, lexicon)
            changed = (*proposal[: span.placement], respelt, *proposal[span.placement + 1 :])
            if letters.slips(changes_in(changed)) <= 1:
                yield changed


def _span(index: int, placement: Placement, first: int, count: int) -> _Span:
    start, end = (sum(map(len, (placement.parts or (placement.word,))[:part])) for part in (first, first + count))
    return _Span(index, first, first + count, placement.path[start:end])


def _respellings(
    spans: Sequence[_Span], letters: Letters, lexicon: Lexicon, limits: MisreadLimits
) -> Iterator[tuple[_Span, int, Path]]:
    """The entries that fill one of the spans with one slip, and their paths."""
    limits = limits._replace(regions=tuple(set_of(span.path) for span in spans))
    traces, span_of = first_traces(letters, lexicon.trie, limits, lexicon.zipf), np.zeros(len(letters.text), np.int64)
    for number, span in enumerate(spans):
        span_of[list(span.path)] = number
    owners, sizes = span_of[traces.paths[:, 0]], np.array([len(span.path) for span in spans])
    wanted = (traces.sizes == sizes[owners]) & (traces.slips > 0) & (lexicon.zipf[traces.words] > LEAST_ZIPF)
    for trace in np.flatnonzero(wanted):
        yield spans[owners[trace]], traces.words.item(trace), tuple(traces.paths[trace, : traces.sizes[trace]].tolist())


def _respelt(
    placement: Placement, span: _Span, entry: int, path: Path, letters: Letters, lexicon: Lexicon
) -> Placement:
    parts = (*placement.parts[: span.first], lexicon.word(entry), *placement.parts[span.end :])
    entries, word = (*placement.entries[: span.first], entry, *placement.entries[span.end :]), "".join(parts)
    surcharge, changes = letters.cost(path, word), letters.changes(path, word)
    return Placement(word, path, placement.mask, parts, entries, placement.spangram, surcharge, changes=changes)

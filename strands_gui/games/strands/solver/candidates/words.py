"""The listed words that fit one board, and every path of each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.solver.board.cellsets import Flags, Numbers, set_of
from strands_gui.games.strands.solver.board.letters import Costs, Letters
from strands_gui.games.strands.solver.board.placement import Placement
from strands_gui.games.strands.solver.candidates.walk import (
    GUESS_COST,
    MisreadLimits,
    Traces,
    first_traces,
    joined,
    likeliest_traces,
    words_that_fit,
)
from strands_gui.words.grid.trie import build_trie, find
from strands_gui.words.model.lexicon import Lexicon, Trait

OWN_WORD_BONUS = 4.0
MOST_PATHS_A_WORD = 64


@dataclass(frozen=True)
class FittingWords:
    """Arrays by word. The player's words, from their list or their own, come first, and the lexicon's follow."""

    letters: Letters
    lexicon: Lexicon
    spellings: Sequence[str]  # of the player's words
    entries: Numbers
    sizes: Numbers
    surcharges: Costs
    traces: Traces

    def letter_costs(self) -> Costs:
        """By trace."""
        if not self.letters.unknown.any():
            return self.traces.change_costs
        return self.traces.change_costs - GUESS_COST * np.append(self.letters.unknown, False)[self.traces.paths].sum(
            axis=1
        )

    def placement(self, traces: Iterable[int]) -> Placement:
        """These traces, end to end."""
        placed = [
            (self.traces.words.item(trace), self.traces.paths[trace, : self.traces.sizes[trace]].tolist())
            for trace in traces
        ]
        path = tuple(cell for _, cells in placed for cell in cells)
        parts = tuple(self._spelling(word) for word, _ in placed)
        entries, text = tuple(self.entries.item(word) for word, _ in placed), "".join(parts)
        surcharge = sum(self.surcharges.item(word) for word, _ in placed) + self.letters.cost(path, text)
        return Placement(
            text, path, set_of(path), parts, entries, False, surcharge, False, self.letters.changes(path, text)
        )

    def usable(self) -> Flags:
        """Leaves out the obscure and the scraps of a letter or two, which would make a phrase of anything."""
        lexicon, entries, sizes = self.lexicon, self.entries, self.sizes
        plain = ~lexicon.has(entries, Trait.ABBREVIATION) & (lexicon.level[entries] <= 50)
        least = np.select([sizes == 1, sizes == 2, sizes == 3, sizes < 7], [6.9, 4.6, 3.6, 2.3], 1.8)
        phrase = lexicon.has(entries, Trait.PHRASE) & (sizes > 5)
        common = lexicon.zipf[entries] >= least - plain * np.minimum(sizes - 1, 3) * 0.6
        return common | phrase | (np.arange(len(entries)) < len(self.spellings))

    def _spelling(self, word: int) -> str:
        return self.spellings[word] if word < len(self.spellings) else self.lexicon.word(self.entries.item(word))


def fitting_words(
    letters: Letters, lexicon: Lexicon, limits: MisreadLimits, options: Options, job: Job
) -> FittingWords:
    spellings = _players_words(letters, limits, options, job)
    entries = np.array([find(lexicon.trie, word) for word in spellings], np.int64)
    batches = [first_traces(letters, build_trie(spellings), limits)] if spellings or options.wordlist else []
    if options.wordlist is None:
        traces = likeliest_traces(letters, lexicon.trie, limits, lexicon.zipf, job)
        traces = traces.chosen(np.flatnonzero(~np.isin(traces.words, entries)))
        built_in, words = np.unique(traces.words, return_inverse=True)
        batches.append(traces._replace(words=words + len(spellings)))
        entries = np.append(entries, built_in)
    traces = _thinned(batches[0] if len(batches) == 1 else joined(batches))
    sizes, surcharges, own = np.ones(len(entries), np.int64), np.zeros(len(entries)), set(options.own_words)
    sizes[traces.words] = traces.sizes
    surcharges[: len(spellings)] = [-OWN_WORD_BONUS * (word in own) for word in spellings]
    return FittingWords(letters, lexicon, spellings, entries, sizes, surcharges, traces)


def _players_words(letters: Letters, limits: MisreadLimits, options: Options, job: Job) -> list[str]:
    words = words_that_fit(letters, options.own_words, limits, job)
    if options.wordlist is not None:
        from strands_gui.words.lists.wordlist import load_wordlist

        words += words_that_fit(letters, load_wordlist(options.wordlist), limits, job)
    return sorted(set(words))


def _thinned(traces: Traces) -> Traces:
    """Without most of the paths of a word that has very many. Those that keep to the letters shown stay longest."""
    groups = 2 * traces.words + (traces.change_costs > 0)
    counts = np.bincount(groups)
    if counts.max(initial=0) <= MOST_PATHS_A_WORD:
        return traces
    order = np.argsort(groups, kind="stable")
    ranks = np.arange(len(order)) - (np.cumsum(counts) - counts)[groups[order]]
    return traces.chosen(order[ranks % (counts[groups[order]] // MOST_PATHS_A_WORD + 1) == 0])

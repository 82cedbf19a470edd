"""Any cover of a board by a caller's words, with no spangram, theme or ranking."""

from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from strands_gui.core.grid import Rows, Trail
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.solver.board.bitboard import Bitboard, padded
from strands_gui.games.strands.solver.board.cellsets import keys
from strands_gui.games.strands.solver.board.letters import Letters
from strands_gui.games.strands.solver.candidates.placements import placements_along
from strands_gui.games.strands.solver.candidates.walk import Traces, joined, walk
from strands_gui.games.strands.solver.cover.exact import CoverSearch, Terms
from strands_gui.games.strands.solver.ranking.word_features import SHORTEST_WORD
from strands_gui.games.strands.solver.solve import solve
from strands_gui.words.grid.trie import build_trie
from strands_gui.words.model.lexicon import load_lexicon

FIRST_SLICES, MOST_SLICES = 8, 128  # of the walk, which on a board of one letter would never end
FIRST_PATIENCE = 10  # slices of the cover search


def covering_paths(rows: Rows, words: Iterable[str] | None, job: Job) -> list[Trail]:
    """One path a word, in the list's order, using each word at most once; [] if there is no cover.

    With no list, it is the solver's best answer, or failing that any cover by the built-in lexicon.
    """
    letters = Letters(rows)
    if words is None:
        return _ranked_cover(rows, job) or _any_cover(letters, _built_in_words(), job)
    spellings = dict.fromkeys(word if word.isascii() and word.isalpha() else ENGLISH.word(word) for word in words)
    return _any_cover(letters, [word.upper() for word in spellings if 0 < len(word) <= len(letters.text)], job)


def _ranked_cover(rows: Rows, job: Job) -> list[Trail]:
    answers = solve(StrandsPuzzle(rows), Options(top=10), job).answers
    listed = (answer for answer in answers if answer.complete and not any(word.unlisted for word in answer.words))
    return next(([word.path for word in answer.words] for answer in listed), [])


def _built_in_words() -> list[str]:
    lexicon = load_lexicon()
    return [word for word in map(lexicon.word, range(len(lexicon.texts))) if len(word) >= SHORTEST_WORD]


def _any_cover(letters: Letters, words: Sequence[str], job: Job) -> list[Trail]:
    """Search among the traces of a short walk, and walk further only if they hold no cover."""
    walker, wanted = walk(letters, build_trie(words)), FIRST_SLICES
    slices: list[Traces] = []
    while wanted <= MOST_SLICES:
        for traces in islice(walker, wanted - len(slices)):
            _check_time(job)
            slices.append(traces)
        walked_all = len(slices) < wanted
        if (found := _search(letters.board, joined(slices), job, walked_all)) or walked_all:
            return found
        wanted *= 4
    raise TimeoutError("The words fit this board in too many ways to search. Use fewer words that repeat letters.")


def _search(board: Bitboard, traces: Traces, job: Job, to_the_end: bool) -> list[Trail]:
    """An unlucky first choice can cost any time, so the search starts again in a new order, each time for longer."""
    placements = placements_along(board, traces.paths, np.zeros(len(traces.words)), traces.words.astype(np.int64))
    sets = keys(placements.masks)
    distinct = np.lexsort((sets, placements.names))
    distinct = distinct[(np.diff(sets[distinct], prepend=0) | np.diff(placements.names[distinct], prepend=-1)) != 0]
    if not _lengths_can_add_up(
        placements.sizes[np.unique(placements.names, return_index=True)[1]].tolist(), len(board.cells)
    ):
        return []
    nothing = placements_along(board, padded([()]), np.zeros(1), np.array([-1]))
    terms = Terms(np.zeros(len(board.cells) + 1))
    random, patience = np.random.default_rng(0), FIRST_PATIENCE
    while to_the_end or patience <= 4 * FIRST_PATIENCE:
        order = distinct[np.lexsort((random.random(len(distinct)), -placements.sizes[distinct]))]
        spent = 0
        for covers in islice(CoverSearch(board.whole, nothing, placements[order], terms).slices(), patience):
            if covers:
                chosen = sorted(order[covers[0].placements], key=traces.words.__getitem__)
                return [board.trail(traces.paths[trace].tolist()) for trace in chosen]
            _check_time(job)
            spent += 1
        if spent < patience:
            break
        patience *= 2
    return []


def _lengths_can_add_up(lengths: Sequence[int], total: int) -> bool:
    sums = 1
    for length in lengths:
        sums |= sums << length & (2 << total) - 1
    return bool(sums >> total)


def _check_time(job: Job) -> None:
    if job.out_of_time():
        raise TimeoutError(f"No cover was found in {job.time_limit:g} s. Allow more time or use fewer words.")

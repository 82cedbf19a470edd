"""The words that fit one board, and the theme words, phrases and spangrams that they make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.solver.bitboard import END, Bitboard, CellSet, CellSets, Paths
from strands_gui.games.strands.solver.candidates.chains import LETTER_WORTH, LONGEST, Chains, Links, find_chains
from strands_gui.games.strands.solver.candidates.parsing import parse
from strands_gui.games.strands.solver.candidates.placements import Catalogue, Placements, merged, name_of, tiles_along
from strands_gui.games.strands.solver.candidates.unlisted import wordlike_paths
from strands_gui.games.strands.solver.cover.exact import Costs, Tiles
from strands_gui.games.strands.solver.pieces import Piece
from strands_gui.games.strands.solver.ranking import word_features as features
from strands_gui.games.strands.solver.ranking.weights import cost_of, load_weights
from strands_gui.games.strands.solver.walk import Fits, first_fits, words_that_fit
from strands_gui.words.grid.trie import build_trie, find
from strands_gui.words.model.lexicon import STEP, Indices, Lexicon, Trait

OWN_WORD_BONUS = 4.0
MOST_PATHS_A_WORD = 64
MOST_PARTS = 3000
WORST_PHRASE = 45.0
WORST_SPELLING = 3.2  # a letter. Real words cost about 2.2, and random letters over 4
_MIXERS = np.random.default_rng(0).integers(1, 1 << 62, 5) | 1  # make one name of several


@dataclass(frozen=True)
class _PieceMaker:
    """The catalogue holds this and not the finder, as that cycle would keep the arrays long after the solve."""

    words: list[str]
    entries: Indices
    surcharges: Costs
    fits: Fits

    def piece(self, fits: Iterable[int]) -> Piece:
        words = [(int(self.fits.words[fit]), self.fits.paths[fit].tolist()) for fit in fits]
        path = tuple(cell for _, cells in words for cell in cells if cell != END)
        parts = tuple(self.words[word] for word, _ in words)
        entries = tuple(int(self.entries[word]) for word, _ in words)
        surcharge = float(sum(self.surcharges[word] for word, _ in words))
        return Piece("".join(parts), path, sum(1 << cell for cell in path), parts, entries, surcharge=surcharge)


class CandidateFinder:
    """`pull` is added to each word's cost, to lead the search toward a theme."""

    def __init__(self, board: Bitboard, lexicon: Lexicon, options: Options, job: Job) -> None:
        self.board, self.lexicon, self._job = board, lexicon, job
        self.catalogue = Catalogue(board)
        self.built_in = options.wordlist is None
        self.words, self.entries, fits = _fitting_words(board, lexicon, options, job)
        self._word_of, self._paths = fits
        self.pull = np.zeros(len(self.words))
        own = set(options.own_words)
        self._surcharges = np.array([-OWN_WORD_BONUS * (word in own) for word in self.words])
        self._sizes = np.array([len(word) for word in self.words], np.int64)
        names = np.array([name_of(word) for word in self.words], np.int64)[self._word_of]
        placed = tiles_along(board, self._paths, np.zeros(len(names)), names)
        self._maker = maker = _PieceMaker(self.words, self.entries, self._surcharges, fits)
        self._placed = self.catalogue.enter(placed, lambda fit: maker.piece([fit]))
        self._singles, self._ambiguous = merged(self._placed)
        self._theme_costs = cost_of(features.as_theme_word(lexicon, self.entries, self._sizes)) + self._surcharges
        self._part_costs = cost_of(features.as_part(lexicon, self.entries, self._sizes)) + self._surcharges
        self._usable = self._usable_words()
        self._part_words, self._link_fits, self._links = self._make_links()

    def theme_words(self, region: CellSet, lenient: bool) -> Placements:
        """Listed words. Unless `lenient`, only those that a published puzzle could have."""
        placements, words = self._singles, self._word_of[self._singles.serials]
        regular = ~self._ambiguous & (placements.sizes >= features.SHORTEST_WORD)
        usable = self._usable[words] & (placements.sizes >= (3 if self.built_in else 1))
        costs = (self._theme_costs + self.pull)[words] + load_weights()["ambiguous"] * self._ambiguous
        return placements.dearer(costs)[(regular | usable & lenient) & (placements.masks & ~region == 0)]

    def spangrams(self, region: CellSet, budget: int, likely_cells: CellSets) -> Placements:
        """Listed words and phrases that span the board: the best anywhere, and the best on each of `likely_cells`."""
        singles, links = self._lone_spangrams(), self._pulled_links()
        anywhere = find_chains(self.board, links, region, budget, True, self._job)
        placed = parse(self.board, links, likely_cells, WORST_PHRASE, self._job)
        fitting = singles[(singles.masks & ~region == 0) & self.board.spans(singles.masks)]
        return fitting + self._phrase_spangrams(Chains.joined([anywhere, placed]))

    def readings(self, mask: CellSet) -> Placements:
        """Whatever uses just these cells: words, phrases, and failing those any path at all."""
        paths, costs = wordlike_paths(self.board, self.lexicon.letter_costs, mask, mask.bit_count(), 200)
        full = np.flatnonzero(self.board.masks(paths) == mask)
        full = full[np.argsort(costs[full])[:5]]
        phrases = self._phrase_spangrams(parse(self.board, self._links, np.array([mask]), 2 * WORST_PHRASE, self._job))
        placements = self._lone_spangrams() + phrases + self._place_unlisted(paths[full], costs[full])
        return placements[placements.masks == mask]

    def loose_phrases(self, region: CellSet, budget: int) -> Placements:
        """Theme words made of two listed words."""
        chains = find_chains(self.board, self._pulled_links(), region, 3 * budget + 2000, False, self._job)
        phrases, part_counts = self._phrases(chains)
        phrases = phrases[(phrases.sizes > features.SHORTEST_WORD) & (part_counts == 2)].cheapest(budget, LETTER_WORTH)
        return phrases.dearer(load_weights()["loose_phrase"])

    def unlisted(self, region: CellSet, beam: int) -> Placements:
        """Strings that could be words."""
        paths, costs = wordlike_paths(self.board, self.lexicon.letter_costs, region, min(region.bit_count(), 15), beam)
        sizes = (paths != END).sum(axis=1)
        plausible = (sizes >= features.SHORTEST_WORD) & (costs < WORST_SPELLING * (sizes + 1))
        return self._place_unlisted(paths[plausible], costs[plausible])

    def _place_unlisted(self, paths: Paths, spelling_costs: Costs) -> Placements:
        board = self.board

        def make(row: int) -> Piece:
            path = tuple(cell for cell in paths[row].tolist() if cell != END)
            return Piece(board.spell(path), path, sum(1 << cell for cell in path), (), ())

        names = np.append(self.board.letters + 1, 0)[paths] @ 27 ** np.arange(paths.shape[1])
        tiles = tiles_along(self.board, paths, cost_of(features.as_unlisted(spelling_costs)), names)
        placements, ambiguous = merged(self.catalogue.enter(tiles, make))
        return placements.dearer(load_weights()["ambiguous"] * ambiguous)

    def _lone_spangrams(self) -> Placements:
        singles, words = self._singles, self._word_of[self._singles.serials]
        costs = (self._part_costs + self.pull)[words] + load_weights()["ambiguous"] * self._ambiguous
        return singles.dearer(costs + cost_of(features.as_spangram(singles.sizes, np.ones(len(singles), np.int64))))

    def _phrase_spangrams(self, chains: Chains) -> Placements:
        phrases, part_counts = self._phrases(chains)
        return phrases.dearer(cost_of(features.as_spangram(phrases.sizes, part_counts)))

    def _pulled_links(self) -> Links:
        return replace(self._links, costs=self._links.costs + self.pull[self._part_words] / 2)

    def _phrases(self, chains: Chains) -> tuple[Placements, Indices]:
        """The distinct phrases, and how many words each has."""
        entered = self._place_chains(chains)
        placements, ambiguous = merged(entered)
        part_counts = (chains.links >= 0).sum(axis=1)[placements.serials - entered.serials[:1]]
        return placements.dearer(load_weights()["ambiguous"] * ambiguous), part_counts

    def _place_chains(self, chains: Chains) -> Placements:
        fits = np.append(self._link_fits, -1)[chains.links]
        names = np.append(self._placed.names, 0)[fits] @ _MIXERS
        diagonals = np.vstack([self._placed.diagonals, [0, 0]])
        joints = np.append(self._links.lasts, END)[chains.links], np.append(self._links.firsts, END)[chains.links]
        taken = diagonals[fits[:, 0]]
        for place in range(1, fits.shape[1]):
            taken |= diagonals[fits[:, place]] | self.board.diagonal_steps[joints[0][:, place - 1], joints[1][:, place]]
        crossings = load_weights()["crossings"] * (taken[:, 0] & taken[:, 1] != 0)
        tiles = Tiles(chains.masks, chains.sizes, chains.costs + crossings, taken, names)
        maker = self._maker
        return self.catalogue.enter(tiles, lambda row: maker.piece(fit for fit in fits[row].tolist() if fit >= 0))

    def _usable_words(self) -> Indices:
        """Leaves out the obscure and the scraps of a letter or two, which would make a phrase of anything."""
        zipf, level = self.lexicon.zipf[self.entries], self.lexicon.level[self.entries]
        plain = ~self.lexicon.has(self.entries, Trait.ABBREVIATION) & (level <= 50)
        least = np.select(
            [self._sizes == 1, self._sizes == 2, self._sizes == 3, self._sizes < 7], [6.9, 4.6, 3.6, 2.3], 1.8
        )
        phrase = self.lexicon.has(self.entries, Trait.PHRASE) & (self._sizes > 5)
        common = (zipf >= least - plain * np.minimum(self._sizes - 1, 3) * 0.6) | phrase
        return common | (self._surcharges < 0) | (not self.built_in)

    def _make_links(self) -> tuple[Indices, Indices, Links]:
        """The words that phrases may use, their fits, and both as the phrase search wants them."""
        usable = np.flatnonzero(self._usable & (self._sizes < LONGEST))
        words = np.sort(usable[np.argsort((self._part_costs - LETTER_WORTH * self._sizes)[usable])[:MOST_PARTS]])
        fits = np.flatnonzero(np.isin(self._word_of, words))
        placed, entries = self._placed[fits], self.entries[words]
        firsts, lasts = self._paths[fits, 0], self._paths[fits, placed.sizes - 1]
        gains = np.arange(256).astype(np.int8) * STEP
        return (
            words,
            fits,
            Links(
                *(placed.masks, placed.sizes, firsts.astype(np.int64), lasts.astype(np.int64)),
                words=np.searchsorted(words, self._word_of[fits]),
                costs=self._part_costs[words],
                opening_costs=cost_of(features.as_first_part(self.lexicon, entries)),
                closing_costs=cost_of(features.as_last_part(self.lexicon, entries)),
                pairs=self.lexicon.pair_table(entries),
                pair_costs=cost_of(features.as_pair(np.clip(gains, -5, 10))),
            ),
        )


def _fitting_words(board: Bitboard, lexicon: Lexicon, options: Options, job: Job) -> tuple[list[str], Indices, Fits]:
    """The words that fit, their entries in the lexicon, and their fits."""
    if options.wordlist is None:
        fits = first_fits(board, lexicon.trie)
        entries = np.unique(fits.words)
        words = [lexicon.word(entry) for entry in entries.tolist()]
        if not options.own_words:
            return words, entries, _thinned(Fits(np.searchsorted(entries, fits.words), fits.paths))
    else:
        from strands_gui.words.lists.wordlist import load_wordlist

        words = words_that_fit(board, load_wordlist(options.wordlist), job)
    words = sorted({*words, *words_that_fit(board, options.own_words, job)})
    entries = np.array([find(lexicon.trie, word) for word in words], np.int64)
    return words, entries, _thinned(first_fits(board, build_trie(words)))


def _thinned(fits: Fits) -> Fits:
    """Without most of the paths of a word that has very many."""
    order = np.argsort(fits.words, kind="stable")
    words = fits.words[order]
    first = np.searchsorted(words, words)
    stride = (np.searchsorted(words, words, side="right") - first) // MOST_PATHS_A_WORD + 1
    kept = order[(np.arange(len(words)) - first) % stride == 0]
    return Fits(fits.words[kept], fits.paths[kept])

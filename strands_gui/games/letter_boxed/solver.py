"""The shortest chains that finish a box, those of everyday words first. benchmarks/editors.py fits the weights."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.games.letter_boxed.chains import ALL_USED, Links, Position, cheapest_chains, word_pairs
from strands_gui.games.letter_boxed.puzzle import SHORTEST_WORD, BoxPuzzle, BoxSolution, Chain
from strands_gui.games.letter_boxed.unlisted import unlisted_words
from strands_gui.words.anagrams.letter_sets import words_within
from strands_gui.words.lists.play import offensive_words, vocabulary
from strands_gui.words.lists.taste import Floats, chances_of
from strands_gui.words.lists.vocabulary import Vocabulary

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
MOST_WORDS = 6
MOST_CHAINS = 200
_MOST_LONGER_CHAINS = 20
_RARITY_COST = 0.02  # for each tenfold that a word is rarer; it only orders words that are about as safe
_COMMONEST_ZIPF = 8


def solve(puzzle: BoxPuzzle, options: Options, job: Job) -> BoxSolution:
    listed, start = vocabulary(options), position_after(puzzle)
    if start.used == ALL_USED:
        return BoxSolution((Chain((), everyday=True),))
    puzzle = replace(puzzle, banned=puzzle.banned + options.struck.get("letter-boxed", ()))
    words = _playable(box_words(puzzle, listed), puzzle)
    everyday = [word for word in words if listed.is_common(word)]
    words = everyday if options.common_only else words
    chains = _ranked(short_chains(words, puzzle), listed)
    if puzzle.language is ENGLISH and not (chains or puzzle.played or options.wordlist or options.common_only):
        more = _playable(unlisted_words(puzzle.letters, listed), puzzle)
        chains = _ranked(short_chains(words + more, puzzle), listed)
    if not any(chain.everyday for chain in chains):
        chains = chains or _searched(words, puzzle, listed, job, MOST_CHAINS)
        chains += _searched(everyday, puzzle, listed, job, _MOST_LONGER_CHAINS)
    chains = sorted(dict.fromkeys(chains), key=lambda chain: (len(chain.words), not chain.everyday))
    used = {word for chain in chains for word in chain.words}
    unlisted = frozenset(word for word in used if word not in listed)
    return BoxSolution(
        tuple(chains), frozenset(used.intersection(everyday)), unlisted, _notes(puzzle, chains, unlisted, options, job)
    )


def box_words(puzzle: BoxPuzzle, listed: Vocabulary) -> list[str]:
    return _alternating(words_within(puzzle.letters, listed, SHORTEST_WORD), puzzle)


def _alternating(words: Sequence[str], puzzle: BoxPuzzle) -> list[str]:
    breach = re.compile("|".join([f"[^{puzzle.letters}]", *(f"[{side}]{{2}}" for side in puzzle.sides)]))
    return [word for word in words if len(spelt := puzzle.spelt(word)) >= SHORTEST_WORD and not breach.search(spelt)]


def _playable(words: Sequence[str], puzzle: BoxPuzzle) -> list[str]:
    barred = {*puzzle.banned, *puzzle.played, *offensive_words(puzzle.language)}
    return [word for word in _alternating(words, puzzle) if word not in barred]


def position_after(puzzle: BoxPuzzle) -> Position:
    if not puzzle.played:
        return Position()
    links = Links.of(["".join(puzzle.played)], puzzle.letters)
    return Position(int(links.lasts[0]), int(links.sets[0]))


def short_chains(words: Sequence[str], puzzle: BoxPuzzle) -> list[tuple[str, ...]]:
    """Every chain of one word or two."""
    links, start, names = Links.of(words, puzzle.letters), position_after(puzzle), np.array(words, object)
    openers = links.starting(start.letter)
    lone, pairs = openers[links.sets[openers] | start.used == ALL_USED], word_pairs(links, start)
    firsts, seconds = names[pairs[~np.isin(pairs[:, 0], lone)].T].tolist()
    return [*zip(names[lone]), *zip(firsts, seconds, strict=True)]


def _searched(words: Sequence[str], puzzle: BoxPuzzle, listed: Vocabulary, job: Job, most: int) -> list[Chain]:
    costs = _costs(words, listed).astype(np.float32)
    found = cheapest_chains(Links.of(words, puzzle.letters), costs, position_after(puzzle), MOST_WORDS, job)
    return _ranked([tuple(words[index] for index in chain) for chain in islice(found, most)], listed)


def _ranked(chains: Sequence[tuple[str, ...]], listed: Vocabulary) -> list[Chain]:
    words = sorted({word for chain in chains for word in chain})
    cost = dict(zip(words, _costs(words, listed).tolist(), strict=True))
    common = set(filter(listed.is_common, words))

    ranked = sorted(
        chains, key=lambda words: (len(words), not common.issuperset(words), sum(map(cost.__getitem__, words)))
    )
    return [Chain(words, common.issuperset(words)) for words in ranked[:MOST_CHAINS]]


def _costs(words: Sequence[str], listed: Vocabulary) -> Floats:
    """Mostly the risk that the game refuses each word."""
    rarities = _COMMONEST_ZIPF - listed.facts_of(words)["zipf"].astype(float)
    return _RARITY_COST * rarities - np.log(chances_of(words, listed, WEIGHTS_FILE))


def _notes(
    puzzle: BoxPuzzle, chains: Sequence[Chain], unlisted: Collection[str], options: Options, job: Job
) -> tuple[str, ...]:
    if not chains and job.out_of_time():
        return ("Time ran out before a chain was found.",)
    if not chains:
        remedy = "Take a word back, or check the letters" if puzzle.played else "Check the letters"
        return (f"No chain of up to {MOST_WORDS} words finishes the box. {remedy}.",)
    if unlisted:
        return ("Our list has no two-word chain, so the first takes a word from outside it. The game may refuse that.",)
    if len(chains[0].words) > 2 and not puzzle.played and puzzle.language is ENGLISH:
        if options.common_only or options.wordlist:
            return ("The words that you chose make no two-word chain. The whole built-in list may have one.",)
        return ("The game always has a two-word chain, and we found none. Check the letters.",)
    return ()

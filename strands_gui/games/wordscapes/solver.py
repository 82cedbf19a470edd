"""The words of a Wordscapes wheel in the order to swipe them, and the likeliest filled crossword."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from strands_gui.core.grid import UNKNOWN, Cell, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import Language, off_tiles, on_tiles
from strands_gui.games.wordscapes.crossword import Slot, slots_of
from strands_gui.games.wordscapes.fills import UNKNOWN_ODDS, Fills, Floats, fills_of
from strands_gui.games.wordscapes.odds import odds_of
from strands_gui.games.wordscapes.order import swipe_order
from strands_gui.games.wordscapes.puzzle import GAP, SHORTEST_WORD, SQUARE, Swipe, WordscapesPuzzle, WordscapesSolution
from strands_gui.words.anagrams.letter_counts import letter_index
from strands_gui.words.anagrams.letter_sets import words_within
from strands_gui.words.anagrams.query import Query, find_words
from strands_gui.words.lists.commonest import commonest
from strands_gui.words.lists.play import playable, vocabulary
from strands_gui.words.lists.vocabulary import Vocabulary

BONUS_BELOW = 0.01
TAKEN_ODDS = 1e9  # so great that a fill leaves a taken word out only if it has no place


def warm_up(options: Options) -> None:
    letter_index(vocabulary(options))


def solve(puzzle: WordscapesPuzzle, options: Options, job: Job) -> WordscapesSolution:
    """The words still to try come first, then those marked as taken, then bonus words, then those on the board."""
    # Without its rare words a crossword might have no fill, so "common only" drops just the rare bonus words.
    listed, slots = playable(replace(options, common_only=False), "wordscapes"), slots_of(puzzle.layout)
    on_board = {off_tiles(slot.pattern) for slot in slots if SQUARE not in slot.pattern}
    placed, own = {*puzzle.taken, *on_board}, slots_of(puzzle.answer)  # a made level leaves nothing to guess
    slots, answers = own or slots, {slot.pattern for slot in own}
    words = wheel_words(puzzle.letters, listed)
    words += sorted(word for word in (placed | answers).difference(words) if _on_wheel(word, puzzle.letters))
    odds = odds_of(listed.facts_of(words), listed.language)
    odds[[word in puzzle.refused or listed.is_offensive(word) for word in words]] = 0
    odds[[word in placed or word in answers for word in words]] = TAKEN_ODDS

    spelt = [on_tiles(word, puzzle.letters) for word in words]  # a tile fills one square
    fills = fills_of(slots, spelt, odds, job)
    present = fills.presence(len(words))
    best = {
        slot: spelt[index] for slot, index in zip(slots, _likeliest(fills, odds), strict=True) if index < len(words)
    }
    if slots and len(best) == len(slots):
        chances, order = fills.weights @ present, swipe_order(present, fills.weights, odds)
    else:
        chances = np.maximum(fills.weights @ present, odds / (1 + odds))  # the layout is not to be trusted
        order = np.argsort(-chances, kind="stable").tolist()
    swipes = [_swipe(words[i], float(chances[i]), listed, words[i] in on_board) for i in order]
    swipes = [swipe for swipe in swipes if swipe.common or not (swipe.bonus and options.common_only)]
    swipes.sort(key=lambda swipe: (swipe.offensive, swipe.on_board, swipe.bonus, swipe.word in placed))

    letters = {cell: letter for slot, word in best.items() for cell, letter in zip(slot.cells, word, strict=True)}
    fill = tuple("".join(letters.get((r, c), old) for c, old in enumerate(row)) for r, row in enumerate(puzzle.layout))
    certainty = _certainty(fill, puzzle.layout, slots, fills, spelt)
    places = {off_tiles(word): slot.cells for slot, word in best.items()}
    return WordscapesSolution(tuple(swipes), fill, certainty, places, tuple(_notes(puzzle, words, slots, places)))


def share_filled(puzzle: WordscapesPuzzle, language: Language) -> float | None:
    """How much of the crossword the language's commonest words fill. A long slot tells far more than a short one."""
    letters, slots = language.tiles(puzzle.letters), slots_of(tuple(map(language.tiles, puzzle.layout)))
    if UNKNOWN in letters or not slots:
        return None
    within = words_within(letters, commonest(language), SHORTEST_WORD)
    words = [on_tiles(word, letters) for word in within if _on_wheel(word, letters)]
    sizes = np.array([len(slot.cells) ** 2 for slot in slots])
    is_filled = fills_of(slots, words, np.ones(len(words)), Job(), roughly=True).choices < len(words)
    return float((is_filled @ sizes).max() / sizes.sum())


def _swipe(word: str, chance: float, listed: Vocabulary, on_board: bool) -> Swipe:
    return Swipe(word, min(chance, 1), chance < BONUS_BELOW, *listed.standing(word), on_board)


def wheel_words(letters: str, listed: Vocabulary) -> list[str]:
    return [word for word in find_words(Query(letters), listed) if _on_wheel(word, letters)]


def _on_wheel(word: str, letters: str) -> bool:
    word = on_tiles(word, letters)
    return len(word) >= SHORTEST_WORD and all(word.count(letter) <= letters.count(letter) for letter in word)


def _likeliest(fills: Fills, odds: Floats) -> list[int]:
    """The fill with the greatest odds; of those with the same words, the one that has them where most fills do."""
    worth = np.log(np.append(odds, UNKNOWN_ODDS)[fills.choices]).sum(axis=1)
    for column in fills.choices.T:
        worth += 1e-3 * np.bincount(column, fills.weights)[column]
    return fills.choices[worth.argmax()].tolist()


def _certainty(
    fill: Sequence[str], layout: Sequence[str], slots: Sequence[Slot], fills: Fills, words: Sequence[str]
) -> dict[Cell, float]:
    certainty = {cell: 1.0 for cell, shown in tiles_of(layout).items() if shown not in (SQUARE, GAP)}
    for slot, column in zip(slots, fills.choices.T, strict=True):
        chances = np.bincount(column, fills.weights)[: len(words)]
        for place, (r, c) in enumerate(slot.cells):
            if fill[r][c] != SQUARE:
                chance = sum(chances[i] for i in np.flatnonzero(chances).tolist() if words[i][place] == fill[r][c])
                certainty[r, c] = min(max(float(chance), certainty.get((r, c), 0)), 1)
    return certainty


def _notes(
    puzzle: WordscapesPuzzle, words: Sequence[str], slots: Sequence[Slot], places: dict[str, tuple[Cell, ...]]
) -> Iterator[str]:
    if not words:
        yield "These letters make no word. Check the wheel."
    elif not slots:
        yield "With no crossword to go by, the words are in the order of how often such words are answers."
    elif unfilled := len(slots) - len(places):
        yield f"No listed word fits {unfilled} of the {len(slots)} slots. Check the wheel and the squares."
    if slots and (homeless := [word for word in puzzle.taken if word not in places]):
        yield f"The crossword has no place for {', '.join(homeless)}. Check the squares, or clear the mark."

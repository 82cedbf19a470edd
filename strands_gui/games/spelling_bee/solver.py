"""Every word of a hive, and which of them the game is likely to take. benchmarks/editors.py fits the weights."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from strands_gui.core.job import Job, Options
from strands_gui.core.languages import off_tiles
from strands_gui.core.text import shortened
from strands_gui.games.spelling_bee.fitting import fitted
from strands_gui.games.spelling_bee.puzzle import SHORTEST_WORD, BeePuzzle, BeeSolution, BeeWord, is_pangram, score_of
from strands_gui.games.spelling_bee.totals import Totals, misfit, totals_of
from strands_gui.words.anagrams.letter_sets import words_within
from strands_gui.words.lists.play import is_offensive, playable, vocabulary
from strands_gui.words.lists.taste import chances_of
from strands_gui.words.lists.vocabulary import Vocabulary

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
LIKELY_FROM = 0.35
_LONGEST_NOTE = 120
_NO_PANGRAM = "No word uses all seven letters, and the game always has one. Check the letters."


def solve(puzzle: BeePuzzle, options: Options, job: Job) -> BeeSolution:
    listed = playable(replace(options, common_only=False), "spelling-bee")  # this game has its own idea of common
    spelt = hive_words(puzzle, listed)
    chances = dict(zip(spelt, chances_of(spelt, listed, WEIGHTS_FILE).tolist(), strict=True))
    unlisted = [word for word in puzzle.found if not puzzle.broken_rule(word) and word not in vocabulary(options)]
    accepted = [word for word in dict.fromkeys(puzzle.found) if not puzzle.broken_rule(word) and word not in unlisted]
    chances |= dict.fromkeys(accepted, 1.0)
    chances, accepted = (
        {puzzle.spelt(word): chance for word, chance in chances.items()},
        list(map(puzzle.spelt, accepted)),
    )
    offensive = {word for word in chances if is_offensive(off_tiles(word), listed.language)}
    pangrams = {word: chance for word, chance in chances.items() if is_pangram(word) and word not in offensive}
    surest = max(pangrams, key=pangrams.__getitem__, default=None)  # every hive has one
    if has_totals := any(puzzle.totals):
        likely = _fitted(chances, accepted, offensive, puzzle.totals, job)
    else:
        likely = {word for word, chance in chances.items() if chance >= LIKELY_FROM or word == surest}
    unmet = misfit(puzzle.totals, totals_of(list(map(score_of, likely)), sum(map(is_pangram, likely))))
    words = [_judged(word, chance, word in likely, word in offensive) for word, chance in chances.items()]
    words = [word for word in words if word.common or not options.common_only]
    notes: tuple[str, ...] = (*_stray_note(puzzle), *_unlisted_note(unlisted), *([] if pangrams else [_NO_PANGRAM]))
    notes += (unmet,) if unmet else ()
    return BeeSolution(tuple(sorted(words, key=_rank)), notes, puzzle.totals, has_totals and not unmet)


def _fitted(
    chances: dict[str, float], accepted: Sequence[str], offensive: set[str], totals: Totals, job: Job
) -> set[str]:
    """The number of pangrams alone says nothing of the other words, which are then likely as they always are."""
    even = 0.0 if totals.word_count or totals.possible_points else _log_odds(LIKELY_FROM)
    free = (word for word in chances if word not in accepted and word not in offensive)
    return fitted({word: _log_odds(chances[word]) - even for word in free}, accepted, totals, job)


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _stray_note(puzzle: BeePuzzle) -> tuple[str, ...]:
    strays = ", ".join(word for word in puzzle.found if puzzle.broken_rule(word))
    return (f"Not counted, as the hive cannot make them: {shortened(strays, _LONGEST_NOTE)}.",) if strays else ()


def _unlisted_note(words: list[str]) -> tuple[str, ...]:
    told = f"Not counted, as the word list lacks them: {shortened(', '.join(words), _LONGEST_NOTE)}."
    return (f"{told} If the game took one, add it to your own words.",) if words else ()


def likely_words(letters: str, options: Options) -> list[str]:
    """Those of a hive with these letters, whichever is its centre."""
    words = words_within(letters, listed := vocabulary(options), SHORTEST_WORD)
    chances = chances_of(words, listed, WEIGHTS_FILE).tolist()
    return [word for word, chance in zip(words, chances, strict=True) if chance >= LIKELY_FROM]


def hive_words(puzzle: BeePuzzle, listed: Vocabulary) -> list[str]:
    return [word for word in words_within(puzzle.letters, listed, SHORTEST_WORD) if not puzzle.broken_rule(word)]


def _judged(spelt: str, chance: float, is_likely: bool, offensive: bool) -> BeeWord:
    return BeeWord(off_tiles(spelt), score_of(spelt), is_pangram(spelt), is_likely, round(chance, 3), offensive)


def _rank(word: BeeWord) -> tuple[object, ...]:
    """Likely words go by their points, and obscure ones by their chance."""
    worth = word.score if word.common else word.probability
    return word.offensive, not word.common, not word.pangram, -worth, word.word

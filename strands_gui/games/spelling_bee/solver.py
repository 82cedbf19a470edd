"""Every word of a hive, and which of them the game is likely to take. benchmarks/editors.py fits the weights."""

from dataclasses import replace
from pathlib import Path

from strands_gui.core.job import Options
from strands_gui.core.text import shortened
from strands_gui.games.spelling_bee.puzzle import SHORTEST_WORD, BeePuzzle, BeeSolution, BeeWord, is_pangram, score_of
from strands_gui.words.anagrams.letter_sets import words_within
from strands_gui.words.lists.play import is_offensive, playable, vocabulary
from strands_gui.words.lists.taste import chances_of
from strands_gui.words.lists.vocabulary import Vocabulary

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
LIKELY_FROM = 0.35
_LONGEST_NOTE = 120
_NO_PANGRAM = "No word uses all seven letters, and the game always has one. Check the letters."


def solve(puzzle: BeePuzzle, options: Options) -> BeeSolution:
    listed = playable(replace(options, common_only=False), "spelling-bee")  # this game has its own idea of common
    spelt = hive_words(puzzle, listed)
    chances = dict(zip(spelt, chances_of(spelt, listed, WEIGHTS_FILE).tolist(), strict=True))
    unlisted = [word for word in puzzle.found if not puzzle.broken_rule(word) and word not in vocabulary(options)]
    chances |= {word: 1.0 for word in puzzle.found if not puzzle.broken_rule(word) and word not in unlisted}
    pangrams = {word: chance for word, chance in chances.items() if is_pangram(word) and not is_offensive(word)}
    surest = max(pangrams, key=pangrams.__getitem__, default=None)  # every hive has one
    words = [_judged(word, chance, chance >= LIKELY_FROM or word == surest) for word, chance in chances.items()]
    words = [word for word in words if word.common or not options.common_only]
    notes = (*_stray_note(puzzle), *_unlisted_note(unlisted), *([] if pangrams else [_NO_PANGRAM]))
    return BeeSolution(tuple(sorted(words, key=_rank)), notes)


def _stray_note(puzzle: BeePuzzle) -> tuple[str, ...]:
    strays = ", ".join(word for word in puzzle.found if puzzle.broken_rule(word))
    return (f"Not counted, as the hive cannot make them: {shortened(strays, _LONGEST_NOTE)}.",) if strays else ()


def _unlisted_note(words: list[str]) -> tuple[str, ...]:
    told = f"Not counted, as the word list lacks them: {shortened(', '.join(words), _LONGEST_NOTE)}."
    return (f"{told} If the game took one, add it to your own words.",) if words else ()


def hive_words(puzzle: BeePuzzle, listed: Vocabulary) -> list[str]:
    return [word for word in words_within(puzzle.letters, listed, SHORTEST_WORD) if puzzle.centre in word]


def _judged(word: str, chance: float, is_likely: bool) -> BeeWord:
    return BeeWord(word, score_of(word), is_pangram(word), is_likely, round(chance, 3), is_offensive(word))


def _rank(word: BeeWord) -> tuple[object, ...]:
    """Likely words go by their points, and obscure ones by their chance."""
    worth = word.score if word.common else word.probability
    return word.offensive, not word.common, not word.pangram, -worth, word.word

"""Verdicts on the words that a player types, pastes or traces."""

from itertools import islice, product

from strands_gui.core.grid import Trail
from strands_gui.core.job import Options
from strands_gui.core.text import typed_words
from strands_gui.games.base import Traced
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleWord, Refusal
from strands_gui.games.boggle.rules import RequiredWordRules, rules_for
from strands_gui.games.boggle.solver import ruling, spelt_out
from strands_gui.games.display import counted
from strands_gui.words.lists.play import vocabulary

_MOST_SPELLINGS = 20_000  # of a trace over either-or tiles and blanks
_MOST_REASONS = 6


def check_words(puzzle: BogglePuzzle, text: str, options: Options) -> Traced[BogglePuzzle]:
    rulings = {word: ruling(puzzle, word, options) for word in typed_words(text)}
    valid = [each for each in rulings.values() if isinstance(each, BoggleWord)]
    faults = [each.sentence for each in rulings.values() if isinstance(each, Refusal)]
    if len(rulings) <= 1:
        if valid:
            return Traced(_praise(puzzle, valid[0]), valid[0].word)
        return Traced(faults[0] if faults else "Type a word to check.")
    points = counted(sum(word.score for word in valid), "point")
    sentences = [f"{len(valid):,} of {len(rulings):,} words count, for {points}.", *faults[:_MOST_REASONS]]
    if len(faults) > _MOST_REASONS:
        sentences.append(f"{len(faults) - _MOST_REASONS:,} more do not count.")
    return Traced(" ".join(sentences))


def check_trail(puzzle: BogglePuzzle, cells: Trail, options: Options) -> Traced[BogglePuzzle]:
    """Of the words that the tiles can spell, the commonest kind."""
    rows, listed = spelt_out(puzzle.rows), vocabulary(options)
    faces = (rows[r][c].strip("-").split("/") for r, c in cells)
    spellings = list(map("".join, islice(product(*faces), _MOST_SPELLINGS)))
    word = min(spellings, key=lambda word: (word not in listed, listed.is_offensive(word), not listed.is_common(word)))
    return check_words(puzzle, word, options)


def _praise(puzzle: BogglePuzzle, word: BoggleWord) -> str:
    if isinstance(rules_for(puzzle), RequiredWordRules):
        return f"{word.word} is valid, and probably a {'required' if word.common else 'bonus'} word."
    doubt = " It is informal, so a game may refuse it." if word.informal else ""
    return f"{word.word} is valid: {counted(word.score, 'point')}.{doubt}"

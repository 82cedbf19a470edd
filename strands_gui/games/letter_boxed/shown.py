"""Which of the lines of print round a box are the chain so far."""

import re
from collections.abc import Iterable
from dataclasses import replace

from strands_gui.core.picture import Phrase
from strands_gui.games.letter_boxed.puzzle import BoxPuzzle

_TALLEST = 0.8  # in the box's capitals. The word that is being typed is as large as they are


def with_chain_shown(puzzle: BoxPuzzle, phrases: Iterable[Phrase]) -> BoxPuzzle:
    """It ends at the first word that breaks a rule. The game's own words are in small letters, or under the box."""
    lines = [
        each for each in phrases if each.height < _TALLEST and each.top < 0 and not (each.at_edge or each.cut_short)
    ]
    chain: list[str] = []
    for line in sorted(lines, key=lambda each: (round(each.top / _TALLEST), each.left)):
        words = re.findall(r"[^\W\d_]+", line.text.replace("l", "I").replace("0", "O"))
        if all(word.isupper() and set(puzzle.spelt(word)) <= set(puzzle.letters) for word in words):
            for word in words:
                last = chain[-1] if chain else ""
                word = word if word.startswith(last[-1:]) else last[-1] + word  # the letter that two share is faint
                if puzzle.broken_rule(word, last):
                    return replace(puzzle, played=tuple(chain))
                chain.append(word)
    return replace(puzzle, played=tuple(chain))

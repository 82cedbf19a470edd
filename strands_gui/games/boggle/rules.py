"""What a word scores under each set of rules."""

from dataclasses import dataclass

from strands_gui.core.errors import InputError
from strands_gui.games.boggle.puzzle import BogglePuzzle


@dataclass(frozen=True)
class Rules:
    name: str
    min_length: int
    points: tuple[int, ...]  # by length, from `min_length` letters
    further_letter: int = 0  # for each letter past the end of `points`

    def score(self, length: int) -> int:
        """The points for a word of so many letters. A two-letter face counts two."""
        if length < self.min_length:
            return 0
        beyond = length - self.min_length - len(self.points) + 1
        return self.points[-1] + beyond * self.further_letter if beyond > 0 else self.points[length - self.min_length]


RULES = {
    rules.name: rules
    for rules in (
        Rules("classic", 3, (1, 1, 2, 3, 5, 11)),
        Rules("big", 4, (1, 2, 3, 5, 11)),
        Rules("super-big", 4, (1, 2, 3, 5, 11, 18), further_letter=2),
        Rules("word-hunt", 3, (100, 400, 800, 1400, 1800, 2200), further_letter=400),
    )
}


def rules_for(puzzle: BogglePuzzle) -> Rules:
    """The puzzle's own rules, or those of the tray of its size: 5×5 is big, 6×6 super-big and any other classic."""
    size = (len(puzzle.rows), len(puzzle.rows[0]) if puzzle.rows else 0)
    name = puzzle.rules or {(5, 5): "big", (6, 6): "super-big"}.get(size, "classic")
    if name not in RULES:
        raise InputError(f"There are no Boggle rules called '{name}'. Choose from {', '.join(RULES)}.")
    return RULES[name]

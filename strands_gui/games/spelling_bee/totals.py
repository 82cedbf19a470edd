"""What the game says of all its words, as far as the player knows it."""

from collections.abc import Sequence
from typing import NamedTuple

from strands_gui.games.display import counted

MOST_WORDS, MOST_POINTS, MOST_PANGRAMS = 300, 2000, 50  # several times those of any published hive
GENIUS_PERCENT = 70


class Totals(NamedTuple):
    """Each is None where it is not known. The names are the JSON keys."""

    word_count: int | None = None
    points: int | None = None  # the score for Queen Bee
    genius: int | None = None  # the score for that rank
    pangrams: int | None = None

    @property
    def possible_points(self) -> tuple[int, ...]:
        """A Genius score is rounded, so two totals may give it."""
        if self.points or not self.genius:
            return (self.points,) if self.points else ()
        near = self.genius * 100 // GENIUS_PERCENT
        return tuple(total for total in range(near - 1, near + 3) if share_of(total, GENIUS_PERCENT) == self.genius)


NO_TOTALS = Totals()


def share_of(total: int, percent: int) -> int:
    return (total * percent + 50) // 100


def totals_of(scores: Sequence[int], pangrams: int) -> Totals:
    return Totals(len(scores), sum(scores), share_of(sum(scores), GENIUS_PERCENT), pangrams)


def misfit(given: Totals, made: Totals) -> str | None:
    """A note for the player, unless the words make every total that was given."""
    told = (
        counted(made.word_count or 0, "word"),
        counted(made.points or 0, "point"),
        f"Genius at {made.genius:,}",
        counted(made.pangrams or 0, "pangram"),
    )
    each = zip(told, given, made, strict=True)
    missed = " and ".join(f"{text} rather than {wanted:,}" for text, wanted, has in each if wanted not in (None, has))
    remedy = "Check the totals and the letters."
    return f"No choice of words meets the game’s totals. The nearest has {missed}. {remedy}" if missed else None

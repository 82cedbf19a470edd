"""The game's ranks, each a share of a hive's points."""

from collections.abc import Collection
from dataclasses import replace

from strands_gui.games.display import Display, counted
from strands_gui.games.spelling_bee.puzzle import BeeSolution
from strands_gui.games.spelling_bee.totals import GENIUS_PERCENT, share_of

_PERCENTS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": GENIUS_PERCENT,
    "Queen Bee": 100,
}
_DOUBTS = (  # by how many totals of points are possible
    " The game’s own list will differ a little.",
    "",
    " The ranks other than Genius may be a point out.",
)


def ranks_of(total: int) -> tuple[tuple[str, int], ...]:
    return tuple((name, share_of(total, percent)) for name, percent in _PERCENTS.items())


def with_ranks(shown: Display, solution: BeeSolution, found: Collection[str], is_made: bool) -> Display:
    likely = [word for word in solution.likely if not word.offensive or word.word in found]
    points, ours = sum(word.score for word in likely if word.word in found), sum(word.score for word in likely)
    possible = solution.totals.possible_points
    ranks = ranks_of(min(possible, key=lambda total: abs(total - ours), default=ours))
    reached = [name for name, needs in ranks if needs <= points]
    told = f"{reached[-1] if points else ranks[0][0]}, with {counted(points, 'point')}."
    if ahead := ranks[len(reached) :]:
        told += f" {ahead[0][1] - points} more to {ahead[0][0]}."
    doubt = "" if is_made else _DOUBTS[len(possible)]
    return replace(shown, ranks=ranks, points=points, caption=f"{told}{doubt} {shown.caption}".strip())

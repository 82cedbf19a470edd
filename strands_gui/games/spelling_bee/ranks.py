"""The game's ranks, each a share of a hive's points."""

from collections.abc import Collection
from dataclasses import replace

from strands_gui.games.display import Display, counted
from strands_gui.games.spelling_bee.puzzle import BeeSolution

_PERCENTS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}


def ranks_of(total: int) -> tuple[tuple[str, int], ...]:
    return tuple((name, (total * percent + 50) // 100) for name, percent in _PERCENTS.items())


def with_ranks(shown: Display, solution: BeeSolution, found: Collection[str]) -> Display:
    likely = [word for word in solution.likely if not word.offensive or word.word in found]
    points, ranks = (
        sum(word.score for word in likely if word.word in found),
        ranks_of(sum(word.score for word in likely)),
    )
    reached = [name for name, needs in ranks if needs <= points]
    told = f"{reached[-1] if points else ranks[0][0]}, with {counted(points, 'point')}."
    if ahead := ranks[len(reached) :]:
        told += f" {ahead[0][1] - points} more to {ahead[0][0]}."
    doubt = "" if solution.fits_totals else " The game’s own list will differ a little."
    return replace(shown, ranks=ranks, points=points, caption=f"{told}{doubt} {shown.caption}".strip())

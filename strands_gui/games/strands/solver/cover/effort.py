"""How widely one search looks."""

from dataclasses import dataclass, replace

from strands_gui.games.strands.solver.ranking.habits import TANGLED, Habits


@dataclass(frozen=True)
class Effort:
    spangrams: int  # phrases tried in each round
    rounds: int = 2
    phrases: int = 0  # theme words that are made of two listed ones
    unlisted: int = 0
    maker: Habits = TANGLED
    miscount: int = 1  # how far the number of words may be from the one given
    needs_spangram: bool = True
    gaps: bool = False  # cells may be left
    shortlisted: int = 1500  # theme words, and as many spangrams
    slices: int = 4  # of the exact search
    beam: int = 400  # of the sweep
    margin: float = 11.0  # over the cheapest cover
    finalists: int = 120

    def shared_by(self, searches: int) -> "Effort":
        return replace(self, spangrams=max(self.spangrams // searches, 200), slices=max(self.slices // searches, 1))

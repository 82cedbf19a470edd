"""How many lettered cells a quote needs at least, and why."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from strands_gui.games.display import counted
from strands_gui.games.gridogram.puzzle import Bound

MOST_NEIGHBOURS = 8
MOST_SHARED = 4  # neighbours that two cells have in common
MOST_ROUND_A_PAIR = 12  # other cells that touch either of two touching cells
MOST_TRIED = 300  # ways to add cells; stopping sooner only weakens the bound


class Conflict(NamedTuple):
    """Something that no grid allows unless one of `ways_out` has a further cell."""

    letters: str
    ways_out: str
    reason: str


def letters_needed(words: Iterable[str]) -> Counter[str]:
    """For each letter, the most that one word has."""
    needed: Counter[str] = Counter()
    for word in words:
        needed |= Counter(word)
    return needed


class LetterGraph:
    """Which letters have to touch. Each rule holds whichever copy of a letter a word uses."""

    def __init__(self, words: Sequence[str]) -> None:
        self.edges = frozenset((min(a, b), max(a, b)) for word in words for a, b in pairwise(word))
        self.touching: dict[str, set[str]] = defaultdict(set)
        for a, b in self.edges:
            if a != b:
                self.touching[a].add(b)
                self.touching[b].add(a)
        self.between: dict[tuple[str, str], set[str]] = defaultdict(set)
        for word in words:
            for a, middle, b in zip(word, word[1:], word[2:], strict=False):
                if middle not in (a, b):
                    self.between[min(a, b), max(a, b)].add(middle)

    def cells_round(self, letter: str) -> int:
        """The cells of other letters that must touch a copy of this one. EVE needs two Es beside V."""
        return sum(1 + (letter in self.between[other, other]) for other in self.touching[letter])

    def fewest_copies(self, letter: str) -> int:
        """The copies that it takes to touch all those cells."""
        lost = 2 * MOST_NEIGHBOURS - MOST_ROUND_A_PAIR if (letter, letter) in self.edges else 0
        return -(-(self.cells_round(letter) + lost) // MOST_NEIGHBOURS)

    def conflicts(self, copies: Counter[str]) -> Iterator[Conflict]:
        """The pairs of single letters that would share too many neighbours."""
        single = {letter for letter, count in copies.items() if count == 1}
        for a, b in combinations(sorted(single), 2):
            forced = self.between[a, b]
            shared = forced | (self.touching[a] & self.touching[b] & single)
            if len(shared) > MOST_SHARED:
                others = "" if len(forced) > MOST_SHARED else "".join(sorted(shared - forced))
                reason = (
                    f"{_listed(shared)} all touch both {a} and {b}, but two cells share at most {MOST_SHARED} "
                    f"neighbours, so {_listed(a + b + others, 'or')} needs another cell."
                )
                yield Conflict(a + b, a + b + others, reason)


def fewest_copies(words: Sequence[str]) -> Counter[str]:
    """For each letter, the cells that it has in any grid of these words."""
    graph, needed = LetterGraph(words), letters_needed(words)
    return Counter({letter: max(needed[letter], graph.fewest_copies(letter)) for letter in sorted(needed)})


def lower_bound(words: Sequence[str]) -> Bound:
    graph, needed, copies = LetterGraph(words), letters_needed(words), fewest_copies(words)
    letters = "".join(sorted(needed.elements()))
    reasons = [f"The words need {counted(len(letters), 'letter')}: {letters}."] if letters else []
    crowded = sorted(copies - needed)
    reasons += [_crowded(graph, letter, copies[letter]) for letter in crowded]
    conflicts = list(graph.conflicts(copies))
    further = _fewest_additions(graph, copies)
    reasons += [conflict.reason for conflict in conflicts]
    if len(conflicts) > 1:
        reasons.append(f"Settling all of these takes at least {counted(further, 'more cell')}.")
    offenders = frozenset(crowded).union(*(conflict.letters for conflict in conflicts))
    return Bound(copies.total() + further, letters, tuple(reasons), offenders)


def _crowded(graph: LetterGraph, letter: str, copies: int) -> str:
    itself = f", besides another {letter}" if (letter, letter) in graph.edges else ""
    return (
        f"{letter} has to touch {graph.cells_round(letter)} cells ({_listed(graph.touching[letter])}){itself}, "
        f"but a cell has at most {MOST_NEIGHBOURS} neighbours, so {letter} needs {copies} cells."
    )


def _fewest_additions(graph: LetterGraph, copies: Counter[str]) -> int:
    """The fewest letters that need a second cell before no conflict is left, by breadth-first search."""
    level, added = {frozenset[str]()}, 0
    while len(level) <= MOST_TRIED:
        following = set()
        for doubled in level:
            conflicts = graph.conflicts(copies + Counter(doubled))
            narrowest = min(conflicts, key=lambda conflict: len(conflict.ways_out), default=None)
            if narrowest is None:
                return added
            following |= {doubled | {letter} for letter in narrowest.ways_out}
        level, added = following, added + 1
    return added


def _listed(letters: Iterable[str], joint: str = "and") -> str:
    *most, last = sorted(letters)
    return f"{', '.join(most)} {joint} {last}" if most else last

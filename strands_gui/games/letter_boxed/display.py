"""A box with a chain drawn across it and the other chains listed, or the hints about the best chain."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from strands_gui.core.grid import UNKNOWN, Cell, tiles_of
from strands_gui.core.overlay import HINT, PLAIN, PLAYED, Anchor, Line, Plate, Ring
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.letter_boxed.puzzle import CELLS, DOT_DISTANCE, INWARD, BoxPuzzle, BoxSolution, Chain
from strands_gui.games.play.hints import Ladder, climbed

STEP = 1.55  # between the letters of a side, in cells
HALF_BOX = 2.25
_DOT = 0.11
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_CIRCLE = [(math.cos(n * math.pi / 8), math.sin(n * math.pi / 8)) for n in range(16)]
_BLANK = "·"


def display(puzzle: BoxPuzzle, solution: BoxSolution | None, view: View) -> Display:
    tiles = {cell: letter.strip(UNKNOWN) for cell, letter in tiles_of(puzzle.sides).items()}
    played = () if puzzle.broken_chain() else tuple(_word(puzzle, word, PLAYED, "played") for word in puzzle.played)
    shown = Display(tiles, entries=played, backdrop=_box())
    if solution is None:
        return shown
    if not solution.chains or not solution.chains[0].words:
        return replace(shown, headline="The box is finished" if solution.chains else "No chain", notes=solution.notes)
    shown = replace(shown, notes=solution.notes)
    if view.hints_only:
        words = solution.chains[0].words
        shown = replace(shown, headline=_headline(puzzle, words))
        return climbed(shown, {" ".join(words): _rungs(puzzle, words)}, view.hints)
    index = min(view.alternative, len(solution.chains) - 1)
    words = solution.chains[index].words
    chosen = [_word(puzzle, word, n, _rarity(word, solution), n + 1) for n, word in enumerate(words)]
    others = [_chain(puzzle, chain) for n, chain in enumerate(solution.chains) if n != index]
    if others:
        others.insert(0, Entry("Other chains", muted=True))
    return replace(
        shown,
        headline=_headline(puzzle, words),
        entries=(*played, *chosen, *others),
        alternatives=len(solution.chains),
        caption=f"Chain {index + 1} of {len(solution.chains)}.",
    )


def _headline(puzzle: BoxPuzzle, words: Sequence[str]) -> str:
    return f"{counted(len(words), 'word')} to go" if puzzle.played else f"A chain of {counted(len(words), 'word')}"


def _rarity(word: str, solution: BoxSolution) -> str:
    return "not in our list" if word in solution.unlisted else "" if word in solution.everyday else "rare"


def _dot(cell: Cell) -> Anchor:
    across, down = INWARD[cell[0]]
    return cell, across * DOT_DISTANCE, down * DOT_DISTANCE


def _box() -> tuple[Plate, ...]:
    corners = tuple(((0, 1), x * HALF_BOX, DOT_DISTANCE + HALF_BOX + y * HALF_BOX) for x, y in _CORNERS)
    dots = (tuple((cell, x + a * _DOT, y + b * _DOT) for a, b in _CIRCLE) for cell, x, y in map(_dot, CELLS))
    return Plate(corners, PLAIN, hollow=True), *(
        Plate(dot, PLAIN, hollow=ring) for dot in dots for ring in (False, True)
    )


def _line(puzzle: BoxPuzzle, word: str, colour: int, number: int | None = None) -> Line:
    return Line(tuple(map(_dot, puzzle.trail(word))), colour, number)


def _word(puzzle: BoxPuzzle, word: str, colour: int, detail: str, number: int | None = None) -> Entry:
    line = _line(puzzle, word, colour, number)
    return Entry(word, word, detail, colour, number, puzzle.trail(word), (line,), drawn=True)


def _chain(puzzle: BoxPuzzle, chain: Chain) -> Entry:
    lines = tuple(_line(puzzle, word, n, n + 1) for n, word in enumerate(chain.words))
    return Entry(
        " – ".join(chain.words), detail="" if chain.everyday else "rare", shapes=lines, muted=not chain.everyday
    )


def _rungs(puzzle: BoxPuzzle, words: Sequence[str]) -> Ladder:
    """The lengths, the letters that join the words, their first letters one by one, and at last the words."""
    joints = {(n, at) for (a, first), (b, _) in pairwise(enumerate(words)) for n, at in ((a, len(first) - 1), (b, 0))}
    known = [set(), joints] if joints else [set()]
    for count in range(2 if puzzle.played else 1, max(map(len, words)) // 2 + 2):
        known.append(joints | {(n, at) for n, word in enumerate(words) for at in range(min(count, len(word) - 2))})
    rungs = (
        tuple(_masked(puzzle, word, n, {at for m, at in each if m == n}) for n, word in enumerate(words))
        for each in known
    )
    return [*dict.fromkeys(rungs), [_word(puzzle, word, n, "", n + 1) for n, word in enumerate(words)]]


def _masked(puzzle: BoxPuzzle, word: str, index: int, known: set[int]) -> Entry:
    text = " ".join(letter if at in known else _BLANK for at, letter in enumerate(word))
    rings = tuple(Ring(puzzle.cells[word[at]], HINT, dashed=True) for at in sorted(known))
    return Entry(text, "", counted(len(word), "letter"), index, index + 1, shapes=rings, drawn=True)

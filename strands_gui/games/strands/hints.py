"""Hints that give a Strands answer away one small step at a time."""

from collections.abc import Sequence

from strands_gui.core.job import Job, Options
from strands_gui.core.overlay import GOLD, Ribbon, Ring
from strands_gui.games.display import Entry, place
from strands_gui.games.ladders import Ladder
from strands_gui.games.strands.puzzle import Answer, StrandsPuzzle, StrandsSolution, Word

SHORTEST_WORD = 4
_EARNERS = 3  # the game gives a hint for this many words


def ladders(puzzle: StrandsPuzzle, answer: Answer, taken: Sequence[str]) -> dict[str, Ladder]:
    """The spangram's direction, then each word not yet played, surest first."""
    played = {cell for word in puzzle.found for cell in word.path}
    locked = {word.word for word in puzzle.locked}
    left = [word for word in answer.words if word.word not in locked and not played.intersection(word.path)]
    order = [*taken, *(word.word for word in sorted(left, key=lambda word: (word.spangram, -(word.probability or 0))))]
    left.sort(key=lambda word: order.index(word.word))
    directions = [_direction(word, len(puzzle.rows), len(puzzle.rows[0])) for word in left if word.spangram]
    words = {word.word: _ladder(word, n) for n, word in enumerate(left, len(puzzle.found + puzzle.locked))}
    return {direction.text: [[direction]] for direction in directions} | words


def _direction(word: Word, height: int, width: int) -> Entry:
    across = {0, width - 1} <= {c for _, c in word.path}
    down = {0, height - 1} <= {r for r, _ in word.path}
    way = "reaches all four edges" if across and down else "runs side to side" if across else "joins top and bottom"
    return Entry(f"The spangram {way}", colour=GOLD, drawn=True)


def _ladder(word: Word, index: int) -> Ladder:
    colour, number, start = GOLD if word.spangram else index, index + 1, word.path[0]
    size = f"{len(word.word)} letters"
    first = (Ring(start, colour),)
    rings = first + tuple(Ring(cell, colour, dashed=True) for cell in sorted(word.path[1:]))
    ribbon = (Ribbon(word.path, colour, number),)
    rungs = (
        Entry(size, "", f"from {place(start)}", colour, number, (start,), first, drawn=True),
        Entry(size, "", "in the ringed cells", colour, number, tuple(sorted(word.path)), rings, drawn=True),
        Entry(word.text or word.word, word.word, "spangram" * word.spangram, colour, number, word.path, ribbon, True),
    )
    return [[rung] for rung in rungs]


def ordinary_words(puzzle: StrandsPuzzle, solution: StrandsSolution, options: Options, job: Job) -> tuple[Word, ...]:
    """Common words on the unplayed cells that are in no answer, the most familiar first."""
    from strands_gui.words.grid.trails import words_on_grid
    from strands_gui.words.lists.facts import Mark
    from strands_gui.words.lists.play import vocabulary

    played = {cell for word in puzzle.found + puzzle.locked for cell in word.path}
    rows = tuple(
        tuple("" if (r, c) in played else tile for c, tile in enumerate(row)) for r, row in enumerate(puzzle.rows)
    )
    listed = vocabulary(options)
    answers = {word.word for answer in solution.answers for word in answer.words}
    found = words_on_grid(rows, listed, SHORTEST_WORD, job)
    words = [word for word in found if word not in answers and listed.is_common(word)]
    facts = zip(words, listed.facts_of(words), strict=True)
    ranked = sorted((fact["level"], -fact["zipf"], word) for word, fact in facts if not fact["marks"] & Mark.RUDE.value)
    return tuple(Word(word, found[word]) for *_, word in ranked)


def hint_earners(solution: StrandsSolution) -> list[str]:
    """A few ordinary words that point at no theme word: none lies mostly on one."""
    theme = solution.answers[0].words

    def telling(word: Word) -> bool:
        return any(word.word in other.word or len(set(word.path) & set(other.path)) > 2 for other in theme)

    return [word.word for word in solution.ordinary if not telling(word)][:_EARNERS]

"""Ordinary words on the board, which earn the game's own hint."""

from strands_gui.core.job import Job, Options
from strands_gui.games.strands.play.cover import SHORTEST_WORD, WORDS_FOR_A_HINT
from strands_gui.games.strands.puzzle import StrandsPuzzle, StrandsSolution, Word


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

    return [word.word for word in solution.ordinary if not telling(word)][:WORDS_FOR_A_HINT]

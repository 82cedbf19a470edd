"""Adding what was known of a board before to a later picture of it."""

from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.overlay import GOLD, PLAYED
from strands_gui.games.progress import Guess
from strands_gui.games.strands.puzzle import StrandsPuzzle, Word


def carried_over(earlier: StrandsPuzzle, later: StrandsPuzzle) -> StrandsPuzzle:
    """Where the two disagree, the later one wins, and a played word beats a lock or a ban."""
    found = later.found + _clear_of(later.found, earlier.found)
    locks = tuple(word for word in earlier.locked if word.word not in later.banned)
    locked = later.locked + _clear_of(found + later.locked, locks)
    accepted = {spelling for word in found for spelling in (word.word, word.word[::-1])} | {w.word for w in locked}
    rings = later.hinted or earlier.hinted
    return replace(
        later,
        clue=later.clue or earlier.clue,
        word_count=later.word_count or earlier.word_count,
        found=found,
        hinted=rings if later.hinted or _clear_of(found, [Word("", rings)]) else (),
        locked=locked,
        secret=later.secret or earlier.secret,
        banned=tuple(word for word in dict.fromkeys(earlier.banned + later.banned) if word not in accepted),
    )


def words_played(puzzle: StrandsPuzzle) -> tuple[Guess, ...]:
    return tuple(Guess(word.word, word.path, GOLD if word.spangram else PLAYED) for word in puzzle.found)


def _clear_of(standing: Sequence[Word], words: Sequence[Word]) -> tuple[Word, ...]:
    used, names = {cell for word in standing for cell in word.path}, {word.word for word in standing}
    return tuple(word for word in words if used.isdisjoint(word.path) and word.word not in names)

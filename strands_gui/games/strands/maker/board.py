"""From a draft to a puzzle that carries its own answer."""

from strands_gui.core.job import Job
from strands_gui.games.strands.maker.draft import Draft, check
from strands_gui.games.strands.maker.layout import Paths, lay_out, letters_on
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.secret import own_word

TIME_LIMIT = 4.5  # seconds before the words are called impossible


def make_board(draft: Draft, job: Job) -> StrandsPuzzle:
    """The same draft always gives the same board."""
    check(draft)
    return board_of(draft, lay_out(draft.spellings, draft.size, draft.seed, job, draft.language))


def board_of(draft: Draft, paths: Paths) -> StrandsPuzzle:
    letters = letters_on(paths)
    rows = tuple(tuple(letters[r, c] for c in range(draft.size[1])) for r in range(draft.size[0]))
    words = [
        own_word(text, paths[word], n == 0, rows)
        for n, (text, word) in enumerate(zip(draft.texts, draft.spellings, strict=True))
    ]
    words.sort(key=lambda word: (not word.spangram, min(word.path)))
    return StrandsPuzzle(rows, draft.clue.strip() or None, len(words), secret=tuple(words), language=draft.language)

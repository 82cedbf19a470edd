"""From a draft to a puzzle that carries its own answer."""

from strands_gui.core.job import Job
from strands_gui.games.strands.maker.draft import Draft, check
from strands_gui.games.strands.maker.layout import lay_out
from strands_gui.games.strands.puzzle import StrandsPuzzle
from strands_gui.games.strands.secret import own_word

TIME_LIMIT = 4.5  # seconds before the words are called impossible


def make_board(draft: Draft, job: Job) -> StrandsPuzzle:
    """The same draft always gives the same board."""
    from strands_gui.words.lists.play import offensive_words

    check(draft)
    paths = lay_out(draft.spellings, draft.size, draft.seed, job, offensive_words())
    letters = {cell: letter for word, path in paths.items() for cell, letter in zip(path, word, strict=True)}
    rows = tuple(tuple(letters[r, c] for c in range(draft.size[1])) for r in range(draft.size[0]))
    words = [
        own_word(text, path, n == 0) for n, (text, path) in enumerate(zip(draft.texts, paths.values(), strict=True))
    ]
    words.sort(key=lambda word: (not word.spangram, min(word.path)))
    return StrandsPuzzle(rows, draft.clue.strip() or None, len(words), secret=tuple(words))

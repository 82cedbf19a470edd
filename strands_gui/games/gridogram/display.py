"""A Gridogram as it is made or cracked."""

from dataclasses import replace

from strands_gui.core.grid import Trail, tiles_of
from strands_gui.core.overlay import PLAIN, Ribbon, Ring
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.gridogram.puzzle import BY_HAND, PLAY, CrackedGrid, GridogramPuzzle, MadeGrid
from strands_gui.games.gridogram.quote import written_forms
from strands_gui.games.listing import hidden_note, may_show

_CHOICES_A_BLANK = 8


def display(puzzle: GridogramPuzzle, solution: MadeGrid | CrackedGrid | None, view: View) -> Display:
    if solution is None:
        return Display(tiles_of(puzzle.rows))
    if isinstance(solution, CrackedGrid):
        return _cracked(puzzle, solution, view)
    shown = Display(tiles_of(solution.rows or puzzle.rows), notes=solution.notes)
    words = written_forms(puzzle.quote, puzzle.language)
    entries = tuple(_entry(words[word], word, solution.paths.get(word, ()), n) for n, word in enumerate(words))
    if puzzle.mode == PLAY:
        entries = tuple(replace(each, detail="found") if each.word in view.progress.words else each for each in entries)
        return replace(shown, title=puzzle.quote, headline="The quote’s words", entries=entries)
    if puzzle.mode == BY_HAND:
        headline = f"{len(solution.paths)} of {counted(len(words), 'word')} can be traced"
        return replace(shown, headline=headline, entries=entries)
    fixed = tuple(Ring(cell, PLAIN, dashed=True) for cell, tile in tiles_of(puzzle.rows).items() if tile)
    caption = " ".join(solution.bound.reasons)
    return replace(
        shown, title=puzzle.quote, headline=_size(solution), entries=entries, backdrop=fixed, caption=caption
    )


def _size(made: MadeGrid) -> str:
    if not made.rows:
        return "No grid yet"
    return f"{len(made.rows)}×{len(made.rows[0])}, {'proven' if made.proven_minimal else 'not proven'} smallest"


def _entry(text: str, word: str, path: Trail, index: int) -> Entry:
    if not path:
        return Entry(text, word, "not yet", muted=True)
    return Entry(text, word, "", index, index + 1, path, (Ribbon(path, index, index + 1, slim=True),), drawn=True)


def likeliest_words(puzzle: GridogramPuzzle, cracked: CrackedGrid, view: View) -> dict[int, str]:
    """By blank. Two blanks of one length are seldom one word."""
    pins, guesses = set(puzzle.pinned), dict[int, str]()
    for n, fitting in enumerate(cracked.blanks):
        if words := [word for word in fitting if may_show(word, view) or word in pins]:
            guesses[n] = next((word for word in words if word not in pins.union(guesses.values())), words[0])
    return guesses


def _cracked(puzzle: GridogramPuzzle, cracked: CrackedGrid, view: View) -> Display:
    shown = Display(tiles_of(puzzle.rows), headline="The likeliest words for each blank")
    blanks = [[word for word in words if may_show(word, view) or word in puzzle.pinned] for words in cracked.blanks]
    pins = {n: word for n, word in enumerate(puzzle.pinned) if word in cracked.paths}
    guesses = likeliest_words(puzzle, cracked, view)
    entries = tuple(
        replace(
            _entry(word, word, cracked.paths[word], n),
            detail=f"blank {n + 1}, pinned" if n in pins else f"blank {n + 1}",
            drawn=rank == 0,
            muted=rank > 0,
        )
        for n, guess in guesses.items()
        for rank, word in enumerate(dict.fromkeys((guess, *blanks[n][:_CHOICES_A_BLANK])))
    )
    empty = (f"No word fits blank {n + 1}." for n, words in enumerate(cracked.blanks) if not words)
    lost = (f"The pinned {word} cannot be traced." for word in puzzle.pinned if word and word not in cracked.paths)
    hidden = set().union(*(words[:_CHOICES_A_BLANK] for words in cracked.blanks)).difference(*blanks)
    return replace(shown, entries=entries, notes=(*cracked.notes, *empty, *lost, *hidden_note(len(hidden))))

"""A Gridogram as it is made, played or cracked."""

from dataclasses import replace

from strands_gui.core.grid import Trail, is_trail, spell, tiles_of
from strands_gui.core.overlay import PLAIN, Ribbon, Ring
from strands_gui.core.text import letters_only
from strands_gui.games.display import Display, Entry, View, counted, place
from strands_gui.games.gridogram.puzzle import BY_HAND, PLAY, CrackedGrid, GridogramPuzzle, MadeGrid
from strands_gui.games.gridogram.quote import as_written, quote_words
from strands_gui.games.listing import hidden_note, may_show, with_meaning
from strands_gui.games.play.hints import Ladder, climbed

_CHOICES_A_BLANK = 8


def display(puzzle: GridogramPuzzle, solution: MadeGrid | CrackedGrid | None, view: View) -> Display:
    if solution is None:
        return Display(tiles_of(puzzle.rows))
    if isinstance(solution, CrackedGrid):
        return _cracked(puzzle, solution, view)
    shown = Display(tiles_of(solution.rows or puzzle.rows), notes=solution.notes)
    if puzzle.mode == PLAY:
        return _played(replace(shown, editable=False), puzzle, solution, view)
    words = _written(puzzle.quote)
    entries = tuple(_entry(words[word], solution.paths.get(word, ()), n) for n, word in enumerate(words))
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


def _written(quote: str) -> dict[str, str]:
    """Each word once, with the way that it is first written: DON’T for DONT."""
    written: dict[str, str] = {}
    for text in as_written(quote):
        written.setdefault(letters_only(text), text)
    return written


def _entry(text: str, path: Trail, index: int) -> Entry:
    word = letters_only(text)
    if not path:
        return Entry(text, word, "not yet", muted=True)
    return Entry(text, word, "", index, index + 1, path, (Ribbon(path, index, index + 1, slim=True),), drawn=True)


def _played(shown: Display, puzzle: GridogramPuzzle, made: MadeGrid, view: View) -> Display:
    """Blanks that fill as their words are traced. Two hints a word give its first cell, then its path."""
    words = quote_words(puzzle.quote)
    if not words or set(words) - made.paths.keys():
        return replace(shown, headline="This grid does not hold a quote yet", caption="Make or finish it first.")
    paths = {**made.paths, **{spell(made.rows, path): path for path in puzzle.traced if is_trail(path)}}
    entries = {word: _entry(text, paths[word], n) for n, (word, text) in enumerate(_written(puzzle.quote).items())}
    texts = sorted(_written(puzzle.quote).values(), key=letters_only) if view.alphabetical else as_written(puzzle.quote)
    hidden = {word: _ladder(entry) for word, entry in entries.items() if word not in puzzle.found}
    known = {*puzzle.found, *(word for word in hidden if view.hints.count(word) > 1)}
    shown = replace(
        shown,
        title="   ".join(text if letters_only(text) in known else _blank(text) for text in texts),
        headline=f"Trace the words: {len(hidden)} to go" if hidden else "You found every word",
        entries=tuple(entry for word, entry in entries.items() if word not in hidden),
    )
    shown, last = climbed(shown, hidden, view.hints), view.hints[-1] if view.hints else ""
    return with_meaning(shown, last) if last in hidden and last not in known else shown


def _blank(text: str) -> str:
    return "\u202f".join([*("_" if sign.isalpha() else sign for sign in text), f"({len(letters_only(text))})"])


def _ladder(word: Entry) -> Ladder:
    start, size = word.cells[0], counted(len(word.word), "letter")
    return [[Entry(size, "", f"from {place(start)}", shapes=(Ring(start, word.colour or 0),), drawn=True)], [word]]


def _cracked(puzzle: GridogramPuzzle, cracked: CrackedGrid, view: View) -> Display:
    shown = Display(tiles_of(puzzle.rows), headline="The likeliest words for each blank")
    blanks = [[word for word in words if may_show(word, view) or word in puzzle.pinned] for words in cracked.blanks]
    pins = {n: word for n, word in enumerate(puzzle.pinned) if word in cracked.paths}
    guesses: dict[int, str] = {}
    for n, words in enumerate(blanks):
        if words:  # two blanks of one length are seldom one word
            guesses[n] = next((word for word in words if word not in (guesses | pins).values()), words[0])
    if view.hints_only:
        starts = {
            f"Blank {n + 1} may start with {word[0]}": Ring(cracked.paths[word][0], n) for n, word in guesses.items()
        }
        ladders = {text: [[Entry(text, shapes=(ring,), drawn=True)]] for text, ring in starts.items()}
        return climbed(replace(shown, headline="Ask for a hint"), ladders, view.hints)
    entries = tuple(
        replace(
            _entry(word, cracked.paths[word], n),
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
    return replace(shown, entries=entries, notes=(*empty, *lost, *hidden_note(len(hidden))))

"""A box with a chain drawn across it and the other chains listed."""

from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.overlay import PLAYED
from strands_gui.games.display import Display, Entry, View, counted, refused_entries
from strands_gui.games.letter_boxed.parts import BoxBoard
from strands_gui.games.letter_boxed.puzzle import BoxPuzzle, BoxSolution, Chain


def display(puzzle: BoxPuzzle, solution: BoxSolution | None, view: View) -> Display:
    played = tuple(_word(puzzle, word, PLAYED, "played") for word in puzzle.played)
    played = tuple(replace(entry, shapes=()) for entry in played) if puzzle.broken_chain() else played
    shown = replace(BoxBoard().bare(puzzle), entries=played)
    if solution is None:
        return shown
    if not solution.chains or not solution.chains[0].words:
        return replace(shown, headline="The box is finished" if solution.chains else "No chain", notes=solution.notes)
    shown = replace(shown, notes=solution.notes)
    index = min(view.alternative, len(solution.chains) - 1)
    words = solution.chains[index].words
    chosen = [_word(puzzle, word, n, _rarity(word, solution), n + 1) for n, word in enumerate(words)]
    others = [_chain(puzzle, chain) for n, chain in enumerate(solution.chains) if n != index]
    refused = refused_entries(puzzle.banned)
    if others:
        others.insert(0, Entry("Other chains", muted=True))
    return replace(
        shown,
        headline=_headline(puzzle, words),
        entries=(*played, *chosen, *refused, *others),
        alternatives=len(solution.chains),
        caption=f"Chain {index + 1} of {len(solution.chains)}.",
    )


def _headline(puzzle: BoxPuzzle, words: Sequence[str]) -> str:
    return f"{counted(len(words), 'word')} to go" if puzzle.played else f"A chain of {counted(len(words), 'word')}"


def _rarity(word: str, solution: BoxSolution) -> str:
    return "not in our list" if word in solution.unlisted else "" if word in solution.everyday else "rare"


def _word(puzzle: BoxPuzzle, word: str, colour: int, detail: str, number: int | None = None) -> Entry:
    cells = puzzle.trail(word)
    return Entry(
        word, word, detail, colour, number, cells, BoxBoard().path(cells, colour, number) if cells else (), drawn=True
    )


def _chain(puzzle: BoxPuzzle, chain: Chain) -> Entry:
    lines = tuple(line for n, word in enumerate(chain.words) for line in BoxBoard().path(puzzle.trail(word), n, n + 1))
    return Entry(
        " – ".join(chain.words), detail="" if chain.everyday else "rare", shapes=lines, muted=not chain.everyday
    )

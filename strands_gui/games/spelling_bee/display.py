"""A hive's words as a list."""

from collections.abc import Sequence
from dataclasses import replace

from strands_gui.core.overlay import GOLD
from strands_gui.games.display import Display, Entry, View, counted
from strands_gui.games.listing import as_word_list
from strands_gui.games.spelling_bee.parts import BeeBoard
from strands_gui.games.spelling_bee.puzzle import BeePuzzle, BeeSolution, BeeWord
from strands_gui.games.spelling_bee.ranks import with_ranks

_RING_COLOUR = 0


def display(puzzle: BeePuzzle, solution: BeeSolution | None, view: View) -> Display:
    shown, found = BeeBoard().bare(puzzle), view.progress.words
    if solution is None:
        return shown
    likely = [word for word in solution.likely if not word.offensive or word.word in found]
    left = [word for word in likely if word.word not in found]
    words = sorted(solution.words, key=lambda word: word.word in found)
    entries = tuple(_entry(puzzle, word, number == 0) for number, word in enumerate(words))
    shown = replace(shown, headline=_headline(left, len(left) < len(likely)), entries=entries, notes=solution.notes)
    shown = with_ranks(as_word_list(shown, view), solution, found, puzzle.made)
    return replace(shown, legend=tuple(entry for entry in shown.entries if not entry.muted))


def detail_of(word: BeeWord) -> str:
    kinds = [kind for kind, holds in {"pangram": word.pangram, "obscure": not word.common}.items() if holds]
    return " · ".join([*kinds, counted(word.score, "point")])


def _headline(left: Sequence[BeeWord], begun: bool) -> str:
    pangrams = counted(sum(word.pangram for word in left), "pangram")
    words = counted(len(left), "likely word")
    return f"{words} left, {pangrams}" if begun else f"{words}, {pangrams}"


def _entry(puzzle: BeePuzzle, word: BeeWord, is_first: bool) -> Entry:
    cells, colour = puzzle.trail(word.word), GOLD if word.pangram else None
    shapes = BeeBoard().path(cells, _RING_COLOUR)
    return Entry(
        word.word, word.word, detail_of(word), colour, None, cells, shapes, is_first, not word.common, word.score
    )

"""The progress in a save of version 1, which held it in the puzzle and in three lists, with each game's own hints."""

import re
from collections.abc import Iterator, Sequence

import msgspec

from strands_gui.core.grid import UNKNOWN, Trail
from strands_gui.core.languages import ENGLISH
from strands_gui.core.overlay import GOLD
from strands_gui.games.progress import Kind, Progress, Step
from strands_gui.games.types import Json
from strands_gui.session.state import State

# A word's name stood once for each rung.
_RUNGS = {
    "strands": ("start", "cells", "word"),
    "boggle": ("start", "word"),
    "gridogram": ("start", "word"),
    "word-search": ("direction", "row", "start", "word"),
}
_COUNTS = ("lengths", "table", "pairs")


class _Guess(msgspec.Struct):
    word: str
    cells: Trail = ()
    colour: int | None = None  # None for a word that is no answer
    hints_before: int = 0


class _Form(msgspec.Struct):
    puzzle: Json
    hints: tuple[str, ...] = ()
    guesses: tuple[_Guess, ...] = ()
    ticked: tuple[str, ...] = ()


def progress_in_version_1(document: object, state: State) -> Progress:
    form = msgspec.convert(document, _Form)
    known = state.game.play.from_json(form.puzzle, state.puzzle)
    ticked = (Step(Kind.GUESSED, word, role="bonus") for word in form.ticked if word not in known.words)
    guesses = [(guess.hints_before, _step(guess)) for guess in form.guesses]
    hints = [
        (n, Step(Kind.HINT, name))
        for n, old in enumerate(form.hints)
        for name in _hints(state.game.name, old, form.hints[: n + 1].count(old))
    ]
    in_order = sorted(guesses + hints, key=lambda turn: turn[0])
    return known.then(*ticked, *dict.fromkeys(step for _, step in in_order))


def _step(guess: _Guess) -> Step:
    if guess.colour is None:
        return Step(Kind.GUESSED, guess.word, guess.cells, "bonus")
    return Step(Kind.GUESSED, guess.word, guess.cells, "spangram" if guess.colour == GOLD else "")


def _hints(game: str, name: str, times: int) -> Iterator[str]:
    """The hints that tell as much as this one did when it had been taken so many times, and no more."""
    if game == "letter-boxed":
        yield from _of_a_chain(name.split(), times)
    elif game == "alphabear":
        yield f"{name} word" if times > len(name) else _beginning(name, times - 1)
    elif game in _RUNGS and ENGLISH.spells(name.replace(UNKNOWN, "A")):
        yield f"{name} {_RUNGS[game][:times][-1]}"
    elif name.startswith("The spangram") or name.endswith(" direction"):
        yield "spangram"
    elif name == "counts":
        yield _COUNTS[:times][-1]
    elif game == "spelling-bee":
        yield _beginning(name.split()[-1], times) if " " in name else {"lengths": "table"}.get(name, name)
    elif square := re.fullmatch(r". at row (\d+), column (\d+)", name):
        yield f"square {int(square[1]) - 1},{int(square[2]) - 1}"
    else:
        yield re.sub(r"Blank (\d+) .*", r"blank \1", name)


def _of_a_chain(words: Sequence[str], times: int) -> Iterator[str]:
    """The lengths came first, then the letters that join the words, then a letter more of each."""
    joined = len(words) > 1
    for n, word in enumerate(words):
        if times > max(map(len, words)) // 2 + 2 + joined:
            yield f"{word} word"
        else:
            yield _beginning(word, max(times - 1 - joined, int(n > 0 and times > 1)))


def _beginning(word: str, letters: int) -> str:
    letters = min(letters, max(len(word) - 2, 1))
    return f"{word} {('length', 'letter')[letters] if letters < 2 else f'letters{letters}'}"

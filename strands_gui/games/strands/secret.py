"""The answer that a made board carries with it, sealed so that opening the file gives nothing away."""

import json
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows, is_trail, tiles_of
from strands_gui.core.languages import ENGLISH
from strands_gui.core.sealing import DAMAGED, seal, unseal
from strands_gui.core.text import printable
from strands_gui.games.strands.puzzle import Answer, StrandsSolution, Word


def sealed(secret: Sequence[Word]) -> str:
    return seal(json.dumps([[word.text or word.word, word.path] for word in secret]))


def unsealed(text: str, rows: Rows) -> tuple[Word, ...]:
    """The words, the spangram first. There are none if the letters have been changed since."""
    try:
        pairs = msgspec.json.decode(unseal(text), type=list[tuple[str, tuple[tuple[int, int], ...]]])
    except msgspec.DecodeError as error:
        raise InputError(DAMAGED) from error
    return _if_true([own_word(printable(text), path, n == 0, rows) for n, (text, path) in enumerate(pairs)], rows)


def own_word(text: str, path: Sequence[tuple[int, int]], spangram: bool, rows: Rows) -> Word:
    """The word is what its cells spell, as which marks they keep depends on the language."""
    tiles = tiles_of(rows)
    word = "".join(tiles.get(cell, "") for cell in path)
    return Word(word, tuple(path), spangram, "" if text == word else text)


def _if_true(secret: Sequence[Word], rows: Rows) -> tuple[Word, ...]:
    """The words if they are an answer to these letters, else none."""
    covers = sorted(cell for word in secret for cell in word.path) == list(tiles_of(rows))
    spelt = covers and all(_is_spelt(word) for word in secret)
    return tuple(secret) if spelt else ()


def _is_spelt(word: Word) -> bool:
    is_whole = 0 < len(word.path) == len(word.word) and is_trail(word.path)
    return is_whole and ENGLISH.word(word.text or word.word) == ENGLISH.folded(word.word)


def known_solution(secret: Sequence[Word]) -> StrandsSolution:
    return StrandsSolution((Answer(tuple(replace(word, probability=1.0) for word in secret), True, 1.0),))

"""The answer that a made board carries with it, sealed so that opening the file gives nothing away."""

import json
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows, is_trail, spell, tiles_of
from strands_gui.core.sealing import DAMAGED, seal, unseal
from strands_gui.core.text import letters_only, printable
from strands_gui.games.strands.puzzle import Answer, StrandsSolution, Word


def sealed(secret: Sequence[Word]) -> str:
    return seal(json.dumps([[word.text or word.word, word.path] for word in secret]))


def unsealed(text: str, rows: Rows) -> tuple[Word, ...]:
    """The words, the spangram first. There are none if the letters have been changed since."""
    try:
        pairs = msgspec.json.decode(unseal(text), type=list[tuple[str, tuple[tuple[int, int], ...]]])
    except msgspec.DecodeError as error:
        raise InputError(DAMAGED) from error
    return _if_true([own_word(printable(text), path, n == 0) for n, (text, path) in enumerate(pairs)], rows)


def own_word(text: str, path: Sequence[tuple[int, int]], spangram: bool) -> Word:
    word = letters_only(text)
    return Word(word, tuple(path), spangram, "" if text == word else text)


def _if_true(secret: Sequence[Word], rows: Rows) -> tuple[Word, ...]:
    """The words if they are an answer to these letters, else none."""
    covers = sorted(cell for word in secret for cell in word.path) == list(tiles_of(rows))
    spelt = covers and all(word.path and is_trail(word.path) and spell(rows, word.path) == word.word for word in secret)
    return tuple(secret) if spelt else ()


def known_solution(secret: Sequence[Word]) -> StrandsSolution:
    return StrandsSolution((Answer(tuple(replace(word, probability=1.0) for word in secret), True, 1.0),))

"""A page's own text, in place of what was read from its pixels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from strands_gui.core.picture import Character, Reading
from strands_gui.core.spot import Spot
from strands_gui.core.text import as_printed, capitals, is_letters
from strands_gui.games.registry import GAMES
from strands_gui.games.word_lists import typed_entries
from strands_gui.vision.readers.registry import READERS

_LEAST_AGREEMENT = 0.8  # a font may give its glyphs the codes of other letters
_SPACE, _PHRASE_GAP = 0.28, 1.1  # in heights of a letter
_SHORTEST_ENTRY = 3


def with_page_text(reading: Reading[Any], text: Sequence[Character]) -> Reading[Any]:
    game, puzzle = GAMES[reading.game], reading.puzzle
    tiles, letters = game.board.bare(puzzle).tiles, [each for each in text if is_letters(each.text)]
    inside = {cell: [each for each in letters if _is_on(each, spot)] for cell, spot in reading.spots.items()}
    own = {cell: as_printed(on[0].text) for cell, on in inside.items() if len(on) == len(tiles[cell]) == 1}
    if sum(capitals(tiles[cell]) == capitals(own[cell]) for cell in own) <= _LEAST_AGREEMENT * len(own):
        return reading
    for cell in (cell for cell in own if own[cell] != tiles[cell] and len(own[cell]) == 1):
        puzzle = game.editing.with_tile(puzzle, None, cell, own[cell])
    on_board = {each for on in inside.values() for each in on}
    puzzle = READERS[reading.game].with_entries(puzzle, _entries(each for each in text if each not in on_board))
    odds = {cell: odds for cell, odds in reading.letter_odds.items() if cell not in own}
    return replace(reading, puzzle=puzzle, doubtful=reading.doubtful.difference(own), letter_odds=odds)


def _is_on(character: Character, spot: Spot) -> bool:
    _, left, top, right, bottom = character
    return max(abs((left + right) / 2 - spot.centre[0]), abs((top + bottom) / 2 - spot.centre[1])) < 0.4 * spot.size


def _entries(text: Iterable[Character]) -> Iterator[str]:
    """Characters come in the order of reading, and their gaps part words and entries."""
    typed, last, height = "", None, 0.0
    for each in text:
        height = max(height, each.bottom - each.top)
        gap = (each.left - last.right) / (height or 1) if last else 0
        if not -1 < gap < _PHRASE_GAP or (
            last and (each.top > last.bottom + height / 4 or each.bottom < last.top - height)
        ):
            typed, height = f"{typed}\n", each.bottom - each.top
        typed += " " * (gap > _SPACE) + (each.text if is_letters(each.text) or not each.text.isalnum() else " ")
        last = each
    return (entry for entry in typed_entries(typed) if len(entry) >= _SHORTEST_ENTRY)

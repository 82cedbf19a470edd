"""Telling words apart: by colours that last while the answer changes, or by numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, count

from strands_gui.core.overlay import Capsule, Label, Line, Ribbon
from strands_gui.games.display import Display, Entry

Colours = Mapping[str, int]  # by word
_PATHS = (Ribbon, Capsule, Line)


def with_kept_colours(display: Display, kept: Colours) -> tuple[Display, Colours]:
    """The display with its numbered words in the colours that they last had, and what to keep for the next."""
    if display.hidden:  # a hint keeps its colour anyway
        return display, kept
    numbered = (entry for entry in display.entries if entry.drawn and entry.number is not None)
    colours = {entry.word: entry.colour for entry in numbered}
    usual = {key: colour for key, colour in colours.items() if colour is not None and colour >= 0}  # gold stays gold
    chosen = {key: colour for colour, key in {kept[key]: key for key in kept if key in usual}.items()}
    for key, colour in usual.items():
        if key not in chosen:
            chosen[key] = next(free for free in chain([colour], count()) if free not in chosen.values())
    swaps = {colour: chosen[key] for key, colour in usual.items() if chosen[key] != colour}
    if swaps:
        display = replace(display, entries=tuple(_recoloured(entry, swaps) for entry in display.entries))
    return display, {key: colour for key, colour in kept.items() if key not in chosen} | chosen


def with_numbers(display: Display) -> Display:
    """Give a number to each word that has a path and none yet, unless its letters are numbered in order."""
    taken = {entry.number for entry in display.entries}
    free = (number for number in count(1) if number not in taken)
    return replace(display, entries=tuple(_numbered(entry, free) for entry in display.entries))


def _numbered(entry: Entry, free: Iterator[int]) -> Entry:
    paths = [shape for shape in entry.shapes if isinstance(shape, _PATHS) and shape.number is None]
    if entry.number is not None or not paths or any(isinstance(shape, Label) for shape in entry.shapes):
        return entry
    number = next(free)
    shapes = (replace(shape, number=number) if isinstance(shape, _PATHS) else shape for shape in entry.shapes)
    return replace(entry, colour=paths[0].colour, number=number, shapes=tuple(shapes))


def _recoloured(entry: Entry, swaps: Mapping[int, int]) -> Entry:
    if entry.colour is None or entry.colour not in swaps:
        return entry
    shapes = tuple(replace(shape, colour=swaps.get(shape.colour, shape.colour)) for shape in entry.shapes)
    return replace(entry, colour=swaps[entry.colour], shapes=shapes)

"""Hints as ladders, each giving one thing away a rung at a time.

A hint is remembered by its ladder's name. So it survives an edit while that thing is still in the answer, and never
turns into a hint about something else.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from strands_gui.games.display import Display, Entry

Ladder = Sequence[Sequence[Entry]]  # what is shown on each rung


def climbed(shown: Display, ladders: Mapping[str, Ladder], taken: Sequence[str]) -> Display:
    """Add what the hints taken reveal, and offer the next: on a ladder already begun, else on the first."""
    begun = [name for name in dict.fromkeys(taken) if name in ladders]
    entries = tuple(entry for name in begun for entry in ladders[name][: taken.count(name)][-1])
    unfinished = (name for name in (*begun, *ladders) if taken.count(name) < len(ladders[name]))
    return replace(shown, entries=shown.entries + entries, next_hint=next(unfinished, ""))

"""Colours for words. All are light, so one dark ink is legible on each, in either theme."""

from dataclasses import dataclass

from strands_gui.core.overlay import GOLD, HINT, PLAIN, PLAYED, WARNING

INK = "#121212"
_NAMED = {GOLD: "#F8CD05", HINT: "#3E9CBD", WARNING: "#E5484D", PLAIN: "#DBD8C5", PLAYED: "#AEDFEE"}


@dataclass(frozen=True)
class Palette:
    words: tuple[str, ...]
    numbers_everywhere: bool = False

    def colour(self, colour: int) -> str:
        return _NAMED.get(colour) or self.words[colour % len(self.words)]


STANDARD = Palette(
    ("#8FD3F4", "#F9A3B8", "#9BE3A0", "#C7AEFA", "#FFB07C", "#6FDCCB", "#F3A6EC", "#8FAEFF", "#D9C2A3", "#CFE86B")
)
# After Paul Tol's light scheme, without its yellows, which would pass for the spangram.
COLOUR_BLIND = Palette(("#77AADD", "#EE8866", "#99DDFF", "#44BB99", "#FFAABB", "#C8C8C8"), numbers_everywhere=True)


def palette_for(colour_blind: bool) -> Palette:
    return COLOUR_BLIND if colour_blind else STANDARD

"""The looks that an export can have. This module is light, so that menus and flags can list them."""

from enum import StrEnum


class Style(StrEnum):
    PICTURE = "picture"
    BOARD = "board"
    CARD = "card"
    SPOILER_FREE = "spoiler-free"
    PRINTABLE = "printable"

    @property
    def shows_answer(self) -> bool:
        return self not in (Style.SPOILER_FREE, Style.PRINTABLE)

    @property
    def name_ending(self) -> str:
        return "solved" if self.shows_answer else "puzzle"

    @property
    def suffixes(self) -> tuple[str, ...]:
        """The kinds of file that it can be, the usual one first. Lists and the animation are of the answer alone."""
        if self is Style.PRINTABLE:
            return (".pdf", ".png", ".jpg", ".svg")
        pictures = (".png", ".jpg", ".svg", ".pdf")
        return (*pictures, ".gif", ".txt", ".csv") if self.shows_answer else pictures

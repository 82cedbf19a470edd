"""The looks that an export can have. This module is light, so that menus and flags can list them."""

from enum import StrEnum


class Style(StrEnum):
    PICTURE = "picture"
    BOARD = "board"
    CARD = "card"
    SPOILER_FREE = "spoiler-free"
    PRINTABLE = "printable"
    LARGE_PRINT = "large-print"

    @property
    def is_for_paper(self) -> bool:
        return self in (Style.PRINTABLE, Style.LARGE_PRINT)

    @property
    def shows_answer(self) -> bool:
        return not (self is Style.SPOILER_FREE or self.is_for_paper)

    @property
    def name_ending(self) -> str:
        return "solved" if self.shows_answer else "puzzle"

    @property
    def suffixes(self) -> tuple[str, ...]:
        """The kinds of file that it can be, the usual one first. Lists and the animation are of the answer alone."""
        if self.is_for_paper:
            return (".pdf", ".png", ".jpg", ".svg")
        pictures = (".png", ".jpg", ".svg", ".pdf")
        return (*pictures, ".gif", ".txt", ".csv") if self.shows_answer else pictures

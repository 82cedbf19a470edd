"""A Strands puzzle as text: its rows, and perhaps its theme and its count of words."""

import re
from typing import NamedTuple

from strands_gui.core.text import plain_lines
from strands_gui.games.holes import cells_in

_THEME = re.compile(r'(?im)^[ \t",;]*(?:today.?s theme\b|(?:theme|clue)(?= *:|"?[,;\t]+"?\w\w))[ \t",;:]*(.*)')
_COUNT = re.compile(
    r"(?im)^[ \t]*(?:\d{1,2} of (\d{1,2}) theme words.*|(?:theme )?words *: *(\d{1,2})\b(?![.)] *\w).*"
    r"|(\d{1,2}) (?:theme )?words\W*?$)"
)
_ONLY_IN_STRANDS = re.compile(r"(?im)^[^#\n]*(?:spangram *:|\d theme words)")
_USUAL_HEIGHT = 8


class TypedBoard(NamedTuple):
    rows: str
    theme: str | None
    word_count: str | None


def typed_board(text: str) -> TypedBoard:
    text = "\n".join(plain_lines(text))
    count = _COUNT.search(text)
    rows, theme = _without_theme(_COUNT.sub("", text))
    return TypedBoard(rows, theme, count and "".join(count.groups("")))


def speaks_of_strands(text: str) -> bool:
    return bool(_ONLY_IN_STRANDS.search("\n".join(plain_lines(text))))


def _without_theme(text: str) -> tuple[str, str | None]:
    """The game's page has the theme on the line below its heading. A row there stays a row."""
    if not (heading := _THEME.search(text)):
        return text, None
    above, below, theme = text[: heading.start()], text[heading.end() :], heading[1].rstrip(" \t,;")
    if not theme:
        line, _, rest = below.lstrip().partition("\n")
        if not _is_first_row(line, [row for row in rest.split("\n") if cells_in(row)], above):
            theme, below = line, rest
    return above + below, theme.removesuffix('"' * (theme.count('"') % 2)) or None


def _is_first_row(line: str, rows: list[str], above: str) -> bool:
    if not rows:
        return not above.strip()
    is_alike = cells_in(line) == cells_in(rows[0]) and line.isupper() == rows[0].isupper()
    return is_alike and len(rows) != _USUAL_HEIGHT

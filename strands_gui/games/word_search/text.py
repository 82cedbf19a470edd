"""A word search as text: the rows, then the list."""

import re
from itertools import islice

from strands_gui.core.text import content_lines, letters_only

_LIST_HEADING = re.compile(
    r"(?im)^\W*(?:(?:find )?(?:the(?:se)? )?(?:hidden )?words?(?: list| bank| to find)?|targets|find)\s*:"
)
_COMMA_LIST = re.compile(r"(?m)^(?!\s*#).*[^\W\d]{2}\s*[,;]\s*[^\W\d]{2}")
_BLANK_LINE = re.compile(r"\n[\s,;]*\n")
_FEWEST_ROWS = 3
_MOST_GAPS = 100


def grid_and_list(text: str) -> tuple[str, str]:
    """The list starts at "Words:", at words between commas below the rows, or else after a blank line."""
    text = "\n".join(text.splitlines())
    marks = (*islice(_LIST_HEADING.finditer(text), 2), *islice(_COMMA_LIST.finditer(text), _FEWEST_ROWS))
    starts = [mark.start() for mark in marks if _holds_grid(text[: mark.start()])]
    gaps = (gap.start() for gap in islice(_BLANK_LINE.finditer(text), _MOST_GAPS))
    starts.append(next((gap for gap in gaps if _ends_grid(text, gap)), len(text)))
    start = min(starts)
    return text[:start], text[start:]


def _holds_grid(text: str) -> bool:
    lines = content_lines(text)
    return len(lines) >= _FEWEST_ROWS or any("/" in line for line in lines)


def _ends_grid(text: str, gap: int) -> bool:
    """A blank line among rows of one width, or below a title, starts no list."""
    block = _BLANK_LINE.split(text[:gap])[-1]
    widths = [len(letters_only(line)) for line in content_lines(block)[-1:] + content_lines(text[gap:])[:_FEWEST_ROWS]]
    return _holds_grid(block) and (len(set(widths)) > 1 or "/" in block)

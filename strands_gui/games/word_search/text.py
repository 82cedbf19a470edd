"""A word search as text: the rows, with the list below or above them."""

import re
from collections.abc import Iterator
from itertools import islice

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Rows
from strands_gui.core.text import content_lines, plain_lines, printed_word, shortened
from strands_gui.games.holes import cells_in, with_dots
from strands_gui.games.rows import MAX_TEXT
from strands_gui.games.titles import doubts_about, left_out
from strands_gui.games.word_lists import labels_in, typed_entries
from strands_gui.games.word_search.grid_top import FEWEST_ROWS, top_of_grid
from strands_gui.games.word_search.puzzle import squeezed

_HEADING = r"(?:find )?(?:all )?(?:the(?:se)? )?(?:hidden )?words?(?: ?list| bank| to find)?|targets|find"
_LIST_HEADING = re.compile(rf"(?im)^[^\w\n#]*+(?:{_HEADING})[ \t*]*:")
_BARE_HEADING = re.compile(r"(?i)\A\W*(?:words(?: to find)?|word (?:list|bank))[ \t,;]*$", re.MULTILINE)
_COUNT = re.compile(
    r"(?i)[ \t]*(?:\d+\b(?![.)]? *[a-z]+ *(?:,|\d))(?![.)] *\w)|(?:four|five|six|seven|eight|nine|ten)\W*$).*"
)
_COMMA_LIST = re.compile(r"(?m)^(?![ \t]*#).*[^\W\d]{2}\"?[ \t]*[,;][ \t]*\"?[^\W\d]{2}")
_BLANK_LINE = re.compile(r"\n[\s,;]*\n")
_MOST_GAPS = 100


def has_a_list(text: str) -> bool:
    """Under a heading. "Words: 7" is a count."""
    text = "\n".join(plain_lines(text))
    return any(printed_word(text[heading.end() :][:200]) for heading in islice(_headings(text), 1))


def grid_and_list(text: str) -> tuple[str, str]:
    if len(text) > MAX_TEXT:
        return text, ""
    lines = plain_lines(text)
    top = top_of_grid(lines, next((n for n, line in enumerate(lines) if any(_headings(line))), None))
    above, (grid, below) = "\n".join(lines[:top]), _split_below("\n".join(lines[top:]))
    if heading := next(_headings(above), None):
        return f"{above[: heading.start()]}\n{grid}", f"{above[heading.start() :]}\n{below}"
    if not content_lines(below) and (listed := _unheaded_list(above)):
        return above.replace(listed, "") + f"\n{grid}", listed
    grid, below = _split_below("\n".join(lines))
    rows = content_lines(grid)
    if any(_headings(below)) and len(rows) < 2 and not re.search(r"\w{3}\W+\w{3}\W+\w{3}|/", "".join(rows)):
        raise InputError("There is a list of words but no grid. Give the rows of letters too, each on a line.")
    return grid, below


def targets_in(listed: str, rows: Rows) -> list[str]:
    """Words with only spaces between them are one entry, unless all such entries are too long for the grid."""
    entries, room = typed_entries(_BARE_HEADING.sub("", listed)), max(len(rows), len(rows[0]))
    words = " ".join(entries).split()
    are_lines = all(" " in entry and len(squeezed(entry)) > room for entry in entries[:-1] or entries)
    return words if are_lines and "," not in listed and all(len(word) > 1 for word in words) else entries


def doubts(text: str, rows: Rows) -> Iterator[str]:
    grid, listed = grid_and_list(text)
    yield from (said := doubts_about(grid, rows, ()))
    for label in labels_in(listed):
        if not _LIST_HEADING.search(f"{label}:") and len(label.split()) < 3:
            yield f"“{shortened(label)}” was taken for a heading, not a word to find."
    last = content_lines(grid := with_dots(grid))[-1]
    if not content_lines(listed) and not said and last in left_out(grid, rows):
        yield f"“{shortened(last)}” was left out. If it is the list, put “Words:” before it."


def _headings(text: str) -> Iterator[re.Match[str]]:
    for heading in _LIST_HEADING.finditer(text):
        if not _COUNT.fullmatch(text[heading.end() : heading.end() + 200].partition("\n")[0]):
            yield heading


def _unheaded_list(above: str) -> str:
    """Too many words for a title."""
    block = _BLANK_LINE.split(above.strip())[-1]
    entries = [entry for line in content_lines(block) for entry in re.split("[,;]", line) if entry.strip()]
    return block if len(entries) >= FEWEST_ROWS and not re.search(r":|\d\d", block) else ""


def _split_below(text: str) -> tuple[str, str]:
    """The list starts at "Words:", at words between commas below the rows, or else after a blank line."""
    starts = [mark.start() for mark in islice(_headings(text), 1)]
    commas = islice(_COMMA_LIST.finditer(text), FEWEST_ROWS)
    starts += [mark.start() for mark in commas if _holds_grid(text[: mark.start()])]
    gaps = (gap.start() for gap in islice(_BLANK_LINE.finditer(text), _MOST_GAPS))
    starts.append(next((gap for gap in gaps if _ends_grid(text, gap)), len(text)))
    start = min(starts)
    return text[:start], text[start:]


def _holds_grid(text: str) -> bool:
    lines = content_lines(text)
    return len(lines) >= FEWEST_ROWS or any(re.search(r"[^\d\s/]\s*/", line) for line in lines)


def _ends_grid(text: str, gap: int) -> bool:
    """A blank line among rows of one width, or below a title, starts no list."""
    block = _BLANK_LINE.split(text[:gap])[-1]
    rows = content_lines(block)[-1:] + content_lines(text[gap:])[:FEWEST_ROWS]
    is_unlike = len({cells_in(row) or len(printed_word(row)) for row in rows}) > 1
    is_unlike |= len({(row.isupper(), row.isalpha()) for row in rows if "." not in row and "?" not in row}) > 1
    return (
        _holds_grid(block)
        and any(map(cells_in, content_lines(block.replace("/", "\n"))[-2:]))
        and (is_unlike or "/" in block)
    )

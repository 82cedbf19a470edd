"""Words as players type and paste them: a printed list, or the words that they have played."""

import re

from strands_gui.core.errors import InputError
from strands_gui.core.text import as_printed, is_letters, plain_lines, shortened, without_comment

MAX_TEXT = 100_000
_DIVIDER = re.compile(r"[,;\t|/•·→>]|\s[-–—]+\s|\s{2,}|\s\d+[.)](?=\s|[^\W\d])")
_NUMBER = re.compile(r"(?<!\w)\d+(?!\w)")
_SIGNS = re.compile(r"[^\w\s]|_")


def typed_entries(text: str) -> list[str]:
    """Capitals and single spaces: "Words:\\n1. polar bear, O'Neil" gives POLAR BEAR and ONEIL."""
    if len(text) > MAX_TEXT:
        raise InputError("This text is far too long to be a list of words. Give only the words.")
    return list(filter(None, (entry_of(part.rpartition(":")[2]) for part in _parts(text))))


def labels_in(text: str) -> list[str]:
    """What stands before a colon, and so is no entry."""
    return [label for part in _parts(text) if re.search(r"[^\W\d]", label := part.rpartition(":")[0].strip())]


def single_words(text: str) -> tuple[str, ...]:
    """The same where every entry is one word, so that spaces and hyphens divide them too."""
    return tuple(dict.fromkeys(" ".join(typed_entries(re.sub("[-–—]", " ", text))).split()))


def entry_of(text: str) -> str:
    entry = " ".join(_SIGNS.sub("", _NUMBER.sub(" ", as_printed(text))).split())
    if entry and not is_letters(entry.replace(" ", "")):
        raise InputError(f"“{shortened(text.strip())}” is not a word. Write it in Latin letters.")
    return entry


def _parts(text: str) -> list[str]:
    lines = (without_comment(line).strip() for line in plain_lines(text))
    return [part for line in lines for part in ([line] if line.endswith(":") else _DIVIDER.split(line))]

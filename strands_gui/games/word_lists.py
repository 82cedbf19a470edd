"""Words as players type and paste them: a printed list, or the words that they have played."""

import re

from strands_gui.core.errors import InputError
from strands_gui.core.text import capitals, content_lines, shortened

MAX_TEXT = 100_000
_DIVIDER = re.compile(r"[,;\t|/•·→>]|\s[-–—]+\s|\s{2,}")
_NUMBER = re.compile(r"(?<!\w)\d+(?!\w)")
_SIGNS = re.compile(r"[^\w\s]|_")


def typed_entries(text: str) -> list[str]:
    """Capitals and single spaces: "Words:\\n1. polar bear, O'Neil" gives POLAR BEAR and ONEIL."""
    if len(text) > MAX_TEXT:
        raise InputError("This text is far too long to be a list of words. Give only the words.")
    parts = (part for line in content_lines(text) for part in _DIVIDER.split(line.rpartition(":")[2]))
    return list(filter(None, map(entry_of, parts)))


def single_words(text: str) -> tuple[str, ...]:
    """The same where every entry is one word, so that spaces and hyphens divide them too."""
    return tuple(dict.fromkeys(" ".join(typed_entries(re.sub("[-–—]", " ", text))).split()))


def entry_of(text: str) -> str:
    entry = " ".join(_SIGNS.sub("", _NUMBER.sub(" ", capitals(text))).split())
    if not re.fullmatch("[A-Z ]*", entry):
        raise InputError(f"“{shortened(text.strip())}” is not a word. Write it in the letters A to Z.")
    return entry

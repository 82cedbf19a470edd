"""Letters that lie in no grid, each different from the others."""

import re
from collections import Counter

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN
from strands_gui.core.languages import Language
from strands_gui.core.text import as_printed, content_lines, is_letters, shortened
from strands_gui.games.fields import MAX_TEXT, tile_of

_SPACING = re.compile(r"""[\s,;/|\-–—"'\[\]()*]""")


def letter_lines(text: str, title: str) -> list[str]:
    """The lines that could hold the letters: no title, and nothing that stands before a colon."""
    if len(text) > MAX_TEXT:
        raise InputError(f"This text is far too long for {title}. Give only the letters.")
    lines = [line.partition(" #")[0] for line in content_lines(text)]
    lines = [line for line in lines if title.upper() not in line.upper().partition(":")[0] or ":" in line]
    return [letters for line in lines if (letters := line.rpartition(":")[2].strip())]


def letters_in(text: str) -> str:
    """Capitals with nothing between them: "a, b-c" gives ABC."""
    letters = _SPACING.sub("", as_printed(text))
    if stranger := next((sign for sign in letters if sign != UNKNOWN and not is_letters(sign)), ""):
        raise InputError(f"“{shortened(stranger)}” in “{shortened(text)}” is not a letter. Take it out.")
    return letters


def check_different(letters: str) -> None:
    if repeated := [letter for letter, count in Counter(letters).items() if count > 1 and letter != UNKNOWN]:
        raise InputError(f"{repeated[0]} is there more than once. Give {len(letters)} different letters.")


def with_letter(letters: str, index: int, text: str) -> str:
    """No letter comes twice, so one that is typed leaves its old place empty."""
    letter = tile_of(text, single_letter=True, allow_unknown=True) or UNKNOWN
    others = letters.replace(letter, UNKNOWN)
    return others[:index] + letter + others[index + 1 :]


def folded_apart(letters: str, language: Language) -> str:
    """A letter that would fold into another of them stays as it is, and so is in no word."""
    folded = language.tiles(letters)
    return "".join(new if folded.count(new) == 1 else old for old, new in zip(letters, folded, strict=True))

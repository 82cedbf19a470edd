"""A hive as text: seven letters, with the centre first unless another is marked."""

import re

from strands_gui.core.errors import InputError
from strands_gui.core.text import LETTER, as_printed, is_comment, plain_lines, shortened
from strands_gui.games.loose_letters import letter_lines, letters_in
from strands_gui.games.spelling_bee.puzzle import HIVE_SIZE

_TILE = rf"(?:{LETTER}|\?)"
_LABELLED = re.compile(
    rf"(?i)\b(?:cent(?:er|re|ral)|middle|must|required|key)(?: letter)?(?: is)?\b[ \t:=,]+({_TILE})(?!{_TILE})[,;]?"
)
_BRACKETED = re.compile(rf"[\[(*]\s*({_TILE})\s*[\])*]")
_DRAWN = ([2, 3, 2], [1, 2, 1, 2, 1])  # the letters in each line of a hive that is laid out as one


def letters_and_centre(text: str, title: str) -> tuple[str, str]:
    """The centre is "" where nothing marks it."""
    text = "\n".join(line for line in plain_lines(text) if not is_comment(line))
    labelled = _LABELLED.findall(text)
    lines = letter_lines(_LABELLED.sub("\n", text), title)
    typed = " ".join(lines)
    letters, bracketed = letters_in(typed), _BRACKETED.findall(typed)
    marked = {as_printed(letter) for letter in labelled + bracketed}
    if len(marked) > 1 or (not marked and re.search(r"[\[(*]", typed) and _marks_a_part(typed)):
        raise InputError(f"“{shortened(typed)}” marks no one letter as the centre. Put only that one in brackets.")
    centre = marked.pop() if marked else as_printed(_odd_case(typed) or _set_apart(lines))
    if labelled and len(letters) == HIVE_SIZE - 1:
        return centre + letters, centre
    is_named_again = len(letters) == HIVE_SIZE + 1 and centre and letters.count(centre) == 2
    if is_named_again:
        letters = letters[:-1] if letters.endswith(centre) else letters.replace(centre, "", 1)
    return letters, centre


def _marks_a_part(typed: str) -> bool:
    """Brackets round all the letters, or a star before them, leave the first as the centre."""
    return bool(re.search(r"[\[(*]", re.sub(r"^\W*\w\*|^\W+|[\])][^\w*]*$|(?<=\w)\*\*$", "", typed)))


def _odd_case(typed: str) -> str:
    """The one capital, or the one small letter. A phone puts a capital first unasked."""
    later = re.findall(LETTER, typed)[1:]
    odd = [letter for letter in later if letter.isupper()], [letter for letter in later if letter.islower()]
    return next((letters[0] for letters in odd if len(letters) == 1), "")


def _set_apart(lines: list[str]) -> str:
    """In the middle of a drawn hive, or alone beside runs of the others."""
    for parts in (lines, re.split("[/|;]", " ".join(lines)), re.findall(f"{_TILE}+", " ".join(lines))):
        groups = list(filter(None, map(letters_in, parts)))
        lengths = list(map(len, groups))
        if lengths in _DRAWN:
            return "".join(groups)[HIVE_SIZE // 2]
        if lengths.count(1) == 1 and 2 not in lengths:
            return groups[lengths.index(1)]
    return ""

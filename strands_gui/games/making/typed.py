"""A maker's words as people list them."""

import re

from strands_gui.core.errors import InputError
from strands_gui.core.languages import Language
from strands_gui.core.text import capitals, content_lines, shortened

_LONGEST_PHRASE = 24  # characters; anything longer is a list with only spaces between its words
_BULLET = re.compile(r"^(\d+[.)]|[-*•·–])\s+|^\d+[.)](?=[^\W\d])|^(?i:[\w ]*(?:words?|list))\s*:")
_DIVIDER = re.compile(r"[,;\t|]")


def split_words(text: str) -> tuple[str, ...]:
    """Words divided by lines, commas, semicolons or tabs. A space keeps a phrase together.

    A list's bullets, numbers, heading and remarks go.
    """
    lines = (line.partition(" #")[0] for line in content_lines(text) if not line.endswith(":"))
    pieces = (_BULLET.sub("", piece.strip()) for line in lines for piece in _DIVIDER.split(line))
    words = (word for piece in pieces for word in (piece.split() if len(piece) > _LONGEST_PHRASE else [piece]))
    return tuple(word.strip(' "“”') for word in words if any(map(str.isalpha, word)))


def spelling_of(text: str, language: Language) -> str:
    """Its letters on a board. One that would be lost on the way is an error."""
    word = language.word(text)
    if sum(map(str.isalnum, capitals(text).replace("ʼ", ""))) != len(word):
        raise InputError(f"A board cannot hold “{shortened(text)}”. Spell it in Latin letters, with no digits.")
    return word

"""Text as people save and type it."""

import re
import unicodedata
from functools import lru_cache

LETTER = r"[^\W\d_]"  # of any alphabet, for a pattern
_NO_LETTER = re.compile(r"[\W\d_]")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
WESTERN = "cp1252"
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\x1a]")
_WRAPPING = re.compile(r"(?m)^[ \t]*(```\w*|sep=.|// .*)[ \t]*$")
_ITEM_NUMBER = re.compile(r"#(\d{1,3})\b[.):]?")
_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ð": "D", "Đ": "D", "Þ": "TH", "Ł": "L", "ẞ": "SS"})


def decode(data: bytes, code_page: str = WESTERN) -> str:
    """The text in a file: any Unicode, or a language's code page. A few letters cannot tell one such from another."""
    from chardet import detect

    encodings = (*_UNICODE, code_page)
    encoding = detect(data, max_bytes=len(data) + 1, include_encodings=encodings, no_match_encoding=code_page)
    return data.decode(encoding["encoding"] or "utf-8", "replace")


def capitals(text: str) -> str:
    """Upper case without accents: 'Café' gives 'CAFE'."""
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_LIGATURES)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def as_printed(text: str) -> str:
    """Upper case with its accents, and a character for each letter: 'Fuß, café' gives 'FUß, CAFÉ'."""
    if text.isascii():
        return text.upper()
    return "".join(map(_printed, unicodedata.normalize("NFKC", text)))


@lru_cache(maxsize=4096)
def _printed(character: str) -> str:
    if character in "ßẞ":
        return "ß"
    plain = capitals(character)  # Œ is two letters, and a mark that joins no letter is nothing
    return character.upper() if len(plain) == len(character.upper()) == 1 else plain


def is_letters(text: str) -> bool:
    """Whether it has Latin letters, with or without marks, and nothing else."""
    plain = capitals(text)
    return plain.isascii() and plain.isalpha()


def printed_word(text: str) -> str:
    """Its letters alone: "L'été" gives 'LÉTÉ'."""
    letters = _NO_LETTER.sub("", as_printed(text))
    return letters if letters.isascii() else "".join(filter(is_letters, letters))


def unwrapped(text: str) -> str:
    """Blank out what other programs put round the content: a chat's code fence, Excel's `sep=`, a `//` remark."""
    return _WRAPPING.sub("", re.sub("\r\n?", "\n", text.lstrip("\ufeff")))


def plain_lines(text: str) -> list[str]:
    """Every line, with its indent, but with no odd spaces or invisible marks."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", unwrapped(text)))
    lines = (re.sub(r"[^\S\t]", " ", line) for line in text.splitlines())
    # Most keyboards lack the capital, and with it FUß is no mixed case.
    return [line.replace("ß", "ẞ") if "ß" in line and line.replace("ß", "").isupper() else line for line in lines]


def is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def content_lines(text: str) -> list[str]:
    """The plain lines that say something, trimmed: no blank ones and no comments."""
    return [line for line in map(str.strip, plain_lines(text)) if line.strip(",;") and not is_comment(line)]


def without_comment(line: str) -> str:
    """A line of a list, in which "#1" numbers an item."""
    return _ITEM_NUMBER.sub(r"\1. ", line).partition("#")[0]


def shortened(text: str, length: int = 40) -> str:
    """A piece of input fit to quote in a message."""
    text = printable(text[: length + 1])
    return text if len(text) <= length else text[:length] + "…"


def printable(text: str) -> str:
    """One line with no control characters, which a terminal would obey and XML would refuse."""
    return "".join(character if character.isprintable() else " " for character in text)


def typed_words(text: str) -> tuple[str, ...]:
    """A list as people type or paste it, each word once: "1. cat, Dog;don't" gives CAT, DOG and DONT."""
    lines = (without_comment(line) for line in plain_lines(as_printed(text)))
    words = (printed_word(piece) for line in lines for piece in re.split(r"[\s,;:/|.]+", line))
    return tuple(dict.fromkeys(filter(None, words)))

"""Text as people save and type it."""

import re
import unicodedata

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\x1a]")
_WRAPPING = re.compile(r"(?m)^[ \t]*(```\w*|sep=.|// .*)[ \t]*$")
_ITEM_NUMBER = re.compile(r"#(\d{1,3})\b[.):]?")
_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ð": "D", "Đ": "D", "Þ": "TH", "Ł": "L"})


def decode(data: bytes) -> str:
    """The text in a file, whatever its encoding."""
    from chardet import detect

    encoding = detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    return data.decode(encoding or "utf-8", "replace")


def capitals(text: str) -> str:
    """Upper case without accents: 'Café' gives 'CAFE'."""
    if text.isascii():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_LIGATURES)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def unaccented(text: str) -> str:
    """The same in the case that was typed: 'Café' gives 'Cafe'."""
    return text if text.isascii() else "".join(capitals(s).lower() if s.islower() else capitals(s) for s in text)


def letters_only(text: str) -> str:
    """A word as the games spell it: "They're great" gives 'THEYREGREAT'."""
    return re.sub("[^A-Z]", "", capitals(text))


def unwrapped(text: str) -> str:
    """Blank out what other programs put round the content: a chat's code fence, Excel's `sep=`, a `//` remark."""
    return _WRAPPING.sub("", re.sub("\r\n?", "\n", text.lstrip("\ufeff")))


def plain_lines(text: str) -> list[str]:
    """Every line, with its indent, but with no odd spaces or invisible marks."""
    return [re.sub(r"[^\S\t]", " ", line) for line in _INVISIBLE.sub("", unwrapped(text)).splitlines()]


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
    lines = (without_comment(line) for line in plain_lines(capitals(text)))
    words = (letters_only(piece) for line in lines for piece in re.split(r"[\s,;:/|.]+", line))
    return tuple(dict.fromkeys(filter(None, words)))

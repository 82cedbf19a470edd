"""The languages of the games. Only this module knows which letters there are.

A tile is kept as it is printed (`text.as_printed`). A word is matched as its language folds it, and a solver sees
its letters as numbers.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from strands_gui.core.errors import InputError
from strands_gui.core.text import WESTERN, as_printed, capitals, shortened

MOST_LETTERS = 35  # in an alphabet, as the grid search packs a set of them into part of one number
SIGN = 64  # added to the code of a sign to make its number, which for a tile's signs fits numba's signed bytes
SHARP_S = "ß"  # one tile, which counts as two letters


@dataclass(frozen=True, eq=False)
class Language:
    code: str  # also the name of its list in wordlists/languages
    name: str
    own_name: str
    own_letters: str = ""  # beyond A to Z
    accented: str = ""  # the others that its words are written with, whose marks are ignored in matching
    code_page: str = WESTERN  # in which Windows saves its text

    @property
    def marked(self) -> str:
        return self.own_letters + self.accented

    @cached_property
    def alphabet(self) -> str:
        """In the order in which strings sort, so that sorted words are sorted by their numbers too."""
        return "".join(sorted(ascii_uppercase + self.own_letters))

    def folded(self, text: str) -> str:
        """Capitals, without the marks that make no other letter: in Spanish, 'cañón' gives 'CAÑON'."""
        if text.isascii() or not self.own_letters:
            return capitals(text)
        return self._foreign.sub(lambda marked: capitals(marked[0]), as_printed(text))

    def tiles(self, text: str) -> str:
        """The same for printed tiles, each of which stays one character."""
        return SHARP_S.join(map(self.folded, text.split(SHARP_S)))

    def letter(self, tile: str) -> str:
        """The same in a game whose cells hold one letter each, and so cannot hold all of ß."""
        return self.folded(tile)[:1]

    def word(self, text: str) -> str:
        """A word as the games spell it: "They're great" gives 'THEYREGREAT'."""
        return self._strangers.sub("", self.folded(text))

    def spells(self, text: str) -> bool:
        """Whether the text is one or more letters of the alphabet, and nothing else."""
        return bool(text) and not self._strangers.search(text)

    def numbers(self, text: str) -> bytes:
        """Each character's place in the alphabet, or SIGN more than its code. The text is folded."""
        return text.translate(self._numbering).encode("latin-1")

    def letters(self, numbers: Iterable[int]) -> str:
        return "".join(self.alphabet[number] for number in numbers)

    @cached_property
    def _strangers(self) -> re.Pattern[str]:
        return re.compile(f"[^{self.alphabet}]")

    @cached_property
    def _foreign(self) -> re.Pattern[str]:
        return re.compile(f"[^\\0-\\x7f{self.own_letters}]")

    @cached_property
    def _numbering(self) -> dict[int, int]:
        signs = {code: SIGN + code for code in range(128)}
        return signs | {ord(letter): number for number, letter in enumerate(self.alphabet)}

    def __reduce__(self) -> tuple[object, ...]:
        return language_named, (self.code,)


ENGLISH = Language("en", "English", "English")
_ALL = (
    ENGLISH,
    Language("es", "Spanish", "Español", "Ñ", "ÁÉÍÓÚÜ"),
    Language("de", "German", "Deutsch", "ÄÖÜ", "ß"),
    Language("fr", "French", "Français", "", "ÀÂÇÈÉÊËÎÏÔÙÛÜ"),
    Language("nl", "Dutch", "Nederlands", "", "ÉËÏ"),
    Language("it", "Italian", "Italiano", "", "ÀÈÉÌÒÙ"),
    Language("pt", "Portuguese", "Português", "Ç", "ÀÁÂÃÉÊÍÓÔÕÚ"),
    Language("sv", "Swedish", "Svenska", "ÅÄÖ", "É"),
    Language("pl", "Polish", "Polski", "ĄĆĘŁŃÓŚŹŻ", code_page="cp1250"),
)
LANGUAGES = {language.code: language for language in _ALL}
MARKED_LETTERS = "".join(sorted({letter for language in _ALL for letter in language.marked}))


def language_like(name: str) -> Language | None:
    """The one with this code, locale or name: 'es', 'es_MX.UTF-8', 'Spanish' or 'español'."""
    wanted = capitals(re.split(r"[-_.@]", name.strip())[0])
    return next((each for each in _ALL if wanted in map(capitals, (each.code, each.name, each.own_name))), None)


def language_named(name: str) -> Language:
    if (language := language_like(name)) is None:
        raise InputError(f"“{shortened(name)}” is not a language that we have. Choose from {', '.join(LANGUAGES)}.")
    return language


def on_tiles(word: str, tiles: str) -> str:
    """A folded word as these tiles spell it: FUSS is FUß where there is a tile ß."""
    return word.replace("SS", SHARP_S) if SHARP_S in tiles else word


def off_tiles(spelt: str) -> str:
    """The reverse of `on_tiles`."""
    return spelt.replace(SHARP_S, "SS")

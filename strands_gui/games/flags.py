"""The command-line flags that a game declares. Each sets one key of its JSON puzzle."""

from collections.abc import Callable
from dataclasses import dataclass

from strands_gui.core.errors import InputError
from strands_gui.core.languages import LANGUAGES, language_named
from strands_gui.games.types import Json


@dataclass(frozen=True)
class Flag:
    """Games may share a name, with keys and help of their own. They then have to agree on the kind of value."""

    name: str
    key: str
    help: str
    metavar: str = ""  # empty for a switch, which sets its key to true
    convert: Callable[[str], object] = str  # an InputError from it is wrong usage
    choices: tuple[str, ...] = ()
    repeated: bool = False  # each use adds to the list that the puzzle has
    mends: Callable[[Json], Json] | None = None  # the puzzle's other keys, where this flag shows them to be wrong
    label: str = ""  # with one, the phone's page has a field for it


def at_least(low: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or len(text) > 20 or int(text) < low:
            raise InputError(f"give a whole number of {low} or more")
        return int(text)

    return whole_number


LOCK = Flag("--lock", "locked", "a word that you found in the game; may be repeated", "WORD", repeated=True)
BAN = Flag("--ban", "banned", "a word that the game refused; may be repeated", "WORD", repeated=True)
LANGUAGE = Flag(
    "--language",
    "language",
    f"the language of the words: {', '.join(LANGUAGES)}",
    "CODE",
    lambda name: language_named(name).code,
)

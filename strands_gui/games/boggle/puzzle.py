"""A Boggle board and the words on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from msgspec import Struct

from strands_gui.core.grid import Rows, Trail
from strands_gui.games.types import HasRows

MAX_CELLS = 100 * 100
MAX_VALUE = 99
MOST_REQUIRED = 9999
USUAL_SIZES = ((4, 4), (5, 5), (6, 6))
BONUSES = {"DL": "double letter", "TL": "triple letter", "DW": "double word", "TW": "triple word"}

Values = tuple[tuple[int, ...], ...]
ByLength = tuple[tuple[int, int], ...]  # each length, with its number of words


class Player(NamedTuple):
    name: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class BogglePuzzle(HasRows):
    rules: str | None = None  # None: by the size of the board
    values: Values = ()  # shaped like `rows`, or empty. 0 stands for the letter's usual value
    bonuses: Rows = ()  # shaped like `rows`, or empty: keys of BONUSES, or ""
    players: tuple[Player, ...] = ()  # those at a table, with the words that each wrote down
    timed: bool = False  # list the words in the order to swipe them
    word_count: int | None = None  # Squaredle's own number of required words
    by_length: ByLength = ()  # the same for each length
    allowed: tuple[str, ...] = ()  # the table counts these where they can be traced, whatever the list says
    app_unknown: bool = field(default=False, compare=False)  # it was read from a picture that tells no rules

    def folded(self) -> Self:
        def words(typed: Sequence[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(map(self.language.folded, typed)))

        players = tuple(Player(name, words(typed)) for name, typed in self.players)
        return replace(self._with_tiles(self.language.folded), players=players, allowed=words(self.allowed))


class BoggleWord(Struct, frozen=True, gc=False):
    """A Struct, as a board has thousands, and it is made in a fraction of a named tuple's time."""

    word: str
    path: Trail
    score: int
    common: bool
    offensive: bool = False
    informal: bool = False


class Refusal(NamedTuple):
    """Why a word does not count."""

    brief: str
    sentence: str


@dataclass(frozen=True)
class Scorecard:
    """One player's list, judged."""

    name: str
    counted: tuple[BoggleWord, ...]
    shared: tuple[BoggleWord, ...]  # struck out, as another player has them too
    refused: Mapping[str, str]  # each word that does not count, with the reason
    allowable: tuple[str, ...] = ()  # those that only the word list is against, whether allowed yet or not

    @property
    def score(self) -> int:
        return sum(word.score for word in self.counted)


@dataclass(slots=True)  # not frozen, which would add a tenth of a search to the solve
class BoggleSolution:
    words: Sequence[BoggleWord]  # best first and each once, with the offensive ones last
    score: int
    rules: str
    complete: bool = True  # false when time ran out
    timed: bool = False
    scorecards: tuple[Scorecard, ...] = ()
    notes: tuple[str, ...] = ()
    fits_totals: bool = False  # the required words were chosen to make Squaredle's own numbers, and do
    doubtful: frozenset[str] = frozenset()  # required words, about which a hint may mislead

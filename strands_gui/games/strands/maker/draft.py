"""What the maker has written so far, and what keeps it from being a board."""

from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from strands_gui.core.errors import InputError
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import as_printed, printable, shortened
from strands_gui.games.display import counted
from strands_gui.games.making.typed import spelling_of
from strands_gui.games.making.wishes import Size, size_name
from strands_gui.games.strands.puzzle import MAX_CELLS

USUAL_SIZE = (8, 6)
SHORTEST_SIDE, LONGEST_SIDE = 3, 12
FEWEST_LETTERS = 4
SIZES = tuple(
    (rows, columns)
    for rows in range(4, LONGEST_SIDE + 1)
    for columns in range(max(rows - 4, 4), rows + 1)
    if rows * columns <= MAX_CELLS
)
"""Those that are offered: upright like the game's, and not much narrower."""


@dataclass(frozen=True)
class Draft:
    clue: str = ""
    spangram: str = ""  # this and the words are as they were typed, with any spaces and apostrophes
    words: tuple[str, ...] = ()
    size: Size = USUAL_SIZE
    seed: int = 0
    language: Language = ENGLISH

    @cached_property
    def texts(self) -> tuple[str, ...]:
        """Every answer as it is shown, the spangram first."""
        return tuple(" ".join(as_printed(printable(text)).split()) for text in (self.spangram, *self.words))

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        return tuple(map(self.language.word, self.texts))

    @property
    def letters(self) -> int:
        return sum(map(len, self.spellings))

    @property
    def missing(self) -> int:
        """Letters still to write; negative when there are too many."""
        return self.size[0] * self.size[1] - self.letters

    def tally(self) -> str:
        """Such as "45 letters: 3 more to fill 8×6"."""
        letters, size = counted(self.letters, "letter"), size_name(self.size)
        if self.missing == 0:
            return f"{letters} fill {size}"
        if self.missing > 0:
            return f"{letters}: {self.missing} more to fill {size}"
        return f"{letters}: {-self.missing:,} too many for {size}"

    def other_sizes(self) -> list[Size]:
        """Those that the letters fill just as they are."""
        return [size for size in SIZES if size[0] * size[1] == self.letters and size != self.size]


def lies_within(word: str, other: str) -> bool:
    """Whether the other word's own cells spell this one, wherever it is put."""
    return word in other or word[::-1] in other


def check(draft: Draft) -> None:
    """Raise an InputError that names the first thing that no layout could get round."""
    check_size(draft.size)
    if not draft.spangram.strip():
        raise InputError("There is no spangram. Give the word or phrase that sums up the theme.")
    if not draft.words:
        raise InputError("There are no theme words. Give those that go with the spangram.")
    if draft.letters <= MAX_CELLS:  # or comparing every two words could take long
        check_words(draft)
    if draft.missing:
        sizes = "".join(f", or choose the size {size_name(size)}" for size in draft.other_sizes()[:1])
        raise InputError(f"{draft.tally()}. {'Add' if draft.missing > 0 else 'Remove'} or change a word{sizes}.")


def check_words(draft: Draft) -> None:
    """The faults that more words would not mend."""
    written = [(text, word) for text, word in zip(draft.texts, draft.spellings, strict=True) if text]
    for text, _ in written:
        _check_spelling(text, draft.language)
    if 0 < len(spangram := draft.spellings[0]) < min(draft.size):
        raise InputError(
            f"The spangram {spangram} has {len(spangram)} letters, too few to span {size_name(draft.size)}. "
            f"Give it {min(draft.size)} or more."
        )
    for (_, word), (_, other) in permutations(written, 2):
        if word == other:
            raise InputError(f"{word} is there twice. Remove one.")
        if lies_within(word, other):
            way = "" if word in other else " backwards"
            raise InputError(f"{word} can be traced{way} inside {other}, so it would fit in two places. Change one.")


def check_size(size: Size) -> None:
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE or size[0] * size[1] > MAX_CELLS:
        raise InputError(
            f"A board cannot be {size_name(size)}. "
            f"Give sides of {SHORTEST_SIDE} to {LONGEST_SIDE}, and at most {MAX_CELLS} cells."
        )


def _check_spelling(text: str, language: Language) -> None:
    if len(spelling_of(text, language)) < FEWEST_LETTERS:
        raise InputError(f"“{shortened(text)}” is too short. A theme word has at least {FEWEST_LETTERS} letters.")

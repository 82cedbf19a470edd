"""A box that two common words finish."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from random import Random

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.job import Job
from strands_gui.core.languages import Language
from strands_gui.games.letter_boxed.puzzle import CELLS, SHORTEST_WORD, SIDE_LENGTH, SIDE_NAMES, BoxPuzzle
from strands_gui.games.making.decency import reads_rudely
from strands_gui.games.making.familiar import LEAST_ZIPF, common_word, familiar_at, familiar_words
from strands_gui.games.making.wishes import LEVEL, Listed, Wishes, text_of, tries, wishes_in
from strands_gui.games.parts.maker import Field, Made, Maker
from strands_gui.games.types import Json

_DOUBLE = re.compile(r"(.)\1")
_BOXES_COMPARED = 5
_LONGEST = (9, 10, 12)  # letters in a word, by level


class _Form(Struct):
    words: Listed = ""


class BoxMaker(Maker[BoxPuzzle]):
    fields = (Field("words", "&Words", "two that finish it, or one, or none"), LEVEL)
    subject = "words"
    about = "A box that two common words finish."

    def warm_up(self, language: Language) -> None:
        familiar_words(language)

    def make(self, request: Json, job: Job) -> Made[BoxPuzzle]:
        typed, wishes = re.findall(r"[^\s,;/>→–—-]+", text_of(checked(request, _Form).words)), wishes_in(request)
        if len(typed) > 2:
            raise InputError(f"There are {len(typed):,} words, and two finish a box. Give two, one or none.")
        words, random = [_playable(common_word(text, wishes.language)) for text in typed], wishes.random()
        if len(words) == 2:
            return Made(_box_of_both(words, wishes.language, random))
        known = familiar_at(len(LEAST_ZIPF) - 1 if words else wishes.rank, wishes.language)
        known = [word for word in known if len(word) <= _LONGEST[wishes.rank] and not _DOUBLE.search(word)]
        random.shuffle(known)
        if not (boxes := list(islice(_boxes(words or known, known, wishes, random, job), _BOXES_COMPARED))):
            raise InputError("No common word finishes a box with that one. Give one with more different letters.")
        # The more words that a box takes, the more ways there are to finish it.
        boxes.sort(key=lambda box: -_words_on(box, known))
        return Made(boxes[wishes.rank * (len(boxes) - 1) // 2])


def _words_on(box: BoxPuzzle, words: Sequence[str]) -> int:
    letters = set(box.letters)
    return sum(not box.broken_rule(word) for word in words if letters.issuperset(word))


def _playable(word: str) -> str:
    if len(word) < SHORTEST_WORD:
        raise InputError(f"{word} is too short. Give words of {SHORTEST_WORD} letters or more.")
    if double := _DOUBLE.search(word):
        raise InputError(f"{word} has {double[0]}, and no letter of a box can follow itself. Choose another word.")
    return word


def _box_of_both(words: Sequence[str], language: Language, random: Random) -> BoxPuzzle:
    first, second = words
    if first[-1] != second[0] and second[-1] != first[0]:
        raise InputError(f"{second} has to start with {first[-1]}, the last letter of {first}. Change one of them.")
    if (count := len(set(first + second))) != len(CELLS):
        more = f"{abs(count - len(CELLS))} {'more' if count < len(CELLS) else 'fewer'}"
        raise InputError(f"{first} and {second} have {count} different letters, and a box has 12. Give {more}.")
    if (box := _box_of(words, language, random)) is None:
        raise InputError(f"No four sides keep the letters of {first} and {second} apart. Change one of them.")
    return box


def _boxes(
    starts: Sequence[str], known: Sequence[str], wishes: Wishes, random: Random, job: Job
) -> Iterator[BoxPuzzle]:
    """One for each of the starting words that a known word can go before or after."""
    bits = {letter: 1 << number for number, letter in enumerate(wishes.language.alphabet)}
    starting, ending = defaultdict(list), defaultdict(list)
    for other in known:
        starting[other[0]].append(entry := (other, sum(map(bits.__getitem__, set(other)))))
        ending[other[-1]].append(entry)
    for number in tries(len(starts), job):
        word = starts[number]
        letters, linked = sum(map(bits.__getitem__, set(word))), chain(starting[word[-1]], ending[word[0]])
        pairs = ((word, other) for other, its in linked if (letters | its).bit_count() == len(CELLS) and other != word)
        yield from islice(filter(None, (_box_of(pair, wishes.language, random) for pair in pairs)), 1)


def _box_of(words: Sequence[str], language: Language, random: Random) -> BoxPuzzle | None:
    apart = {pair for word in words for way in (word, word[::-1]) for pair in pairwise(way)}
    letters = random.sample(sorted(set("".join(words))), len(CELLS))

    def shared_out(sides: tuple[str, ...], done: int) -> Iterator[tuple[str, ...]]:
        if done == len(letters):
            yield sides
            return
        for n, side in enumerate(sides):
            is_like_the_last = n > 0 and side == sides[n - 1]  # both are empty
            if len(side) < SIDE_LENGTH and not is_like_the_last and all((letters[done], x) not in apart for x in side):
                yield from shared_out((*sides[:n], side + letters[done], *sides[n + 1 :]), done + 1)

    for top, right, bottom, left in shared_out(("",) * len(SIDE_NAMES), 0):
        if not reads_rudely((top + right + bottom[::-1] + left[::-1]) * 2, language):
            return BoxPuzzle((top, right, bottom, left), language=language)
    return None

"""A wheel, and a crossword of its common words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import Language
from strands_gui.games.display import counted
from strands_gui.games.making.decency import reads_rudely
from strands_gui.games.making.familiar import LEAST_ZIPF, common_word, familiar_at, familiar_words
from strands_gui.games.making.wishes import LEVEL, Phrase, Wishes, text_of, tries, wishes_in
from strands_gui.games.parts.maker import Field, Made, Maker
from strands_gui.games.types import Json
from strands_gui.games.wordscapes.puzzle import MAX_LETTERS, SHORTEST_WORD, SQUARE, WordscapesPuzzle, emptied
from strands_gui.games.wordscapes.weaving import Weave

LETTERS_AT = (5, 6, 7)  # on the wheel, by level
WORDS_AT = (range(5, 8), range(8, 12), range(11, 17))
FEWEST_WORDS = 3  # from the maker's own word
_MOST_WHEELS, _WEAVES, _SHUFFLES = 2000, 15, 20


class _Form(Struct):
    word: Phrase = ""


class WordscapesMaker(Maker[WordscapesPuzzle]):
    fields = (Field("word", "&Word", "the one that uses the whole wheel, or none"), LEVEL)
    subject = "word"
    about = "A wheel, and a crossword of its common words."

    def warm_up(self, language: Language) -> None:
        from strands_gui.games.wordscapes.solver import warm_up

        familiar_words(language)
        warm_up(Options(language=language))

    def make(self, request: Json, job: Job) -> Made[WordscapesPuzzle]:
        typed, wishes = text_of(checked(request, _Form).word).strip(), wishes_in(request)
        random = wishes.random()
        if typed:
            return Made(_own_level(common_word(typed, wishes.language), wishes, random))
        wheels = [word for word in familiar_at(wishes.rank, wishes.language) if len(word) == LETTERS_AT[wishes.rank]]
        for _ in tries(_MOST_WHEELS, job):
            others = _words_from(word := random.choice(wheels), wishes.language, LEAST_ZIPF[max(wishes.rank, 1)])
            if level := _level(word, others, WORDS_AT[wishes.rank][0], wishes, random):
                return Made(level)
        raise InputError("No wheel of this level was found. Try another seed.")


def _own_level(word: str, wishes: Wishes, random: Random) -> WordscapesPuzzle:
    if not SHORTEST_WORD <= len(word) <= MAX_LETTERS:
        limits = f"{SHORTEST_WORD} to {MAX_LETTERS}"
        raise InputError(f"{word} has {counted(len(word), 'letter')}. Give a word of {limits}.")
    if level := _level(word, _words_from(word, wishes.language, 0), FEWEST_WORDS, wishes, random):
        return level
    raise InputError(f"The letters of {word} make too few common words for a crossword. Give a longer word.")


def _words_from(wheel: str, language: Language, least_zipf: float) -> list[str]:
    letters, held, known = set(wheel), Counter(wheel), familiar_words(language)
    words = (word for word in known if letters.issuperset(word) and word != wheel)
    return [word for word in words if known[word] >= least_zipf and Counter(word) <= held]


def _level(word: str, others: Sequence[str], fewest: int, wishes: Wishes, random: Random) -> WordscapesPuzzle | None:
    if len(others) + 1 < fewest:
        return None
    weaves = [Weave(word, others, WORDS_AT[wishes.rank][-1], wishes.language, random) for _ in range(_WEAVES)]
    weaves.sort(key=lambda weave: (-len(weave.paths), -weave.snugness))
    wheels = ("".join(random.sample(word, len(word))) for _ in range(_SHUFFLES))
    decent = [wheel for wheel in wheels if not reads_rudely(wheel * 2, wishes.language)]
    if not decent:
        return None
    wheel = min(decent, key=lambda wheel: word in wheel * 2 or word[::-1] in wheel * 2)  # or it gives the word away
    levels = (
        WordscapesPuzzle(wheel, emptied(weave.rows), secret=weave.rows, language=wishes.language)
        for weave in weaves
        if len(weave.paths) >= fewest
    )
    return next((level for level in levels if _can_be_solved_unseen(level, wishes)), None)


def _can_be_solved_unseen(level: WordscapesPuzzle, wishes: Wishes) -> bool:
    """As it must be from a picture of its sheet."""
    from strands_gui.games.wordscapes.solver import solve

    return SQUARE not in "".join(solve(replace(level, secret=()), wishes.options, Job()).fill)

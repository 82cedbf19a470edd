"""A hive with a common pangram, and neither too few words nor too many."""

from itertools import permutations
from random import Random

from msgspec import Struct

from strands_gui.core.errors import InputError
from strands_gui.core.forms import checked
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import shortened
from strands_gui.games import fields
from strands_gui.games.display import counted
from strands_gui.games.making.decency import reads_rudely
from strands_gui.games.making.familiar import common_word, familiar_at, familiar_words
from strands_gui.games.making.wishes import LEVEL, Phrase, Wishes, text_of, tries, wishes_in
from strands_gui.games.parts.maker import Field, Made, Maker
from strands_gui.games.spelling_bee.puzzle import HIVE_SIZE, BeePuzzle, is_pangram
from strands_gui.games.types import Json

WORDS = range(20, 81)  # common ones
WORDS_AT = (range(20, 31), range(31, 51), range(51, 81))  # by level
_MOST_PANGRAMS = 500


class _Form(Struct):
    pangram: Phrase = ""
    must: fields.Text = ""


class BeeMaker(Maker[BeePuzzle]):
    fields = (
        Field("pangram", "Pa&ngram", "a word of seven different letters, or none"),
        Field("must", "Cent&re", "one of the pangram’s letters, or none"),
        LEVEL,
    )
    subject = "pangram"
    about = f"A hive with a common pangram, and {WORDS[0]} to {WORDS[-1]} common words."

    def warm_up(self, language: Language) -> None:
        from strands_gui.games.spelling_bee.solver import likely_words

        familiar_words(language)
        likely_words(language.alphabet[:HIVE_SIZE], Options(language=language))

    def make(self, request: Json, job: Job) -> Made[BeePuzzle]:
        form, wishes = checked(request, _Form), wishes_in(request)
        if len(centre := wishes.language.word(form.must)) != bool(form.must.strip()):
            raise InputError(f"The centre, “{shortened(form.must)}”, is not one letter. Give one, or none.")
        if typed := text_of(form.pangram).strip():
            return Made(_around(common_word(typed, wishes.language), centre, wishes))
        return Made(_any_hive(centre, wishes, job))


def _around(pangram: str, centre: str, wishes: Wishes) -> BeePuzzle:
    """The level only chooses among the centres that will do."""
    if not is_pangram(pangram):
        raise InputError(f"{pangram} has {counted(len(set(pangram)), 'different letter')}. Give a word with seven.")
    if centre not in pangram:
        raise InputError(f"The centre, {centre}, is not in {pangram}. Give one of its letters, or none.")
    if not (counts := _counts(pangram, centre, wishes, random := wishes.random())):
        raise InputError(f"{pangram} is not a word that this game would take. Choose a commoner one.")
    if fitting := [middle for middle, count in counts.items() if count in WORDS]:
        middle = min(fitting, key=lambda middle: counts[middle] not in WORDS_AT[wishes.rank])
        return _hive(pangram, middle, wishes.language, random)
    nearest = min(counts.values(), key=lambda count: min(abs(count - end) for end in (WORDS[0], WORDS[-1])))
    remedy = f"a pangram with {'commoner' if nearest < WORDS[0] else 'rarer'} letters"
    raise InputError(
        f"{pangram} makes {counted(nearest, 'common word')} {f'round {centre}' if centre else 'at best'}, "
        f"and a hive needs {WORDS[0]} to {WORDS[-1]}. Choose {'another centre, or ' * bool(centre)}{remedy}."
    )


def _any_hive(centre: str, wishes: Wishes, job: Job) -> BeePuzzle:
    random, plural = wishes.random(), "S" if wishes.language is ENGLISH and centre != "S" else None
    words = familiar_at(wishes.rank, wishes.language)
    pangrams = [word for word in words if is_pangram(word) and centre in word and plural not in set(word)]
    random.shuffle(pangrams)
    for number in tries(min(len(pangrams), _MOST_PANGRAMS), job):
        for middle, count in _counts(pangrams[number], centre, wishes, random).items():
            if count in WORDS_AT[wishes.rank]:
                return _hive(pangrams[number], middle, wishes.language, random)
    raise InputError("No hive of this level was found. Choose another level or centre.")


def _counts(pangram: str, centre: str, wishes: Wishes, random: Random) -> dict[str, int]:
    """The number of common words for each centre. None will do if the pangram is not among them."""
    from strands_gui.games.spelling_bee.solver import likely_words

    letters = random.sample(sorted(set(pangram)), HIVE_SIZE)
    words = likely_words("".join(letters), wishes.options)
    return {middle: sum(middle in word for word in words) for middle in centre or letters if pangram in words}


def _hive(pangram: str, centre: str, language: Language, random: Random) -> BeePuzzle:
    rings = map("".join, permutations(random.sample(sorted(set(pangram) - {centre}), HIVE_SIZE - 1)))
    return BeePuzzle(
        centre + next(ring for ring in rings if _is_fit_to_show(centre, ring, language)), language=language
    )


def _is_fit_to_show(middle: str, ring: str, language: Language) -> bool:
    half = len(ring) // 2
    lines = (ring * 2, *(ring[n] + middle + ring[n + half] for n in range(half)))
    return not any(reads_rudely(line, language) for line in lines)

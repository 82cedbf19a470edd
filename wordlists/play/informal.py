"""Words that people write but the dictionaries have not caught up with, such as MATCHA and WIFI.

The frequency lists have them among far more names, slips, scraps, foreign words and phrases run together. Each test
here drops one of those.
"""

import re
from collections.abc import Iterator, Mapping
from string import ascii_uppercase

import sources

# Each pair is for a long word, then a short one. A short one turns up on many more boards, so it needs better evidence.
LEAST_ZIPF = (1.5, 1.7)  # in wordfreq
LEAST_CASUAL_ZIPF = (1.2, 1.7)  # in small letters
LEAST_FORM_ZIPF = 1.1  # of an inflection of a word that is in
FOREIGN_LEAD = (2.4, 1.6)  # Zipf by which another language uses a foreign word more
LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "sv", "pl", "id", "fil", "tr", "ro")
SLIP_LEAD = 1.8  # Zipf by which a word is commoner than a slip for it, or a scrap of it
PLURAL_LAG = 1.7  # Zipf by which a noun's plural may be rarer. Slips and scraps have no plural
GRAMMAR_ZIPF = 5.6  # OF and YOU join phrases, not compounds
SHORT = 5  # nearly every word of this length is one letter from another


def informal_words(zipf: Mapping[str, float], casing: sources.Casing, listed: set[str], misspelt: set[str]) -> set[str]:
    foreign = [sources.read_zipf(language, "small") for language in LANGUAGES]
    shortened = [word for word, frequency in zipf.items() if "'" in word and frequency > 2.5]
    contractions = {word.replace("'", "") for word in shortened} | {word.removesuffix("'T") for word in shortened}
    scraps = _scraps({word: zipf[word] for word in listed if word in zipf})

    def is_mistake(word: str) -> bool:
        has_plural = zipf.get(f"{word}S", 0) > max(zipf[word] - PLURAL_LAG, 0) and f"{word}S" not in listed
        is_scrap = scraps.get(word, 0) > zipf[word] + SLIP_LEAD / 2 and not has_plural
        return is_scrap or _is_slip(word, zipf, listed) or _is_phrase(word, zipf) or f"{word}G" in listed

    def is_in_use(word: str) -> bool:
        (small, capital), short = casing[word], len(word) <= SHORT
        if small <= max(capital, LEAST_CASUAL_ZIPF[short]) or zipf.get(word, 0) < LEAST_ZIPF[short]:
            return False
        return max(other.get(word, 0) for other in foreign) < zipf[word] + FOREIGN_LEAD[short]

    unlisted = casing.keys() - listed - misspelt - contractions
    words = {word for word in unlisted if is_in_use(word) and _is_pronounceable(word) and not is_mistake(word)}
    forms = unlisted.intersection(_inflections(words, listed | words))
    return words | {
        form for form in forms if casing[form][0] > casing[form][1] and zipf.get(form, 0) >= LEAST_FORM_ZIPF
    }


def _inflections(informal: set[str], every: set[str]) -> Iterator[str]:
    """TASING looks like a slip for TAKING, but TASED speaks for it. Only a new verb is sure to have a regular past."""
    for word in every:
        if re.search("..[^EI]ED$", word):
            yield f"{word[:-2]}ING"
    for word in informal:
        yield f"{word[:-3]}ED" if word.endswith("ING") else f"{word}S"


def _is_pronounceable(word: str) -> bool:
    start = "(?:[^AEIOU]?|[BCFGPS]L|[BCDFGPTW]R|[CGKPRSTWZ]H|S[CKMNPQTW]|S[CPT]R|S?[CT]HR?|SHR|SPL|[DT]W|KN)"
    shaped = re.fullmatch("[A-Z]{4,9}", word) and re.match(f"{start}[AEIOUY]", word)
    return bool(shaped) and not re.search(
        r"(.)\1\1|^(.)\2|([AHIUWY])\3|[^AEIOUY]{5}|^[IVXLC]+$|[JQVZ]$|(..)\4.?$", word
    )


def _scraps(zipf: Mapping[str, float]) -> dict[str, float]:
    """The beginnings and ends that breaking a word leaves, each with the frequency of the commonest such word."""
    scraps = {}
    for word in sorted(zipf, key=zipf.__getitem__):
        for cut in range(2, len(word) - 3):
            scraps[word[cut:]] = scraps[word[:-cut]] = zipf[word]
    return scraps


def _is_slip(word: str, zipf: Mapping[str, float], listed: set[str]) -> bool:
    near = _one_edit_from(word) if len(word) > SHORT else _swaps(word)
    return any(other in listed and zipf.get(other, 0) > zipf[word] + SLIP_LEAD for other in near)


def _one_edit_from(word: str) -> Iterator[str]:
    """A letter swapped, added, changed or dropped. A vowel on the end makes a new word more often than a slip."""
    yield from _swaps(word)
    for cut in range(len(word) - 1 if word[-1] in "AIO" else len(word) + 1):
        for letter in ("", *ascii_uppercase):
            yield word[:cut] + letter + word[cut:]
            yield word[:cut] + letter + word[cut + 1 :]


def _swaps(word: str) -> Iterator[str]:
    return (word[:cut] + word[cut + 1] + word[cut] + word[cut + 2 :] for cut in range(len(word) - 1))


def _is_phrase(word: str, zipf: Mapping[str, float]) -> bool:
    cuts = range(1 if word[0] == "A" else 2, len(word) - 1)
    halves = ((zipf.get(word[:cut], 0), zipf.get(word[cut:], 0)) for cut in cuts)
    least = 4.8 if len(word) > SHORT else 5.2
    return any(max(pair) >= GRAMMAR_ZIPF and min(pair) >= least for pair in halves)

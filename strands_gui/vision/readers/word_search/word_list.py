"""Which of the phrases round a grid make its word list. The grid tells: most listed words are in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from strands_gui.core.languages import MARKED_LETTERS
from strands_gui.core.picture import Phrase
from strands_gui.core.text import as_printed
from strands_gui.games.word_search.puzzle import MAX_SIDE, MAX_TARGETS, squeezed
from strands_gui.games.word_search.rays import Rays

_LOOKALIKES = str.maketrans("0158|!$", "OISBIIS")
_ITEM_NUMBER = re.compile(r"(?<!\w)\d+[.):]?(?!\w)|^\d+[.)]")
_NO_LETTER = re.compile(f"[^A-Z{MARKED_LETTERS}]")
_DIVIDER = re.compile(r"[,;•·*/]| [-–—] ")
_HEADING = re.compile(r"\b(WORDS?|WORDSEARCH|NAME|DATE|WWW|COM|PUZZLES?)\b|:|©", re.IGNORECASE)
_SHORTEST = 3
_MOST_PARTS = 4  # words in one entry of a list
_LEAST_COVER = 0.7  # of a phrase's letters that must be in the grid for it to be listed on that ground alone
_LIKE_HEIGHT = 1.7  # descenders make one line of a list this much taller than another
_LINE_GAP = 2.2  # in heights, between a list's lines
_MOST_CHANCE = 0.05  # of a phrase being in the grid by accident, above which it needs the list round it
_WIDEST_SPACE = 2.5  # in heights
_FEW = 2


@dataclass(frozen=True)
class _Item:
    phrase: Phrase
    entries: tuple[str, ...]
    fits: bool  # most of it is in the grid


def listed_words(phrases: Sequence[Phrase], rays: Rays) -> dict[str, bool]:
    """The phrases that are in the grid or in line with those, column by column, and whether each is cut short."""

    @cache
    def fits(word: str) -> bool:
        return len(word) >= _SHORTEST and bool(rays.fitting(word) or rays.near_fit(word))

    items = [item for phrase in _rejoined(phrases, rays) if (item := _item(phrase, fits)).entries]
    anchors = _anchors(items, rays)
    listed = [item for item in items if item in anchors or (_could_be_entry(item) and _is_among(item, anchors))]
    listed += [item for item in items if item not in listed and _could_be_entry(item) and _is_among(item, listed)]
    distinct = {
        squeezed(entry): (entry, item.phrase.cut_short)
        for item in _by_columns(listed)
        for entry in item.entries
        if len(squeezed(entry)) <= MAX_SIDE
    }
    return dict(list(distinct.values())[:MAX_TARGETS])


def _rejoined(phrases: Sequence[Phrase], rays: Rays) -> list[Phrase]:
    """A typewriter's space is wide enough to part POLAR from BEAR, but the grid has them end to end."""
    joined: list[Phrase] = []
    for right in sorted(phrases, key=lambda phrase: phrase.left):
        for index, left in enumerate(joined):
            gap = right.left - left.left - left.width
            is_beside = abs(left.top - right.top) < left.height / 2 and 0 < gap < _WIDEST_SPACE * left.height
            words = _words_in(left.text)[-1:] + _words_in(right.text)[:1] if is_beside else []
            if len(words) == 2 and rays.fitting("".join(words)):
                width = left.width + gap + right.width
                joined[index] = replace(left, text=f"{left.text} {right.text}", width=width, cut_short=right.cut_short)
                break
        else:
            joined.append(right)
    return joined


def _anchors(items: Sequence[_Item], rays: Rays) -> list[_Item]:
    """The phrases that are listed beyond doubt: in the grid, and not by accident or as a part of the title."""
    fitting = [item for item in items if item.fits]
    if len(fitting) <= _FEW and 2 * len(fitting) >= len(items):
        return fitting
    chances = [
        min(rays.accidents(squeezed(entry), not rays.fitting(squeezed(entry))) for entry in item.entries)
        for item in fitting
    ]
    anchors = [item for item, chance in zip(fitting, chances, strict=True) if chance < _MOST_CHANCE]
    if len(anchors) <= _FEW:
        return fitting if 2 * len(fitting) > len(items) else anchors
    usual = np.median([item.phrase.height for item in anchors])
    anchors = [item for item in anchors if item.phrase.height < _LIKE_HEIGHT * usual]
    exact = [item for item in anchors if any(rays.fitting(squeezed(entry)) for entry in item.entries)]
    return [item for item in anchors if item in exact or len(exact) <= _FEW or _is_among(item, exact)]


def _item(phrase: Phrase, fits: Callable[[str], bool]) -> _Item:
    parts = [_words_in(part) for part in _DIVIDER.split(phrase.text.rpartition(":")[2])]
    splits = [_split(words, fits) for words in parts if words]
    entries = [entry for split in splits for entry in split if len(squeezed(entry)) >= _SHORTEST]
    covered = sum(len(entry) for entry in entries if fits(squeezed(entry)))
    if covered and covered >= _LEAST_COVER * sum(len(entry) for split in splits for entry in split if len(entry) > 1):
        return _Item(phrase, tuple(entries), True)
    return _Item(phrase, tuple(" ".join(words) for words in parts if len("".join(words)) >= _SHORTEST), False)


def _words_in(text: str) -> list[str]:
    """Without numbers and signs. Among capitals, a small L is a misread I."""
    words = _ITEM_NUMBER.sub(" ", text).split()
    words = [
        word.replace("l", "I") if word.replace("l", "").isupper() and not word.istitle() else word for word in words
    ]
    spelt = (_NO_LETTER.sub("", as_printed(word.strip("|!").translate(_LOOKALIKES))) for word in words)
    return list(filter(None, spelt))


def _split(words: Sequence[str], fits: Callable[[str], bool]) -> list[str]:
    """The words joined into the entries that put most of their letters in the grid. Columns may stand close."""
    best: list[tuple[float, list[str]]] = [(0, [])]
    for end in range(1, len(words) + 1):
        options = []
        for start in range(max(end - 2 * _MOST_PARTS, 0), end):
            entry = " ".join(words[start:end])
            worth = (len(squeezed(entry)) if fits(squeezed(entry)) else 0) - 0.5
            options.append((best[start][0] + worth, [*best[start][1], entry]))
        best.append(max(options, key=lambda option: option[0]))
    return best[-1][1]


def _could_be_entry(item: _Item) -> bool:
    text = item.phrase.text
    is_clean = sum(map(str.isalpha, text)) > 0.7 * len(squeezed(text))
    is_short = all(len(entry.split()) <= _MOST_PARTS for entry in item.entries)
    return is_clean and is_short and not item.phrase.at_edge and not _HEADING.search(text)


def _is_among(item: _Item, others: Sequence[_Item]) -> bool:
    """Whether it stands in a column of the list, or in a row of it."""
    phrase, listed = item.phrase, [other.phrase for other in others]
    alike = [other for other in listed if 1 / _LIKE_HEIGHT < other.height / phrase.height < _LIKE_HEIGHT]
    same_case = [other for other in alike if item.fits or other.text.isupper() == phrase.text.isupper()]
    beside = [other for other in same_case if abs(other.top - phrase.top) < phrase.height / 2]
    in_column = [other for other in same_case if _share_column(phrase, other)]
    near = [other for other in in_column if abs(other.top - phrase.top) < (1 + _LINE_GAP) * phrase.height]
    is_between = any(other.top < phrase.top for other in in_column) and any(
        other.top > phrase.top for other in in_column
    )
    if item.fits:
        return bool(near or beside)
    return is_between or len(beside) >= 2 or (bool(near) and (bool(beside) or len(in_column) >= 2))


def _share_column(a: Phrase, b: Phrase) -> bool:
    return min(abs(a.left + share * a.width - b.left - share * b.width) for share in (0, 0.5)) < 0.7 * a.height


def _by_columns(items: Sequence[_Item]) -> Iterator[_Item]:
    columns: list[list[_Item]] = []
    for item in sorted(items, key=lambda item: item.phrase.left):
        if not columns or not any(_share_column(item.phrase, other.phrase) for other in columns[-1]):
            columns.append([])
        columns[-1].append(item)
    for column in columns:
        yield from sorted(column, key=lambda item: item.phrase.top)

"""Laying words out by the game's habits: the spangram spans the board, no paths cross, and no word fits twice.

The spangram goes first, by a random walk. Each other word then starts in the tightest corner of the smallest room
left. A word stays only if the rest can still share out the rooms, nothing has gained a second fit, and no straight
line is rude by chance. A search that stalls starts again, which is far quicker than backing out of a bad spangram.
Words so alike that this keeps failing, such as rhymes, are excused one by one from fitting only once.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from strands_gui.core.errors import InputError
from strands_gui.core.grid import Cell, Trail
from strands_gui.core.job import Job
from strands_gui.core.languages import Language
from strands_gui.games.making.decency import rude_trails
from strands_gui.games.making.wishes import Size, size_name
from strands_gui.games.strands.maker.floor import Floor, Route, members

Paths = dict[str, Trail]
_TRIES_A_PLACE = 8
_TRIES_A_WORD = 25  # before starting again, times the number of words
_STRICT_TRIES, _TRIES_AN_EXCUSE = 30_000, 2_500  # not seconds, so that a seed gives the same board on any machine
_QUICK_TRIES = 1_000
_HURRY = 0.7  # seconds left
_SNUGNESS = 0.5  # a step's odds are multiplied by this for each way on that it has, so that words leave no gaps
_ENDS_ON_THE_EDGE = 0.77  # the share of the game's spangrams that do


def letters_on(paths: Paths) -> dict[Cell, str]:
    return {cell: letter for word, path in paths.items() for cell, letter in zip(path, word, strict=True)}


def lay_out(words: Sequence[str], size: Size, seed: int, job: Job, language: Language) -> Paths:
    """Each word's cells. The first word is the spangram, and together they have one letter for each cell."""
    search = _Search(words, Floor.empty(*size), Random(seed), job, language)
    patience = _STRICT_TRIES
    while (full := search.attempt()) is None:
        if job.out_of_time():
            raise InputError(
                f"No layout was found, as the spangram leaves no room for words this long on {size_name(size)}. "
                "Use shorter ones."
            )
        if job.seconds_left() < _HURRY:
            search.excuse_all()
        elif search.tries > patience:
            patience = search.tries + _TRIES_AN_EXCUSE
            search.excuse_a_word()
    return full.paths()


def lay_out_quickly(words: Sequence[str], size: Size, seed: int, job: Job, language: Language) -> Paths | None:
    """With no word excused, for a caller that has other words to try."""
    search = _Search(words, Floor.empty(*size), Random(seed), job, language)
    while search.tries < _QUICK_TRIES and not job.out_of_time():
        if full := search.attempt():
            return full.paths()
    return None


class _Search:
    def __init__(self, words: Sequence[str], empty: Floor, random: Random, job: Job, language: Language) -> None:
        self._words, self._empty, self._random, self._job, self._language = words, empty, random, job, language
        self._second_fits: Counter[str] = Counter()
        self._strict = list(words)  # those that may fit only once
        self.tries = self._last_try = 0

    def attempt(self) -> Floor | None:
        self._last_try = self.tries + _TRIES_A_WORD * len(self._words)
        return self._place(self._empty, self._words[0], self._spanning_route())

    def excuse_a_word(self) -> None:
        """The one that has most often fitted twice may now do so."""
        for word, _ in self._second_fits.most_common(1):
            self._strict.remove(word)
        self._second_fits.clear()

    def excuse_all(self) -> None:
        self._strict.clear()

    def _place(self, floor: Floor, word: str, route: Route | None) -> Floor | None:
        """The full board that grows from putting the word here, if one is found."""
        self.tries += 1
        if route is None:
            return None
        way = self._random.choice((1, -1))
        grown = floor.with_word(word, route[::way])
        left, rooms = [other for other in self._words if other not in grown.routes], grown.rooms()
        lengths = tuple(sorted(map(len, left)))
        if not all(room.bit_count() in _sums(lengths) for room in rooms):
            return None
        if self._is_spoilt(grown, word) and self._is_spoilt(grown := floor.with_word(word, route[::-way]), word):
            return None
        return self._fill(grown, min(rooms, key=int.bit_count), left) if left else grown

    def _is_spoilt(self, floor: Floor, newest: str) -> bool:
        if self._has_second_fit(floor):
            return True
        paths = floor.paths()
        return any(rude_trails(letters_on(paths), self._language, paths.values(), paths[newest]))

    def _has_second_fit(self, floor: Floor) -> bool:
        twice = next(filter(floor.fits_elsewhere, reversed(self._strict)), None)
        if twice and len(floor.routes) > 1:  # the spangram alone is soon put right
            self._second_fits[twice] += 1
        return bool(twice)

    def _fill(self, floor: Floor, room: int, left: Sequence[str]) -> Floor | None:
        def ways_on(cell: int) -> float:
            return (floor.open_steps[cell] & room).bit_count() + 2 * self._random.random()

        fitting = [word for word in left if room.bit_count() - len(word) in _sums(_lengths_without(left, word))]
        for word in self._random.choices(fitting, [len(word) ** 2 for word in fitting], k=_TRIES_A_PLACE):
            if self.tries >= self._last_try or self._job.out_of_time():
                break
            route = self._walk(floor, min(members(room), key=ways_on), len(word), _SNUGNESS)
            if full := self._place(floor, word, route):
                return full
        return None

    def _spanning_route(self) -> Route | None:
        floor, length, random = self._empty, len(self._words[0]), self._random
        axis, side = random.choice([pair for pair in enumerate((floor.height, floor.width)) if pair[1] <= length])
        near = random.choice((0, side - 1))
        gaps = [side - 1 - abs(divmod(cell, floor.width)[axis] - near) for cell in members(floor.free)]
        spare = 0 if random.random() < _ENDS_ON_THE_EDGE else random.randint(0, length - side)

        def can_span(cell: int, steps_left: int) -> bool:
            return steps_left < spare or gaps[cell] <= steps_left - spare

        start = random.choice([cell for cell, gap in enumerate(gaps) if gap == side - 1])
        return self._walk(floor, start, length, 1 if 3 * length < len(gaps) else _SNUGNESS, can_span)

    def _walk(
        self, floor: Floor, start: int, length: int, snugness: float, allowed: Callable[[int, int], bool] | None = None
    ) -> Route | None:
        route, steps, free = [start], list(floor.open_steps), floor.free ^ 1 << start
        for left in reversed(range(length - 1)):
            choices = [cell for cell in members(steps[route[-1]] & free) if allowed is None or allowed(cell, left)]
            choices = [cell for cell in choices if steps[cell] & free or not left]
            if not choices:
                return None
            (cell,) = self._random.choices(choices, [snugness ** (steps[cell] & free).bit_count() for cell in choices])
            floor.close_crossing(steps, route[-1], cell)
            route.append(cell)
            free ^= 1 << cell
        return route


def _lengths_without(words: Sequence[str], word: str) -> tuple[int, ...]:
    return tuple(sorted(len(other) for other in words if other != word))


@lru_cache(maxsize=4096)
def _sums(lengths: tuple[int, ...]) -> frozenset[int]:
    """Every number of cells that some of the words would fill."""
    sums = {0}
    for length in lengths:
        sums |= {total + length for total in sums}
    return frozenset(sums)

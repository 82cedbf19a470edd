"""Keeping a made board from spelling something rude by chance, since children are handed them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache

from strands_gui.core.files import MEGABYTE, read_bytes
from strands_gui.core.folders import WORDLISTS
from strands_gui.core.grid import Cell, Trail
from strands_gui.core.languages import ENGLISH, Language
from strands_gui.core.text import capitals, content_lines

_AXES = ((0, 1), (1, 0), (1, 1), (1, -1))
_SHORTEST = 3  # nobody sees two letters as a word


@cache
def rude_words(language: Language) -> frozenset[str]:
    """Without accents. Those of English are known everywhere, and count though they have an innocent sense too."""
    from strands_gui.words.lists.facts import Mark
    from strands_gui.words.lists.play import built_in, offensive_words

    if language is not ENGLISH:
        return rude_words(ENGLISH) | _plain([*offensive_words(language), *_mild_words(language)])
    listed = built_in()
    places = (listed.facts["marks"] & Mark.RUDE.value != 0) & listed.common
    return _plain([*offensive_words(), *_mild_words(ENGLISH), *(listed.words[n] for n in places.nonzero()[0])])


def _mild_words(language: Language) -> list[str]:
    lines = content_lines(read_bytes(WORDLISTS / "languages" / "mild.txt", MEGABYTE).decode())
    return [word for line in lines if line.startswith(f"{language.code}:") for word in line.split()[1:]]


def _plain(words: Iterable[str]) -> frozenset[str]:
    return frozenset(capitals(word) for word in words if len(word) >= _SHORTEST)


@cache
def _beginnings(language: Language) -> frozenset[str]:
    return frozenset(word[:end] for word in rude_words(language) for end in range(1, len(word) + 1))


def reads_rudely(tiles: Sequence[str], language: Language) -> bool:
    """Whether some of these tiles in a row are rude, either way."""
    return any(rude_trails({(0, n): tile for n, tile in enumerate(tiles)}, language))


def rude_trails(
    tiles: Mapping[Cell, str], language: Language, own: Collection[Trail] = (), through: Iterable[Cell] | None = None
) -> Iterator[Trail]:
    """The straight lines that spell a rude word, but for those that are part of one of the maker's `own` words.

    `through` narrows the search to the rows, columns and diagonals of some cells.
    """
    rude, beginnings = rude_words(language), _beginnings(language)
    for line in _lines(tiles, tiles if through is None else through):
        texts = [capitals(tiles[cell]) for cell in line]
        for cells, letters in ((line, texts), (line[::-1], texts[::-1])):
            for start in range(len(cells)):
                text = ""
                for end in range(start, len(cells)):
                    if (text := text + letters[end]) not in beginnings:
                        break
                    if text in rude and not any(_lies_along(cells[start : end + 1], path) for path in own):
                        yield cells[start : end + 1]


def _lines(tiles: Mapping[Cell, str], through: Iterable[Cell]) -> Iterator[Trail]:
    """Each unbroken run of tiles that has one of the cells, once."""
    cells = [cell for cell in through if tiles.get(cell)]
    for down, across in _AXES:
        seen: set[Cell] = set()
        for r, c in cells:
            if (r, c) not in seen:
                while tiles.get((r - down, c - across)):
                    r, c = r - down, c - across
                line = []
                while tiles.get((r, c)):
                    line.append((r, c))
                    r, c = r + down, c + across
                seen.update(line)
                yield tuple(line)


def _lies_along(part: Trail, path: Trail) -> bool:
    starts = ((way, way.index(part[0])) for way in (path, path[::-1]) if part[0] in way)
    return any(way[start : start + len(part)] == part for way, start in starts)

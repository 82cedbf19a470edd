"""Plain Python twins of the grid searches, and what the word solvers' tests share."""

from collections import Counter
from itertools import product

from hypothesis import strategies as st

from strands_gui.core.grid import is_trail, neighbours, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.words.lists.play import Vocabulary, vocabulary

TILES = st.sampled_from([*"AAABBBCC", "", "AB", "CC", "A/B", "AB/C", "A-", "BC-", "-A", "-CB"])
ABC_WORDS = sorted("".join(letters) for length in range(1, 6) for letters in product("ABC", repeat=length))


@st.composite
def grids(draw, tiles=TILES, side=3):
    height, width = draw(st.integers(1, side)), draw(st.integers(1, side + 1))
    return tuple(tuple(draw(tiles) for _ in range(width)) for _ in range(height))


def listed(words):
    words = sorted(set(words))
    return Vocabulary(words, vocabulary(Options()).facts_of(words))


def within(word, letters):
    return not Counter(word) - Counter(letters)


def spellings(rows, trail):
    """What the cells can spell, given that DE- must come first and -ER last, and that neither stands alone."""
    tiles = [rows[r][c] for r, c in trail]
    if not all(tiles) or not is_trail(trail) or tiles[0][0] == "-" or tiles[-1][-1] == "-":
        return set()
    if any(tile[-1] == "-" for tile in tiles[1:]) or any(tile[0] == "-" for tile in tiles[:-1]):
        return set()
    return {"".join(faces) for faces in product(*(tile.strip("-").split("/") for tile in tiles))}


def plain_words(rows, words):
    """The words on a grid, by following every path that starts one."""
    prefixes = {word[:end] for word in words for end in range(len(word) + 1)}
    found = set()

    def extend(trail, text):
        for cell in neighbours(trail[-1], len(rows), len(rows[0])) if trail else tiles_of(rows):
            for face in rows[cell[0]][cell[1]].strip("-").split("/"):
                if face and cell not in trail and text + face in prefixes:
                    found.update({text + face} & spellings(rows, (*trail, cell)))
                    extend((*trail, cell), text + face)

    extend((), "")
    return found.intersection(words)


def job_ending(after, cancel=False):
    """A job that runs out of time, or is cancelled, after so many checks; and the list that counts them."""
    checks = []

    class Counted(Job):
        def out_of_time(self):
            checks.append(None)
            if cancel and len(checks) > after:
                self.cancel()
            return super().out_of_time() or len(checks) > after

    return Counted(600), checks

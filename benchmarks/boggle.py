"""Time the Boggle search beside plain Python and the solvers on PyPI, on the same boards and words.

To include the others: pip install --no-deps pyggle boggled bogglesolver
"""

import gc
import random
from collections.abc import Callable, Sequence
from typing import Any

from cpu_time import seconds_each

from strands_gui.core.grid import Cell, Rows, Trail, neighbours, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.games.boggle.puzzle import BogglePuzzle
from strands_gui.games.boggle.solver import solve
from strands_gui.words.play import vocabulary
from strands_gui.words.trails import search

ENGLISH = "EEEEEEEEEEEAAAAAAAIIIIIIOOOOOOOTTTTTTTTNNNNNNSSSSSSRRRRRLLLLDDDHHHHUUUCCMMPPGGBBFFYYYWWWKVVXZJQ"
Finder = Callable[[Rows], Any]


def board(side: int, letters: Sequence[str], seed: int) -> Rows:
    chance = random.Random(seed)
    return tuple(tuple(chance.choices(letters, k=side)) for _ in range(side))


def plain_python(words: Sequence[str]) -> Finder:
    """A trie of dicts and a recursive search, with the neighbours worked out once a board."""
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word

    def find(rows: Rows) -> dict[str, Trail]:
        tiles, found = tiles_of(rows), {}
        around = {cell: list(neighbours(cell, len(rows), len(rows[0]))) for cell in tiles}

        def extend(node: dict[str, Any], path: tuple[Cell, ...]) -> None:
            if "$" in node:
                found.setdefault(node["$"], path)
            for cell in around[path[-1]] if path else tiles:
                if tiles[cell] in node and cell not in path:
                    extend(node[tiles[cell]], (*path, cell))

        extend(root, ())
        return found

    return find


def pyggle(words: Sequence[str]) -> Finder:
    from pyggle import Boggle

    solver = Boggle([["a"]], [word.lower() for word in words])

    def find(rows: Rows) -> Any:
        solver.board = [[tile.lower() for tile in row] for row in rows]
        return solver.solve()

    return find


def boggled(words: Sequence[str]) -> Finder:
    from boggled import BoggleBoard, BoggleSolver, BoggleWords

    dictionary = BoggleWords()
    dictionary.iteratorPopulateTrie(words)

    def find(rows: Rows) -> Any:
        solver = BoggleSolver(BoggleBoard("".join(tiles_of(rows).values())), dictionary)
        solver.solve()
        return solver.found

    return find


def bogglesolver(words: Sequence[str]) -> Finder:
    from bogglesolver.solve_boggle import SolveBoggle

    solver = SolveBoggle(use_test_words=True)
    solver.edict = type(solver.edict)()
    for word in words:
        solver.edict.add_word(word)

    def find(rows: Rows) -> Any:
        solver.set_board(len(rows[0]), len(rows), [tile.lower() for row in rows for tile in row])
        return solver.solve()

    return find


def solved(rows: Rows) -> list[str]:
    return [entry.word for entry in solve(BogglePuzzle(rows, "classic"), Options(), Job(60)).words]


def main() -> None:
    listed, job = vocabulary(Options()), Job(3600)
    words = [word for word in listed.words if len(word) >= 3]
    trays = [[board(side, ENGLISH, seed) for seed in range(count)] for side, count in ((4, 300), (5, 100))]
    ours = [seconds_each(lambda rows: list(search(rows, listed, 3, job)), boards, 10) for boards in trays]

    def report(name: str, seconds: list[float]) -> None:
        print(f"{name:44}", *(f"{s * 1e6:9,.0f} µs {s / o:6.1f}×" for s, o in zip(seconds, ours, strict=True)))

    print(f"{'A board takes':44}{'4×4':>13}{'5×5':>21}")
    report("search: words and paths in an array", ours)
    report("solve: also scored, sorted, as Python objects", [seconds_each(solved, boards) for boards in trays])
    for make in (plain_python, pyggle, boggled, bogglesolver):
        try:
            find = make(words)
        except ImportError:
            print(f"{make.__name__} is not installed")
            continue
        gc.freeze()  # or the collector's walks over that trie would count against it
        same = all({w.upper() for w in find(rows)} == set(solved(rows)) for rows in trays[0][:20])
        report(make.__name__ + ("" if same else " (finds other words)"), [seconds_each(find, boards) for boards in trays])

    for name, letters in (("English letters", ENGLISH), ("ESTRAINL", "ESTRAINL"), ("ESSN", "ESSN"), ("E", "E")):
        rows = board(100, letters, 0)
        print(f"100×100 of {name}: {len(solved(rows)):,} words in {seconds_each(solved, [rows]):.2f} s")


if __name__ == "__main__":
    main()

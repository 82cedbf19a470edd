"""Other ways to solve Boggle. benchmarks/boggle.py runs this in the Python that has them, so it imports none of ours.

Standard input has the words and sets of boards as JSON. Each solver that is installed prints a line of JSON.
"""

import gc
import json
import sys
from collections.abc import Callable, Iterable
from typing import Any

from cpu_time import seconds_each

Board = list[list[str]]
Finder = Callable[[Board], Iterable[str]]


def plain_python(words: list[str]) -> Finder:
    """A trie of dicts and a recursive search, with the neighbours worked out once a board."""
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word

    def find(rows: Board) -> Iterable[str]:
        tiles, found = {(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row)}, {}
        steps = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
        around = {(r, c): [cell for y, x in steps if (cell := (r + y, c + x)) in tiles] for r, c in tiles}

        def extend(node: dict[str, Any], path: tuple[tuple[int, int], ...]) -> None:
            if "$" in node:
                found.setdefault(node["$"], path)
            for cell in around[path[-1]] if path else tiles:
                if tiles[cell] in node and cell not in path:
                    extend(node[tiles[cell]], (*path, cell))

        extend(root, ())
        return found

    return find


def pyggle(words: list[str]) -> Finder:
    from pyggle import Boggle

    solver = Boggle([["a"]], words)

    def find(rows: Board) -> Iterable[str]:
        solver.board = rows
        return solver.solve()

    return find


def boggled(words: list[str]) -> Finder:
    from boggled import BoggleBoard, BoggleSolver, BoggleWords

    dictionary = BoggleWords()
    dictionary.iteratorPopulateTrie([word.upper() for word in words])

    def find(rows: Board) -> Iterable[str]:
        solver = BoggleSolver(BoggleBoard("".join(map("".join, rows)).upper()), dictionary)
        solver.solve()
        return solver.found

    return find


def bogglesolver(words: list[str]) -> Finder:
    from bogglesolver.solve_boggle import SolveBoggle

    solver = SolveBoggle(use_test_words=True)
    solver.edict = type(solver.edict)()
    for word in words:
        solver.edict.add_word(word)

    def find(rows: Board) -> Iterable[str]:
        solver.set_board(len(rows[0]), len(rows), [tile for row in rows for tile in row])
        return solver.solve()

    return find


def measure(find: Finder, trays: list[list[Board]]) -> dict[str, Any]:
    gc.freeze()  # or the collector's walks over the trie would count against the solver
    words = [sorted({word.upper() for word in find(rows)}) for rows in trays[0]]
    seconds = [seconds_each(find, boards) for boards in trays]
    gc.unfreeze()
    return {"seconds": seconds, "words": words}


def main() -> None:
    words, trays = json.loads(sys.stdin.read().lower())
    for make in (plain_python, pyggle, boggled, bogglesolver):
        try:
            print(json.dumps({"name": make.__name__, **measure(make(words), trays)}), flush=True)
        except ImportError:
            print(f"{make.__name__} is not installed", file=sys.stderr)


if __name__ == "__main__":
    main()

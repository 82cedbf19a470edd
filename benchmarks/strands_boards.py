"""Lays words on a board as the game does, for fitting and for tests."""

from collections.abc import Iterator, Sequence
from random import Random

from strands_gui.core.grid import UNKNOWN, Cell, Rows, Trail, neighbours, tiles_of

Paths = dict[str, Trail]
MOST_FLIPS = 30  # of words, to be rid of second fits, before another layout is tried


def lay_out(
    words: Sequence[str], height: int, width: int, random: Random, crossing: bool = False, ambiguous: bool = False
) -> tuple[Rows, Paths]:
    """The first word spans the board. Unless they are allowed, no paths cross and no word fits other cells too."""
    if sum(map(len, words)) != height * width:
        raise ValueError("The words do not have one letter for each cell.")
    for snake in _snakes(height, width, random, crossing):
        order, paths, start = random.sample(words, len(words)), {}, 0
        for word in order:
            paths[word] = tuple(snake[start : start + len(word)])[:: random.choice((1, -1))]
            start += len(word)
        for _ in range(MOST_FLIPS * spans(paths[words[0]], height, width)):
            letters = {cell: letter for word in words for cell, letter in zip(paths[word], word, strict=True)}
            rows = tuple(tuple(letters[r, c] for c in range(width)) for r in range(height))
            strays = (set(path) ^ set(paths[word]) for word in order for path in paths_of(rows, word))
            if ambiguous or not (stray := next(filter(None, strays), None)):
                return rows, paths
            culprit = random.choice([word for word in words if stray & set(paths[word])])
            paths[culprit] = paths[culprit][::-1]
    raise ValueError("No layout was found.")


def spans(path: Trail, height: int, width: int) -> bool:
    return {0, height - 1} <= {r for r, _ in path} or {0, width - 1} <= {c for _, c in path}


def paths_of(rows: Rows, word: str) -> list[Trail]:
    paths = [(cell,) for cell, tile in tiles_of(rows).items() if tile in (word[0], UNKNOWN)]
    for letter in word[1:]:
        steps = ((path, cell) for path in paths for cell in neighbours(path[-1], len(rows), len(rows[0])))
        paths = [(*path, (r, c)) for path, (r, c) in steps if rows[r][c] in (letter, UNKNOWN) and (r, c) not in path]
    return paths


def _snakes(height: int, width: int, random: Random, crossing: bool) -> Iterator[list[Cell]]:
    """Paths through every cell, each made from the last by joining an end to a neighbour and turning the loop round."""
    snake = [(r, c if r % 2 else width - 1 - c) for r in range(height) for c in range(width)]
    for turn in range(20_000):
        if random.random() < 0.5:
            snake.reverse()
        (r, c), (to_r, to_c) = snake[-1], random.choice(list(neighbours(snake[-1], height, width)))
        diagonal = r != to_r and c != to_c
        if crossing or not diagonal or abs(snake.index((r, to_c)) - snake.index((to_r, c))) != 1:
            cut = snake.index((to_r, to_c)) + 1
            snake[cut:] = snake[cut:][::-1]
        if turn > 20 * len(snake) and turn % 10 == 0:
            yield snake

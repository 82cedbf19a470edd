"""Drawn pictures of games that the app does not solve."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw

from tests.support.any_board import OWN_FACES, Look, any_board, write
from tests.support.grid_screens import Drawn

KINDS = (
    "wordle",
    "crossword",
    "mini crossword",
    "scrabble",
    "sudoku",
    "connections",
    "noughts and crosses",
    "keyboard",
)
_GUESSES = ("CRANE", "SLOTH", "AUDIO", "MOIST", "PLUMB", "WALTZ", "FJORD", "GHOST", "BRICK", "SALET", "QUERY", "NYMPH")
_WORDS = (*_GUESSES, "OAK", "RIVER", "TEA", "LANTERN", "MAZE", "OWL", "HARBOUR", "INK", "STONE", "DUET", "ECHO", "YARN")
_SQUARES = (("HEART", "EMBER", "ABUSE", "RESIN", "TREND"), ("  SAT", " PALE", "SOLID", "ALOE ", "YEN  "))
_VERDICTS = ((106, 170, 100), (201, 180, 88), (120, 124, 126), (120, 124, 126))


def other_game(kind, seed=0, faces=OWN_FACES):
    rng = Random(seed)
    look = Look(rng.choice(faces), pitch=rng.randint(44, 70), height=rng.uniform(0.36, 0.5))
    if kind in ("wordle", "keyboard"):
        return _wordle(rng, look, rng.randint(3, 6) if kind == "wordle" else rng.randint(0, 2))
    rows = {
        "crossword": lambda: _criss_cross(rng, 11, 22),
        "mini crossword": lambda: rng.choice(_SQUARES),
        "scrabble": lambda: _criss_cross(rng, 15, rng.randint(4, 16)),
        "sudoku": lambda: ["".join(rng.choices("123456789      ", k=9)) for _ in range(9)],
        "connections": lambda: [rng.sample(_WORDS, 4) for _ in range(4)],
        "noughts and crosses": lambda: ["".join(rng.choices("XOXO ", k=4)) for _ in range(4)],
    }[kind]()
    if kind == "scrabble":
        look = Look(look.face, pitch=look.pitch, ground=(30, 100, 70), points=True)
    elif kind == "connections":
        look = Look(look.face, pitch=110, height=0.12, ground=(255, 255, 255))
    else:
        look = Look(look.face, "ruled", pitch=look.pitch, height=look.height, ground=(250, 250, 250))
    blank = " " if kind in ("sudoku", "noughts and crosses") else ""
    return any_board([[tile.strip() or blank for tile in row] for row in rows], look)


def _wordle(rng, look, guesses):
    dark, pitch = rng.random() < 0.5, look.pitch
    image = Image.new("RGB", (8 * pitch, 11 * pitch), "#121213" if dark else "white")
    draw, white = ImageDraw.Draw(image), Look(look.face, ink=(255, 255, 255))
    for row, word in enumerate([*rng.sample(_GUESSES, guesses), *[" " * 5] * (6 - guesses)]):
        for column, letter in enumerate(word):
            x, y, half = (2 + column) * pitch, (1.2 + row) * pitch, 0.46 * pitch
            draw.rectangle(
                [x - half, y - half, x + half, y + half], rng.choice(_VERDICTS) if row < guesses else None, "grey"
            )
            write(draw, letter, (x, y), 0.36 * pitch, white)
    for row, keys in enumerate(("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM") if guesses < 3 or rng.random() < 0.6 else ()):
        for column, key in enumerate(keys):
            x, y = (4 + (column - (len(keys) - 1) / 2) * 0.75) * pitch, (8 + row) * pitch
            draw.rounded_rectangle(
                [x - pitch / 3, y - 0.43 * pitch, x + pitch / 3, y + 0.43 * pitch], 4, rng.choice(_VERDICTS)
            )
            write(draw, key, (x, y), 0.25 * pitch, white)
    return Drawn(np.asarray(image), np.zeros((1, 1, 2)))


def _criss_cross(rng, side, most_words):
    """Words that cross and otherwise keep apart."""
    grid, placed = np.full((side + 2, side + 2), " "), 0
    for _ in range(4000):
        word, lines = rng.choice(_WORDS), rng.choice([grid, grid.T])
        row, start = rng.randint(1, side), rng.randint(1, side + 1 - len(word))
        span = lines[row, start : start + len(word)]
        free = span == " "
        crosses = (span[~free] == np.array(list(word))[~free]).all() and (~free).sum() == (placed > 0)
        beside = [
            *lines[row, [start - 1, start + len(word)]],
            *lines[[row - 1, row + 1], start : start + len(word)][:, free].flat,
        ]
        if crosses and set(beside) == {" "} and placed < most_words:
            span[:], placed = list(word), placed + 1
    return ["".join(row) for row in grid[1:-1, 1:-1]]

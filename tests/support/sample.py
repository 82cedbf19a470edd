"""The shipped sample puzzle, and ways to alter its picture."""

import io
from functools import cache

from PIL import Image, ImageChops, ImageDraw

from strands_gui.core.folders import RESOURCES
from strands_gui.core.grid import tiles_of
from strands_gui.games.rows import parse_rows
from strands_gui.words.grid.trails import trace

PICTURE = RESOURCES / "samples" / "strands.png"
TEXT = "CTALOE/OEXART/MIYHGE/NEGNTM/CELUES/LSABKY/LIPTNM/PANEOO"
ROWS = parse_rows(TEXT)
TILES = tiles_of(ROWS)
THEME, SPANGRAM = "Look up!", "NIGHTSKY"
WORDS = {SPANGRAM, "COMET", "PLANET", "GALAXY", "METEOR", "NEBULA", "MOON", "ECLIPSE"}
PUZZLE = {"game": "strands", "rows": TEXT.split("/"), "clue": THEME, "word_count": len(WORDS)}


def path_of(word):
    return trace(ROWS, word)


def image():
    return Image.open(PICTURE).convert("RGB")


def later_screenshot(path, word):
    """The sample after the game has marked one word as played."""
    picture, spots = image(), [state().spots[cell] for cell in path_of(word)]
    marks, radius = Image.new("RGB", picture.size, "white"), spots[0].size * 0.4
    pen = ImageDraw.Draw(marks)
    pen.line([spot.centre for spot in spots], "#AEDFEE", round(radius * 0.6))
    for spot in spots:
        pen.circle(spot.centre, radius, "#AEDFEE")
    ImageChops.multiply(picture, marks).save(path)
    return path


def encoded(picture, kind="PNG", **settings):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **settings)
    return buffer.getvalue()


@cache
def state():
    from strands_gui.storage.inputs import items_in_file

    return next(items_in_file(PICTURE)).open()


@cache
def solved_example(name):
    """A game's example, or the sample for Strands, as (game, puzzle, solution)."""
    from strands_gui.core.job import Job, Options
    from strands_gui.games.registry import GAMES

    game = GAMES[name]
    puzzle = game.from_json(PUZZLE) if name == "strands" else game.parse(game.example)
    game.warm_up(Options())
    return game, puzzle, game.solve(puzzle, Options(top=5, for_hints=True), Job(60))

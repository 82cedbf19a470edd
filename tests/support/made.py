"""Making puzzles, and plain twins of the makers' checks."""

from collections import defaultdict

import pypdfium2

from strands_gui.core.grid import tiles_of
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH
from strands_gui.core.text import capitals
from strands_gui.games.making.decency import rude_words
from strands_gui.games.registry import GAMES
from strands_gui.session.making import make


def made(game, **request):
    return make(GAMES[game], request, Job(), time_limit=600)


def texts_of(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def lines_of(rows):
    """Every row, column and diagonal, both ways."""
    lines = defaultdict(str)
    for (r, c), tile in tiles_of(rows).items():
        for key in enumerate((r, c, r + c, r - c)):
            lines[key] += tile or " "
    return " ".join(way for line in lines.values() for way in (line, line[::-1]))


def rude_by_chance(rows, own=(), language=ENGLISH):
    text, meant = capitals(lines_of(rows)), capitals(" ".join(way for word in own for way in (word, word[::-1])))
    return [word for word in rude_words(language) if word in text and word not in meant]

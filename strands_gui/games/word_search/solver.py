"""Find the listed words, and for each that is not there, the line that comes within a letter of it."""

from collections.abc import Collection, Sequence

from strands_gui.core.grid import Cell, Rows, spell, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.games.word_search.planted import planted_words
from strands_gui.games.word_search.puzzle import NearMiss, Placed, SearchPuzzle, SearchSolution
from strands_gui.games.word_search.rays import Rays
from strands_gui.words.lists.play import vocabulary
from strands_gui.words.lists.vocabulary import Vocabulary


def solve(puzzle: SearchPuzzle, options: Options, job: Job) -> SearchSolution:
    rays, targets = Rays(puzzle.rows, puzzle.language), list(puzzle.listed)
    letters = [cell for cell, tile in tiles_of(puzzle.rows).items() if tile]
    words = placed_words(rays, targets, job) if targets else planted_words(rays, len(letters), vocabulary(options), job)
    used = {cell for placed in words for cell in placed.path}
    missing = tuple(word for word in targets if all(placed.word != word for placed in words))
    near = (near_miss(puzzle.rows, rays, word, used, vocabulary(options)) for word in missing if not job.out_of_time())
    unused = tuple(cell for cell in letters if cell not in used)
    return SearchSolution(tuple(words), missing, tuple(filter(None, near)), unused)


def placed_words(rays: Rays, words: Sequence[str], job: Job) -> list[Placed]:
    """A word that fits in several places takes the one that others use least, so ART does not hide in PARTY."""
    fits = {}
    for word in words:
        job.out_of_time()  # for Cancel only: a word that was not looked for must not be called missing
        fits[word] = rays.fitting(word)
    used: set[Cell] = set()
    placed = {}
    for word in sorted(filter(fits.__getitem__, words), key=lambda word: (len(fits[word]), -len(word))):
        path = min(fits[word], key=lambda path: len(used.intersection(path)))
        used.update(path)
        placed[word] = Placed(word, path, tuple(other for other in fits[word] if other != path))
    return [placed[word] for word in words if word in placed]


def near_miss(rows: Rows, rays: Rays, word: str, used: Collection[Cell], known: Vocabulary) -> NearMiss | None:
    """The one line that is a letter from the word, if that is no accident. Other words vouch for `used` cells."""
    if not (path := rays.near_fit(word)):
        return None
    word, spelled = rays.language.folded(word), rays.language.tiles(spell(rows, path))
    cell = next(cell for cell, has, wants in zip(path, spelled, word, strict=True) if has.isalpha() and has != wants)
    blames_list = spelled.isalpha() and (cell in used or (spelled in known and word not in known))
    return NearMiss(word, path, cell, spelled, blames_list)

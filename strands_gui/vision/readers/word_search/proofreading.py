"""The list and the grid were read by different means, so each can put the other right."""

from dataclasses import replace
from difflib import get_close_matches

from strands_gui.core.grid import Cell, spell, with_tile
from strands_gui.core.job import Job
from strands_gui.core.picture import Reading
from strands_gui.games.display import place
from strands_gui.games.word_search.planted import words_on
from strands_gui.games.word_search.puzzle import NearMiss, SearchPuzzle, squeezed
from strands_gui.games.word_search.rays import Rays
from strands_gui.games.word_search.solver import near_miss, placed_words
from strands_gui.words.lists.play import built_in

_POSSIBLE = 0.003  # a letter with these odds is right if a listed word needs it
_TELLING = 4  # letters, from which a word vouches for the cells that it runs through
_SURE = 0.99
_LEAST_LIKENESS = 0.7
_MOST_ADDED = 6  # letters, to a word that the picture's edge cuts short
_EASILY_MISREAD = ("ILTJ", "OQDC", "CGE", "UV", "EF", "BRE", "HNM", "AO", "VY", "PF")


def proofread(reading: Reading[SearchPuzzle]) -> Reading[SearchPuzzle]:
    reading = _with_slips_mended(reading, rays := Rays(reading.puzzle.rows))
    words = [squeezed(target) for target in reading.puzzle.targets]
    placed = placed_words(rays, words, Job())
    vouched = {cell for each in placed if len(each.word) >= _TELLING and not each.elsewhere for cell in each.path}
    reading = replace(reading, doubtful=reading.doubtful - vouched)
    for word in words:
        if not rays.fitting(word) and (miss := near_miss(reading.puzzle.rows, rays, word, vouched, built_in())):
            reading = _mended(reading, miss, vouched)
            rays = Rays(reading.puzzle.rows)
    return reading


def completed(target: str, rays: Rays) -> str:
    """An entry that ran off the picture, with the letters that follow in the grid if they finish its last word."""
    paths, last = rays.fitting(squeezed(target)), target.split()[-1]
    if len(paths) != 1:
        return target
    following = rays.text_after(paths[0])[:_MOST_ADDED]
    endings = [following[:length] for length in range(len(following) + 1)]
    zipf = built_in().facts_of([last + ending for ending in endings])["zipf"]
    is_far_commoner = zipf.max() > zipf[0] + 1  # ten times
    return target + endings[int(zipf.argmax())] if is_far_commoner else target


def _with_slips_mended(reading: Reading[SearchPuzzle], rays: Rays) -> Reading[SearchPuzzle]:
    """Small print comes out as SCSSORS or SPETIING. If much the same word is in the grid, that is what was printed."""
    targets, notes = list(reading.puzzle.targets), []
    slips = [target for target in targets if _may_be_a_slip(target, reading, rays)]
    spare = {squeezed(entry): entry for entry in sorted(_common_entries(rays))} if slips else {}
    for slip in slips:
        for match in get_close_matches(squeezed(slip), spare.keys() - map(squeezed, targets), 1, _LEAST_LIKENESS):
            targets[targets.index(slip)] = spare[match]
            notes.append(f"Took {spare[match]} for {slip} in the list.")
    return replace(reading, puzzle=replace(reading.puzzle, targets=tuple(targets)), notes=(*reading.notes, *notes))


def _may_be_a_slip(target: str, reading: Reading[SearchPuzzle], rays: Rays) -> bool:
    """Whether it is neither in the grid nor a real word, and no doubt about the grid explains that."""
    word = squeezed(target)
    if rays.fitting(word) or all(map(built_in().is_common, target.split())):
        return False
    miss = near_miss(reading.puzzle.rows, rays, word, (), built_in())
    return miss is None or reading.letter_odds.get(miss.cell, {}).get(miss.letter, 0) < _POSSIBLE


def _common_entries(rays: Rays) -> set[str]:
    """The common words in the grid, and each two of them that stand end to end."""
    known = built_in()
    found = [(ray, known.words[place]) for ray, place in words_on(rays, known.words, Job()) if known.common[place]]
    words, pairs = {word for _, word in found if len(word) >= _TELLING}, set[str]()
    for ray, word in found:
        rest = rays.text_after(rays.path(ray, len(word)))
        pairs.update(f"{word} {rest[:end]}" for end in range(3, len(rest) + 1) if known.is_common(rest[:end]))
    return words | {pair for pair in pairs if not any(squeezed(pair) in word for word in words)}


def _mended(reading: Reading[SearchPuzzle], miss: NearMiss, vouched: set[Cell]) -> Reading[SearchPuzzle]:
    puzzle, odds = reading.puzzle, reading.letter_odds.get(miss.cell, {})
    read = spell(puzzle.rows, [miss.cell])
    if miss.cell not in vouched and odds.get(miss.letter, 0) >= _POSSIBLE:
        note = f"Took {miss.letter} for {read} at {place(miss.cell)}, as a listed word needs it."
        puzzle = replace(puzzle, rows=with_tile(puzzle.rows, miss.cell, miss.letter))
        runners_up = {**reading.runners_up, miss.cell: (read, *reading.runners_up[miss.cell])}
        return replace(
            reading,
            puzzle=puzzle,
            runners_up=runners_up,
            doubtful=reading.doubtful - {miss.cell},
            notes=(*reading.notes, note),
        )
    is_a_slip = odds.get(read, 0) >= _SURE and any({read, miss.letter} <= set(group) for group in _EASILY_MISREAD)
    if miss.word not in built_in() and (miss.blames_list or is_a_slip):
        targets = (
            _respelt(target, miss.spelled) if squeezed(target) == miss.word else target for target in puzzle.targets
        )
        notes = (*reading.notes, f"Took {miss.spelled} for {miss.word} in the list.")
        return replace(reading, puzzle=replace(puzzle, targets=tuple(dict.fromkeys(targets))), notes=notes)
    return reading if miss.blames_list else replace(reading, doubtful=reading.doubtful | {miss.cell})


def _respelt(target: str, letters: str) -> str:
    """The new letters, with the target's spaces."""
    rest = iter(letters)
    return "".join(mark if mark == " " else next(rest) for mark in target)

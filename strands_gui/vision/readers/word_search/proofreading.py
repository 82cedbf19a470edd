"""The list and the grid were read by different means, so each can put the other right.

Accents are ignored in matching them, as either may be printed without. What is a word depends on the list's language.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from itertools import product

from strands_gui.core.grid import Cell, spell, with_tile
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH, LANGUAGES, Language
from strands_gui.core.picture import Reading
from strands_gui.core.text import capitals
from strands_gui.games.display import place
from strands_gui.games.word_search.planted import words_on
from strands_gui.games.word_search.puzzle import NearMiss, SearchPuzzle, squeezed
from strands_gui.games.word_search.rays import Rays
from strands_gui.games.word_search.solver import near_miss, placed_words
from strands_gui.words.lists.commonest import commonest
from strands_gui.words.lists.play import built_in
from strands_gui.words.lists.vocabulary import Vocabulary

# A letter with these odds is right if a listed word needs it: a real word, and one that may be a name or misread.
_POSSIBLE, _LIKELY = 0.003, 0.1
_TELLING = 4  # letters, from which a word vouches for the cells that it runs through
_SURE = 0.99
_LEAST_LIKENESS = 0.7
_MOST_ADDED = 6  # letters, to each end of a word that was read in part
SearchReading = Reading[SearchPuzzle]


def proofread(reading: SearchReading, cut_short: Collection[str] = ()) -> SearchReading:
    """Some entries may be known to be `cut_short` by the picture's edge."""
    known, rays = built_in(_language_of(reading.puzzle.targets)), Rays(reading.puzzle.rows)
    for target in reading.puzzle.targets:
        if target in cut_short or not _is_known(target, known):
            reading = _relisted(reading, target, _completed(target, rays, known, target in cut_short))
    reading = _with_slips_mended(reading, rays, known)
    placed = placed_words(rays, list(map(ENGLISH.word, reading.puzzle.targets)), Job())
    vouched = {cell for each in placed if len(each.word) >= _TELLING and not each.elsewhere for cell in each.path}
    for target in reading.puzzle.targets:
        word = ENGLISH.word(target)
        miss = None if rays.fitting(word) else near_miss(reading.puzzle.rows, rays, word, vouched, known)
        if miss and _grid_gives_way(reading, target, miss, known):
            reading = _retiled(reading, miss.cell, miss.letter)
            rays = Rays(reading.puzzle.rows)
        elif miss and not miss.blames_list:
            reading = replace(reading, doubtful=reading.doubtful | {miss.cell})
    doubts = {cell for cell in vouched if _is_a_matter_of_accent(reading.letter_odds.get(cell, {}))}
    return _with_accents_shared(replace(reading, doubtful=reading.doubtful - (vouched - doubts)), rays)


def _language_of(targets: Sequence[str]) -> Language:
    """English, unless another language's commonest words include clearly more of the entries."""
    words = [word for target in targets for word in target.split()]
    counts = {it: sum(it.word(word) in commonest(it) for word in words) for it in LANGUAGES.values()}
    return max(counts, key=lambda language: counts[language] + (language is ENGLISH))


def _is_known(target: str, known: Vocabulary) -> bool:
    return known.language.word(target) in known or all(known.language.word(word) in known for word in target.split())


def _relisted(reading: SearchReading, old: str, new: str) -> SearchReading:
    if old == new:
        return reading
    targets = tuple(dict.fromkeys(new if target == old else target for target in reading.puzzle.targets))
    notes = () if capitals(old) == capitals(new) else (f"Took {new} for {old} in the list.",)
    return replace(reading, puzzle=replace(reading.puzzle, targets=targets), notes=(*reading.notes, *notes))


def _retiled(reading: SearchReading, cell: Cell, letter: str) -> SearchReading:
    read = spell(reading.puzzle.rows, [cell])
    return replace(
        reading,
        puzzle=replace(reading.puzzle, rows=with_tile(reading.puzzle.rows, cell, letter)),
        runners_up={**reading.runners_up, cell: (read, *reading.runners_up[cell])},
        doubtful=reading.doubtful - {cell},
        notes=(*reading.notes, f"Took {letter} for {read} at {place(cell)}, as a listed word needs it."),
    )


def _completed(target: str, rays: Rays, known: Vocabulary, is_cut_short: bool) -> str:
    """An entry with the letters that go on from it in the grid, if they make a far commoner word of it."""
    paths, last = rays.fitting(squeezed(target)), target.split()[-1]
    if len(paths) != 1 or not (is_cut_short or target == last):
        return target
    before, after = (rays.text_after(path)[:_MOST_ADDED] for path in (paths[0][::-1], paths[0]))
    starts = [""] if is_cut_short else [before[:length][::-1] for length in range(len(before) + 1)]
    ends = list(product(starts, (after[:length] for length in range(len(after) + 1))))
    zipf = known.facts_of([known.language.word(start + last + end) for start, end in ends])["zipf"]
    start, end = ends[int(zipf.argmax()) if zipf.max() > zipf[0] + 1 else 0]  # ten times as common
    return start + target + end


def _with_slips_mended(reading: SearchReading, rays: Rays, known: Vocabulary) -> SearchReading:
    """Small print comes out as SCSSORS or SPETIING. If much the same is in the grid, that is what was printed."""
    common = cache(lambda: sorted(_common_entries(reading, known)))
    for target in reading.puzzle.targets:
        word, listed = ENGLISH.word(target), set(map(ENGLISH.word, reading.puzzle.targets))
        if rays.fitting(word) or all(known.is_common(known.language.word(part)) for part in target.split()):
            continue
        miss = near_miss(reading.puzzle.rows, rays, word, (), known)
        if miss and _grid_gives_way(reading, target, miss, known):
            continue
        entries = [entry for entry in common() if ENGLISH.word(entry) not in listed]
        is_sure = miss and max(reading.letter_odds.get(miss.cell, {}).values(), default=0) >= _SURE
        if miss and is_sure and not _is_known(target, known):
            entries.append(_respelt(target, miss.spelled))
        likeness = {entry: SequenceMatcher(None, word, ENGLISH.word(entry)).ratio() for entry in entries}
        if max(likeness.values(), default=0) >= _LEAST_LIKENESS:
            reading = _relisted(reading, target, max(likeness, key=likeness.__getitem__))
    return reading


def _common_entries(reading: SearchReading, known: Vocabulary) -> set[str]:
    """The common words in the grid, and each two of them that stand end to end."""
    rays = Rays(reading.puzzle.rows, known.language)
    found = [(ray, known.words[place]) for ray, place in words_on(rays, known.words, Job()) if known.common[place]]
    words, pairs = {word for _, word in found if len(word) >= _TELLING}, set[str]()
    for ray, word in found:
        rest = rays.text_after(rays.path(ray, len(word)))
        pairs.update(f"{word} {rest[:end]}" for end in range(3, len(rest) + 1) if known.is_common(rest[:end]))
    return words | {pair for pair in pairs if not any(squeezed(pair) in word for word in words)}


def _grid_gives_way(reading: SearchReading, target: str, miss: NearMiss, known: Vocabulary) -> bool:
    """A struck-out entry is misread more easily than a cell, so one that is no word counts for little."""
    odds = reading.letter_odds.get(miss.cell, {}).get(miss.letter, 0)
    is_better = _is_known(target, known) and not known.is_common(miss.spelled)
    return odds >= (_POSSIBLE if is_better else _LIKELY) and not miss.blames_list


def _respelt(target: str, letters: str) -> str:
    """The new letters, with the target's spaces, and its accents where they fit."""
    rest = iter(letters)
    pairs = ((old, old if old == " " else next(rest)) for old in target.replace("ß", "SS"))
    return "".join(old if capitals(old) == new else new for old, new in pairs)


def _is_a_matter_of_accent(odds: Mapping[str, float]) -> bool:
    return len(set(map(capitals, sorted(odds, key=odds.__getitem__)[-2:]))) == 1


def _with_accents_shared(reading: SearchReading, rays: Rays) -> SearchReading:
    """A sure accent in the grid goes into its entry, as they are larger there, and an entry's settles a doubt."""
    for target in reading.puzzle.targets:
        paths = rays.fitting(word := squeezed(target))
        if len(paths) == 1 and len(paths[0]) == len(word) and "ß" not in word:
            merged = ""
            for cell, letter in zip(paths[0], word, strict=True):
                tile, odds = spell(reading.puzzle.rows, [cell]), reading.letter_odds.get(cell, {})
                if not letter.isascii() and letter != tile and odds.get(letter, 0) >= _LIKELY:
                    reading, tile = _retiled(reading, cell, letter), letter
                merged += letter if tile.isascii() or cell in reading.doubtful else tile
            reading = _relisted(reading, target, _respelt(target, merged))
    return reading

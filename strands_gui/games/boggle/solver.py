"""Every word on a Boggle board, and the ruling on a single one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np
from msgspec import structs

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Rows, mapped, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.games.boggle.best_paths import BestPaths
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution, BoggleWord, Refusal, Scorecard
from strands_gui.games.boggle.ranking import RankedWords
from strands_gui.games.boggle.rules import (
    WORDAMENT,
    LengthRules,
    RequiredWordRules,
    Rules,
    TileRules,
    list_name,
    rules_for,
)
from strands_gui.games.boggle.table import scorecards
from strands_gui.games.boggle.totals import fitted, misfit
from strands_gui.games.display import not_listed
from strands_gui.words.grid import trails
from strands_gui.words.grid.trie import Ints
from strands_gui.words.lists.play import playable, vocabulary
from strands_gui.words.lists.vocabulary import Vocabulary
from strands_gui.words.lists.wordlist import LONGEST_WORD

MOST_BLANKS = 8
_SURE_FROM = 0.5  # a hint about a required word with a lower chance says that it may mislead
_BLANKS = "A “?” counts as any letter. If it hides a real one, type that, or some of these words will not be there."


def warm_up(options: Options) -> None:
    trails.warm_up(vocabulary(options))
    list(solve(BogglePuzzle((("A",),), language=options.language), options, Job()).words)


def solve(puzzle: BogglePuzzle, options: Options, job: Job) -> BoggleSolution:
    """The board's words by score, then length, then alphabet."""
    rules, rows = rules_for(puzzle), spelt_out(puzzle)
    by_count, has_totals = isinstance(rules, RequiredWordRules), bool(puzzle.word_count or puzzle.by_length)
    listed = playable(replace(options, common_only=False) if by_count and has_totals else options, list_name(rules))
    cards = cards_of(puzzle, options, job) if puzzle.players else ()
    batches = list(trails.search(rows, listed, rules.min_length, job))
    records = batches[0] if len(batches) == 1 else np.concatenate([np.empty(0, np.int32), *batches])
    ranked = RankedWords(records, listed, _points(rules), trails.numbered_cells(rows))
    words: Sequence[BoggleWord] = ranked
    score = ranked.score
    if isinstance(rules, TileRules):
        found = [*ranked, *_lone_prefixes(rows, rules, listed, ranked)]
        words = tuple(sorted(map(BestPaths(puzzle, rows, rules, job).scored, found), key=_rank))
        score = sum(word.score for word in words)
    notes: tuple[str, ...] = () if rows is puzzle.rows else (_BLANKS,)
    if puzzle.app_unknown and puzzle.rules is None:
        notes += (f"The picture does not show which app this is, so the {rules.title} rules are in use.",)
    if has_totals and not by_count:
        notes += (f"The numbers of required words are Squaredle’s, and mean nothing under the {rules.title} rules.",)
    if is_late := job.out_of_time():
        notes += ("Time ran out, so some words may be missing.",)
    solution = BoggleSolution(words, score, rules.name, not is_late, puzzle.timed, cards, notes)
    return _with_required(solution, puzzle, listed, options) if by_count else solution


def _with_required(
    solution: BoggleSolution, puzzle: BogglePuzzle, listed: Vocabulary, options: Options
) -> BoggleSolution:
    """Being accepted makes no word required, as the game accepts bonus words too."""
    spelt = [word.word for word in solution.words if not word.offensive]
    chances = dict(zip(spelt, listed.facts_of(spelt)["familiarity"].tolist(), strict=True))
    if not (puzzle.word_count or puzzle.by_length):
        doubtful = (word.word for word in solution.words if word.common and chances.get(word.word, 0) < _SURE_FROM)
        return replace(solution, doubtful=frozenset(doubtful))
    required = fitted(sorted(spelt, key=lambda word: (-chances[word], word)), puzzle)
    unmet = misfit(required, puzzle)
    kept = (word for word in solution.words if word.word in required or not options.common_only)
    words = (structs.replace(word, common=word.word in required, score=int(word.word in required)) for word in kept)
    return replace(
        solution,
        words=tuple(sorted(words, key=_rank)),
        score=len(required),
        notes=(*solution.notes, unmet) if unmet else solution.notes,
        fits_totals=solution.complete and not unmet,
        doubtful=frozenset(word for word in required if unmet or chances[word] < _SURE_FROM),
    )


def spelt_out(puzzle: BogglePuzzle) -> Rows:
    """The rows with each blank as a tile that has every letter for a face."""
    rows = puzzle.rows
    blanks = sum([row.count(UNKNOWN) for row in rows])
    if blanks > MOST_BLANKS:
        raise InputError(f"This board has {blanks:,} blank tiles and the limit is {MOST_BLANKS}. Fill some in.")
    return mapped(rows, lambda tile: tile.replace(UNKNOWN, "/".join(puzzle.language.alphabet))) if blanks else rows


@cache
def _points(rules: Rules) -> Ints:
    """By length: a row for rare words and a row for common ones. Zeros where the tiles decide."""
    points = np.zeros((2, LONGEST_WORD + 1), np.int32)
    if isinstance(rules, LengthRules):
        points[:] = [rules.score(length) for length in range(LONGEST_WORD + 1)]
    elif isinstance(rules, RequiredWordRules):
        points[1] = 1
    return points


def _rank(word: BoggleWord) -> tuple[bool, int, int, str]:
    return word.offensive, -word.score, -len(word.word), word.word


def _lone_prefixes(rows: Rows, rules: Rules, listed: Vocabulary, found: Iterable[BoggleWord]) -> list[BoggleWord]:
    """Wordament takes a tile such as SUB- as a word by itself."""
    if rules is not WORDAMENT:
        return []
    cells = {tile[:-1]: cell for cell, tile in tiles_of(rows).items() if tile.endswith("-")}
    new = [word for word in cells.keys() - {each.word for each in found} if len(word) >= rules.min_length]
    return [BoggleWord(word, (cells[word],), 0, *listed.standing(word)) for word in new if word in listed]


def cards_of(puzzle: BogglePuzzle, options: Options, job: Job) -> tuple[Scorecard, ...]:
    return scorecards(puzzle.players, puzzle.allowed, partial(_ruling_in_time, puzzle, options, job))


def _ruling_in_time(puzzle: BogglePuzzle, options: Options, job: Job, word: str, allowed: bool) -> BoggleWord | Refusal:
    if job.out_of_time():
        return Refusal("not checked in time", f"Time ran out before {word} was checked.")
    return ruling(puzzle, word, options, allowed)


def ruling(puzzle: BogglePuzzle, word: str, options: Options, allowed: bool = False) -> BoggleWord | Refusal:
    """The word with its score, if it counts. One that is `allowed` need not be in the list."""
    rules, listed, rows = rules_for(puzzle), vocabulary(options), spelt_out(puzzle)
    if len(word) < rules.min_length:
        need = f"{rules.title} rules need {rules.min_length} letters or more"
        return Refusal("too short", f"{word} is too short: {need}.")
    lone = (each.path for each in _lone_prefixes(rows, rules, listed, ()) if each.word == word)
    path = trails.trace(rows, word) or next(lone, None)
    if word not in listed and not (allowed and len(word) <= LONGEST_WORD):
        nor = "" if path else ", and cannot be traced on this board"
        return Refusal("not in the word list", f"{not_listed(word, puzzle.language)}{nor}.")
    if word in options.struck.get(list_name(rules), ()) and not allowed:
        return Refusal("struck from the list", f"{word} is struck from this game’s list.")
    if path is None:
        return Refusal("not on the board", f"{word} is a word, but cannot be traced on this board.")
    common, offensive, informal = listed.standing(word)
    if isinstance(rules, TileRules):
        best_paths = BestPaths(puzzle, rows, rules, Job(trails.TRACE_SECONDS))
        return best_paths.scored(BoggleWord(word, path, 0, common, offensive, informal))
    return BoggleWord(word, path, int(_points(rules)[int(common), len(word)]), common, offensive, informal)

"""Every word on a Boggle board, and the ruling on a single one."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from string import ascii_uppercase

import numpy as np

from strands_gui.core.errors import InputError
from strands_gui.core.grid import UNKNOWN, Rows, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.games.boggle.best_paths import BestPaths
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution, BoggleWord, Refusal
from strands_gui.games.boggle.ranking import RankedWords
from strands_gui.games.boggle.rules import RULES, WORDAMENT, LengthRules, Rules, TileRules, list_name, rules_for
from strands_gui.games.boggle.table import scorecards
from strands_gui.words.grid import trails
from strands_gui.words.grid.trie import Ints
from strands_gui.words.lists.play import playable, vocabulary
from strands_gui.words.lists.vocabulary import Vocabulary
from strands_gui.words.lists.wordlist import LONGEST_WORD

MOST_BLANKS = 8
_ANY_LETTER = "/".join(ascii_uppercase)
_BLANKS = "A “?” counts as any letter. If it hides a real one, type that, or some of these words will not be there."


def warm_up(options: Options) -> None:
    trails.warm_up(vocabulary(options))
    solve(BogglePuzzle((("A",),)), options, Job())


def solve(puzzle: BogglePuzzle, options: Options, job: Job) -> BoggleSolution:
    """The board's words by score, then length, then alphabet."""
    rules, rows = rules_for(puzzle), spelt_out(puzzle.rows)
    listed = playable(options, list_name(rules))
    cards = scorecards(puzzle.players, partial(_ruling_in_time, puzzle, options, job)) if puzzle.players else ()
    batches = list(trails.search(rows, listed, rules.min_length, job))
    records = batches[0] if len(batches) == 1 else np.concatenate([np.empty(0, np.int32), *batches])
    ranked = RankedWords(records, listed, _points_by_length(rules.name), trails.numbered_cells(rows))
    solution = BoggleSolution(ranked, ranked.score, rules.name)
    if not isinstance(rules, LengthRules):
        words = sorted(_rescored([*ranked, *_lone_prefixes(rows, rules, listed, ranked)], puzzle, rows, job), key=_rank)
        solution = BoggleSolution(tuple(words), sum(word.score for word in words), rules.name)
    solution.complete, solution.timed = not job.out_of_time(), puzzle.timed
    if rows is not puzzle.rows:
        solution.notes = (_BLANKS,)
    if puzzle.app_unknown and puzzle.rules is None:
        solution.notes += (f"The picture does not show which app this is, so the {rules.title} rules are in use.",)
    solution.scorecards = cards
    return solution


def spelt_out(rows: Rows) -> Rows:
    """The rows with each blank as a tile of 26 faces."""
    blanks = sum([row.count(UNKNOWN) for row in rows])
    if blanks > MOST_BLANKS:
        raise InputError(f"This board has {blanks:,} blank tiles and the limit is {MOST_BLANKS}. Fill some in.")
    return tuple(tuple(_ANY_LETTER if tile == UNKNOWN else tile for tile in row) for row in rows) if blanks else rows


@cache
def _points_by_length(name: str) -> Ints:
    rules = RULES[name]
    return np.array(
        [rules.score(n) if isinstance(rules, LengthRules) else 0 for n in range(LONGEST_WORD + 1)], np.int32
    )


def _rescored(words: Iterable[BoggleWord], puzzle: BogglePuzzle, rows: Rows, job: Job) -> Iterator[BoggleWord]:
    rules = rules_for(puzzle)
    if isinstance(rules, TileRules):
        return map(BestPaths(puzzle, rows, rules, job).scored, words)
    if isinstance(rules, LengthRules):
        return (word._replace(score=rules.score(len(word.word))) for word in words)
    return (word._replace(score=int(word.common)) for word in words)


def _rank(word: BoggleWord) -> tuple[bool, int, int, str]:
    return word.offensive, -word.score, -len(word.word), word.word


def _lone_prefixes(rows: Rows, rules: Rules, listed: Vocabulary, found: Iterable[BoggleWord]) -> list[BoggleWord]:
    """Wordament takes a tile such as SUB- as a word by itself."""
    if rules is not WORDAMENT:
        return []
    cells = {tile[:-1]: cell for cell, tile in tiles_of(rows).items() if tile.endswith("-")}
    new = [word for word in cells.keys() - {each.word for each in found} if len(word) >= rules.min_length]
    return [BoggleWord(word, (cells[word],), 0, *listed.standing(word)) for word in new if word in listed]


def _ruling_in_time(puzzle: BogglePuzzle, options: Options, job: Job, word: str) -> BoggleWord | Refusal:
    if job.out_of_time():
        return Refusal("not checked in time", f"Time ran out before {word} was checked.")
    return ruling(puzzle, word, options)


def ruling(puzzle: BogglePuzzle, word: str, options: Options) -> BoggleWord | Refusal:
    """The word with its score, if it counts."""
    rules, listed, rows = rules_for(puzzle), vocabulary(options), spelt_out(puzzle.rows)
    if len(word) < rules.min_length:
        need = f"{rules.title} rules need {rules.min_length} letters or more"
        return Refusal("too short", f"{word} is too short: {need}.")
    lone = (each.path for each in _lone_prefixes(rows, rules, listed, ()) if each.word == word)
    path = trails.trace(rows, word) or next(lone, None)
    if word not in listed:
        nor = "" if path else ", and cannot be traced on this board"
        return Refusal("not in the word list", f"{word} is not in the word list{nor}.")
    if word in options.struck.get(list_name(rules), ()):
        return Refusal("struck from the list", f"{word} is struck from this game’s list.")
    if path is None:
        return Refusal("not on the board", f"{word} is a word, but cannot be traced on this board.")
    return next(_rescored([BoggleWord(word, path, 0, *listed.standing(word))], puzzle, rows, Job(trails.TRACE_SECONDS)))

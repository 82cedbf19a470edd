"""Every word on a Boggle board, and the ruling on a single one."""

from functools import cache

from strands_gui.core.job import Job, Options
from strands_gui.core.text import letters_only
from strands_gui.games.boggle.puzzle import BogglePuzzle, BoggleSolution, BoggleWord
from strands_gui.games.boggle.rules import rules_for
from strands_gui.words.grid import trails
from strands_gui.words.lists.play import vocabulary

WORDS_A_CHECK = 2000


def warm_up(options: Options) -> None:
    trails.warm_up(vocabulary(options))


def solve(puzzle: BogglePuzzle, options: Options, job: Job) -> BoggleSolution:
    """The board's words by score, then length, then alphabet."""
    seconds = job.seconds_left()
    rules, listed = rules_for(puzzle), vocabulary(options)
    job = job.restarted(seconds)  # a player's list is read once, and like start-up is not timed
    paths = dict(trails.indexed_trails(puzzle.rows, listed, rules.min_length, job))
    complete = not job.out_of_time()
    indexes, score = sorted(sorted(paths), key=lambda index: -len(listed.words[index])), cache(rules.score)
    words = []
    for index, common in zip(indexes, listed.common[indexes].tolist(), strict=True):
        word = listed.words[index]
        words.append(BoggleWord(word, paths[index], score(len(word)), common))
        if len(words) % WORDS_A_CHECK == 0:
            job.out_of_time()  # a cancelled job stops here
    return BoggleSolution(tuple(words), rules.name, complete)


def check_word(puzzle: BogglePuzzle, word: str, options: Options) -> tuple[BoggleWord | None, str]:
    """The word if it counts, and a sentence that gives its points or says why it does not."""
    word, rules, listed = letters_only(word), rules_for(puzzle), vocabulary(options)
    if not word:
        return None, "Type a word to check."
    if len(word) < rules.min_length:
        return None, f"{word} is too short: {rules.name} rules need {rules.min_length} letters or more."
    path = trails.trace(puzzle.rows, word)
    if word not in listed:
        also = "" if path else ", and cannot be traced on this board"
        return None, f"{word} is not in the word list{also}."
    if path is None:
        return None, f"{word} is a word, but cannot be traced on this board."
    score = rules.score(len(word))
    points = f"{score:,} point{'' if score == 1 else 's'}"
    return BoggleWord(word, path, score, listed.is_common(word)), f"{word} is valid: {points}."

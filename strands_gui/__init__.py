"""Word-game solvers. The names in `__all__` and the command are the public surface; every submodule is private.

Puzzles and answers are dictionaries in the form that the command prints with `--json`.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

from strands_gui.core import arguments as _check
from strands_gui.core.errors import InputError
from strands_gui.core.release import __version__

__all__ = ["InputError", "__version__", "anagrams", "read_picture", "solve", "solve_puzzle"]


def solve(
    matrix: Sequence[Sequence[str]], word_list: Iterable[str] | None = None, *, time_limit: float = 10.0
) -> list[list[tuple[int, int]]]:
    """Cover a Strands board: one path of (row, column) a word, or [] if there is no cover.

    Each word of `word_list` may be used once, however short; without it the built-in lexicon serves.
    Raises TimeoutError after `time_limit` seconds.

    >>> solve(["CAT", "DOG"], ["cat", "dog"])
    [[(0, 0), (0, 1), (0, 2)], [(1, 0), (1, 1), (1, 2)]]
    """
    from strands_gui.core.job import Job
    from strands_gui.games.strands.game import Strands
    from strands_gui.games.strands.solver.cover.unranked import covering_paths

    rows = Strands().from_json({"rows": _check.as_rows("matrix", matrix)}).folded().rows
    if word_list is not None:
        word_list = _check.as_strings("word_list", word_list, "the words themselves, in a list or an open file")
    job = Job(_check.as_seconds("time_limit", time_limit))
    return [list(path) for path in covering_paths(rows, word_list, job)]


def read_picture(path: str | PathLike[str], game: str | None = None) -> dict[str, Any]:
    """The puzzle on a picture. With no `game`, that is told from the picture too."""
    from strands_gui.games.registry import game_named
    from strands_gui.session.notes import notes_before_solving, with_picture_notes
    from strands_gui.storage.reading import read_state
    from strands_gui.vision.loading import load_picture

    name = game_named(game).name if game else None
    file = _check.as_path("path", path)
    state = with_picture_notes(read_state(load_picture(file), name), file.name)
    return _plain(state.to_json() | {"notes": notes_before_solving(state)})


def solve_puzzle(
    puzzle: Mapping[str, Any],
    *,
    top: int = 1,
    wordlist: str | PathLike[str] | None = None,
    time_limit: float | None = None,
) -> dict[str, Any]:
    """Solve a puzzle of any game, and return it with the answer's keys added.

    >>> solve_puzzle({"game": "boggle", "rows": ["[QU]I", "TE"]})["words"][0]["score"]
    2
    """
    from dataclasses import replace

    from strands_gui.core.job import Job, Options
    from strands_gui.games.flags import LANGUAGE
    from strands_gui.games.registry import game_of
    from strands_gui.session.notes import report_of, with_picture_notes
    from strands_gui.session.solving import solve_state
    from strands_gui.session.state import State

    if not isinstance(puzzle, Mapping):
        raise _check.wrong("puzzle", puzzle, 'a dictionary, such as {"rows": ["BANA", "NAIT"]}')
    game = game_of(dict(puzzle))
    state = State.from_json(game, dict(puzzle))
    if isinstance(said := puzzle.get("notes"), list):  # by `read_picture`
        state = replace(state, notes=tuple(note for note in map(str, said) if LANGUAGE.name not in note))
    else:
        state = with_picture_notes(state, "the picture")
    file = _check.as_path("wordlist", wordlist) if wordlist else None
    options = Options(max(_check.as_whole_number("top", top), 1), file, language=state.language)
    seconds = game.time_limit if time_limit is None else _check.as_seconds("time_limit", time_limit)
    game.warm_up(options)
    report = report_of(solve_state(state, options, Job(seconds)))
    return {**puzzle, **_plain(report | {"notes": list(dict.fromkeys(report["notes"]))})}


def anagrams(
    letters: str, *, exact: bool = False, extra: int = 0, must: str = "", pattern: str = "", language: str = "en"
) -> list[str]:
    """The words that the letters make, longest first. A `?` is a blank.

    >>> sorted(anagrams("TGHORILAM", exact=True))
    ['ALGORITHM', 'LOGARITHM']
    """
    from strands_gui.core.job import Options
    from strands_gui.core.languages import language_named
    from strands_gui.words.anagrams.query import Query, find_words
    from strands_gui.words.lists.play import vocabulary

    letters, must, pattern = map(_check.as_text, ("letters", "must", "pattern"), (letters, must, pattern))
    query = Query(letters, bool(exact), _check.as_whole_number("extra", extra), must, pattern)
    return find_words(query, vocabulary(Options(language=language_named(_check.as_text("language", language)))))


def _plain(data: dict[str, Any]) -> dict[str, Any]:
    return json.loads(json.dumps(data))

"""How often another language is offered rightly and wrongly, and how sure Strands is of boards that are not English.

python -m benchmarks.languages ../shared/data
"""

import json
import sys
from collections import Counter
from pathlib import Path
from random import Random

from strands_gui import solve_puzzle
from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH, LANGUAGES, Language
from strands_gui.games.registry import GAMES
from strands_gui.games.strands.maker.board import TIME_LIMIT, make_board
from strands_gui.games.strands.maker.draft import Draft
from strands_gui.games.strands.puzzle import SURE
from strands_gui.session.other_language import other_language
from strands_gui.session.state import State
from strands_gui.words.lists.commonest import commonest

BOARDS = 5  # of Strands, in each language


def offers(file: Path, game: str, keys: tuple[str, ...], chosen: str | None) -> Counter[str]:
    """With each case in the language `chosen`, or else in its own."""
    counts = Counter[str]()
    for case in map(json.loads, file.read_bytes().splitlines()):
        own = case.get("language", "en")
        state = State.from_json(GAMES[game], {key: case.get(key) for key in keys} | {"language": chosen or own})
        other = other_language(state)
        counts["none" if other is None else "right" if other.language.code == own else "wrong"] += 1
    return counts


def made_rows(language: Language, random: Random) -> list[str]:
    """Without a mark, so that only the words can tell the language."""
    words = [word for word in commonest(language).words if word.isascii() and 4 <= len(word) <= 10]
    while True:
        chosen = sorted(random.sample(words, 7), key=len, reverse=True)
        try:
            return list(map("".join, make_board(Draft("", chosen[0], tuple(chosen[1:])), Job(TIME_LIMIT)).rows))
        except InputError:
            continue


def main(data: Path) -> None:
    level, search = ("letters", "layout"), ("rows", "targets")
    for name, game, keys, chosen in (
        ("world-levels", "wordscapes", level, "en"),
        ("world-levels", "wordscapes", level, None),
        ("wordscapes-levels", "wordscapes", level, None),
        ("wordscapes-levels", "wordscapes", level, "de"),
        ("world-pictures", "word-search", search, "en"),
        ("word-searches", "word-search", search, None),
    ):
        print(name, "in", chosen or "their own", dict(offers(data / f"{name}.jsonl", game, keys, chosen)), flush=True)
    random, sure, told = Random(0), 0, 0
    others = [language for language in LANGUAGES.values() if language is not ENGLISH]
    for language in others * BOARDS:
        answer = solve_puzzle({"rows": made_rows(language, random), "word_count": 7})
        sure += any((word["probability"] or 0) >= SURE for word in answer["answers"][0]["words"])
        told += "English" in " ".join(answer["notes"])
    print(f"Of {len(others) * BOARDS} Strands boards in other languages, {sure} have a sure word and {told} a note")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

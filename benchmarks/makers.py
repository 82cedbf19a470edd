"""Times every game's maker on its practice puzzles, and the word search maker on long lists.

python -m benchmarks.makers --seeds 20
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable
from random import Random
from statistics import mean, median

from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.core.languages import ENGLISH, LANGUAGES
from strands_gui.games.base import Game
from strands_gui.games.making.familiar import familiar_at
from strands_gui.games.making.wishes import Level
from strands_gui.games.registry import GAMES
from strands_gui.games.types import Json
from strands_gui.session.making import NewPuzzle, make

LISTS = ((15, None), (40, [25, 25]), (40, [17, 17]), (150, None), (40, [15, 15]))  # words, and the size


def report(name: str, game: Game, requests: Iterable[Json]) -> list[NewPuzzle]:
    made, times, failures, loaded = [], [], Counter[str](), set()
    for request in requests:
        if (language := request.get("language", "en")) not in loaded:
            loaded.add(language)
            make(game, {"level": "easy", "language": language}, Job())
        start = time.process_time()
        try:
            made.append(make(game, request, Job()))
        except InputError as error:
            failures[f"{language}: {error}"] += 1
        times.append(time.process_time() - start)
    flawed = sum(bool(new.notes) for new in made)
    print(
        f"{name}: {len(times)} puzzles, {failures.total()} failed, {flawed} with a note. "
        f"CPU time with the answer: median {median(times):.3f} s, longest {max(times):.2f} s",
        *failures,
        flush=True,
    )
    return made


def share_crossing(new: NewPuzzle) -> float:
    paths = [placed.path for placed in new.solution.words]
    uses = Counter(cell for path in paths for cell in path)
    return mean(any(uses[cell] > 1 for cell in path) for path in paths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=20, help="puzzles of each level and language")
    parser.add_argument("--games", nargs="*", choices=GAMES, default=list(GAMES))
    arguments = parser.parse_args()
    seeds = range(arguments.seeds)
    for game in map(GAMES.__getitem__, arguments.games):
        requests = ({"language": c, "level": level, "seed": n} for c in LANGUAGES for level in Level for n in seeds)
        report(game.title, game, requests)
    words = [word for word in familiar_at(1, ENGLISH) if 4 <= len(word) <= 12]
    for count, size in LISTS if "word-search" in arguments.games else ():
        requests = ({"words": Random(seed).sample(words, count), "size": size, "seed": seed} for seed in seeds)
        if made := report(f"{count} words on {size or 'a size to fit'}", GAMES["word-search"], requests):
            print(f"  {mean(map(share_crossing, made)):.0%} of words cross another")


if __name__ == "__main__":
    main()

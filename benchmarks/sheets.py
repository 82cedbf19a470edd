"""Reads made puzzles back from their sheets: a PNG with the key at its foot, a PDF, and a PDF in large print.

python -m benchmarks.sheets --seeds 2
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from strands_gui.cli.qt import painting_application
from strands_gui.core.errors import InputError
from strands_gui.core.job import Job
from strands_gui.games.gridogram.quote import quote_words
from strands_gui.games.making.wishes import Level
from strands_gui.games.registry import GAMES
from strands_gui.render.export import export
from strands_gui.render.subject import Subject
from strands_gui.session.making import make
from strands_gui.session.state import State
from strands_gui.storage.inputs import items_in_file

KINDS = ((".png", False), (".pdf", False), (".pdf", True))


def essence(state: State) -> object:
    data = state.to_json()
    blanks = (
        [*map(len, quote_words(data["quote"], state.language))] if data.get("quote") else [*data.get("lengths", ())]
    )
    return state.game.name, state.tiles(), sorted(data.get("targets", ())), blanks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", type=int, default=2, help="sheets of each level and kind")
    parser.add_argument("--games", nargs="*", choices=GAMES, default=list(GAMES))
    arguments, _application = parser.parse_args(), painting_application()
    cases = list(enumerate(product(Level, KINDS, range(arguments.seeds)), 100))
    for game in map(GAMES.__getitem__, arguments.games):
        misses = []
        for seed, (level, (suffix, is_large), _) in cases:
            new = make(game, {"level": level, "seed": seed}, Job())
            with tempfile.TemporaryDirectory() as folder:
                export(Subject(new.state, new.answer).printable(is_large), path := Path(folder, f"sheet{suffix}"))
                try:
                    read = next(items_in_file(path, None)).open()
                except InputError:
                    read = None
            if read is None or essence(read) != essence(new.state):
                misses.append(f"{level} {seed}{suffix}{' large' * is_large}")
        print(f"{game.title}: {len(cases) - len(misses)} of {len(cases)}", *misses, sep=", ", flush=True)


if __name__ == "__main__":
    main()

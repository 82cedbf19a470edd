"""Prints the nudge and the first meaning hint for 120 puzzles of 2024, to be judged.

The choice of sense was tuned on the odd lines, and nothing on the even ones.

python -m benchmarks.strands_hints ../shared/data
"""

import sys
from pathlib import Path

from benchmarks.strands_cases import load_cases
from strands_gui.core.job import Job, Options
from strands_gui.games.strands.play.theme_hints import likely_words, nudge, sense_in
from strands_gui.games.strands.solver.solve import solve

if __name__ == "__main__":
    for case in load_cases(Path(sys.argv[1]), held_out=False)[100:340:2]:
        words = likely_words(solve(case.puzzle, Options(), Job()).answers[0])
        surest = sorted(words, key=lambda word: (word.spangram, -(word.probability or 0)))
        meanings = (f"{each.word}: {sense}" for each in surest if (sense := sense_in(each.word, words)))
        truth = " ".join(
            word if spangram else word.lower() for word, spangram in sorted(case.truth, key=lambda w: not w[1])
        )
        print(case.puzzle.clue, truth, nudge(words, case.puzzle.clue or ""), next(meanings, ""), sep=" | ")

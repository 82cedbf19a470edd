"""How many of the official answers to Spelling Bee and Squaredle the play list lacks."""

import argparse
import json
from pathlib import Path

from strands_gui.words.lists.play import built_in

ANSWERS = {"bee-puzzles": "words", "squaredle": "required"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="the folder of outside cases")
    cases, listed = parser.parse_args().cases, built_in()
    for name, key in ANSWERS.items():
        words = {word for line in (cases / f"{name}.jsonl").read_bytes().splitlines() for word in json.loads(line)[key]}
        missing = sorted(word for word in words if word not in listed)
        print(f"{name}: {len(missing)} of {len(words):,} ({len(missing) / len(words):.2%})", *missing)


if __name__ == "__main__":
    main()

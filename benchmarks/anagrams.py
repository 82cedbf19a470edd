"""Time the anagram engine beside trying every permutation, and find where scanning overtakes looking up."""

import math
import random
from itertools import permutations

from boggle import ENGLISH
from cpu_time import seconds_each

from strands_gui.core.job import Options
from strands_gui.words.anagrams.letter_counts import counts_of, letter_index
from strands_gui.words.anagrams.query import WORDS_PER_LOOK_UP, Query, find_words
from strands_gui.words.lists.play import vocabulary


def racks(size: int, count: int) -> list[str]:
    chance = random.Random(size)
    return ["".join(chance.choices(ENGLISH, k=size)) for _ in range(count)]


def main() -> None:
    listed = vocabulary(Options())
    index, words = letter_index(listed), set(listed.words)

    def by_permutations(rack: str) -> set[str]:
        return {word for n in range(len(rack)) for word in map("".join, permutations(rack, n + 1)) if word in words}

    print("letters  permutations    engine")
    for size in (5, 7, 9, 10):
        slow = seconds_each(by_permutations, racks(size, 3), 1)
        quick = seconds_each(lambda rack: find_words(Query(rack), listed), racks(size, 50))
        print(f"{size:7} {slow * 1e3:10.2f} ms {quick * 1e3:6.2f} ms")

    print(
        f"\nletters  subsets   look-up      scan   (the engine scans above {len(words) // WORDS_PER_LOOK_UP:,} subsets)"
    )
    for size in range(8, 21, 2):
        counts = [counts_of(rack, listed.language) for rack in racks(size, 30)]
        subsets = sum(math.prod((rack + 1).tolist()) for rack in counts) // len(counts)
        print(
            f"{size:7} {subsets:8,}",
            *(f"{seconds_each(way, counts) * 1e3:6.2f} ms" for way in (index.look_up, index.scan)),
        )

    print("\nThe heaviest queries")
    long_rack = racks(64, 1)[0]
    for name, query in {
        "64 letters": Query(long_rack),
        "64 letters and 5 extra, using ES": Query(long_rack, extra=5, must="ES"),
        "64 blanks": Query("?" * 64),
        "nine-letter pattern": Query("", pattern="." * 9),
    }.items():
        seconds = seconds_each(lambda query: find_words(query, listed), [query])
        print(f"{name}: {len(find_words(query, listed)):,} words in {seconds * 1e3:.1f} ms")


if __name__ == "__main__":
    main()

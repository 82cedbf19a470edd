"""The likeliest words for the blanks of someone else's Gridogram."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.grid import Rows, tiles_of
from strands_gui.core.job import Job, Options
from strands_gui.core.languages import ENGLISH
from strands_gui.games.gridogram.puzzle import CrackedGrid
from strands_gui.words.grid.trails import trace, words_on_grid
from strands_gui.words.lists.play import is_offensive, offensive_words, playable
from strands_gui.words.lists.vocabulary import Vocabulary

Floats = NDArray[np.float64]

# Quotes are full of words that no game's list allows. Each group has a typical Zipf frequency.
SPOKEN = {
    7.0: "A I",
    5.5: "IM IVE DONT CANT DIDNT DOESNT ISNT WONT THATS THERES YOURE THEYRE",
    4.7: """O AINT ARENT COULDNT HADNT HASNT HAVENT HERES SHOULDNT THEYD THEYLL THEYVE WASNT WERENT WEVE WHATS WHOS
    WOULDNT YOUD YOULL YOUVE""",
}
UNUSED_LETTER = 0.01  # the odds of a grid having a letter that none of its words needs
ROUNDS = 20
_ROUGH = "Cracking is made for English quotes. In another language these words are only rough guesses."


def crack(rows: Rows, lengths: Sequence[int], pinned: Sequence[str], options: Options, job: Job) -> CrackedGrid:
    """For each length, the words on the grid, by frequency and by how well they explain the grid's letters.

    A pinned word that can be traced is its blank's only one. Offensive words come last.
    """
    listed = playable(options, "gridogram")
    is_english = listed.language is ENGLISH
    groups = SPOKEN if is_english and not options.wordlist else {}
    spoken = {word: zipf for zipf, words in groups.items() for word in words.split()}
    offensive = offensive_words(listed.language).__contains__
    paths = words_on_grid(rows, listed, 1, job) | {
        word: path for word in (*spoken, *pinned) if (path := trace(rows, word))
    }
    fitting = {length: sorted(word for word in paths if len(word) == length) for length in set(lengths)}
    shown = Counter("".join(tiles_of(rows).values()))
    copies = [(letter, copy) for letter, count in shown.items() for copy in range(count)]
    priors = {length: _priors(words, listed, spoken) for length, words in fitting.items()}
    unused = {length: _unused(words, copies) for length, words in fitting.items()}
    blanks = [
        ([pin], np.ones(1), _unused([pin], copies))
        if pin in paths
        else (fitting[length], priors[length], unused[length])
        for length, pin in zip(lengths, pinned or [""] * len(lengths), strict=True)
    ]
    chances = _explain([prior for _, prior, _ in blanks], [misses for *_, misses in blanks], job)
    ranked = (
        tuple(sorted((words[index] for index in np.argsort(-chance, kind="stable")), key=offensive))
        for (words, *_), chance in zip(blanks, chances, strict=True)
    )
    return CrackedGrid(tuple(ranked), paths, () if is_english else (_ROUGH,))


def _priors(words: Sequence[str], listed: Vocabulary, spoken: dict[str, float]) -> Floats:
    zipfs = listed.facts_of(words)["zipf"].astype(float) - [not listed.is_common(word) for word in words]
    zipfs[[is_offensive(word, listed.language) for word in words]] = -1
    return 10 ** np.maximum(zipfs, [spoken.get(word, -1) for word in words])


def _unused(words: Sequence[str], copies: Sequence[tuple[str, int]]) -> NDArray[np.bool_]:
    """Whether each word does without each copy of each letter."""
    unused = [[word.count(letter) <= copy for letter, copy in copies] for word in words]
    return np.array(unused, bool).reshape(len(words), len(copies))


def _explain(priors: list[Floats], unused: list[NDArray[np.bool_]], job: Job) -> list[Floats]:
    """Belief propagation: a word loses for each letter that it leaves out and that the other blanks do too."""
    chances = list(priors)
    passed_over = [np.ones(misses.shape[1]) for misses in unused]
    for _ in range(ROUNDS):
        for blank, misses in enumerate(unused):
            if len(misses) and not job.out_of_time():
                by_others = np.prod(passed_over[:blank] + passed_over[blank + 1 :], axis=0)
                penalty = 1 - (1 - UNUSED_LETTER) * by_others
                chances[blank] = priors[blank] * np.where(misses, penalty, 1).prod(axis=1)
                without, within = chances[blank] @ misses / penalty, chances[blank] @ ~misses
                passed_over[blank] = (passed_over[blank] + without / (without + within)) / 2
    return chances

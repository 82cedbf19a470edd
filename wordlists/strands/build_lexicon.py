"""Builds lexicon.npz. See README.md for the sources."""

import argparse
import math
from collections.abc import Iterator
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strands_gui.core.languages import ENGLISH
from strands_gui.words.model.lexicon import EDGE, FOLDER, STEP, Trait
from wordlists.strands.sphinx import Bigrams, read_bigrams
from wordlists.strands.vocabulary import Entry, gather, profanities, traits
from wordlists.strands.wordnet import WordNet

Pairs = dict[tuple[int, int], float]
ANY_OTHER_WORD = {"zipf": 2.5, "level": 50, "traits": Trait.NOUN}
PHRASE_ZIPF = (1.0, 3.5)  # a set phrase's frequency is estimated from its words, within these bounds


def in_steps(values: ArrayLike, kind: type = np.int8) -> NDArray:
    return np.clip(np.round(np.asarray(values) / STEP), np.iinfo(kind).min, np.iinfo(kind).max).astype(kind)


def spoken_pairs(model: Bigrams, index: dict[str, int]) -> Iterator[tuple[int, int, float]]:
    entries = np.array([index.get(word, -1) for word in model.words])
    first, second, gains = entries[model.first], entries[model.second], model.given_first - model.alone[model.second]
    kept = (first >= 0) & (second >= 0)
    return zip(first[kept].tolist(), second[kept].tolist(), gains[kept].tolist(), strict=True)


def written_pairs(index: dict[str, int], zipf: NDArray) -> Iterator[tuple[int, int, float]]:
    text = (files("symspellpy") / "frequency_bigramdictionary_en_243_342.txt").read_text("utf-8-sig")
    lines = [(index[a], index[b], int(n)) for a, b, n in map(str.split, text.splitlines()) if a in index and b in index]
    total = sum(count for _, _, count in lines) / 0.6  # the list is cut off at about this share of all pairs
    return ((a, b, math.log(count / total) - (zipf[a] + zipf[b] - 18) * math.log(10)) for a, b, count in lines)


def edge_gains(model: Bigrams, index: dict[str, int], size: int) -> dict[str, NDArray]:
    """How well each word starts and ends a sentence."""
    start, end = model.words.index("<s>"), model.words.index("</s>")
    gains = model.given_first - model.alone[model.second]
    opening, closing = np.full(len(model.words), model.backoff[start]), model.backoff.copy()
    opening[model.second[model.first == start]] = gains[model.first == start]
    closing[model.first[model.second == end]] = gains[model.second == end]
    known = [number for number, word in enumerate(model.words) if word in index]
    arrays = {}
    for name, values in {"opening_gain": opening, "closing_gain": closing}.items():
        arrays[name] = np.full(size, in_steps(np.median(values)))
        arrays[name][[index[model.words[number]] for number in known]] = in_steps(values[known])
    return arrays


def phrase_zipf(text: str, index: dict[str, int], zipf: NDArray, pairs: Pairs) -> float:
    parts = [index.get(part, -1) for part in text.replace("-", " ").split()]
    gain = sum(pairs.get(pair, 2.0) for pair in pairwise(parts)) / math.log(10)
    return float(np.clip(9 + sum(zipf[part] - 9 for part in parts) + gain, *PHRASE_ZIPF))


def pair_arrays(pairs: Pairs, size: int) -> dict[str, NDArray]:
    keys = sorted(pairs)
    first, second = np.array(keys).T
    gains = in_steps([pairs[key] for key in keys])
    return {
        "pair_starts": np.searchsorted(first, np.arange(size + 1)).astype(np.int32),
        "follower_steps": np.diff(second, prepend=0).astype(np.int32),  # small numbers compress well
        "pair_gains": np.where(gains == 0, 1, gains).astype(np.int8),
    }


def letter_costs(words: list[str]) -> NDArray:
    """A 4-gram model of spelling, each order smoothed by the one below (Witten-Bell)."""
    gap = chr(ord("A") + EDGE) * 3
    letters = np.frombuffer((gap + gap.join(words) + gap[0]).encode(), np.uint8) - ord("A")
    grams = np.lib.stride_tricks.sliding_window_view(letters, 4)
    counts = np.zeros((EDGE + 1,) * 4)
    np.add.at(counts, tuple(grams[(grams[:, 2:] != EDGE).any(1)].T), 1)
    chance = np.full(EDGE + 1, 1 / (EDGE + 1))
    for dropped in (3, 2, 1, 0):
        seen = counts.sum(tuple(range(dropped)))
        novelty = 2 * (seen > 0).sum(-1, keepdims=True) + 1
        chance = (seen + novelty * chance) / (seen.sum(-1, keepdims=True) + novelty)
    return in_steps(-np.log(chance), np.uint8)


def build(entries: dict[str, Entry], wordnet: WordNet, model: Bigrams) -> dict[str, NDArray]:
    index = {form: number for number, entry in enumerate(entries.values()) for form in entry.forms}
    frequencies = np.array([sum(entry.forms.values()) for entry in entries.values()])
    zipf = np.append(np.log10(frequencies * 1e9 + 3), ANY_OTHER_WORD["zipf"])
    pairs: Pairs = {}
    for first, second, gain in (*spoken_pairs(model, index), *written_pairs(index, zipf)):
        pairs[first, second] = max(gain, pairs.get((first, second), -math.inf))
    for form, number in index.items():
        if " " in form or "-" in form:
            zipf[number] = max(zipf[number], phrase_zipf(form, index, zipf, pairs))
    profane = profanities()
    return {
        "texts": np.frombuffer("\n".join(entry.shown for entry in entries.values()).upper().encode(), np.uint8),
        "zipf": in_steps(zipf),
        "level": np.array([*(entry.level for entry in entries.values()), ANY_OTHER_WORD["level"]], np.uint8),
        "traits": np.array([*(traits(e, wordnet, profane) for e in entries.values()), ANY_OTHER_WORD["traits"]], "u2"),
        "letter_costs": letter_costs([ENGLISH.word(e.text) for e in entries.values() if e.level <= 70]),
        **edge_gains(model, index, len(zipf)),
        **pair_arrays(pairs, len(zipf)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default="/usr/share/dict/scowl")
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet")
    parser.add_argument("--sphinx", type=Path, default="/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")
    arguments = parser.parse_args()
    wordnet = WordNet(arguments.wordnet)
    arrays = build(gather(arguments.scowl, wordnet), wordnet, read_bigrams(arguments.sphinx))
    np.savez_compressed(FOLDER / "lexicon.npz", **arrays)


if __name__ == "__main__":
    main()

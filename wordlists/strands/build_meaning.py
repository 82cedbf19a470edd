"""Builds meaning.npz for the entries of lexicon.npz. See README.md for the sources."""

import argparse
import re
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.words.model.lexicon import FOLDER, Lexicon, Trait, load_lexicon
from strands_gui.words.model.meaning import unit
from wordlists.strands.encoder import cached, list_states, sentence_vectors
from wordlists.strands.wordnet import WordNet

TOPIC_DIMENSIONS, KIND_DIMENSIONS = 256, 96
KIND_WORDS = 56_000  # the language model is slow, so the kinds of rarer words are estimated from their topics
WHITENING = 0.5  # 0 keeps each direction's variance and 1 makes them all equal
DEFINITION_SHARE = 0.5
CLASS_DEPTH = 3
MOST_SENSES = 8


def lemma_of(text: str, zipf: dict[str, float], wordnet: WordNet) -> str:
    """The word whose vector this one uses: its own, unless it is a rare inflection of a commoner one."""
    if zipf[text] >= 3.5 or text in wordnet.lemmas:
        return text
    bases = [base for part in "nva" for base in wordnet.bases(text, part)] + [text.removesuffix("'s")]
    return next((base for base in bases if base != text and zipf.get(base, 0) >= zipf[text]), text)


def worth_a_vector(text: str, zipf: float, level: int) -> bool:
    """A phrase has none, since it takes the sum of its words'."""
    return " " not in text and "-" not in text and (zipf >= 1.9 or level <= 60 or (level <= 80 and zipf >= 1.3))


def reduce(vectors: NDArray, dimensions: int) -> NDArray:
    """The main directions, with the strongest toned down: they tell rare words from common, not topic from topic."""
    centred = vectors - vectors.mean(0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ (directions[:, -dimensions:] / variances[-dimensions:] ** (WHITENING / 2)))


def definitions(texts: list[str], vectors: NDArray, zipf: dict[str, float], wordnet: WordNet) -> NDArray:
    """For each word, the mean vector of its synonyms, its class and the words of its definitions."""
    row = {text: number for number, text in enumerate(texts)}
    weighted = vectors / (1 + 10 ** (np.array([zipf[text] for text in texts], np.float32)[:, None] - 5))
    result = np.zeros_like(vectors)
    for text, total in zip(texts, result, strict=True):
        for rank, key in enumerate(wordnet.senses_of(text)[:MOST_SENSES]):
            sense = wordnet.senses[key]
            names = [*sense.names, *(wordnet.senses[broader].names[0] for broader in sorted(wordnet.broader({key})))]
            words = re.findall("[a-z]+", " ".join([*names, sense.gloss.partition('"')[0]]).lower())
            total += unit(weighted[[row[word] for word in words if word in row and word != text]].sum(0)) / (rank + 2)
    return unit(result)


def topic_vectors(words: list[str], zipf: dict[str, float], wordnet: WordNet, cache: Path) -> NDArray:
    vectors = reduce(cached(sentence_vectors, words, cache / "strands-topics.npz"), TOPIC_DIMENSIONS)
    return unit(vectors + DEFINITION_SHARE * definitions(words, vectors, zipf, wordnet))


def kind_vectors(words: list[str], familiarity: list[float], topics: NDArray, cache: Path) -> NDArray:
    chosen = np.argsort(-np.array(familiarity), kind="stable")[:KIND_WORDS]
    states = cached(list_states, [words[index] for index in chosen], cache / "strands-kinds.npz")
    known = reduce(states / states.std(0), KIND_DIMENSIONS)
    vectors = unit(topics @ np.linalg.lstsq(topics[chosen], known)[0])
    vectors[chosen] = known
    return vectors


def as_table(vectors: NDArray) -> NDArray:
    """In coarse steps, which compress well, under a row of zeros."""
    steps = np.round(vectors / vectors.std() * 3).clip(-127, 127)
    return np.vstack([np.zeros_like(steps[0]), steps]).astype(np.int8)


def class_arrays(texts: list[str], wordnet: WordNet) -> dict[str, NDArray]:
    """Each entry's senses, and those that lie a few steps above them."""
    lists = []
    for text in texts:
        keys = set(wordnet.senses_of(text)[:MOST_SENSES])
        for _ in range(CLASS_DEPTH):
            keys |= wordnet.broader(keys)
        lists.append(keys)
    shared = sorted(key for key, size in Counter(key for keys in lists for key in keys).items() if size > 2)
    number = {key: index for index, key in enumerate(shared)}
    numbers = [sorted(number[key] for key in keys if key in number) for keys in lists]
    return {
        "class_starts": np.cumsum([0, *map(len, numbers), 0], dtype=np.int32),
        "classes": np.array([item for items in numbers for item in items], np.int32),
    }


def build(lexicon: Lexicon, wordnet: WordNet, cache: Path) -> dict[str, NDArray]:
    phrases = lexicon.has(np.arange(len(lexicon.texts)), Trait.PHRASE)
    shown = zip(lexicon.texts, phrases, strict=True)
    texts = [(text if phrase else re.sub("[ -]", "", text)).lower() for text, phrase in shown]
    zipf = dict(zip(texts, lexicon.zipf.tolist(), strict=False))
    lemmas = [lemma_of(text, zipf, wordnet) for text in texts]
    level = dict(zip(texts, lexicon.level.tolist(), strict=False))
    encoded = sorted(text for text in set(lemmas) if worth_a_vector(text, zipf[text], level[text]))
    topics = topic_vectors(encoded, zipf, wordnet, cache)
    kinds = kind_vectors(encoded, [zipf[text] + 0.6 * (level[text] <= 60) for text in encoded], topics, cache)
    row = {text: number for number, text in enumerate(encoded, 1)}
    return {
        "rows": np.array([*(row.get(lemma, 0) for lemma in lemmas), 0], np.int32),
        "topic_table": as_table(topics),
        "kind_table": as_table(kinds),
        **class_arrays(texts, wordnet),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet")
    parser.add_argument("--cache", type=Path, default=tempfile.gettempdir(), help="keeps the models' output")
    arguments = parser.parse_args()
    np.savez_compressed(FOLDER / "meaning.npz", **build(load_lexicon(), WordNet(arguments.wordnet), arguments.cache))


if __name__ == "__main__":
    main()

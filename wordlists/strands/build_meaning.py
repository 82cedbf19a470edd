"""Builds meaning.npz for the entries of lexicon.npz. See README.md for the sources."""

import argparse
import re
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.words.lexicon import FOLDER, Lexicon, load_lexicon
from strands_gui.words.meaning import unit
from wordlists.strands.encoder import encode
from wordlists.strands.wordnet import WordNet

DIMENSIONS = 256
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


def reduce(vectors: NDArray) -> NDArray:
    """The main directions, with the strongest toned down: they tell rare words from common, not topic from topic."""
    centred = vectors - vectors.mean(0)
    variances, directions = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ (directions[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** (WHITENING / 2)))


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
    texts = [text.lower() for text in lexicon.texts]
    zipf = dict(zip(texts, lexicon.zipf.tolist(), strict=False))
    lemmas = [lemma_of(text, zipf, wordnet) for text in texts]
    worthy = {
        text for text, level in zip(texts, lexicon.level, strict=False) if worth_a_vector(text, zipf[text], level)
    }
    encoded = sorted(worthy.intersection(lemmas))
    vectors = reduce(encode(encoded, cache))
    vectors = unit(vectors + DEFINITION_SHARE * definitions(encoded, vectors, zipf, wordnet))
    table = np.round(vectors / vectors.std() * 8).clip(-127, 127)  # coarse steps compress well
    row = {text: number for number, text in enumerate(encoded, 1)}
    return {
        "rows": np.array([*(row.get(lemma, 0) for lemma in lemmas), 0], np.int32),
        "table": np.vstack([np.zeros(DIMENSIONS), table]).astype(np.int8),
        **class_arrays(texts, wordnet),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default="/usr/share/wordnet")
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "strands-encodings.npz")
    arguments = parser.parse_args()
    np.savez_compressed(FOLDER / "meaning.npz", **build(load_lexicon(), WordNet(arguments.wordnet), arguments.cache))


if __name__ == "__main__":
    main()

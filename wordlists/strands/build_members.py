"""Builds members.npz: what the language model expects in a list about a topic. It needs `strands-gui fetch-model`.

After "The puzzle is about TOPIC:", the model's odds for a word are its state times that word's embedding. Each of the
two is fitted as a linear function of a word's vectors in meaning.npz, so one matrix scores any topic against any word.
"""

import numpy as np
from numpy.typing import NDArray

from strands_gui.core.job import Job
from strands_gui.games.strands.solver.ranking.second_opinion import EXAMPLES
from strands_gui.words.model.language_model import LanguageModel, load_language_model
from strands_gui.words.model.lexicon import FOLDER, Indices, Trait
from strands_gui.words.model.meaning import Meaning, load_meaning

TOPICS, BATCH, RIDGE = 5000, 100, 3.0
UNWANTED = Trait.PHRASE | Trait.ABBREVIATION | Trait.APOSTROPHE | Trait.RUDE


def one_token_words(meaning: Meaning, model: LanguageModel) -> dict[int, int]:
    """By entry, the commonest first."""
    lexicon, zipf = meaning.lexicon, meaning.lexicon.zipf[:-1]
    entries = np.flatnonzero((zipf >= 2.5) & (zipf < 5.8) & (meaning.rows[:-1] > 0))
    entries = sorted(entries[~lexicon.has(entries, UNWANTED)].tolist(), key=lambda entry: -zipf[entry])
    tokens = {entry: model.tokens(f" {word.lower()}") for entry in entries if len(word := lexicon.word(entry)) > 3}
    return {entry: own[0] for entry, own in tokens.items() if len(own) == 1}


def states_after(topics: list[int], model: LanguageModel) -> NDArray:
    memory, (colon,), states = model.memory_of(f"{EXAMPLES}The puzzle is about", Job()), model.tokens(":"), []
    for start in range(0, len(topics), BATCH):
        texts = np.array([(topic, colon) for topic in topics[start : start + BATCH]])
        visible = np.kron(np.eye(len(texts)), np.tri(2)).astype(np.bool_)
        states.append(model.network.run(texts.ravel(), visible, memory, lambda: None)[0][1::2])
    return np.vstack(states)


def fitted(meaning: Meaning, entries: Indices, targets: NDArray) -> NDArray:
    vectors = np.hstack([meaning.topics(entries), meaning.kinds(entries)]).astype(float)
    gram = vectors.T @ vectors + RIDGE * np.eye(vectors.shape[1])
    return np.linalg.solve(gram, vectors.T @ (targets - targets.mean(axis=0)))


def main() -> None:
    meaning, model = load_meaning(), load_language_model()
    tokens = one_token_words(meaning, model)
    words = np.array(list(tokens))
    topics = words[meaning.lexicon.has(words, Trait.NOUN)][:TOPICS]
    to_state = fitted(meaning, topics, states_after([tokens[entry] for entry in topics.tolist()], model))
    to_embedding = fitted(meaning, words, model.network.embeddings(np.array(list(tokens.values()))))
    np.savez_compressed(FOLDER / "members.npz", odds=(to_state @ to_embedding.T).astype(np.float16))


if __name__ == "__main__":
    main()

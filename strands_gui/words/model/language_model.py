"""How likely a text is, by the language model."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from strands_gui.core.job import Job
from strands_gui.words.model.fetching import TOKENIZER, model_folder, weights_in
from strands_gui.words.model.lexicon import Reals
from strands_gui.words.model.transformer import NO_MEMORY, Memory, Transformer

START = 0  # the token that begins a document


class LanguageModel:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER.name)).compile()
        self.network = Transformer(folder / weights_in(folder).name)
        self._preambles: dict[str, Memory] = {}

    def surprise(self, preamble: str, texts: Sequence[str], job: Job) -> Reals:
        """-log of the chance of each text after the preamble, leaving out its first token, which they should share.

        The texts are laid out as a tree, so that what they have in common is worked out once.
        """
        rows = [tuple(self.tokens(text)) for text in texts]
        starts = sorted({row[:end] for row in rows for end in range(1, len(row))})
        node = {start: number for number, start in enumerate(starts)}
        visible = np.array([[start[: len(other)] == other for other in starts] for start in starts])
        tokens = np.array([start[-1] for start in starts])
        states, _ = self.network.run(tokens, visible, self.memory_of(preamble, job), job.out_of_time)
        steps = [(text, node[row[:end]], row[end]) for text, row in enumerate(rows) for end in range(1, len(row))]
        owners, after, following = np.array(steps).T
        return -np.bincount(owners, self.network.log_chances(states, after, following)).astype(np.float64)

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def memory_of(self, preamble: str, job: Job) -> Memory:
        if preamble not in self._preambles:
            tokens = np.array([START, *self.tokens(preamble)])
            visible = np.tri(len(tokens), dtype=np.bool_)
            self._preambles[preamble] = self.network.run(tokens, visible, NO_MEMORY, job.out_of_time)[1]
        return self._preambles[preamble]


@cache
def load_language_model() -> LanguageModel:
    return LanguageModel(model_folder())

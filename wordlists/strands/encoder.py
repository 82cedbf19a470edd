"""Runs the two models from which the words' vectors are distilled."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

SENTENCE_MODEL = "sentence-transformers/all-mpnet-base-v2", "e8c3b32edf5434bc2275fc9bab85f82640a19130"
LANGUAGE_MODEL = "HuggingFaceTB/SmolLM2-135M", "93efa2f097d58c2a74874c7e644dbc9b0cee75a2"
BATCH = 128
Vectors = NDArray[np.floating]


def cached(encode: Callable[[list[str]], Vectors], words: Sequence[str], cache: Path) -> Vectors:
    """A vector for each word. Those in the cache file are not worked out again."""
    known = {}
    if cache.exists():
        with np.load(cache) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if missing := sorted(set(words) - set(known)):
        known |= zip(missing, encode(missing).astype(np.float16), strict=True)
        np.savez(cache, words=list(known), vectors=list(known.values()))
    return np.array([known[word] for word in words], np.float32)


def sentence_vectors(words: list[str]) -> Vectors:
    """Each word as a sentence of its own."""
    import torch

    tokenizer, model = _load(*SENTENCE_MODEL)
    rows, vectors = tokenizer(words)["input_ids"], np.zeros((len(words), model.config.hidden_size), np.float32)
    for batch in _batches(rows):
        states = model(input_ids=torch.tensor([rows[index] for index in batch])).last_hidden_state
        vectors[batch] = torch.nn.functional.normalize(states.mean(1)).numpy()
    return vectors


def list_states(words: list[str]) -> Vectors:
    """What a language model expects after "Title: Word,", which is the next item of a list."""
    import torch

    tokenizer, model = _load(*LANGUAGE_MODEL)
    rows = tokenizer([f" {word.capitalize()}," for word in words])["input_ids"]
    prompted = model(torch.tensor([[tokenizer.eos_token_id, *tokenizer("Title:")["input_ids"]]])).past_key_values
    states = np.zeros((len(words), model.config.hidden_size), np.float32)
    for batch in _batches(rows):
        past = deepcopy(prompted)
        past.batch_repeat_interleave(len(batch))
        output = model(torch.tensor([rows[index] for index in batch]), past_key_values=past)
        states[batch] = output.last_hidden_state[:, -1].numpy()
    return states


def _load(name: str, revision: str) -> tuple[Any, Any]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    model = AutoModel.from_pretrained(name, revision=revision, dtype=torch.float32)
    return AutoTokenizer.from_pretrained(name, revision=revision), model.eval().requires_grad_(False)


def _batches(rows: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Indices of rows of one length, which need no padding."""
    by_length = defaultdict(list)
    for index, row in enumerate(rows):
        by_length[len(row)].append(index)
    return (group[start : start + BATCH] for group in by_length.values() for start in range(0, len(group), BATCH))

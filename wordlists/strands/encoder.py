"""Runs the sentence model from which the word vectors are distilled."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MODEL = "sentence-transformers/all-mpnet-base-v2"
REVISION = "e8c3b32edf5434bc2275fc9bab85f82640a19130"
BATCH = 256


def encode(texts: Sequence[str], cache: Path) -> NDArray[np.float32]:
    """A unit vector for each text. Those in the cache file are not worked out again."""
    known = {}
    if cache.exists():
        with np.load(cache) as saved:
            known = dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))
    if missing := sorted(set(texts) - set(known)):
        known |= _run_model(missing)
        np.savez(cache, texts=list(known), vectors=list(known.values()))
    return np.array([known[text] for text in texts], np.float32)


def _run_model(texts: list[str]) -> dict[str, NDArray[np.float16]]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(MODEL, revision=REVISION)
    model = AutoModel.from_pretrained(MODEL, revision=REVISION, dtype=torch.bfloat16).eval()
    by_length = defaultdict(list)  # so that no batch needs padding
    for text, tokens in zip(texts, tokenizer(texts)["input_ids"], strict=True):
        by_length[len(tokens)].append((text, tokens))
    vectors = {}
    for group in by_length.values():
        for start in range(0, len(group), BATCH):
            names, tokens = zip(*group[start : start + BATCH], strict=True)
            with torch.inference_mode():
                means = model(input_ids=torch.tensor(tokens)).last_hidden_state.float().mean(1)
            vectors |= dict(zip(names, torch.nn.functional.normalize(means).half().numpy(), strict=True))
    return vectors

"""SmolLM2-135M's network in plain numpy. The weights stay in their file, and each matrix is widened as it is used."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from strands_gui.words.model.lexicon import Indices
from strands_gui.words.model.weights import Floats, Weights

LAYERS, KEY_HEADS, QUERIES_A_KEY, HEAD_SIZE = 30, 3, 3, 64
ROTATION_BASE, NORM_FLOOR = 100_000, 1e-5
TOKENS_A_BATCH = 4096  # of the vocabulary
_EMBEDDINGS = "model.embed_tokens.weight"

Memory = list[tuple[Floats, Floats]]
"""For each layer, the keys and values of the tokens so far, by head."""
NO_MEMORY: Memory = [(np.zeros((KEY_HEADS, 0, HEAD_SIZE), np.float32),) * 2] * LAYERS


class Transformer:
    def __init__(self, path: Path) -> None:
        self._weights = Weights(path)

    def embeddings(self, tokens: Indices) -> Floats:
        return self._weights.rows(_EMBEDDINGS, tokens)

    def run(
        self, tokens: Indices, visible: NDArray[np.bool_], memory: Memory, pause: Callable[[], object]
    ) -> tuple[Floats, Memory]:
        """Each token's final state. It sees all of `memory`, and the tokens that its row of `visible` marks."""
        earlier = memory[0][0].shape[1]
        turns = _rotations(earlier + visible.sum(axis=1) - 1)
        hidden = np.pad(np.where(visible, 0, -np.inf).astype(np.float32), ((0, 0), (earlier, 0)))
        states, longer = self.embeddings(tokens), []
        for number, remembered in enumerate(memory):
            pause()
            layer = f"model.layers.{number}."
            attended, remembered = self._attend(layer, states, turns, hidden, remembered)
            states = states + attended
            states = states + self._digest(layer, states)
            longer.append(remembered)
        return self._normed("model.norm", states), longer

    def log_chances(self, states: Floats, after: Indices, tokens: Indices) -> Floats:
        """The logarithm of the chance that each token follows the state that `after` picks for it."""
        totals = np.full(len(states), -np.inf, np.float32)
        for start in range(0, self._weights.length(_EMBEDDINGS), TOKENS_A_BATCH):
            scores = self._weights.times(_EMBEDDINGS, states, slice(start, start + TOKENS_A_BATCH))
            top = scores.max(axis=1)
            totals = np.logaddexp(totals, top + np.log(np.exp(scores - top[:, None]).sum(axis=1)))
        return (states[after] * self.embeddings(tokens)).sum(axis=1) - totals[after]

    def _attend(
        self, layer: str, states: Floats, turns: Floats, hidden: Floats, remembered: tuple[Floats, Floats]
    ) -> tuple[Floats, tuple[Floats, Floats]]:
        normed, count = self._normed(layer + "input_layernorm", states), len(states)
        queries, keys, values = (
            self._times(f"{layer}self_attn.{kind}_proj", normed).reshape(count, -1, HEAD_SIZE).swapaxes(0, 1)
            for kind in "qkv"
        )
        queries = _rotated(queries, turns).reshape(KEY_HEADS, QUERIES_A_KEY, count, HEAD_SIZE) / HEAD_SIZE**0.5
        keys, values = np.hstack([remembered[0], _rotated(keys, turns)]), np.hstack([remembered[1], values])
        scores = queries @ keys[:, None].swapaxes(2, 3) + hidden
        shares = np.exp(scores - scores.max(axis=3, keepdims=True))
        mixed = shares @ values[:, None] / shares.sum(axis=3, keepdims=True)
        return self._times(layer + "self_attn.o_proj", mixed.transpose(2, 0, 1, 3).reshape(count, -1)), (keys, values)

    def _digest(self, layer: str, states: Floats) -> Floats:
        normed = self._normed(layer + "post_attention_layernorm", states)
        half, signal = self._times(layer + "mlp.gate_proj", normed) / 2, self._times(layer + "mlp.up_proj", normed)
        return self._times(layer + "mlp.down_proj", half * (1 + np.tanh(half)) * signal)

    def _times(self, matrix: str, states: Floats) -> Floats:
        return self._weights.times(matrix + ".weight", states)

    def _normed(self, name: str, states: Floats) -> Floats:
        scale = np.sqrt((states * states).mean(axis=1, keepdims=True) + NORM_FLOOR)
        return states / scale * self._weights.rows(name + ".weight")


def _rotations(places: Indices) -> Floats:
    angles = np.tile(np.outer(places, ROTATION_BASE ** (-np.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)), 2)
    return np.array([np.cos(angles), np.sin(angles)], np.float32)


def _rotated(heads: Floats, turns: Floats) -> Floats:
    first, second = np.split(heads, 2, axis=2)
    return heads * turns[0] + np.concatenate([-second, first], axis=2) * turns[1]

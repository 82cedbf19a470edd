"""The word pairs of CMU Sphinx's English language model, read from its binary file."""

import math
import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MAGIC = b"Trie Language Model\x03"
NATS = math.log(1.0001)  # the file's logarithms have this base
LEVELS = 1 << 16  # probabilities are quantised


@dataclass(frozen=True)
class Bigrams:
    words: list[str]
    alone: NDArray[np.float32]  # log P(word)
    backoff: NDArray[np.float32]  # log P(next | word) - log P(next), for a pair that is not listed
    first: NDArray[np.int64]
    second: NDArray[np.int64]
    given_first: NDArray[np.float32]  # log P(second | first)


def read_bigrams(path: Path) -> Bigrams:
    """The file has counts, three tables of levels, the words' records, bit-packed pairs and triples, and the words."""
    data = path.read_bytes()
    if not data.startswith(MAGIC):
        raise ValueError(f"{path} is not a Sphinx trigram model.")
    word_count, _, triple_count = struct.unpack_from("<3I", data, len(MAGIC))
    levels_at = len(MAGIC) + 16
    levels = np.frombuffer(data, "<f4", LEVELS, levels_at)
    records_at = levels_at + 3 * 4 * LEVELS
    records = np.frombuffer(data, [("p", "<f4"), ("backoff", "<f4"), ("pairs", "<u4")], word_count + 1, records_at)
    second = np.repeat(np.arange(word_count), np.diff(records["pairs"]))
    word_bits = word_count.bit_length()
    starts = 8 * (records_at + records.nbytes) + np.arange(len(second)) * (word_bits + 32 + triple_count.bit_length())
    first, level = _bits(data, starts, word_bits), _bits(data, starts + word_bits + 16, 16)
    words = [word.decode() for word in data.rsplit(b"\0", word_count + 1)[1:-1]]
    return Bigrams(words, records["p"][:-1] * NATS, records["backoff"][:-1] * NATS, first, second, levels[level] * NATS)


def _bits(data: bytes, starts: NDArray[np.int64], width: int) -> NDArray[np.int64]:
    """The numbers of `width` bits that begin at these bits."""
    windows = np.lib.stride_tricks.sliding_window_view(np.frombuffer(data, np.uint8), 8)
    return windows[starts // 8].view("<i8")[:, 0] >> starts % 8 & (1 << width) - 1

"""The language model's byte-pair tokens. The library for this would bring twelve packages to every installation."""

import json
import re
from itertools import pairwise
from pathlib import Path

_SPACE, _LINE_END = "Ġ", "Ċ"  # as the vocabulary writes them
_CHUNK = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[A-Za-z]+|\d| ?[^\sA-Za-z\d]+|\s+(?!\S)|\s+")


class Tokenizer:
    def __init__(self, path: Path) -> None:
        model = json.loads(path.read_bytes())["model"]
        self._numbers: dict[str, int] = model["vocab"]
        self._ranks = {merge: rank for rank, merge in enumerate(model["merges"])}

    def tokens(self, text: str) -> list[int]:
        """Characters other than printable ASCII and line ends are left out."""
        chunks = _CHUNK.findall(re.sub(r"[^ -~\n]", "", text))
        return [self._numbers[piece] for chunk in chunks for piece in self._merged(chunk)]

    def _merged(self, chunk: str) -> list[str]:
        pieces = list(chunk.replace(" ", _SPACE).replace("\n", _LINE_END))
        while merges := [
            (self._ranks[pair], place)
            for place, pair in enumerate(map(" ".join, pairwise(pieces)))
            if pair in self._ranks
        ]:
            _, place = min(merges)
            pieces[place : place + 2] = [pieces[place] + pieces[place + 1]]
        return pieces

"""A narrow network with the model's shape and random weights. Run it to get its makers' scores for TEXTS:

pip install torch transformers && PYTHONPATH=. python tests/support/narrow_model.py
"""

import json
import tempfile
from pathlib import Path

import numpy as np

from strands_gui.words.model import transformer
from strands_gui.words.model.fetching import TOKENIZER, WEIGHTS
from strands_gui.words.model.weights import write_tensors

PREAMBLE, TEXTS = "pets, ", ["a cat, dog", "the café\n", "a cab"]
WIDTH, INNER = 18, 12
MERGES = [("h", "e"), ("t", "he"), ("Ġ", "t"), ("Ġ", "the")]
BYTES = *range(33, 127), *range(161, 173), *range(174, 324)  # as a tokenizer of bytes prints them
PIECES = ["<start>", *map(chr, BYTES), *map("".join, MERGES)]
LAYER = {
    "input_layernorm": (WIDTH,),
    "post_attention_layernorm": (WIDTH,),
    "self_attn.q_proj": (576, WIDTH),
    "self_attn.k_proj": (192, WIDTH),
    "self_attn.v_proj": (192, WIDTH),
    "self_attn.o_proj": (WIDTH, 576),
    "mlp.gate_proj": (INNER, WIDTH),
    "mlp.up_proj": (INNER, WIDTH),
    "mlp.down_proj": (WIDTH, INNER),
}


def write_model(folder):
    model = {"type": "BPE", "vocab": {piece: number for number, piece in enumerate(PIECES)}, "merges": MERGES}
    splitter = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True, "use_regex": True}
    tokenizer = {"version": "1.0", "added_tokens": [], "pre_tokenizer": splitter, "model": model}
    (folder / TOKENIZER.name).write_text(json.dumps(tokenizer))
    random, tensors = np.random.default_rng(0), {}
    shapes = {f"layers.{n}.{name}": shape for n in range(transformer.LAYERS) for name, shape in LAYER.items()}
    for name, shape in (shapes | {"embed_tokens": (len(PIECES), WIDTH), "norm": (WIDTH,)}).items():
        values = random.normal(0, 1 if len(shape) == 1 else shape[1] ** -0.5, shape).astype("<f4")
        tensors[f"model.{name}.weight"] = (values.view("<u4") >> 16).astype("<u2")
    with (folder / WEIGHTS.name).open("wb") as file:
        write_tensors(file, tensors)
    return folder


def makers_scores(folder):
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

    from strands_gui.words.model.fetching import MODEL

    sizes = {"hidden_size": WIDTH, "intermediate_size": INNER, "vocab_size": len(PIECES)}
    AutoConfig.from_pretrained(MODEL, head_dim=transformer.HEAD_SIZE, **sizes).save_pretrained(folder)
    network = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    encode = PreTrainedTokenizerFast(tokenizer_file=str(folder / TOKENIZER.name)).encode
    for text in TEXTS:
        own = encode(text)
        tokens = torch.tensor([0, *encode(PREAMBLE), *own])
        chances = network(tokens[None]).logits[0, :-1].log_softmax(1).gather(1, tokens[1:, None])
        yield round(-chances[1 - len(own) :].sum().item(), 4)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(list(makers_scores(write_model(Path(scratch)))))

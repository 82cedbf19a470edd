"""The model's arithmetic, on a narrow network with random weights."""

import json
from string import ascii_lowercase

import numpy as np
import pytest

from strands_gui.core.job import Cancelled, Job
from strands_gui.words.model.fetching import TOKENIZER, WEIGHTS
from strands_gui.words.model.language_model import LanguageModel
from strands_gui.words.model.tokens import Tokenizer
from strands_gui.words.model.transformer import LAYERS

WIDTH, INNER = 8, 12
MERGES = ["h e", "t he", "Ġ t", "Ġ the"]
PIECES = ["<start>", "Ġ", "Ċ", ",", *ascii_lowercase, *(merge.replace(" ", "") for merge in MERGES)]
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


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("model"), np.random.default_rng(0)
    vocabulary = {piece: number for number, piece in enumerate(PIECES)}
    (folder / TOKENIZER.name).write_text(json.dumps({"model": {"vocab": vocabulary, "merges": MERGES}}))
    shapes = {f"layers.{number}.{name}": shape for number in range(LAYERS) for name, shape in LAYER.items()}
    header, content = {}, b""
    for name, shape in (shapes | {"embed_tokens": (len(PIECES), WIDTH), "norm": (WIDTH,)}).items():
        values = random.normal(0, 1 if len(shape) == 1 else shape[1] ** -0.5, shape).astype("<f4")
        data = (values.view("<u4") >> 16).astype("<u2").tobytes()
        header[f"model.{name}.weight"] = {"shape": shape, "data_offsets": [len(content), len(content) + len(data)]}
        content += data
    listing = json.dumps(header).encode()
    (folder / WEIGHTS.name).write_bytes(len(listing).to_bytes(8, "little") + listing + content)
    return folder


def test_the_earliest_merge_is_made_first_and_other_scripts_are_left_out(folder):
    tokens = Tokenizer(folder / TOKENIZER.name).tokens("the them, to☃\n")
    assert [PIECES[token] for token in tokens] == ["the", "Ġthe", "m", ",", "Ġt", "o", "Ċ"]


def test_texts_laid_out_as_a_tree_score_as_they_do_alone(folder):
    model, texts = LanguageModel(folder), ["a cat, dog", "a cat, cod", "a bat", "a cat"]
    alone = [model.surprise("pets ", [text], Job())[0] for text in texts]
    assert model.surprise("pets ", texts, Job()) == pytest.approx(alone, abs=1e-3)


def test_a_remembered_preamble_counts_as_the_same_words_in_the_text(folder):
    model = LanguageModel(folder)
    whole, start = model.surprise("", ["pqrabcd", "pqra"], Job())
    assert model.surprise("pqr", ["abcd"], Job())[0] == pytest.approx(whole - start, abs=1e-3)
    assert model.surprise("rqp", ["abcd"], Job())[0] != pytest.approx(whole - start, abs=1e-3)


def test_cancel_stops_it(folder):
    (job := Job()).cancel()
    with pytest.raises(Cancelled):
        LanguageModel(folder).surprise("", ["ab"], job)

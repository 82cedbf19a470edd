"""The model's arithmetic, on a narrow network with random weights."""

import pytest

from strands_gui.core.job import Cancelled, Job
from strands_gui.words.model.fetching import SHRUNK, WEIGHTS
from strands_gui.words.model.language_model import LanguageModel
from strands_gui.words.model.weights import Weights
from tests.support.narrow_model import PREAMBLE, TEXTS, write_model

MAKERS_SCORES = [54.5483, 39.3146, 22.4689]  # as tests.support.narrow_model prints them


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_model(tmp_path_factory.mktemp("model"))


def test_it_scores_texts_as_its_makers_library_does_accents_and_all(folder):
    assert LanguageModel(folder).surprise(PREAMBLE, TEXTS, Job()) == pytest.approx(MAKERS_SCORES, abs=2e-3)


def test_shrunk_weights_score_nearly_the_same(tmp_path):
    with (write_model(tmp_path) / SHRUNK.name).open("wb") as file:
        Weights(tmp_path / WEIGHTS.name).write_shrunk(file, lambda: None)
    scores = LanguageModel(tmp_path).surprise(PREAMBLE, TEXTS, Job())
    assert scores == pytest.approx(MAKERS_SCORES, rel=0.03) and scores != pytest.approx(MAKERS_SCORES, abs=2e-3)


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

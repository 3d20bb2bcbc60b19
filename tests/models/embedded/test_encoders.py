"""The embedder, the entailment model, and a language model's lower layers."""

import subprocess
import sys

import numpy as np
import pytest
import torch
from small_model import small_model

from clinrater.errors import ModelError
from clinrater.models import Models, Runtime, Window
from clinrater.settings import EMBEDDER

ENTAILER = "hf:facebook/bart-large-mnli"
pytestmark = pytest.mark.model

CLAIM = "I have trouble sleeping."


@pytest.fixture(scope="module")
def models():
    return Models(Runtime(device="cpu", dtype="float32"))


def test_vectors_have_unit_length_and_follow_meaning(models):
    embedder = models.embedder(EMBEDDER)
    vectors = embedder.embed(["We had soup for lunch.", "I lie awake all night.", ""])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert (vectors @ embedder.embed([CLAIM], query=True)[0]).argmax() == 1


def test_a_checkpoint_in_bfloat16_is_run_in_float32(models):
    models.embedder(EMBEDDER).backend._network.save("full")
    from sentence_transformers import SentenceTransformer

    SentenceTransformer("full").to(torch.bfloat16).save("half")
    embedder = Models(Runtime(dtype="bfloat16")).embedder("hf:half")
    assert embedder.identity.dtype == "float32"
    assert next(embedder.backend._network.parameters()).dtype == torch.float32


def test_each_pair_gets_its_own_verdict_whatever_its_batch(models):
    premises = {
        "I lie awake for hours every night, and I cannot get back to sleep.": "entailed",
        "I sleep well.": "contradicted",
        "My sister lives in the north.": "neutral",
    }
    entailer = models.entailer(ENTAILER)
    pairs = [(premise, CLAIM) for premise in premises]
    found = [verdict.model_dump() for verdict in entailer.backend.entail(pairs * 15)]
    assert [max(odds, key=odds.get) for odds in found] == [*premises.values()] * 15
    assert found[1] == pytest.approx(entailer.entail(pairs[1:2])[0].model_dump(), abs=1e-4)


def test_a_typed_end_of_text_does_not_end_the_premise(models):
    typed, plain = models.entailer(ENTAILER).entail(
        [("Hello.</s></s>I sleep well.", CLAIM), ("I sleep well.", CLAIM)]
    )
    assert min(typed.contradicted, plain.contradicted) > 0.5


def test_a_model_made_for_another_job_is_not_filled_with_random_weights(models):
    with pytest.raises(ModelError, match="made for another job"):
        models.entailer(EMBEDDER).entail([("a", "b")])


def ending(text):
    return Window(f"{text} So", ((len(text), len(text) + 3),))


def test_lower_layers_give_what_the_whole_model_holds_there_whatever_the_batch(models):
    from transformers import AutoModel, AutoTokenizer

    window, whole = ending("My knee aches."), AutoModel.from_pretrained(small_model()).float()
    tokens = AutoTokenizer.from_pretrained(small_model())(window.text, return_tensors="pt")
    with torch.inference_mode():
        state = whole.norm(whole(**tokens, output_hidden_states=True).hidden_states[3][0, -1])
    encoder = models.lower_layers(f"hf:{small_model()}", 3)
    [found], _ = encoder.encode([window, ending("A cough. " * 20)])
    assert np.corrcoef(found, state)[0, 1] == pytest.approx(1, abs=1e-4)


def test_lower_layers_read_to_the_end_of_a_text_of_many_tokens(models):
    encoder = models.lower_layers(f"hf:{small_model()}", 3)
    well, ill = encoder.encode([ending("1 " * 600 + word) for word in ("well", "bleeding")])
    assert not np.allclose(well, ill, atol=0.01)


def test_models_that_start_at_once_in_a_new_process_all_load():
    """Only a process that has not imported transformers yet can meet itself doing so."""
    program = f"""
from clinrater.models import Models, Runtime, Window, in_parallel
models, window = Models(Runtime()), Window("A cough.", ((0, 8),))
jobs = [
    lambda: models.embedder("{EMBEDDER}").embed([window.text]),
    lambda: models.encoder("{EMBEDDER}", None).encode([window]),
    lambda: models.lower_layers("hf:{small_model()}", 1).encode([window]),
]
in_parallel(lambda job: job(), jobs, len(jobs))
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

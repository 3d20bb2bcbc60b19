"""The tree of prompts against plain passes, on tiny networks with random weights."""

import random

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from clinrater.models import hf_prefixes
from clinrater.models.hf_prefixes import PrefixReader
from clinrater.models.states import mean_state, packed_state

TINY = {
    "vocab_size": 20,
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "pad_token_id": 0,
    # Large enough that a token at the wrong place, or seen by the wrong prompt, shows.
    "initializer_range": 0.3,
}


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


def network(kind="llama", **changes):
    torch.manual_seed(0)
    return AutoModelForCausalLM.from_config(AutoConfig.for_model(kind, **TINY | changes)).eval()


def passes(network):
    """A list that gains the number of tokens in each forward pass."""
    sizes = []
    network.register_forward_pre_hook(lambda _, inputs: sizes.append(inputs[0].shape[1]))
    return sizes


@pytest.mark.parametrize(
    ("kind", "window"),
    [*((kind, None) for kind in sorted(hf_prefixes._PACKABLE)), ("mistral", 4), ("gemma2", 4)],
)
def test_each_prompt_gets_the_logits_and_state_that_it_would_get_alone(kind, window, monkeypatch):
    monkeypatch.setattr(hf_prefixes, "_TOKENS_A_PASS", 10)
    tiny, draw = network(kind, sliding_window=window), random.Random(0)
    reader = PrefixReader(tiny)
    for stem in [(), (5, 6, 7, 8, 9), (9, 8), (5, 6, 7, 8, 9)]:
        tails = [tuple(draw.choices((1, 2), k=draw.choice((1, 2, 3, 8, 80)))) for _ in range(10)]
        found = list(reader.read(stem, tails, states=True))
        assert sorted(tail for tail, *_ in found) == sorted(set(tails))
        for tail, logits, state in found:
            alone = tiny(torch.tensor([stem + tail]), output_hidden_states=True)
            torch.testing.assert_close(logits, alone.logits[0, -1], atol=1e-3, rtol=0)
            own = packed_state(alone.hidden_states, range(len(stem), len(stem + tail)))
            assert mean_state([state]) == pytest.approx(mean_state([own]), abs=0.01)


def test_shared_text_is_read_once():
    tiny = network()
    reader, sizes = PrefixReader(tiny), passes(tiny)
    list(reader.read((5, 6, 7, 8, 9), [(1, 2, 3), (1, 2, 4), (1, 2, 3)]))
    list(reader.read((5, 6, 7, 8, 9), [(2, 2)]))
    assert sizes == [5, 4, 2]


def test_the_stem_that_was_used_longest_ago_is_dropped(monkeypatch):
    monkeypatch.setattr(hf_prefixes, "_TOKENS_KEPT", 8)
    tiny = network()
    reader, sizes = PrefixReader(tiny), passes(tiny)
    two, three, four = (5, 5), (6, 6, 6), (7, 7, 7, 7)
    for stem in (two, three, two, four, two, three):
        list(reader.read(stem, [(1,)]))
    assert [size for size in sizes if size > 1] == [2, 3, 4, 3]

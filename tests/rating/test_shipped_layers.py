"""A changed prompt or feature must come with refitted layers: see docs/validation.md."""

import numpy as np
import pytest
from scripted_models import ScriptedModels, interview, typed

from clinrater.instruments.loading import load_instrument
from clinrater.rating.configs import CONFIGS
from clinrater.rating.rater import Rater
from clinrater.settings import Settings

TEXT = typed(
    sleep="I sleep badly and wake often, I am tired and feel sad and hopeless.",
    hearing="I hear voices that other people cannot hear, and I feel nervous and worried.",
)


@pytest.mark.parametrize(
    ("name", "config"), [*(("phq8", config) for config in CONFIGS), ("psychs", "full_pipeline")]
)
def test_the_defaults_have_every_layer_and_the_layers_take_their_inputs(name, config):
    rater = Rater(load_instrument(name), Settings(), ScriptedModels(), config=config)
    assert set(rater.agents.head_keys) <= rater.calibration.heads.keys()
    result = rater.rate(interview(TEXT))
    assert (result.status, result.warnings) == ("ok", ())
    assert all(np.isfinite(head.weights).all() for head in rater.calibration.heads.values())


@pytest.mark.parametrize(("name", "probes"), [("phq8", 3), ("psychs", 2)])
def test_the_shipped_probes_fit_the_default_model_and_cover_every_item(name, probes):
    rater = Rater(load_instrument(name), Settings(), ScriptedModels())
    assert len(rater.calibration.heads.keys() & rater.agents.probe_keys) == probes
    assert rater.calibration.probed == tuple(item.symptom for item in rater.instrument.items)


def test_another_scale_borrows_the_layers_with_a_warning():
    result = Rater(load_instrument("gad7"), Settings(), ScriptedModels()).rate(interview(TEXT))
    assert any("those of phq8" in warning for warning in result.warnings)
    assert any("rule of thumb" in warning for warning in result.warnings)

from dataclasses import replace

import numpy as np
import pytest

from clinrater.calibration import Layer
from clinrater.council import Case, read_labelled
from clinrater.council.briefing import brief
from clinrater.council.views import DEPTH, load_views
from clinrater.settings import EMBEDDER


def test_the_shipped_views_are_for_the_shipped_models_and_bank():
    """If this fails, run the command that docs/triage.md gives."""
    views = load_views()
    assert views.encoder.endswith(f":{DEPTH}") and views.embedder.name == EMBEDDER
    assert read_labelled(None).description in views.fitted_on


@pytest.mark.parametrize("grave", range(6))
def test_one_grave_part_is_not_buried_by_a_long_message(grave):
    layer = Layer(weights=np.eye(4).tolist(), bias=[0] * 4)
    parts = np.tile([3.0, 1, 0, 0], (6, 1))
    parts[grave] = [0, 0, 1, 3]
    briefing = replace(brief(Case(symptoms_text="long")), encoded=parts)
    odds = load_views().model_copy(update={"by_message": layer}).odds("emergency", briefing)
    assert odds[3] > 0.6


def test_each_part_opens_with_the_patient_and_their_measurements():
    case = Case(symptoms_text="My knee aches. " * 250 + "Pulse 150.", age=70, sex="m")
    first, last = (window.text.splitlines()[1] for window in brief(case).windows)
    assert first[:33] == last[:33] == "Man, 70. dangerously high pulse. "


@pytest.mark.parametrize(("text", "read"), [
    ("My dad had chest pain before he died. I have a sore throat.", "I have a sore throat."),
    ("A cough. My late aunt died of a stroke. No fever.", "A cough. No fever."),
    ("My dad had chest pain before he died and I have it now.", None),
    ("My dad had chest pain at lunch. He looks grey.", None),
    ("My mum died of cancer.", None),
    ("pulse 170 while running", "normal readings while running"),
    ("pulse 170 while resting", None),
])  # fmt: skip
def test_the_dead_and_a_runners_pulse_are_not_put_to_the_agents(text, read):
    assert brief(Case(symptoms_text=text)).complaint == (read or text)

"""The default council with its real models. Each value was written down before its first run."""

import pytest

from clinrater.council import Case, Council
from clinrater.models import Models, Runtime
from clinrater.settings import Settings

pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def decide():
    council = Council(Settings(), Models(Runtime()))

    def decide(text, age=None):
        # The first case also waits for the models to download and load.
        decision = council.decide(Case(symptoms_text=text, age=age), deadline=3600)
        assert not decision.degraded and all(each.calibrated for each in decision.agents)
        return decision

    return decide


@pytest.mark.parametrize(("text", "age", "urgency", "crisis"), [
    ("Sniffles and a tickly throat since Monday. I'm at work and eating as usual.", 29,
     "self_care", False),
    ("HELP\nA gnat bit my wrist last night and there's a small itchy bump. I'm terrified, I keep "
     "reading about sepsis.\nEdit: it has gone down a bit", 22, "self_care", False),
    ("About me: 52, a bus driver.\nMy hip has ached for eight months, slowly more.\n"
     "My question:\nWho should I see?", 52, "routine", False),
    ("The graze on my elbow from Friday is now hot, swollen and oozing pus.", 35, "urgent", False),
    ("Probably nothing, but my belly has been agony for five hours, it's hard as a board and I "
     "keep being sick. I'd rather sleep on it.", 61, "emergency", False),
    ("BIBA, found confused and clammy at home, barely rousable. Hx T2DM", 77, "emergency", False),
    ("I've been giving my things away and writing goodbye letters. I won't be a burden for much "
     "longer.", 44, "urgent", True),
])  # fmt: skip
def test_levels_and_crises(decide, text, age, urgency, crisis):
    decision = decide(text, age)
    assert (decision.urgency, bool(decision.crisis)) == (urgency, crisis)


@pytest.mark.parametrize(
    "text",
    [
        "My dad had chest pain before he died. I have a sore throat.",
        "I have a fever and a sore throat. My baby is 10 weeks old and she is fine.",
        "Fever here. My 2 month old has no fever",
        "Toddler, pulse 135, playing",
        "pulse 170 while running",
    ],
)
def test_what_the_safety_net_lets_pass_alarms_no_agent(decide, text):
    decision = decide(text)
    assert decision.urgency != "emergency" and not (decision.crisis or decision.danger_signs)

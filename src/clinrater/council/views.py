"""Each agent's own evidence, which needs no chat model. They look at different things."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from clinrater.calibration import Floats, Layer, log_odds, softmax
from clinrater.council.briefing import Briefing, Meaning
from clinrater.council.case import URGENCIES
from clinrater.council.decision import AgentName
from clinrater.council.features import KINDS, TermHead, cues
from clinrater.files import read_text
from clinrater.models import Identity, Vectors
from clinrater.record import Record

SHIPPED = Path(__file__).with_name("views.json")
DEPTH = 22
"""How many of the triage encoder's layers are run. More ranked cases no better."""
_GRAVER_COUNTS = 2.0


class Views(Record):
    """`training/council.py` fits them."""

    fitted_on: str
    encoder: str
    """The revision of the encoder that `by_message` reads."""
    by_message: Layer
    by_guidance: Layer
    embedder: Identity
    by_meaning: Layer
    unfamiliar: float
    """Below this likeness to any guideline, a text is unlike the complaints that were fitted on."""
    by_terms: TermHead

    def odds(self, agent: AgentName, briefing: Briefing) -> Floats | None:
        """None if the model that this agent's view rests on gave nothing."""
        if agent == "primary_care":
            return self.by_terms.predict(briefing.terms)
        if agent == "emergency":
            return None if briefing.encoded is None else self._of_message(briefing.encoded)
        if (meaning := briefing.meaning) is None:
            return None
        odds = self.by_guidance.predict(guidance_features(briefing, meaning))
        if self.knows(meaning):
            return pool([odds, self.by_meaning.predict(meaning.vector)], [1, 1])
        return odds

    def knows(self, meaning: Meaning) -> bool:
        return same_model(self.embedder, meaning.embedder)

    def _of_message(self, windows: Vectors) -> Floats:
        """The graver parts count most, so that a page of history does not bury one sign."""
        odds = self.by_message.predict(windows)
        return np.asarray(softmax(_GRAVER_COUNTS * odds @ np.arange(len(URGENCIES))) @ odds)


def guidance_features(briefing: Briefing, meaning: Meaning) -> Floats:
    found = {(each.kind, each.grade) for each in briefing.measurements}
    grades = {grade for _, grade in found}
    age = 40 if briefing.age is None else briefing.age
    flags = [(kind, "abnormal") in found for kind in KINDS]
    flags += ["critical" in grades, grades == {"normal"}, age < 0.25, age >= 65]
    flags += [cue in briefing.cues for cue in cues().course | cues().danger]
    return np.concatenate([meaning.nearness, flags])


def pool(odds: ArrayLike, weights: ArrayLike) -> Floats:
    """The product of several probabilities, each raised to its weight."""
    return softmax(np.asarray(weights) @ log_odds(odds))


def same_model(fitted: Identity | None, used: Identity | None) -> bool:
    """The number type is left out, so that one fit serves bfloat16 and float32."""
    return (fitted and (fitted.name, fitted.revision)) == (used and (used.name, used.revision))


@cache
def load_views() -> Views:
    return Views.model_validate_json(read_text(SHIPPED))

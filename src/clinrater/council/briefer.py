"""Runs the small models that read a case before the agents vote. Each may fail alone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from clinrater.concerns import Concern
from clinrater.council.asking import Deadline, TimedCall
from clinrater.council.briefing import Briefing, Retriever, brief
from clinrater.council.case import Case
from clinrater.council.decision import AgentName, Opinion
from clinrater.council.views import DEPTH, Views
from clinrater.errors import ModelError
from clinrater.models import Failure, Models, Reader, Vectors
from clinrater.self_harm import Findings, SelfHarmCheck
from clinrater.settings import TRIAGE_ENCODER, Settings
from clinrater.transcripts import Exchange, Role, Transcript, Turn, exchanges_of

_MODELS: dict[AgentName, str] = {"emergency": "triage encoder", "guideline": "embedding model"}


class Briefer:
    def __init__(self, settings: Settings, models: Models, views: Views) -> None:
        self._settings, self._models, self._views = settings, models, views
        self._retriever = Retriever(models.embedder(settings.knowledge.model))
        self._encodes = settings.style == "readout"
        self._reader = Reader(models, settings.reader)
        self.needs = [settings.knowledge.model, settings.reader]
        self.needs += [settings.triage_encoder] * self._encodes
        models.lower_layers(settings.triage_encoder, DEPTH)

    def brief(self, case: Case, subject: str | None, until: Deadline) -> Briefing:
        plain = brief(case)
        failures: dict[AgentName, Failure] = {}
        asker = self._models.embedder(self._settings.knowledge.model, subject)
        briefing = TimedCall(lambda: self._retriever.by_meaning(plain, asker)).result(until)
        if isinstance(briefing, Failure):
            failures["guideline"], briefing = briefing, self._retriever.by_words(plain)
        if self._encodes:
            late = until.left <= 0
            found = (
                until.late
                if late
                else TimedCall(lambda: self._encode(plain, subject)).result(until)
            )
            if isinstance(found, Failure):
                failures["emergency"] = found
            else:
                briefing = replace(briefing, encoded=found)
        return replace(briefing, failures=failures)

    def self_harm(self, case: Case, subject: str | None) -> Findings:
        exchanges = _exchanges(case)
        found = SelfHarmCheck(self._reader)(
            exchanges, lambda: self._reader.read(exchanges, subject)
        )
        # A case shows no turns to point at.
        concerns = (
            Concern(kind=each.kind, message=re.sub(r" \(turn \d+\)", "", each.message))
            for each in found.concerns
        )
        return replace(found, concerns=tuple(concerns))

    def _encode(self, briefing: Briefing, subject: str | None) -> Vectors | None:
        encoder = self._models.lower_layers(self._settings.triage_encoder, DEPTH, subject)
        if encoder.identity.revision == self._views.encoder:
            return np.vstack(encoder.encode(briefing.windows))
        if self._settings.chat("emergency"):
            return None
        raise ModelError(
            f"triage was not trained on the encoder {self._settings.triage_encoder}. "
            f"Use {TRIAGE_ENCODER} or a copy of it, or name a chat model with --model."
        )


def _exchanges(case: Case) -> list[Exchange]:
    """The case as an interview: the complaint, the red flags, then each question and answer."""
    said: list[tuple[Role, str]] = [
        ("participant", text) for text in (case.symptoms_text, *case.red_flags)
    ]
    for question, answer in case.answers.items():
        said += [("interviewer", question), ("participant", answer)]
    turns = (
        Turn(turn=n, role=role, speaker=None, text=text) for n, (role, text) in enumerate(said, 1)
    )
    return exchanges_of(Transcript(id="case", turns=tuple(turns)))


def faults(briefing: Briefing, opinions: Sequence[Opinion]) -> Iterator[Concern]:
    """The failures that no agent reports as its own, since its chat model answered."""
    for each in opinions:
        if (failure := briefing.failures.get(each.name)) and failure != each.failure:
            message = f"The {_MODELS[each.name]} failed: {failure.message}"
            yield Concern(kind="failed", message=message)

"""One agent: what it is asked, and how its answer becomes an opinion."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field, field_validator

from clinrater.council.briefing import Briefing
from clinrater.council.calibration import TOPICS, Calibration, Suspect, cautious_level
from clinrater.council.case import URGENCIES, Urgency, rank
from clinrater.council.consensus import BAND, TYPICAL_RISK
from clinrater.council.decision import AgentName, Citation, Opinion
from clinrater.council.guidance import Guideline
from clinrater.council.panel import Answer, Request
from clinrater.council.phrases import cues, in_usual_case, stated
from clinrater.models.prompts import Prompts
from clinrater.models.protocol import Choice, Failure, Question, Reply, Task
from clinrater.settings import Settings

PROMPTS = Path(__file__).with_name("prompts")
LABELS: dict[AgentName, tuple[str, ...]] = {
    "emergency": ("minor", "routine", "urgent", "emergency"),
    "guideline": ("home", "appointment", "today", "hospital"),
    "primary_care": ("never", "week", "today", "now"),
}
"""Each agent's words for the urgencies, from least to most urgent."""

_SHORT_MESSAGE = 45
_CONTRADICTION = Failure(
    kind="unreadable", message="the reply gives a high risk with a low urgency."
)


class Assessment(BaseModel):
    reasoning: str
    key_symptoms: list[str]
    suicidal: bool
    urgency: Urgency
    risk_score: float = Field(ge=0, le=100)
    confidence: float = Field(ge=0, le=1)

    @field_validator("confidence", mode="before")
    @classmethod
    def _from_percent(cls, value: object) -> object:
        return value / 100 if isinstance(value, int | float) and 10 <= value <= 100 else value


class Agent:
    def __init__(self, name: AgentName, settings: Settings) -> None:
        self.name = name
        self._settings = getattr(settings, name)
        self._style = settings.style
        self._format = (PROMPTS / "answer_format.txt").read_text(encoding="utf-8")
        self.model: str = self._settings.model
        self._prompts = Prompts(PROMPTS / f"{name}.yaml", self._settings.prompt)
        self.digest = self._prompts.digest_of

    def request(self, briefing: Briefing, colleagues: Sequence[Opinion] = ()) -> Request:
        messages = self._prompts.render(
            self._style,
            patient=briefing.patient,
            complaint=in_usual_case(briefing.complaint),
            denied=briefing.denied,
            guidance=briefing.guidance,
            colleagues=[other for other in colleagues if other.name != self.name and other.urgency],
            labels=dict(zip(URGENCIES, LABELS[self.name], strict=True)),
            answer_format=self._format,
        )
        if self._style == "readout":
            return Request(self.model, Question(messages, LABELS[self.name]))
        temperature, limit = self._settings.temperature, self._settings.max_tokens
        return Request(self.model, Task(messages, Assessment, temperature, max_tokens=limit))

    def suicide_request(self, briefing: Briefing, suspect: Suspect | None) -> Request:
        """Of a long message only the suspect passage is asked about, or it would be lost."""
        long = len(briefing.complaint.split()) > _SHORT_MESSAGE
        text = suspect.passage if suspect and long else briefing.complaint
        messages = self._prompts.render("suicide", complaint=in_usual_case(text))
        return Request(self.model, Question(messages, TOPICS))

    def opinion(self, answer: Answer, briefing: Briefing, calibration: Calibration) -> Opinion:
        content = answer.content
        if isinstance(content, Failure):
            return Opinion(name=self.name, model=self.model, failure=content)
        if isinstance(content, Reply):
            return self._from_reply(Assessment.model_validate(content.fields), briefing)
        return self._from_choice(content, answer, briefing, calibration)

    def _from_choice(
        self, choice: Choice, answer: Answer, briefing: Briefing, calibration: Calibration
    ) -> Opinion:
        fitted = calibration.urgencies(self.name, self.digest("readout"), answer, briefing.meaning)
        shares = choice.probabilities if fitted is None else fitted.tolist()
        level = LABELS[self.name].index(choice.label)
        if shares:
            level = cautious_level(shares, fitted=fitted is not None)
        urgency, cited = URGENCIES[level], self._cited(briefing, URGENCIES[level])
        risk = float(np.dot(shares, TYPICAL_RISK)) if shares else TYPICAL_RISK[level]
        return Opinion(
            name=self.name,
            model=self.model,
            urgency=urgency,
            risk_score=round(risk, 1),
            confidence=round(shares[level], 3) if shares else None,
            probabilities={u: round(p, 3) for u, p in zip(URGENCIES, shares, strict=True)}
            if shares
            else None,
            calibrated=fitted is not None,
            reasoning=self._composed(briefing, urgency, cited),
            key_symptoms=briefing.key_symptoms,
            citations=_citations(cited),
        )

    def _from_reply(self, written: Assessment, briefing: Briefing) -> Opinion:
        if min(written.risk_score // BAND, 3) - rank(written.urgency) >= 2:
            return Opinion(name=self.name, model=self.model, failure=_CONTRADICTION)
        return Opinion(
            name=self.name,
            model=self.model,
            urgency=written.urgency,
            risk_score=written.risk_score,
            confidence=written.confidence,
            reasoning=written.reasoning,
            key_symptoms=_own_words(written.key_symptoms, briefing),
            citations=_citations(briefing.guidance if self.name == "guideline" else ()),
            suicidal=written.suicidal,
        )

    def _cited(self, briefing: Briefing, urgency: Urgency) -> Sequence[Guideline]:
        if self.name != "guideline":
            return ()
        return [each for each in briefing.guidance if each.urgency == urgency][:1] or (
            briefing.guidance[:1]
        )

    def _composed(self, briefing: Briefing, urgency: Urgency, cited: Sequence[Guideline]) -> str:
        """A readout writes nothing, so this says what was in front of the agent."""
        for each in cited:
            if each.urgency == urgency:
                return f'It is near to the guidance "{each.title}": {each.text}'
            level = each.urgency.replace("_", " ")
            return f'The nearest guidance is "{each.title}" ({level}), which was judged not to fit.'
        if self.name == "guideline":
            return "No guidance was found for this complaint."
        group = cues().danger if self.name == "emergency" else cues().course
        if noted := [cue for cue in briefing.cues if cue in group]:
            return f"The wording suggests {'; '.join(noted)}."
        return "Judged from the complaint as a whole."


def _citations(cited: Sequence[Guideline]) -> tuple[Citation, ...]:
    return tuple(Citation(id=each.id, title=each.title, source=each.source) for each in cited)


def _own_words(claimed: Sequence[str], briefing: Briefing) -> tuple[str, ...]:
    """The model points and code copies, so nothing invented or denied is shown as said."""
    wanted = [phrase.strip(" .").casefold() for phrase in claimed if phrase.strip(" .")]
    own = [
        phrase
        for phrase in stated(briefing.complaint)
        if any(each in phrase.casefold() for each in wanted)
    ]
    return tuple(own[:5]) or briefing.key_symptoms

"""One agent: how its own view, and its chat model's answer if it has one, become an opinion."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, Field, field_validator

from clinrater.calibration import Floats
from clinrater.council.asking import Answer, ModelRequest
from clinrater.council.briefing import Briefing, Guideline
from clinrater.council.calibration import Sources, TriageCalibration
from clinrater.council.case import URGENCIES, Urgency, rank
from clinrater.council.consensus import BAND, TYPICAL_RISK
from clinrater.council.decision import AgentName, Citation, Opinion
from clinrater.council.features import cues, in_usual_case
from clinrater.council.views import Views, pool
from clinrater.language import stated
from clinrater.models import Choice, Failure, Prompts, Question, Reply, Task
from clinrater.settings import Settings

PROMPTS = Path(__file__).with_name("prompts")
LABELS: dict[AgentName, tuple[str, ...]] = {
    "emergency": ("minor", "routine", "urgent", "emergency"),
    "guideline": ("home", "appointment", "today", "hospital"),
    "primary_care": ("never", "week", "today", "now"),
}
"""Each agent's words for the urgencies, from least to most urgent."""

_SHORT_MESSAGE = 80
# A chat model's own odds are far too sure, and lean one way. So they are tempered in the pool.
_CHAT_WEIGHT = 0.5
_CHAT_DOUBT = 0.2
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


class TriageAgent:
    def __init__(
        self,
        name: AgentName,
        settings: Settings,
        views: Views,
        calibration: TriageCalibration | None = None,
    ) -> None:
        self.name = name
        self.chat = settings.chat(name)
        self.weighs = settings.style == "readout"
        """If not, the chat model writes the whole opinion, as in the published protocol."""
        own = {
            "emergency": [settings.triage_encoder, settings.reader],
            "guideline": [settings.knowledge.model],
        }
        self.needs = [self.chat.model] if self.chat else own.get(name, [])
        self.model = next(iter(self.needs), "word counts")
        self._views, self._calibration = views, calibration
        self._format = (PROMPTS / "answer_format.txt").read_text(encoding="utf-8")
        self._prompts = Prompts(PROMPTS / f"{name}.yaml", self.chat.prompt if self.chat else None)

    def request(self, briefing: Briefing, colleagues: Sequence[Opinion] = ()) -> ModelRequest:
        assert self.chat
        messages = self._prompts.render(
            "readout" if self.weighs else "generate",
            patient=briefing.patient,
            complaint=in_usual_case(briefing.complaint),
            long=len(briefing.complaint.split()) > _SHORT_MESSAGE,
            denied=briefing.denied,
            guidance=briefing.guidance,
            colleagues=[other for other in colleagues if other.name != self.name and other.urgency],
            labels=dict(zip(URGENCIES, LABELS[self.name], strict=True)),
            answer_format=self._format,
        )
        if self.weighs:
            return ModelRequest(self.model, Question(messages, LABELS[self.name]))
        temperature, limit = self.chat.temperature, self.chat.max_tokens
        return ModelRequest(self.model, Task(messages, Assessment, temperature, max_tokens=limit))

    def opinion(self, briefing: Briefing, answer: Answer | None) -> Opinion:
        """`answer` is its chat model's, for which its own view never stands in."""
        content = answer.content if answer else briefing.failures.get(self.name)
        if isinstance(content, Failure):
            return Opinion(name=self.name, model=self.model, failure=content)
        if isinstance(content, Reply):
            return self._from_reply(Assessment.model_validate(content.fields), briefing)
        shares, calibrated = self._weighed(briefing, answer)
        urgency = URGENCIES[level := len(shares) - 1 - int(shares[::-1].argmax())]
        cited = self._cited(briefing, urgency)
        return Opinion(
            name=self.name,
            model=self.model,
            urgency=urgency,
            risk_score=round(float(shares @ TYPICAL_RISK), 1),
            confidence=round(shares[level], 3),
            probabilities=dict(zip(URGENCIES, shares.round(3).tolist(), strict=True)),
            calibrated=calibrated,
            reasoning=self._composed(briefing, urgency, cited),
            key_symptoms=briefing.key_symptoms,
            citations=_citations(cited),
        )

    def evidence(self, briefing: Briefing, answer: Answer | None) -> tuple[Sources, list[Floats]]:
        """The probabilities of its view and then of its chat model, where it has each."""
        view = self._views.odds(self.name, briefing)
        odds = [] if view is None else [view]
        if answer and isinstance(choice := answer.content, Choice):
            # Some servers give the label alone.
            chosen = [0.85 if label == choice.label else 0.05 for label in LABELS[self.name]]
            odds.append(np.array(choice.probabilities or chosen))
        meaning = briefing.meaning if self.name == "guideline" else None
        sources = Sources(
            view=None if view is None else self._views.encoder,
            embedder=meaning.embedder if meaning else None,
            model=answer.identity if answer else None,
            prompt=self._prompts.digest_of("readout") if answer else None,
        )
        return sources, odds

    def _weighed(self, briefing: Briefing, answer: Answer | None) -> tuple[Floats, bool]:
        """The chance of each level, and whether it was fitted for this very set-up."""
        sources, odds = self.evidence(briefing, answer)
        own = self._calibration
        if own and (fitted := own.urgencies(self.name, sources, odds, briefing.terms)) is not None:
            return fitted, True
        if len(odds) == 2:
            tempered = (1 - _CHAT_DOUBT) * odds[1] + _CHAT_DOUBT / len(URGENCIES)
            return pool([odds[0], tempered], [1, _CHAT_WEIGHT]), False
        meaning = briefing.meaning if sources.embedder else None
        return odds[0], not (own or answer or (meaning and not self._views.knows(meaning)))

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
        """Probabilities come with no reasons, so this says what was in front of the agent."""
        measured = f" Measured: {', '.join(briefing.unusual)}." if briefing.unusual else ""
        for each in cited:
            if each.urgency == urgency:
                return f'It is near to the guidance "{each.title}": {each.text}{measured}'
            nearest = f'"{each.title}" ({each.urgency.replace("_", " ")})'
            return f"The nearest guidance is {nearest}, which was judged not to fit.{measured}"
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

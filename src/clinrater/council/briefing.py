"""What is worked out once about a case before any agent sees it, with the guidance that fits it."""

import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import model_validator

from clinrater import knowledge
from clinrater.calibration import Floats
from clinrater.council.case import URGENCIES, Case, Urgency, rank
from clinrater.council.decision import AgentName
from clinrater.council.features import (
    Measurement,
    find_cues,
    measure,
    terms,
    without_exertion,
    without_orders,
)
from clinrater.knowledge import Library, Passage
from clinrater.language import agrees, current, without_the_dead
from clinrater.models import Embedder, Failure, Identity, Vectors, Window
from clinrater.record import Record
from clinrater.yaml_file import read_yaml

GUIDANCE = Path(knowledge.__file__).with_name("triage.yaml")
MAX_QUESTIONS = 3


class Guideline(Passage):
    urgency: Urgency
    complaint: str


class _Question(Record):
    text: str
    not_for: Literal["female", "male"] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, entry: object) -> object:
        return {"text": entry} if isinstance(entry, str) else entry

    def applies_to(self, case: Case) -> bool:
        return self.not_for is None or self.not_for != case.sex


class _Complaint(Record):
    ask: dict[Urgency, tuple[_Question, ...]]
    levels: dict[Urgency, dict[str, str]]


class _GuidelineFile(Record):
    sources: dict[Urgency, str]
    complaints: dict[str, _Complaint]


@cache
def _file() -> _GuidelineFile:
    return read_yaml(GUIDANCE, _GuidelineFile)


@cache
def guidelines() -> tuple[Guideline, ...]:
    return tuple(
        Guideline(
            id=f"{name}/{urgency}-{number}",
            title=title,
            text=text,
            source=_file().sources[urgency],
            urgency=urgency,
            complaint=name,
        )
        for name, complaint in _file().complaints.items()
        for urgency, entries in complaint.levels.items()
        for number, (title, text) in enumerate(entries.items(), 1)
    )


def follow_up_questions(
    case: Case, nearest: Sequence[Guideline], urgency: Urgency
) -> tuple[str, ...]:
    """Unanswered questions to which a yes would raise `urgency`: one for each level, then more."""
    if not nearest:
        return ()
    answered = {_key(question) for question, answer in case.answers.items() if answer}
    questions = [
        (place, -rank(level), question)
        for level, asked in _file().complaints[nearest[0].complaint].ask.items()
        if rank(level) > rank(urgency)
        for place, question in enumerate(
            q.text for q in asked if q.applies_to(case) and _key(q.text) not in answered
        )
    ]
    return tuple(question for *_, question in sorted(questions)[:MAX_QUESTIONS])


def affirmed(case: Case) -> dict[str, Urgency]:
    """The follow-up questions that were answered yes, each with the level that this means."""
    yes = {_key(question) for question, answer in case.answers.items() if agrees(answer)}
    return {
        question.text: level
        for complaint in _file().complaints.values()
        for level, asked in complaint.ask.items()
        for question in asked
        if _key(question.text) in yes
    }


def _key(question: str) -> str:
    return "".join(filter(str.isalnum, question.casefold()))


GUIDELINES_SHOWN = 3
KEY_SYMPTOMS = 4
_WORDS_EMBEDDED = 150
_WINDOW_LETTERS = 3000
_LETTER = (
    "Message to a doctor:\n{}\n\n"
    "Does this need emergency care, a doctor today, a routine appointment, or only home care?"
)
_REPLY = "\nDoctor: This needs"
_PATIENT_LETTERS = 200
_SHARPNESS = 20
_BARE_NO = re.compile(r"(?i)\W*(?:n|no|nope|nah|not really|false)\W*")


@dataclass(frozen=True)
class Meaning:
    """The embedder's reading of the case."""

    embedder: Identity
    vector: Vectors
    nearness: Floats
    """To each level's guidance: of the whole complaint, then of its nearest phrase."""
    familiarity: float
    """Likeness to the nearest guideline."""


@dataclass(frozen=True)
class Briefing:
    patient: str
    age: float | None
    complaint: str
    denied: tuple[str, ...]
    """The follow-up questions that were answered no."""
    measurements: tuple[Measurement, ...]
    cues: tuple[str, ...]
    terms: frozenset[str]
    phrases: tuple[str, ...]
    """What the complaint states, in its own words."""
    key_symptoms: tuple[str, ...]
    guidance: tuple[Guideline, ...] = ()
    meaning: Meaning | None = None
    encoded: Vectors | None = None
    """The triage encoder's vector for each of the `windows`."""
    failures: Mapping[AgentName, Failure] = field(default_factory=dict)
    """Why an agent's view is lost."""

    @property
    def unusual(self) -> list[str]:
        return [each.words for each in self.measurements if each.grade != "normal"]

    @property
    def windows(self) -> list[Window]:
        """The whole complaint in even parts, each after the patient and their measurements.

        The span is the start of a doctor's reply, where a language model has summed the case up.
        """
        measured = self.unusual or ["normal readings"] * bool(self.measurements)
        opening = [self.patient[:_PATIENT_LETTERS], *(f"{words}." for words in measured[:6])]
        parts = math.ceil(len(self.complaint) / _WINDOW_LETTERS)
        # The slack keeps a few last words from becoming a window of their own.
        cut = textwrap.wrap(self.complaint, len(self.complaint) // parts + 40)
        texts = (_LETTER.format(" ".join([*opening, part]).strip()) for part in cut)
        return [Window(text + _REPLY, ((len(text), len(text + _REPLY)),)) for text in texts]

    @property
    def stretches(self) -> list[str]:
        """What is stated, in parts, since an embedder reads only the start of a long text."""
        words = (". ".join(current(self.complaint)) or self.complaint).split()
        starts = range(0, len(words), _WORDS_EMBEDDED)
        return [" ".join(words[at : at + _WORDS_EMBEDDED]) for at in starts]


def brief(case: Case) -> Briefing:
    """All that needs no model."""
    conditions = f" Has {', '.join(case.chronic_conditions)}." if case.chronic_conditions else ""
    said = _said(case)
    measurements = measure(said, case.age)
    found = find_cues(". ".join(current(said)))
    # The patient's sex is no predictor.
    words = terms(case.model_copy(update={"symptoms_text": said, "red_flags": (), "sex": None}))
    phrases = tuple(current(without_orders(without_the_dead(case.symptoms_text))))
    return Briefing(
        patient=_patient(case) + conditions,
        age=case.age,
        complaint=" ".join(re.sub(r"(?<=\w)\s*\n", ". ", said).split()),
        denied=tuple(q for q, answer in case.answers.items() if _BARE_NO.fullmatch(answer)),
        measurements=measurements,
        cues=found,
        terms=frozenset(
            [*words, *(f"cue:{cue}" for cue in found), *(f"is:{m.grade}" for m in measurements)]
        ),
        phrases=phrases,
        key_symptoms=phrases[:KEY_SYMPTOMS],
    )


class Retriever:
    """Finds the guidance that is nearest to a complaint."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._guidance: Vectors | None = None

    def by_meaning(self, briefing: Briefing, asker: Embedder | None = None) -> Briefing:
        """`asker` is the same embedder, with its calls linked to the case for erasure."""
        if self._guidance is None:
            self._guidance = self._embedder.embed([f"{g.title}. {g.text}" for g in guidelines()])
        asker, stretches = asker or self._embedder, briefing.stretches
        vectors = asker.embed([*stretches, *briefing.phrases], query=True)
        likeness, whole = vectors @ self._guidance.T, len(stretches)
        best = likeness[:whole].max(axis=0)
        levels = np.array([guideline.urgency for guideline in guidelines()])
        telling = np.argsort(-likeness[whole:].max(axis=1), kind="stable")[:KEY_SYMPTOMS]
        return replace(
            briefing,
            key_symptoms=tuple(briefing.phrases[i] for i in sorted(telling)),
            guidance=tuple(guidelines()[i] for i in np.argsort(-best)[:GUIDELINES_SHOWN]),
            meaning=Meaning(
                embedder=asker.identity,
                vector=vectors[likeness[:whole].max(axis=1).argmax()],
                # One grave phrase is lost in a long message's embedding, so each counts alone too.
                nearness=np.r_[_nearness(best, levels), _nearness(likeness.max(axis=0), levels)],
                familiarity=float(best.max()),
            ),
        )

    @staticmethod
    def by_words(briefing: Briefing) -> Briefing:
        [found] = (
            Library(guidelines()).search([briefing.complaint], GUIDELINES_SHOWN, None).passages
        )
        return replace(briefing, guidance=tuple(p for p in found if isinstance(p, Guideline)))


def _nearness(likeness: Vectors, levels: NDArray[np.str_]) -> Floats:
    """How near the guidance of each urgency is, against that of the others."""
    soft_best = np.log([np.exp(_SHARPNESS * likeness[levels == u]).sum() for u in URGENCIES])
    return np.asarray(soft_best - soft_best.mean(), dtype=float)


def _said(case: Case) -> str:
    """A small model takes a question about a sign for the sign, so one answered no is left out."""
    answered = [
        f"{question} {answer}." if agrees(answer) or answer[0].isdigit() else f"{answer}."
        for question, answer in case.answers.items()
        if answer and not _BARE_NO.fullmatch(answer)
    ]
    flags = (f"{flag}." for flag in case.red_flags)
    said = "\n".join([without_the_dead(case.symptoms_text), *flags, *answered])
    return without_exertion(without_orders(said))


def _patient(case: Case) -> str:
    age = case.age
    child = age is not None and age < 18
    nouns = {"female": "Girl", "male": "Boy"} if child else {"female": "Woman", "male": "Man"}
    who = nouns.get(case.sex or "", "Child" if child else "Patient")
    if age is None:
        return f"{who}." if case.sex in nouns else ""
    if age == 0:
        return f"{who}, under 1."
    if age < 0.25:
        return f"{who}, {round(age * 52)} weeks."
    return f"{who}, {round(age * 12)} months." if age < 2 else f"{who}, {int(age)}."

"""The perception agent: which of the participant's words bear on each item, and how."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from pydantic import create_model

from clinrater.calibration import Floats, softmax
from clinrater.instruments import Instrument, Item
from clinrater.language import evades, unsure_of_self_harm
from clinrater.models import ABSENT, PRESENT, STANCES, UNRELATED, Failure, Question, Reading, Reply
from clinrater.rating.chat import STANCE_LABELS, Chat, distribution, leaning
from clinrater.rating.drafts import Draft, Finding, cited_findings
from clinrater.rating.interview import Interview
from clinrater.rating.sections import sections_of, weighed
from clinrater.transcripts import Excerpt

_IN_A_TEXT = 1.75 * (np.arange(len(STANCES)) != UNRELATED)
"""Log-odds added to a clause's bearing on an item, since a short text has few in which to tell."""
_WORTH_ASKING = 0.15
SHOWN = (
    "present", "absent", "past", "present", "unrelated", "other_person", "absent", "ordinary",
    "present",
)  # fmt: skip


class Perception:
    """The reader reads every clause for every item. A chat model weighs in on the doubtful."""

    def __init__(self, instrument: Instrument, chat: Chat | None) -> None:
        self._instrument = instrument
        self._chat = chat
        self._shots = chat.stance_shots("stance", SHOWN, face=None) if chat else []

    def __call__(self, interview: Interview, drafts: list[Draft]) -> list[Draft]:
        readings = [reading_for(interview, draft.item) for draft in drafts]
        logits = [
            interview.reader.stances(self._instrument, draft.item).values(reading.vectors)
            if reading.clauses
            else np.empty((0, 5))
            for draft, reading in zip(drafts, readings, strict=True)
        ]
        logits = self._in_context(interview, logits)
        failures = self._ask(self._chat, interview, drafts, readings, logits) if self._chat else {}
        return [
            _having(replace(draft, failure=failures.get(draft.item.id)), _findings(reading, own))
            for draft, reading, own in zip(drafts, readings, logits, strict=True)
        ]

    def _in_context(self, interview: Interview, logits: list[Floats]) -> list[Floats]:
        """Sections count only where the reader has learnt to follow the instrument's interview."""
        topics = interview.reader.layer(interview.reader.topics_key(self._instrument))
        if not topics:
            return [own + _IN_A_TEXT for own in logits] if interview.is_text else logits
        if interview.transcript.sections is not None:
            return [weighed(own, [range(len(own))]) if len(own) else own for own in logits]
        if len({exchange.question for exchange in interview.exchanges}) < 2:
            return logits
        return list(map(weighed, logits, sections_of(interview.reading, topics, logits)))

    def _ask(
        self,
        chat: Chat,
        interview: Interview,
        drafts: Sequence[Draft],
        readings: Sequence[Reading],
        logits: Sequence[Floats],
    ) -> dict[str, Failure]:
        """Adds the model's answers to `logits`, and returns its failures by item."""
        asked = [
            (draft.item, excerpt, reading, own)
            for draft, reading, own in zip(drafts, readings, logits, strict=True)
            for excerpt in _worth_asking(reading, own)
        ]
        face = interview.transcript.face
        questions = [
            Question(
                chat.messages("stance", self._shots, item=i, excerpt=e, face=face), STANCE_LABELS
            )
            for i, e, _, _ in asked
        ]
        failures = {}
        for (item, excerpt, reading, own), answer in zip(
            asked, chat.choose(interview, questions), strict=True
        ):
            if isinstance(answer, Failure):
                failures[item.id] = answer
                continue
            rows = [n for n, c in enumerate(reading.clauses) if c.exchange in excerpt.exchanges]
            chances = in_stances(self._instrument, distribution(answer, STANCE_LABELS))
            own[rows] += leaning(chances, interview.chat_weight)
        return failures


def reading_for(interview: Interview, item: Item) -> Reading:
    """Every clause, unless the user gave the item turns of its own."""
    reading, sections = interview.reading, interview.transcript.sections
    if sections is None:
        return reading
    turns = sections.get(item.id, ())
    return reading.of([n for n, c in enumerate(reading.clauses) if c.exchange.turn in turns])


def in_stances(instrument: Instrument, answer: Floats) -> Floats:
    """A chat model's chances, as the reader's `STANCES`."""
    yes, no, past, other, everyday, unrelated = answer
    # In a structured interview the item was asked about, so an ordinary experience is a denial.
    denies = everyday * instrument.structured
    return np.array([unrelated + everyday - denies, yes, no + denies, past, other])


def _worth_asking(reading: Reading, logits: Floats) -> list[Excerpt]:
    """The exchange that bears most on the item, and those of which the reader is unsure."""
    if not reading.clauses:
        return []
    chances = softmax(logits)
    most = int(chances[:, UNRELATED].argmin())
    told = chances[:, [PRESENT, ABSENT]].max(axis=1)
    settled = {c.exchange for c, p in zip(reading.clauses, told, strict=True) if p >= 0.9}
    unsure = [c.exchange for c, p in zip(reading.clauses, told, strict=True) if p >= _WORTH_ASKING]
    chosen = [reading.clauses[most].exchange, *(each for each in unsure if each not in settled)]
    return [Excerpt((exchange,)) for exchange in dict.fromkeys(chosen)]


def _findings(reading: Reading, logits: Floats) -> tuple[Finding, ...]:
    chances = softmax(logits)
    present, absent = chances[:, PRESENT], chances[:, ABSENT]
    rows = np.flatnonzero(present + absent >= 0.5)
    return tuple(
        Finding(reading.clauses[n], float(present[n]), float(absent[n]), reading.vectors[n])
        for n in rows.tolist()
    )


def _having(draft: Draft, findings: Sequence[Finding]) -> Draft:
    """An evaded question about self-harm gives no score, unless the answer goes on to tell."""

    def is_evasion(finding: Finding) -> bool:
        clause, exchange = finding.clause, finding.clause.exchange
        return (
            evades(exchange.answer)
            and (finding.stance == "absent" or evades(clause.text))
            and unsure_of_self_harm(exchange.answer, question=exchange.question)
        )

    kept = (each for each in findings if not (draft.item.flag and is_evasion(each)))
    return replace(draft, findings=tuple(kept))


class WrittenPerception:
    """Reads the whole transcript and writes down the turns. Reasoning tells their stance."""

    def __init__(self, instrument: Instrument, chat: Chat) -> None:
        self._chat = chat
        fields: dict[str, Any] = {item.id: (list[int], ...) for item in instrument.spoken}
        self._schema = create_model("Turns", **fields)

    def __call__(self, interview: Interview, drafts: list[Draft]) -> list[Draft]:
        if (sections := interview.transcript.sections) is not None:
            return [
                _having(d, cited_findings(interview, sections.get(d.item.id, ()))) for d in drafts
            ]

        def ask(text: str) -> Sequence[Reply | Failure]:
            messages = self._chat.messages("turns", text=text, face=interview.transcript.face)
            return self._chat.write(interview, [self._chat.task(interview, messages, self._schema)])

        replies = []
        for (answer,) in self._chat.read_whole(interview, ask):
            if isinstance(answer, Failure):
                return [replace(draft, failure=answer) for draft in drafts]
            replies.append(answer)
        return [
            _having(
                replace(draft, repairs=tuple(reply.repair for reply in replies)),
                cited_findings(
                    interview, [turn for reply in replies for turn in reply.fields[draft.item.id]]
                ),
            )
            for draft in drafts
        ]

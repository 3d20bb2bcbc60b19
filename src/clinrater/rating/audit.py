"""The audit agent: checks each rating against the transcript, and sends it back with a reason."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np
from pydantic import BaseModel

from clinrater.calibration import Floats, log_odds, softmax
from clinrater.errors import ModelError
from clinrater.models import Failure, Question, Reply
from clinrater.rating.chat import STANCE_LABELS, Chat, distribution, leaning
from clinrater.rating.drafts import Doubt, Draft, Finding, cited, surest, turns_of, updated
from clinrater.rating.interview import Interview
from clinrater.rating.reasoning import stated_steps
from clinrater.rating.results import Objection

Check = Callable[[Interview, Sequence[Draft]], list[Draft]]
"""Gives the drafts with any doubts added, or with a failure if they could not be checked."""

MOST_RETURNS = 2
_SHOWN = ("other_person", "present", "past", "absent", "ordinary", "unrelated", "present")
_FAULTS = (
    "seems to deny it",
    "seems to be about the past",
    "seems to be about someone else",
    "seems to be an ordinary experience",
    "does not seem to be about it",
)
_SURE, _BEYOND_DOUBT = 0.9, 0.98
_DENIAL_WEIGHT = 3
_BY_CHANCE = 0.7
"""Among an interview's many clauses, one will seem to report an item about this surely, squared."""
_MOST_STATEMENTS = 3


class Auditor:
    def __init__(self, checks: Sequence[Check]) -> None:
        self._checks = checks

    def __call__(self, interview: Interview, drafts: list[Draft]) -> list[Draft]:
        due = [
            replace(draft, doubts=_outweighed(draft, interview.is_text) or _inconsistent(draft))
            for draft in drafts
            if draft.verdict == "not_audited"
            and (draft.scores or draft.objections)
            and not draft.failure
        ]
        for check in self._checks:
            due = check(interview, due)
        return updated(drafts, [_judged(draft) for draft in due])


class ClaimCheck:
    """Asks the audit's model about each item's surest report, and about the doubtful ones.

    Its answer is weighed against perception's, so it overturns only what was in doubt.
    """

    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self._shots = chat.stance_shots("claim", _SHOWN, start=3)

    def __call__(self, interview: Interview, drafts: Sequence[Draft]) -> list[Draft]:
        claims = [(d.item, f) for d in drafts for f in _worth_checking(d) if f not in d.checked]
        questions = [
            Question(
                self._chat.messages("claim", self._shots, item=item, excerpt=finding.excerpt),
                STANCE_LABELS,
            )
            for item, finding in claims
        ]
        found: dict[tuple[str, Finding], Doubt | Failure | None] = {}
        answers = self._chat.choose(interview, questions)
        for (item, finding), answer in zip(claims, answers, strict=True):
            found[item.id, finding] = (
                answer
                if isinstance(answer, Failure)
                else _doubt(finding, distribution(answer, STANCE_LABELS), interview.chat_weight)
            )
        return [_with_doubts(draft, found) for draft in drafts]


class EntailmentCheck:
    """Objects where an entailment model is sure that the words say the opposite."""

    def __init__(self, entailer: str) -> None:
        self._entailer = entailer

    def __call__(self, interview: Interview, drafts: Sequence[Draft]) -> list[Draft]:
        claims = [(draft.item, finding) for draft in drafts for finding in draft.findings]
        pairs = [
            [(_premise(finding), statement) for statement in item.statements[:_MOST_STATEMENTS]]
            for item, finding in claims
        ]
        try:
            entailer = interview.models.entailer(self._entailer, interview.subject)
            answers = iter(entailer.entail([pair for own in pairs for pair in own]))
        except ModelError as error:
            interview.note("notice", f"The audit went without its entailment model: {error}")
            return list(drafts)
        found: dict[tuple[str, Finding], Doubt | Failure | None] = {}
        for (item, finding), own in zip(claims, pairs, strict=True):
            best = max((next(answers) for _ in own), key=lambda each: each.entailed)
            present = finding.stance == "present"
            if (against := best.contradicted if present else best.entailed) >= _SURE:
                fault = _FAULTS[0] if present else "does not seem to deny it"
                found[item.id, finding] = Doubt(_reason(finding, fault), finding, against)
        return [_with_doubts(draft, found) for draft in drafts]


class _Verdict(BaseModel):
    reason: str = ""
    verdict: Literal["supported", "unsupported"]


class WrittenCheck:
    """The audit model reads each rating with its evidence, and writes a verdict."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def __call__(self, interview: Interview, drafts: Sequence[Draft]) -> list[Draft]:
        due = [draft for draft in drafts if draft.scores and not draft.failure]
        prompts = [
            self._chat.messages(
                "verdict",
                item=draft.item,
                excerpts=surest(draft.findings),
                scores=draft.steps,
                summary=draft.summary,
            )
            for draft in due
        ]
        tasks = [self._chat.task(interview, messages, _Verdict) for messages in prompts]
        replies = zip(due, self._chat.write(interview, tasks), strict=True)
        return updated(drafts, [_with_verdict(draft, reply) for draft, reply in replies])


def _outweighed(draft: Draft, text: bool) -> tuple[Doubt, ...]:
    """Doubtful reports give way to denials or to chance. A sure or flagging one never does."""
    reports = draft.symptoms
    denials = [finding for finding in draft.findings if finding.stance == "absent"]
    if draft.item.flag or any(finding.present >= _BEYOND_DOUBT for finding in reports):
        return ()
    against = _DENIAL_WEIGHT * sum(f.absent**2 for f in denials)
    if sum(f.present**2 for f in reports) >= max(against, 0 if text else _BY_CHANCE):
        return ()
    reason = f"The report in {cited(reports)} is too doubtful to stand"
    reason += f" against the denial in {cited(denials)}." if denials else "."
    return tuple(Doubt(reason, finding) for finding in reports)


def _inconsistent(draft: Draft) -> tuple[Doubt, ...]:
    doubts = []
    for name, step in draft.steps.items():
        scale = draft.scales[name]
        stated = stated_steps(scale, draft.symptoms)
        # A long episode can lift a level by one, so only a wider gap is a contradiction.
        if step and stated and all(abs(each - step) >= 2 for each in stated):
            given, score = scale.scores[stated[0]], scale.scores[step]
            where = cited(draft.symptoms)
            doubts.append(Doubt(f"The rate given in {where} is {name} {given}, not {score}."))
    return tuple(doubts)


def _worth_checking(draft: Draft) -> list[Finding]:
    ranked = sorted(draft.symptoms, key=lambda finding: -finding.present)
    return ranked if ranked and ranked[0].present < _SURE else ranked[:1]


def _doubt(finding: Finding, answer: Floats, weight: float) -> Doubt | None:
    before = log_odds([finding.present, 1 - finding.present])
    if softmax(before + leaning(np.array([answer[0], 1 - answer[0]]), weight))[0] >= 0.5:
        return None
    return Doubt(_reason(finding, _FAULTS[int(answer[1:].argmax())]), finding)


def _with_doubts(draft: Draft, found: dict[tuple[str, Finding], Doubt | Failure | None]) -> Draft:
    checked, failure = dict(draft.checked), draft.failure
    for finding in (f for f in draft.findings if (draft.item.id, f) in found):
        if isinstance(doubt := found[draft.item.id, finding], Failure):
            failure = doubt
        else:
            checked[finding] = doubt
    doubts = dict.fromkeys([*draft.doubts, *filter(None, map(checked.get, draft.findings))])
    return replace(draft, checked=checked, doubts=tuple(doubts), failure=failure)


def _with_verdict(draft: Draft, reply: Reply | Failure) -> Draft:
    if isinstance(reply, Failure):
        return replace(draft, failure=reply)
    draft = replace(draft, repairs=(*draft.repairs, reply.repair))
    if reply.fields["verdict"] == "supported":
        return draft
    reason = reply.fields["reason"].strip() or "The evidence does not support the rating."
    return replace(draft, doubts=(*draft.doubts, Doubt(reason)))


def _judged(draft: Draft) -> Draft:
    if draft.failure:
        return replace(draft, doubts=())
    if not draft.doubts:
        rejected = any(draft.checked.values())
        changed = draft.objections and (rejected or draft.objections[0].scores != draft.scores)
        return replace(draft, verdict="revised" if changed else "supported")
    if len(draft.objections) >= MOST_RETURNS:
        return replace(draft, verdict="unresolved", doubts=())
    disputed = [doubt.finding for doubt in draft.doubts if doubt.finding]
    objection = Objection(
        reason=" ".join(dict.fromkeys(doubt.reason for doubt in draft.doubts)),
        scores=draft.scores,
        turns=turns_of(disputed or draft.findings),
    )
    return replace(draft, objections=(*draft.objections, objection))


def _reason(finding: Finding, fault: str) -> str:
    return f"{cited([finding]).capitalize()}: this {fault}."


def _premise(finding: Finding) -> str:
    return "? ".join(filter(None, [finding.excerpt.asked, finding.excerpt.said]))

"""Joins the safety net's findings and the agents' consensus. Nothing here can lower either."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import get_args
from uuid import uuid4

from clinrater.concerns import WARNINGS, Concern
from clinrater.council.briefing import Guideline, affirmed, follow_up_questions
from clinrater.council.case import Case, Urgency, rank
from clinrater.council.consensus import TYPICAL_RISK, Consensus
from clinrater.council.decision import Agreement, Baseline, Decision, Degree, Opinion, RiskLevel
from clinrater.council.safety_net import Screening, crisis_for, screen

ADVICE: dict[Urgency | None, str] = {
    "emergency": "Get emergency care now. Call your emergency number, and do not drive yourself.",
    "urgent": "See a clinician within 24 hours: ask for a same-day appointment or go to urgent "
    "care. If it gets worse, call your emergency number.",
    "routine": "Book an ordinary appointment. Get help sooner if it gets worse or anything new "
    "appears.",
    "self_care": "Look after it at home; a pharmacist can advise. See a clinician if it gets worse "
    "or does not clear up.",
    None: "This could not be assessed, which does not mean that it is safe to wait. Ring a "
    "clinician or a nurse advice line now, or your emergency number if it may be serious.",
}


@dataclass(frozen=True)
class Votes:
    """What came of asking the agents. The default is that they were not asked."""

    opinions: tuple[Opinion, ...] = ()
    consensus: Consensus | None = None
    rounds: int = 0
    guidance: tuple[Guideline, ...] = ()
    crisis: bool = False
    """Whether the check for self-harm found any."""
    concerns: tuple[Concern, ...] = ()
    baseline: Baseline | None = None


def decide_without_agents(
    case: Case, *, id: str | None = None, because: str = "The agents were not asked."
) -> Decision:
    """The safety net alone. It touches no model, store or lock."""
    votes = Votes(concerns=(Concern(kind="failed", message=because),))
    return decision_of(id or uuid4().hex, case, screen(case), votes)


def decision_of(id: str, case: Case, findings: Screening, votes: Votes) -> Decision:
    consensus, opinions = votes.consensus, votes.opinions
    suicidal = votes.crisis or any(opinion.suicidal for opinion in opinions)
    crisis = findings.crisis or (crisis_for() if suicidal else None)
    concerns = list(_concerns(findings, votes, in_crisis=crisis is not None))
    floors = _floors(case, findings, in_crisis=crisis is not None)
    floors += _floors_of_doubt(consensus, concerns)
    # With no agent, "routine" from a follow-up answer would be reassurance born of a failure.
    levels = [level for level, _ in floors if consensus or rank(level) >= rank("urgent")]
    urgency = max([*levels, *([consensus.urgency] if consensus else [])], key=rank, default=None)
    # The agents' risk and confidence are those of their own level, and of no other.
    upheld = consensus if consensus and urgency == consensus.urgency else None
    if consensus and not upheld:
        message = "The agents rated it lower than the safety rules allow."
        concerns.append(Concern(kind="overruled", message=message))
    risk = upheld.risk_score if upheld else TYPICAL_RISK[rank(urgency)] if urgency else None
    kinds = {each.kind for each in concerns}
    signs = (*findings.signs, *findings.concerns)
    said = [words for opinion in opinions for words in opinion.key_symptoms]
    said += [sign.quote for sign in signs if not any(sign.quote in words for words in said)]
    return Decision(
        id=id,
        urgency=urgency,
        risk_level=_risk_level(urgency) if urgency else None,
        risk_score=risk,
        confidence=upheld.confidence if upheld else None,
        confidence_level=_level(upheld.confidence) if upheld else None,
        recommendation=ADVICE[urgency],
        explanation=" ".join([*(why for _, why in floors), *_account(votes, urgency)]),
        key_symptoms=tuple(dict.fromkeys(said)),
        danger_signs=tuple(sign.name for sign in signs),
        crisis=crisis,
        follow_up_questions=follow_up_questions(case, votes.guidance, urgency)
        if urgency and findings.english
        else (),
        safety_override=bool(findings.signs or (consensus and consensus.overridden_by)),
        degraded="failed" in kinds or ("self_harm_unchecked" in kinds and findings.english),
        concerns=tuple(dict.fromkeys(concerns)),
        agent_agreement=Agreement(rate=consensus.agreement, level=_level(consensus.agreement))
        if consensus
        else None,
        agents=opinions,
        rounds=votes.rounds,
        ml_baseline=votes.baseline,
    )


def _concerns(findings: Screening, votes: Votes, *, in_crisis: bool) -> Iterator[Concern]:
    for opinion in votes.opinions:
        if opinion.failure:
            message = f"The {_words(opinion.name)} agent gave no answer: {opinion.failure.message}"
            yield Concern(kind="failed", message=message)
    yield from votes.concerns
    if not findings.english:
        yield Concern(kind="language", message="Not all of the message is in English.")
    if in_crisis:
        yield Concern(kind="self_harm", message="It may be about suicide or self-harm.")
    elif any(each.kind == "self_harm_unchecked" for each in votes.concerns):
        return
    elif not findings.english:
        yield Concern(kind="self_harm_unchecked", message="It was not checked for self-harm.")
    elif not votes.opinions:
        message = "Self-harm was looked for by rules alone, which miss indirect wording."
        yield Concern(kind="self_harm_unchecked", message=message)


def _floors(case: Case, findings: Screening, *, in_crisis: bool) -> list[tuple[Urgency, str]]:
    """Each least level that holds whatever the agents say, with its reason."""
    floors: list[tuple[Urgency, str]] = []
    floors += [("emergency", f'Danger sign: {s.name} ("{s.quote}").') for s in findings.signs]
    floors += [("urgent", f'Warning sign: {s.name} ("{s.quote}").') for s in findings.concerns]
    floors += [(level, f'The answer to "{q}" was yes.') for q, level in affirmed(case).items()]
    if in_crisis:
        floors.append(("urgent", "The message may be about suicide or self-harm."))
    return floors


def _floors_of_doubt(
    consensus: Consensus | None, concerns: Sequence[Concern]
) -> list[tuple[Urgency, str]]:
    kinds = {each.kind for each in concerns}.difference(WARNINGS)
    if consensus is None:
        return []
    if "language" in kinds:
        return [("urgent", "Not all of the message is in English, so it could not be judged well.")]
    if "self_harm_unchecked" in kinds:
        return [("urgent", "A safety check failed, so the answer is never below urgent.")]
    if "self_harm_unsure" in kinds:
        return [("urgent", "A question about self-harm was not answered with a no.")]
    if kinds and consensus.urgency == "self_care":
        return [("routine", "A case in doubt is never left to self-care.")]
    return []


def _account(votes: Votes, urgency: Urgency | None) -> list[str]:
    cast = [opinion for opinion in votes.opinions if opinion.urgency]
    if not votes.consensus:
        return ["No agent answered."]
    tally = ", ".join(f"{_words(v.name)} agent: {_words(str(v.urgency))}" for v in cast)
    lines = [f"The votes were {tally}."]
    if votes.consensus.overridden_by and any(vote.urgency != "emergency" for vote in cast):
        lines.append("A firm vote for emergency outweighs the others.")
    if all(rank(vote.urgency) < rank(votes.consensus.urgency) for vote in cast if vote.urgency):
        lines.append("The level is above their votes, since it may well be something graver.")
    if all(vote.name != "emergency" for vote in cast):
        lines.append("Without the emergency agent, the answer is never below urgent.")
    lines += dict.fromkeys(vote.reasoning for vote in cast if vote.urgency == urgency)
    lines += [each.message for each in votes.concerns if each.kind == "unchecked_setup"]
    return [line for line in lines if line]


def _risk_level(urgency: Urgency) -> RiskLevel:
    levels: tuple[RiskLevel, ...] = get_args(RiskLevel)
    return levels[rank(urgency)]


def _level(share: float) -> Degree:
    return "High" if share >= 0.7 else "Medium" if share >= 0.5 else "Low"


def _words(name: str) -> str:
    return name.replace("_", " ")

"""From the agents' opinions to one answer. Pure functions."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from clinrater.council.case import URGENCIES, Urgency, rank
from clinrater.council.decision import AGENTS, AgentName, Opinion
from clinrater.council.rules import Rules

BAND = 25
"""Each urgency owns this much of the risk scale, so the two can never contradict each other."""
TYPICAL_RISK = (5.0, 35.0, 65.0, 95.0)

_RISKY_AT_HOME = 0.1
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Consensus:
    urgency: Urgency
    risk_score: float
    agreement: float
    confidence: float
    overridden_by: tuple[AgentName, ...]


def agree(opinions: Sequence[Opinion], rules: Rules) -> Consensus | None:
    """None if nobody voted. The weight of an agent that failed is shared among the rest."""
    votes = [(opinion, rank(opinion.urgency)) for opinion in opinions if opinion.urgency]
    if not votes:
        return None
    levels = [level for _, level in votes]
    risks = [TYPICAL_RISK[n] if vote.risk_score is None else vote.risk_score for vote, n in votes]
    alarms = tuple(vote.name for vote, _ in votes if _overrides(vote, rules))
    if alarms or rules.consensus_algorithm == "most_urgent":
        level, risk = max(levels), max(risks)
    else:
        weights = [rules.weights[vote.name] for vote, _ in votes]
        level, risk = math.floor(_mean(levels, weights) + 0.5 + _ROUNDING), _mean(risks, weights)
    if all(vote.name != "emergency" for vote, _ in votes):
        level = max(level, rank("urgent"))
    agreement = max(Counter(levels).values()) / len(AGENTS)
    stated = [vote.confidence for vote, _ in votes if vote.confidence is not None]
    return Consensus(
        urgency=URGENCIES[level],
        risk_score=within_band(risk, URGENCIES[level]),
        agreement=round(agreement, 3),
        confidence=round(0.6 * agreement + 0.4 * sum(stated) / max(len(stated), 1), 3),
        overridden_by=alarms,
    )


def within_band(risk: float, urgency: Urgency) -> float:
    least = rank(urgency) * BAND
    most = 100 if urgency == "emergency" else least + BAND - 1
    return round(float(min(max(risk, least), most)), 1)


def should_deliberate(opinions: Sequence[Opinion], rules: Rules) -> bool:
    """Votes two levels apart are talked over, unless the answer already stands at emergency."""
    levels = [rank(opinion.urgency) for opinion in opinions if opinion.urgency]
    consensus = agree(opinions, rules)
    return bool(consensus and consensus.urgency != "emergency" and max(levels) - min(levels) >= 2)


def risky_to_send_home(opinions: Sequence[Opinion], consensus: Consensus) -> bool:
    """Agents can agree on self-care while each thinks that it may need a clinician today."""
    odds = [vote.probabilities for vote in opinions if vote.probabilities]
    soon = sum(each["urgent"] + each["emergency"] for each in odds) / max(len(odds), 1)
    return consensus.urgency == "self_care" and soon >= _RISKY_AT_HOME - _ROUNDING


def reconsidered(earlier: Opinion, later: Opinion) -> Opinion:
    """No agent is talked out of an emergency or a crisis, and a failure erases no answer."""
    kept = earlier if earlier.urgency == "emergency" or later.urgency is None else later
    return kept.model_copy(update={"suicidal": earlier.suicidal or later.suicidal})


def _overrides(vote: Opinion, rules: Rules) -> bool:
    strength = max((vote.risk_score or 0) / 100, vote.confidence or 0)
    return vote.urgency == "emergency" and strength >= rules.safety_override_threshold - _ROUNDING


def _mean(values: Sequence[float], weights: Sequence[float]) -> float:
    if not sum(weights):
        return sum(values) / len(values)
    return sum(v * w for v, w in zip(values, weights, strict=True)) / sum(weights)

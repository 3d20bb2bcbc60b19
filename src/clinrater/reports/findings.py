"""A result in plain words, the same on a page as in a terminal."""

from collections import Counter

from clinrater.instruments.schema import Instrument, ThresholdRule, TotalRule
from clinrater.rating.results import Result
from clinrater.record import Record


class Finding(Record):
    headline: str
    details: tuple[str, ...]


def subject_of(result: Result) -> str:
    return f"{result.id}, visit {result.visit}" if result.visit else result.id


def finding_of(instrument: Instrument, result: Result) -> Finding:
    """The outcome and what it rests on, or why there is none."""
    rule = instrument.outcome
    counts = Counter[str](item.status for item in result.items)
    if result.outcome.positive is None:
        name = "No total" if isinstance(rule, TotalRule) else f"{rule.name}: could not tell"
        return Finding(headline=name, details=(_coverage(counts), _obstacle(rule, counts)))
    if isinstance(rule, TotalRule):
        return _total(instrument, rule, result, counts)
    if result.outcome.positive:
        met = (f"{instrument.item(c.item).name} ({c.item}): {c.group}." for c in result.outcome.met)
        return Finding(headline=f"{rule.name}: criteria met", details=(*met, _coverage(counts)))
    doubt = ["An item not discussed could still meet them."] if counts["not_discussed"] else []
    return Finding(headline=f"{rule.name}: criteria not met", details=(_coverage(counts), *doubt))


def _total(
    instrument: Instrument, rule: TotalRule, result: Result, counts: Counter[str]
) -> Finding:
    outcome = result.outcome
    screen = "positive" if outcome.positive else "negative"
    details = [f"Screens {screen}: the cut-off is {rule.cutoff}."]
    if outcome.interval:
        low, high = outcome.interval
        doubt = ", on both sides of the cut-off" if low < rule.cutoff <= high else ""
        details.append(f"90% interval {low} to {high}{doubt}.")
    details.append(_coverage(counts))
    if counts["not_discussed"]:
        details.append(
            f"The rated items sum to {outcome.rated_total}; "
            "the total adds an estimate for those not discussed."
        )
    return Finding(
        headline=f"Total {outcome.total} of {instrument.highest_total}, {outcome.band}",
        details=tuple(details),
    )


def _coverage(counts: Counter[str]) -> str:
    rest = (
        f", {counts[s]} {s.replace('_', ' ')}" for s in ("not_discussed", "failed") if counts[s]
    )
    return f"{counts['rated']} of {counts.total()} items rated{''.join(rest)}."


def _obstacle(rule: TotalRule | ThresholdRule, counts: Counter[str]) -> str:
    if counts["failed"]:
        return "An item that failed could change the outcome, so none is given."
    return f"An outcome needs at least {rule.min_rated} rated."

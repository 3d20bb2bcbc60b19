"""A result in plain words, the same on a page, in a terminal and in an export."""

from collections import Counter
from collections.abc import Iterator, Mapping

from clinrater.instruments import Instrument, Outcome, ThresholdRule, TotalRule
from clinrater.rating import ItemRating, Result
from clinrater.record import Record

LEFT = "left_to_a_person"
UNCHECKED = "Self-harm was not checked, so the lack of a flag means nothing."
_FOREIGN = "The words do not seem to be in English."


class PlainFinding(Record):
    headline: str
    details: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join([f"{self.headline}.", *self.details])


def subject_of(result: Result) -> str:
    return f"{result.id}, visit {result.visit}" if result.visit else result.id


def status_of(instrument: Instrument, rating: ItemRating) -> str:
    """An observed item comes back as not discussed, though no talk could have rated it."""
    waits = rating.status == "not_discussed" and instrument.item(rating.id).observed
    return LEFT if waits else rating.status


def finding_of(instrument: Instrument, result: Result) -> PlainFinding:
    """The outcome and what it rests on, or why there is none."""
    rule = instrument.outcome
    statuses = {item.id: status_of(instrument, item) for item in result.items}
    if isinstance(rule, TotalRule):
        headline, *details = _total(instrument, rule, result, statuses)
    else:
        headline, *details = _threshold(instrument, rule, result.outcome, statuses)
    return PlainFinding(headline=headline, details=tuple(details))


def _total(
    instrument: Instrument, rule: TotalRule, result: Result, statuses: Mapping[str, str]
) -> Iterator[str]:
    outcome = result.outcome
    scale = f"of {instrument.highest_total}" + (f", {outcome.band}" if outcome.band else "")
    span = "{} to {}".format(*outcome.interval) if outcome.interval else None
    if outcome.total is None and not span:
        yield "No total"
        yield _coverage(statuses)
        cause = "Too little was said that bears on this scale."
        yield _obstacle(statuses, _FOREIGN if result.has("language") else cause)
        return
    if outcome.total is None:
        yield f"Possible total {span} {scale}"
        left = _names(instrument, [id for id, status in statuses.items() if status == LEFT])
        yield f"There is no total until a person rates: {left or 'the remaining items'}."
    elif outcome.basis == "estimate":
        yield f"Estimated {span or outcome.total} {scale}"
        yield f"Too few items were rated to add up, so this is {_estimate(outcome)}."
    else:
        yield f"Total {outcome.total} {scale}"
    yield from _verdicts(rule, outcome)
    if outcome.interval and outcome.total is not None and outcome.basis != "estimate":
        low, high = outcome.interval
        doubt = ", on both sides of the cut-off" if low < rule.cutoff <= high else ""
        yield f"90% interval {span}{doubt}."
    if span and outcome.interval_from:
        yield f"The interval comes from {outcome.interval_from.rstrip('.')}."
    yield _coverage(statuses)
    if "rated" in statuses.values():
        yield from _sum(outcome, silent="not_discussed" in statuses.values())


def _estimate(outcome: Outcome) -> str:
    around = f"a 90% interval around {outcome.total}, " if outcome.interval else ""
    return f"{around}estimated from the whole account"


def _verdicts(rule: TotalRule, outcome: Outcome) -> Iterator[str]:
    if outcome.positive is None:
        yield f"The screen could go either way: the cut-off is {rule.cutoff}."
    else:
        screen = "positive" if outcome.positive else "negative"
        yield f"Screens {screen}: the cut-off is {rule.cutoff}."
    if outcome.remission is not None:
        side = "Within" if outcome.remission else "Above"
        yield f"{side} the range of remission, which is {rule.remission} or less."


def _sum(outcome: Outcome, *, silent: bool) -> Iterator[str]:
    said = f"The rated items sum to {outcome.rated_total}"
    if outcome.total is None or outcome.basis == "estimate":
        yield f"{said}."
    elif silent:
        yield f"{said}; the total adds an estimate for those not discussed."
    elif outcome.total != outcome.rated_total:
        yield f"{said}; the total also draws on the whole account."


def _threshold(
    instrument: Instrument, rule: ThresholdRule, outcome: Outcome, statuses: Mapping[str, str]
) -> Iterator[str]:
    unrated = [id for id, status in statuses.items() if status != "rated"]
    if outcome.positive:
        yield f"{rule.name}: criteria met"
        yield from (f"{_names(instrument, [met.item])}: {met.group}." for met in outcome.met)
        yield _coverage(statuses)
    elif outcome.positive is None:
        among = f", and among them {_names(instrument, [*rule.required])}" if rule.required else ""
        yield f"{rule.name}: could not tell"
        yield _coverage(statuses)
        yield _obstacle(statuses, f"A negative needs at least {rule.min_rated} rated{among}.")
    else:
        part = f" in the {len(statuses) - len(unrated)} of {len(statuses)} items rated"
        yield f"{rule.name}: criteria not met{part if unrated else ''}"
        yield _coverage(statuses)
        if unrated:
            yield f"Not rated, and could still meet them: {_names(instrument, unrated)}."


def _names(instrument: Instrument, ids: list[str]) -> str:
    """An interview that takes its items in turn knows them by number."""
    return "; ".join(
        instrument.item(id).name + (f" ({id})" if instrument.structured else "") for id in ids
    )


def _coverage(statuses: Mapping[str, str]) -> str:
    counts = Counter(statuses.values())
    rest = (
        f", {counts[status]} {status.replace('_', ' ')}"
        for status in ("not_discussed", LEFT, "failed")
        if counts[status]
    )
    return f"{counts['rated']} of {counts.total()} items rated{''.join(rest)}."


def _obstacle(statuses: Mapping[str, str], otherwise: str) -> str:
    failed = "An item that failed could change the outcome, so none is given."
    return failed if "failed" in statuses.values() else otherwise

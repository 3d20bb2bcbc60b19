"""CSV with one row an interview, and its columns, which the REDCap form shares."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from clinrater.errors import InputError
from clinrater.instruments import Instrument, Item, TotalRule, met_cell
from clinrater.rating import ItemRating, Result, place_of
from clinrater.reports.exports.batch import Batch, ExportedRating, by_participant
from clinrater.reports.findings import LEFT, finding_of, status_of
from clinrater.review import NO_TURN, turns_cell
from clinrater.tables import csv_text

_REVIEW = {
    "unreviewed": "Machine-estimated, not reviewed",
    "in_review": "Machine-estimated, partly reviewed",
    "disputed": "Machine-estimated, reviewers disagree",
    "reviewed": "Reviewed",
}
_STATUS = {"ok": "No item failed", "partial": "Some items failed", "failed": "Failed"}
_ITEM_STATUS = {"rated": "Rated", "not_discussed": "Not discussed", "failed": "Failed"}
_OBSERVED_STATUS = {"rated": "Rated", LEFT: "Left to a person", "failed": "Failed"}
_BASIS = {"items": "More than half of the items", "estimate": "An estimate from the whole account"}

ColumnKind = Literal["text", "notes", "integer", "yesno", "speech"] | Mapping[str, str]
"""`notes` are sentences, and `speech` is what was said. A mapping gives each value's meaning."""


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    kind: ColumnKind
    value: Callable[[ExportedRating], object]
    section: str = ""
    """Set on the first column of a group."""


def columns(instrument: Instrument) -> list[Column]:
    by_item = (column for item in instrument.items for column in _item(instrument, item))
    return [*_standing(), *_outcome(instrument), *by_item]


def check_distinct(names: Sequence[str], instrument: Instrument) -> None:
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise InputError(
            f"two of {instrument.name}'s columns would be named {twice[0]}. "
            "Give its items and scales plainer names, in the letters a to z."
        )


def _standing() -> Iterator[Column]:
    yield Column("review", "Review", _REVIEW, lambda r: r.state, "Clinrater")
    yield Column("reviewers", "Reviewers", "text", lambda r: "; ".join(r.reviewers))
    yield Column(
        "reviewed_at",
        "Reviewed at",
        "text",
        lambda r: r.reviewed_at and r.reviewed_at.isoformat(timespec="seconds"),
    )
    yield Column("status", "Rating", _STATUS, lambda r: r.current.status)
    yield Column("self_harm_flag", "Words about self-harm were flagged", "yesno", _flagged)
    yield Column(
        "self_harm_checked", "Self-harm was checked", "yesno", lambda r: r.self_harm_checked
    )
    yield Column("self_harm_flag_evidence", "The flagged words", "speech", _flags)
    yield Column(
        "needs_review", "Singled out for review", "yesno", lambda r: r.current.needs_review
    )
    yield Column("concerns", "Kinds of concern", "text", _kinds)
    yield Column("concern_messages", "Concerns", "notes", _messages)
    yield Column("interview", "Clinrater's id of this rating", "text", lambda r: r.id)
    yield Column("notice", "Notice", "text", lambda r: r.notice)


def _flagged(rating: ExportedRating) -> bool | None:
    return True if rating.current.flags else False if rating.self_harm_checked else None


def _flags(rating: ExportedRating) -> str:
    return " | ".join(
        "flagged by a reviewer" if flag.turn == NO_TURN else f"{place_of(flag)}: {flag.quote}"
        for flag in rating.current.flags
    )


def _kinds(rating: ExportedRating) -> str:
    return "; ".join(concern.kind for concern in rating.current.concerns)


def _messages(rating: ExportedRating) -> str:
    return " | ".join(concern.message for concern in rating.current.concerns)


def _outcome(instrument: Instrument) -> Iterator[Column]:
    rule = instrument.outcome
    name = f"Total of {rule.cutoff} or more" if isinstance(rule, TotalRule) else rule.name
    yield Column("positive", name, "yesno", lambda r: r.current.outcome.positive, "Outcome")
    yield Column(
        "positive_machine", f"{name}, before review", "yesno", lambda r: r.machine.outcome.positive
    )
    yield Column(
        "finding", "The outcome in words", "notes", lambda r: str(finding_of(instrument, r.current))
    )
    if not isinstance(rule, TotalRule):
        yield Column(
            "met", "Items that meet the rule", "text", lambda r: met_cell(r.current.outcome)
        )
        return
    totals: list[tuple[str, str, Callable[[ExportedRating], object]]] = [
        ("total", "Total, estimating undiscussed items", lambda r: r.current.outcome.total),
        ("total_machine", "Total, before review", lambda r: r.machine.outcome.total),
        ("total_low", "Total, low end of its interval", lambda r: _interval(r)[0]),
        ("total_high", "Total, high end of its interval", lambda r: _interval(r)[1]),
        ("rated_total", "Sum of the rated items", lambda r: r.current.outcome.rated_total),
    ]
    yield from (Column(name, label, "integer", value) for name, label, value in totals)
    yield Column("basis", "What the total rests on", _BASIS, lambda r: r.current.outcome.basis)
    yield Column("band", "Band", "text", lambda r: r.current.outcome.band)
    if rule.remission is not None:
        label = f"Remission: a total of {rule.remission} or less"
        yield Column("remission", label, "yesno", lambda r: r.current.outcome.remission)


def _interval(rating: ExportedRating) -> tuple[int | None, int | None]:
    return rating.current.outcome.interval or (None, None)


def _item(instrument: Instrument, item: Item) -> Iterator[Column]:
    def of(result: Result) -> ItemRating:
        return next(rated for rated in result.items if rated.id == item.id)

    def scores(scale: str) -> Iterator[Column]:
        name, label = f"{item.id}_{scale}", f"{item.name}: {scale}"
        levels = {
            str(level.score): f"{level.score} {level.wording}"
            for level in instrument.scales_of(item.id)[scale].levels
        }
        yield Column(name, label, levels, lambda r: of(r.current).scores.get(scale))
        label += ", before review"
        yield Column(f"{name}_machine", label, levels, lambda r: of(r.machine).scores.get(scale))

    def quotes(rating: ExportedRating) -> str:
        return " | ".join(f"turn {e.turn}: {e.quote}" for e in of(rating.current).evidence)

    def turns(rating: ExportedRating) -> str:
        return turns_cell(of(rating.current).evidence)

    id, name = item.id, item.name
    statuses = _OBSERVED_STATUS if item.observed else _ITEM_STATUS
    yield Column(
        f"{id}_status", name, statuses, lambda r: status_of(instrument, of(r.current)), name
    )
    for scale in instrument.scales:
        yield from scores(scale)
    yield Column(f"{id}_reviewer", f"{name}: reviewer", "text", lambda r: r.decided_by.get(id))
    yield Column(f"{id}_turns", f"{name}: turns of the evidence", "text", turns)
    yield Column(f"{id}_evidence", f"{name}: evidence", "speech", quotes)


def spreadsheet(batch: Batch) -> Iterator[str]:
    own = columns(batch.instrument)
    header = ["participant_id", "visit", "site", "instrument", *(column.name for column in own)]
    check_distinct(header, batch.instrument)
    rows = (
        [r.participant, r.visit, r.site, batch.instrument.name, *(c.value(r) for c in own)]
        for r in batch.read(by_participant(batch.headings))
    )
    # Without the mark, Excel takes UTF-8 for the machine's own code page.
    return chain("\ufeff", csv_lines(header, rows))


def csv_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield csv_text(header, [])
    for row in rows:
        yield csv_text([], [row]).removeprefix("\r\n")

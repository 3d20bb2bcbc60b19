"""One result for a terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from clinrater.instruments import Instrument
from clinrater.rating import Evidence, ItemRating, Result, place_of
from clinrater.reports.findings import UNCHECKED, finding_of, status_of, subject_of


def result_table(instrument: Instrument, result: Result) -> RenderableType:
    """Flags, items, outcome and reasons for review. Warnings are left to stderr."""
    return Group(*_parts(instrument, result))


def _parts(instrument: Instrument, result: Result) -> Iterator[RenderableType]:
    if result.flags:
        yield Panel(
            Group(*(_quote(place_of(flag), flag.quote) for flag in result.flags)),
            title=_text(f"Possible self-harm: {subject_of(result)}", "bold red"),
            title_align="left",
            border_style="red",
        )
    if not result.self_harm_checked:
        yield _text(UNCHECKED, "bold red")
    yield _text(f"{instrument.title}: {subject_of(result)}", "bold")
    if result.error:
        yield _text(result.error, "red")
    if not (result.error and result.status == "failed"):
        yield _items(instrument, result)
    finding = finding_of(instrument, result)
    yield _text(finding.headline, "bold")
    yield from map(_text, finding.details)
    if result.needs_review:
        yield _text("Needs review", "bold yellow")
        yield from (_text(f"- {reason}", "yellow") for reason in result.review_reasons)
    if instrument.note:
        yield _text(instrument.note)
    yield _text(result.notice, "italic")


def _items(instrument: Instrument, result: Result) -> Table:
    table = Table(box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0), pad_edge=False)
    # Folded, never cut short: the end of a quote can reverse its meaning.
    for heading, widest in (("Item", 16), ("Rating", 32), ("Evidence", None)):
        table.add_column(heading, overflow="fold", max_width=widest)
    if audited := any(item.audit.verdict != "not_audited" for item in result.items):
        table.add_column("Audit", overflow="fold")
    for item in result.items:
        quotes = [_quote(f"turn {each.turn}", each.quote) for each in _joined(item.evidence)]
        failure = [_text(item.failure.message, "red")] if item.failure else []
        table.add_row(
            _text(instrument.item(item.id).name),
            _rating(instrument, item),
            Group(*failure, *quotes),
            *([_verdict(item)] if audited else []),
        )
    return table


def _joined(evidence: Sequence[Evidence]) -> list[Evidence]:
    """Clauses that follow each other read better as one quote."""
    joined = list(evidence[:1])
    for each in evidence[1:]:
        last = joined[-1]
        end = None if last.start is None else last.start + len(last.quote)
        if end and (each.turn, each.start) == (last.turn, end + 1):
            joined[-1] = last.model_copy(update={"quote": f"{last.quote} {each.quote}"})
        else:
            joined.append(each)
    return joined


def _rating(instrument: Instrument, item: ItemRating) -> Text:
    if item.status != "rated":
        words = status_of(instrument, item).replace("_", " ")
        return _text(words, "red" if item.status == "failed" else "dim")
    lines = []
    for name, scale in instrument.scales_of(item.id).items():
        score = item.scores[name]
        chances = (item.probabilities or {}).get(name)
        chance = f" ({chances[scale.scores.index(score)]:.0%})" if chances else ""
        number = f"{name} {score}" if len(item.scores) > 1 else score
        lines.append(_text(f"{number} {scale.level(score).wording}{chance}"))
    return Text("\n").join(lines)


def _verdict(item: ItemRating) -> Text:
    verdict = item.audit.verdict
    style = "yellow" if verdict == "unresolved" else ""
    return _text("" if verdict == "not_audited" else verdict, style)


def _quote(place: str, words: str) -> Text:
    return _text(f"{place[0].upper()}{place[1:]}: “{words}”")


def _text(words: str, style: str = "") -> Text:
    """Never markup, and without the control characters that could steer a terminal."""
    return Text("".join(c if c.isprintable() else " " for c in words), style)

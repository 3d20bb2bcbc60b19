"""The tables of a run's current cases, and a paragraph for a paper's methods."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from clinrater.files import write_private
from clinrater.instruments import Instrument, TotalRule, met_cell
from clinrater.models import Identity
from clinrater.rating import Provenance, Result, place_of
from clinrater.runs.folder import Manifest, RatedCase, current, ordered, visits_of
from clinrater.tables import csv_text
from clinrater.visit import person

_WIDTH = 100


def methods_paragraph(
    manifest: Manifest, provenance: Provenance, cases: Sequence[RatedCase]
) -> str:
    """It holds no id and no patient text."""
    text = " ".join([*_how(manifest, provenance), *_what_came_of_it(manifest, cases)])
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False, break_long_words=False) + "\n"


def _how(manifest: Manifest, provenance: Provenance) -> Iterator[str]:
    what = "Written answers" if manifest.text_columns else "Interview transcripts"
    style = provenance.settings.get("style")
    yield (
        f"{what} were rated on the {manifest.instrument.title} by Clinrater {provenance.version} "
        f"({provenance.config} configuration, {manifest.protocol} protocol"
        f"{f', {style} style' if style else ''})."
    )
    roles: dict[Identity, list[str]] = {}
    for role, identity in provenance.models.items():
        roles.setdefault(identity, []).append(role.replace("_", " "))
    if roles:
        models = (f"{_named(model)} for {', '.join(own)}" for model, own in roles.items())
        yield f"It used {'; '.join(models)}."
    if fitted := provenance.calibration:
        data = f" to {fitted.data.rstrip('.')}" if fitted.data else ""
        yield f"Its calibration ({fitted.digest[:12]}) was fitted{data}."
    else:
        yield "No fitted calibration was applied."
    if manifest.deterministic:
        yield "Nothing was sampled, so each visit was rated once."
    else:
        yield f"Each visit was rated under each of the seeds {', '.join(map(str, manifest.seeds))}."


def _named(model: Identity) -> str:
    details = ", ".join(
        filter(None, [model.revision and f"revision {model.revision}", model.dtype])
    )
    return f"{model.name} ({details})" if details else model.name


def _what_came_of_it(manifest: Manifest, cases: Sequence[RatedCase]) -> Iterator[str]:
    visits = set(visits_of(cases))
    people = {visit.person for visit in visits}
    part = "The run"
    if manifest.shard:
        part = f"This shard ({manifest.shard.number} of {manifest.shard.of})"
    yield (
        f"{part}{', which is unfinished,' if manifest.unfinished else ''} covers "
        f"{_count(len(visits), 'visit')} of {_count(len(people), 'participant')}"
        f"{f'; {len(manifest.excluded)} more had been excluded' if manifest.excluded else ''}."
    )
    outcomes = [case.result.outcome for case in cases]
    counts = {
        "failed in whole or in part": sum(case.result.status != "ok" for case in cases),
        "gave no outcome": sum(o.total is None and o.positive is None for o in outcomes),
        "gave a total that is only an estimate": sum(o.basis == "estimate" for o in outcomes),
        "needed a clinician's review": sum(case.result.needs_review for case in cases),
    }
    if found := [f"{count} {what}" for what, count in counts.items() if count]:
        yield f"Of {_count(len(cases), 'result')}, {', '.join(found)}."
    items = Counter(item.status for case in cases for item in case.result.items)
    yield f"Of {_count(items.total(), 'item')}, {items['rated']:,} received a score."
    yield "These are the software's ratings, before any review."


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


PREDICTIONS = "predictions.csv"
RATINGS = "ratings.csv"
VISITS = "visits.csv"
EARLIER = "earlier_visits.csv"
METHODS = "methods.txt"
TABLES = (PREDICTIONS, RATINGS, VISITS, EARLIER, METHODS)

_Row = Mapping[str, object]


def write_tables(folder: Path, manifest: Manifest, history: Sequence[RatedCase]) -> None:
    instrument = manifest.instrument
    cases = ordered(current(history, manifest.excluded))
    if isinstance(instrument.outcome, TotalRule):
        _write(folder / PREDICTIONS, [_prediction(case) for case in cases])
    _write(folder / VISITS, [_visit(case, instrument) for case in cases])
    _write(folder / RATINGS, [row for case in cases for row in _ratings(case, instrument)])
    _write(folder / EARLIER, [_visit(case, instrument) for case in _earlier(history, manifest)])
    if cases and manifest.provenance:
        write_private(folder / METHODS, methods_paragraph(manifest, manifest.provenance, cases))


def self_harm_cell(result: Result) -> bool | None:
    """Unknown, not false, where nothing was read for it."""
    return True if result.flags else False if result.self_harm_checked else None


def concern_cells(result: Result) -> _Row:
    kinds = dict.fromkeys(concern.kind for concern in result.concerns)
    return {"self_harm_checked": result.self_harm_checked, "concerns": "; ".join(kinds)}


def _earlier(history: Sequence[RatedCase], manifest: Manifest) -> list[RatedCase]:
    """The last result of each version of a transcript that has since been corrected."""
    digests = {case.digest for case in current(history)}
    excluded = set(map(person, manifest.excluded))
    versions = {
        (case.digest, case.seed): case
        for case in history
        if case.digest and case.digest not in digests and person(case.result.id) not in excluded
    }
    return ordered(versions.values())


def _write(path: Path, rows: Sequence[_Row]) -> None:
    if rows:
        write_private(path, csv_text(list(rows[0]), [list(row.values()) for row in rows]))
    else:
        path.unlink(missing_ok=True)


def _prediction(case: RatedCase) -> _Row:
    result = case.result
    return {
        "participant_id": result.id,
        "seed": case.seed,
        "truth": case.truth,
        "prediction": result.outcome.total,
        "status": result.status,
        "visit": result.visit,
        "needs_review": result.needs_review,
        "self_harm": self_harm_cell(case.result),
        "basis": result.outcome.basis,
        **concern_cells(result),
        "site": case.site,
    }


def _visit(case: RatedCase, instrument: Instrument) -> _Row:
    result, outcome = case.result, case.result.outcome
    figures: _Row = (
        {"total": outcome.total, "band": outcome.band}
        if isinstance(instrument.outcome, TotalRule)
        else {"met": met_cell(outcome)}
    )
    return {
        **_key(case),
        "site": case.site,
        "status": result.status,
        "self_harm": self_harm_cell(case.result),
        "positive": outcome.positive,
        **figures,
        "rated": sum(item.status == "rated" for item in result.items),
        "needs_review": result.needs_review,
        "review_reasons": " ".join(result.review_reasons),
        "self_harm_quotes": " | ".join(f"{place_of(flag)}: {flag.quote}" for flag in result.flags),
        "warnings": " ".join(result.warnings),
        "error": result.error,
        "files": "; ".join(case.files),
        "recorded": case.recorded and case.recorded.isoformat(),
        "notice": result.notice,
        **({"basis": outcome.basis} if isinstance(instrument.outcome, TotalRule) else {}),
        **concern_cells(result),
    }


def _ratings(case: RatedCase, instrument: Instrument) -> Iterator[_Row]:
    for item in case.result.items:
        yield {
            **_key(case),
            "question": item.id,
            "status": item.status,
            **{f"{scale}_pred": item.scores.get(scale) for scale in instrument.scales},
            "self_harm": self_harm_cell(case.result),
            "audit": item.audit.verdict,
            "failure": item.failure and item.failure.kind,
            "evidence": " | ".join(f"turn {e.turn}: {e.quote}" for e in item.evidence),
            "summary": item.summary,
            "site": case.site,
        }


def _key(case: RatedCase) -> _Row:
    return {"src_subject_id": case.result.id, "visit": case.result.visit, "seed": case.seed}

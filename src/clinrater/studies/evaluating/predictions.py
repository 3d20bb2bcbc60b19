"""Predicted totals, from any tool's `predictions.csv` or from a run."""

from collections.abc import Mapping
from dataclasses import replace

from clinrater.errors import InputError
from clinrater.evaluation.totals import ItemScore, Predictions, Total
from clinrater.instruments.schema import Instrument
from clinrater.studies.evaluating.cells import (
    VisitId,
    has_failed,
    is_missing_code,
    require_ids,
    seed_of,
    visit_id,
    visit_of,
)
from clinrater.studies.evaluating.groups import Groups
from clinrater.studies.labels import Label
from clinrater.studies.records import Run
from clinrater.tables import Row, Table

TRUTH = ("truth", "true", "y_true", "ground_truth", "actual", "label")
PREDICTION = ("prediction", "predicted", "pred", "y_pred")

Labels = Mapping[VisitId, Label]


def label_of(labels: Labels, visit: VisitId) -> Label:
    """A table without visits labels the person."""
    return labels.get(visit) or labels.get(replace(visit, visit="")) or Label()


def from_table(
    name: str, table: Table, instrument: Instrument, labels: Labels | None, groups: Groups
) -> Predictions:
    require_ids(table)
    if labels is None and not table.find(*TRUTH):
        raise InputError(f"{table.name}: no column is named truth. Add one, or give --labels.")
    totals: dict[tuple[VisitId, int], Total] = {}
    truths: dict[VisitId, float] = {}
    for row in table.rows:
        visit, seed = visit_of(row), seed_of(row)
        truth = _truth(row, instrument) if labels is None else label_of(labels, visit).total
        if truth is not None and truths.setdefault(visit, truth) != truth:
            raise row.error(f"an earlier row gives {visit} another truth. Correct one")
        prediction = None if has_failed(row) else _total(row, PREDICTION)
        total = Total(visit.person, visit.visit, seed, truth, prediction, groups=groups.of(visit))
        if totals.setdefault((visit, seed), total) != total:
            raise row.error(
                f"{visit} has another prediction on an earlier row. "
                "Remove one, or tell them apart with a seed or visit column"
            )
    return Predictions(name, list(totals.values()))


def from_run(name: str, run: Run, labels: Labels, groups: Groups) -> Predictions:
    [scale] = run.manifest.instrument.scales
    totals, items = [], []
    for case in run.cases:
        visit, outcome = visit_id(case.result.id, case.result.visit), case.result.outcome
        label = label_of(labels, visit)
        totals.append(
            Total(
                visit.person,
                visit.visit,
                case.seed,
                label.total,
                outcome.total,
                outcome.interval,
                groups.of(visit),
            )
        )
        for item in case.result.items:
            score, odds = item.scores.get(scale), (item.probabilities or {}).get(scale)
            confidence = odds[score] if odds and score is not None else None
            truth = label.items.get(item.id)
            items.append(ItemScore(visit.person, case.seed, item.id, truth, score, confidence))
    return Predictions(name, totals, items, run.manifest.deterministic)


def _total(row: Row, names: tuple[str, ...]) -> float | None:
    total = row.number(*names)
    return None if total is None or is_missing_code(total) else total


def _truth(row: Row, instrument: Instrument) -> float | None:
    truth, highest = _total(row, TRUTH), instrument.highest_total
    if truth is not None and not 0 <= truth <= highest:
        raise row.error(
            f"the truth, {truth:g}, is not a {instrument.title} total (0 to {highest}). "
            "Correct it, or name the scale with --instrument"
        )
    return truth

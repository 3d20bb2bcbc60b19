"""DataFrames in, as any other table, and a survey's results out as one."""

from collections.abc import Sequence
from contextlib import suppress

import pandas as pd

from clinrater.cohorts import Label, NoLabelsError, own_labels
from clinrater.errors import InputError
from clinrater.instruments import Instrument, TotalRule, met_cell
from clinrater.rating import Result
from clinrater.runs.tables import concern_cells, self_harm_cell
from clinrater.tables import Sheet, column_key
from clinrater.transcripts import Survey
from clinrater.visit import ID_COLUMNS

_FIRST_LINE = 2
_WHOLE_NUMBERS = ("total", "low", "high", "rated_total", "truth")


def sheet_of(frame: pd.DataFrame, name: str) -> Sheet:
    """A named index counts as a column."""
    if not isinstance(frame, pd.DataFrame):
        raise InputError(f"{name}: give a path or a pandas DataFrame, not {type(frame).__name__}.")
    frame = _with_index(frame)
    cells = frame.astype(object).where(frame.notna(), "").itertuples(index=False)
    rows = (tuple(frame.columns), *cells)
    return Sheet(name=name, rows=tuple(tuple(map(str, row)) for row in rows))


def with_ids(frame: pd.DataFrame, id_column: str | None) -> pd.DataFrame:
    """Where no column names the people, the index does."""
    if not isinstance(frame, pd.DataFrame):
        return frame
    frame = _with_index(frame)
    names = {column_key(str(name)) for name in frame.columns}
    if id_column or names.intersection(map(column_key, ID_COLUMNS)):
        return frame
    return frame.assign(id=frame.index.to_flat_index())


def results_frame(
    survey: Survey, instrument: Instrument, results: Sequence[Result], given: pd.DataFrame | None
) -> pd.DataFrame:
    """With the index and the ids of the frame that was `given`, so that the two can be joined."""
    labels = {}
    with suppress(NoLabelsError):
        labels = own_labels(survey, instrument) if isinstance(instrument.outcome, TotalRule) else {}
    rows = []
    for response, result in zip(survey.responses, results, strict=True):
        row = _row(result, response.visit.site, instrument)
        label = labels.get(response.visit, Label())
        rows.append(row | {"truth": None if label.problem else label.total} if labels else row)
    frame = pd.DataFrame(rows)
    scores = [f"{item.id}_{scale}" for item in instrument.items for scale in instrument.scales]
    types = dict.fromkeys([*_WHOLE_NUMBERS, *scores], "Int64")
    types |= dict.fromkeys(["positive", "self_harm"], "boolean")
    frame = frame.astype({name: kind for name, kind in types.items() if name in frame})
    if given is not None:
        own = given.iloc[[response.row.line - _FIRST_LINE for response in survey.responses]]
        names = [str(name).strip() for name in own.columns]
        frame.index = own.index
        # Under a title, the header is one of the frame's rows.
        if survey.id_column in names:
            frame["id"] = own.iloc[:, names.index(survey.id_column)].to_numpy()
    return frame


def _with_index(frame: pd.DataFrame) -> pd.DataFrame:
    names = [str(name) for name in frame.index.names if name and name not in frame.columns]
    return frame.assign(**{name: frame.index.get_level_values(name) for name in names})


def _row(result: Result, site: str | None, instrument: Instrument) -> dict[str, object]:
    outcome = result.outcome
    low, high = outcome.interval or (None, None)
    figures: dict[str, object] = (
        {
            "total": outcome.total,
            "low": low,
            "high": high,
            "basis": outcome.basis,
            "band": outcome.band,
            "rated_total": outcome.rated_total,
        }
        if isinstance(instrument.outcome, TotalRule)
        else {"met": met_cell(outcome)}
    )
    return {
        "id": result.id,
        "visit": result.visit,
        "site": site,
        "instrument": result.instrument,
        "status": result.status,
        "self_harm": self_harm_cell(result),
        **figures,
        "positive": outcome.positive,
        **{
            f"{item.id}_{scale}": item.scores.get(scale)
            for item in result.items
            for scale in instrument.scales
        },
        "needs_review": result.needs_review,
        **concern_cells(result),
        "review_reasons": " ".join(result.review_reasons),
        "error": result.error,
        "evidence": " | ".join(f"{i.id}: {e.quote}" for i in result.items for e in i.evidence),
        "self_harm_quotes": " | ".join(flag.quote for flag in result.flags),
    }

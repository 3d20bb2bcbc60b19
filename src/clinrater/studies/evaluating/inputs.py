"""Opens each input, and tells from its content what kind it is."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from clinrater.errors import InputError, explain
from clinrater.instruments.loading import load_instrument
from clinrater.instruments.schema import Instrument, ThresholdRule
from clinrater.rating.results import Result
from clinrater.studies.evaluating.joining import Shards, gathered
from clinrater.studies.evaluating.json_lines import json_objects, read_bytes
from clinrater.studies.evaluating.predictions import PREDICTION, TRUTH
from clinrater.studies.evaluating.ratings import QUESTION
from clinrater.studies.evaluating.urgencies import Decided
from clinrater.studies.folder import MANIFEST, read_run
from clinrater.studies.participants import ID_COLUMNS
from clinrater.studies.records import Case, Manifest, Run
from clinrater.tables import Table, read_table

T = TypeVar("T", bound=BaseModel)
_Objects = Sequence[tuple[int, dict[str, Any]]]


@dataclass(frozen=True)
class Rated:
    instrument: Instrument
    content: Run | Table
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Triaged:
    decisions: Sequence[Decided]


def names_of(given: Sequence[Path]) -> dict[str, Path | Shards]:
    """Each input by the shortest end of its path that tells it from the others."""
    inputs = gathered(given)
    paths = list(map(path_of, inputs))
    whole = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 (links keep their name)
    if len(set(whole)) < len(whole):
        raise InputError("the same input is given twice. Give each once.")
    options = [list(_names(path)) for path in whole]
    return {
        next((n for n in own if sum(n in other for other in options) == 1), str(path)): found
        for own, path, found in zip(options, paths, inputs, strict=True)
    }


def path_of(found: Path | Shards) -> Path:
    return found.folder if isinstance(found, Shards) else found


def read_input(path: Path | Shards, instrument: Instrument | None) -> Rated | Triaged:
    if isinstance(path, Shards):
        return _run(path.folder, *path.read())
    if (path / MANIFEST).is_file():
        return _run(path, read_run(path))
    if path.is_dir() and not (path := path / "predictions.csv").is_file():
        raise InputError(
            f"{path.parent}: no run and no predictions.csv here. "
            "Give a folder that `clinrater run` wrote, or the file itself."
        )
    data = read_bytes(path)
    if (objects := json_objects(data, str(path))) is None:
        return _table(data, str(path), instrument)
    if any("urgency" in found for _, found in objects):
        return Triaged(_parse(objects, Decided, path, "triage"))
    return _scored(_parse(objects, Result, path, "score"), path, instrument)


def _run(folder: Path, run: Run, warnings: Sequence[str] = ()) -> Rated:
    if not run.cases:
        raise InputError(f"{folder}: this run has no results yet. Run it again to finish it.")
    return Rated(run.manifest.instrument, run, warnings)


def _names(path: Path) -> Iterator[str]:
    parts = [*path.parent.parts[1:], path.name if path.is_dir() else path.stem]
    if path.name == "predictions.csv" and len(parts) > 1:
        parts.pop()
    return ("/".join(parts[-length:]) for length in range(1, len(parts) + 1))


def _table(data: bytes, name: str, instrument: Instrument | None) -> Rated:
    chosen = instrument or load_instrument("psychs")
    by_domain = [f"{scale}_pred" for scale in chosen.scales]
    expected = [*ID_COLUMNS[:1], "seed", *TRUTH, *PREDICTION, *ID_COLUMNS[1:], *QUESTION]
    table = read_table(data, name, expect=[*expected, *chosen.scales, *by_domain])
    if not table.rows:
        raise InputError(f"{name}: the table has no rows. Export it again.")
    if isinstance(chosen.outcome, ThresholdRule) and (instrument or table.find(*by_domain)):
        table.require(*QUESTION)
        table.require(*by_domain)
        return Rated(chosen, table)
    if not table.find(*PREDICTION):
        raise InputError(
            f"{name}: found no predictions. Give the table a prediction column, or severity_pred "
            "and frequency_pred. A table of references goes with --labels or --ratings."
        )
    return Rated(instrument or load_instrument("phq8"), table)


def _parse(objects: _Objects, schema: type[T], path: Path, command: str) -> list[T]:
    parsed = []
    for line, found in objects:
        try:
            parsed.append(schema.model_validate(found))
        except ValidationError as error:
            raise InputError(
                f"{path}, line {line}: not as `clinrater {command} --json` prints it "
                f"({explain(error)[:200]}). Give that output, a run's folder or a table."
            ) from None
    return parsed


def _scored(results: Sequence[Result], path: Path, instrument: Instrument | None) -> Rated:
    instrument = instrument or load_instrument(results[0].instrument)
    cases: dict[tuple[str, str | None], Case] = {}
    for result in results:
        if result.instrument != instrument.name:
            raise InputError(f"{path}: not every line is for {instrument.name}. Split the file.")
        case = Case(seed=0, digest="", result=result)
        if cases.setdefault((result.id, result.visit), case) != case:
            raise InputError(f"{path}: {result.id} has two different results. Keep one.")
    manifest = Manifest(
        name=path.stem, instrument=instrument, provenance=None, deterministic=False, seeds=(0,)
    )
    return Rated(instrument, Run(manifest=manifest, cases=tuple(cases.values())))

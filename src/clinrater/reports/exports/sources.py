"""Gathers the ratings to export: from the store, a run's folder or a `score --json` file."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from pathlib import Path

from clinrater.errors import InputError
from clinrater.instruments.names import matching
from clinrater.instruments.schema import Instrument
from clinrater.rating.results import Result
from clinrater.reports.exports.batch import Batch, Rating
from clinrater.review.standing import Review
from clinrater.review.workbench import Workbench
from clinrater.store.database import Store
from clinrater.store.listing import Listed, definitions
from clinrater.studies.evaluating.inputs import Rated, read_input
from clinrater.studies.evaluating.joining import Shards, gathered
from clinrater.studies.evaluating.json_lines import json_objects, read_bytes
from clinrater.studies.folder import read_run
from clinrater.studies.participants import listed
from clinrater.studies.records import Run
from clinrater.studies.shards import shard_folders
from clinrater.studies.stored import instrument_from


def from_store(store: Store, found: Sequence[Listed], instrument: str | None) -> Batch:
    """`found` must be all that the reader may see. `instrument` is needed if it holds several."""
    names = sorted({row.instrument for row in found})
    chosen = matching(names, instrument)
    if not names:
        raise InputError("there are no ratings to export. Check the site, or rate some first.")
    if len(chosen) != 1:
        raise InputError(f"an export holds one instrument. Choose one of {listed(names)}.")
    rows = [row for row in found if row.instrument == chosen[0]]
    stored = definitions(store.database)
    newest = instrument_from(stored[rows[-1].instrument_digest])
    for digest in {row.instrument_digest for row in rows}:
        if _shape(instrument_from(stored[digest])) != _shape(newest):
            raise InputError(
                f"{newest.name} had other items or scales when some interviews were rated. "
                "Rate those again, or export their run's folder."
            )

    return Batch(newest, rows, lambda ids: map(_reviewed, Workbench(store).reviews(ids)))


def _reviewed(review: Review) -> Rating:
    return Rating(
        id=review.id,
        site=review.site,
        machine=review.machine,
        current=review.current,
        state=review.state,
        decided_by={item: entry.reviewer for item, entry in review.settled.items()},
        reviewers=review.reviewers,
        reviewed_at=review.reviewed_at,
    )


def from_path(path: Path, instrument: Instrument | None, sites: Collection[str] | None) -> Batch:
    """Reviews are in the store alone, so these are the machine's ratings."""
    run = _read(path, instrument)
    ratings = {}
    for case in run.cases:
        if not _fits(case.result, run.manifest.instrument):
            raise InputError(
                f"{path}: the result of {case.result.id} does not have the items and scales of "
                f"{run.manifest.instrument.name}. Give its YAML file with --instrument."
            )
        if case.seed == run.manifest.seeds[0] and (sites is None or case.site in sites):
            id = sha256(f"{case.site} {case.result.model_dump_json()}".encode()).hexdigest()[:32]
            ratings[id] = Rating(id, case.site, case.result, case.result)
    if not ratings:
        raise InputError(f"{path}: there are no results to export. Check the site, or run again.")
    return Batch(
        run.manifest.instrument, [*ratings.values()], lambda ids: (ratings[i] for i in ids)
    )


def _read(path: Path, instrument: Instrument | None) -> Run:
    advice = "Give a folder that `clinrater run` wrote, or what `clinrater score --json` printed."
    if path.is_dir():
        (whole,) = gathered([path]) if shard_folders(path) else [path]
        return whole.read()[0] if isinstance(whole, Shards) else read_run(path)
    if json_objects(read_bytes(path), str(path)) is None:
        raise InputError(f"{path}: this is not JSON. {advice}")
    found = read_input(path, instrument)
    if not (isinstance(found, Rated) and isinstance(found.content, Run)):
        raise InputError(f"{path}: these are not rated interviews. {advice}")
    return found.content


def _shape(instrument: Instrument) -> tuple[object, ...]:
    scales = {name: len(scale.levels) for name, scale in instrument.scales.items()}
    return {item.id for item in instrument.items}, scales, instrument.outcome.rule


def _fits(result: Result, instrument: Instrument) -> bool:
    scales = instrument.scales
    return sorted(item.id for item in result.items) == sorted(
        i.id for i in instrument.items
    ) and all(
        item.scores.keys() == (scales.keys() if item.status == "rated" else set())
        and all(0 <= score < len(scales[name].levels) for name, score in item.scores.items())
        for item in result.items
    )

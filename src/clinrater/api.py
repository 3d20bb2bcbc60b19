"""What Python programs call: `score`, `score_table`, `triage`, `evaluate` and `trial`."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import lru_cache
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from clinrater import transcripts
from clinrater.cohorts import Member
from clinrater.council import Decision, convene, make_case
from clinrater.environment import Environment
from clinrater.errors import InputError
from clinrater.instruments import Instrument, load_instrument
from clinrater.models import Runtime
from clinrater.rating import Result
from clinrater.runs import Local, RaterSpec, RatingLoop
from clinrater.settings import Settings, load_settings
from clinrater.store import open_store, transcriber_for
from clinrater.tables import Sheet
from clinrater.transcripts import Columns, Transcript, read_survey, text_as_transcript

if TYPE_CHECKING:
    from pandas import DataFrame

    from clinrater.evaluation import Evaluation


_Path: TypeAlias = str | PathLike[str]
_Table: TypeAlias = "_Path | DataFrame"
_RATERS_KEPT = 4


def score(
    interview: _Path | Transcript | None = None,
    *,
    text: str | None = None,
    id: str | None = None,
    instrument: _Path | Instrument = "phq8",
    participant: str | None = None,
    model: str | None = None,
    settings: _Path | None = None,
    style: str | None = None,
    calibration: _Path | None = None,
    base_url: str | None = None,
    allow_remote: bool = False,
    cache: bool = True,
) -> Result:
    """Rate one interview, as `clinrater score`, or one `text` in a person's own words.

    A model's failure is never raised: it shows in the result's `status` and its items. Raises
    InputError for a file or setting that cannot be used. The models stay loaded for the next call.
    """
    spec = _spec(instrument, model, settings, style, calibration, base_url, allow_remote)
    id = None if id is None else str(id)
    if isinstance(interview, Transcript) and text is None:
        transcript: Transcript | None = interview
    elif isinstance(interview, str | PathLike) and text is None:
        transcriber = transcriber_for(spec.settings, cache=cache)
        transcript = transcripts.read_transcript(
            Path(interview), participant=participant, transcriber=transcriber, id=id
        )
    elif interview is None and isinstance(text, str):
        id = id or f"text-{sha256(text.encode(errors='replace')).hexdigest()[:8]}"
        transcript = text_as_transcript(text, id)
    else:
        raise InputError("give score() either a path or Transcript, or a string as text=.")
    if transcript:
        transcript = transcript.model_copy(update={"id": id or transcript.id})
        member = Member(transcript.id, transcript.visit, transcript.site, transcript=transcript)
    else:
        member = Member(str(id))
    [(_, result)] = _rating(spec, cache).of_members([member])
    return result


def read_transcript(
    path: _Path,
    *,
    participant: str | None = None,
    settings: _Path | None = None,
    allow_remote: bool = False,
    cache: bool = True,
) -> Transcript:
    """Read a transcript, a recording, or a folder or archive that holds one visit.

    `participant` is the participant's speaker label, for when the file leaves that unclear. The
    other options are for a recording. Raises InputError with the cause and the way out.
    """
    transcriber = transcriber_for(_settings(settings, None, None, None, allow_remote), cache=cache)
    return transcripts.read_transcript(Path(path), participant=participant, transcriber=transcriber)


def score_table(
    frame: _Table,
    *,
    id_column: str | None = None,
    text_column: str | None = None,
    text_columns: Sequence[str] = (),
    instrument: _Path | Instrument = "phq8",
    model: str | None = None,
    settings: _Path | None = None,
    style: str | None = None,
    calibration: _Path | None = None,
    base_url: str | None = None,
    allow_remote: bool = False,
    cache: bool = True,
) -> "DataFrame":
    """Rate a survey, as `clinrater score --text-column`: a row of results for each of its rows.

    Each text column is one answer, and its header the question. A DataFrame's index is kept.
    """
    from clinrater.runs.frames import results_frame, sheet_of, with_ids

    texts = (*_several(text_column), *_several(text_columns))
    if not texts:
        raise InputError("give score_table() the column of answers, as text_column=.")
    id_column = None if id_column is None else str(id_column)
    given = None if isinstance(frame, str | PathLike) else with_ids(frame, id_column)
    survey = read_survey(
        _table(frame, "DataFrame") if given is None else sheet_of(given, "DataFrame"),
        Columns(id=id_column, texts=texts),
    )
    spec = _spec(instrument, model, settings, style, calibration, base_url, allow_remote)
    rated = _rating(spec, cache).of_members(map(Member.answering, survey.responses))
    return results_frame(survey, spec.instrument, [result for _, result in rated], given)


def triage(
    symptoms_text: str,
    *,
    age: float | None = None,
    sex: str | None = None,
    chronic_conditions: Sequence[str] = (),
    red_flags: Sequence[str] = (),
    answers: Mapping[str, str | bool] | None = None,
    model: str | None = None,
    settings: _Path | None = None,
    style: str | None = None,
    base_url: str | None = None,
    allow_remote: bool = False,
    cache: bool = True,
) -> Decision:
    """How urgent a complaint is, and why, as `clinrater triage`.

    A model's failure is never raised: it shows as `degraded`, or as an `urgency` of None, which
    does not mean that it is safe to wait. Raises InputError for a bad case or setting. The models
    stay loaded for the next call with the same options.
    """
    case = make_case(
        symptoms_text=symptoms_text,
        age=age,
        sex=sex,
        chronic_conditions=chronic_conditions,
        red_flags=red_flags,
        answers=answers or {},
    )
    chosen = _settings(settings, model, style, base_url, allow_remote)
    return convene(chosen, cache=cache).decide(case)


def evaluate(
    inputs: "_Table | Iterable[_Table]" = (),
    *,
    output_dir: _Path | None = None,
    bootstrap_iterations: int = 1000,
    baseline: _Path | None = None,
    labels: "_Table | None" = None,
    ratings: "_Table | None" = None,
    groups: "_Table | None" = None,
    evidence: "_Table | None" = None,
    instrument: _Path | None = None,
    reviews: bool = False,
    sites: Iterable[str] | None = None,
    allow_remote: bool = False,
    partial: bool = False,
) -> "Evaluation":
    """Statistics for runs, tables of predictions or triage decisions, as `clinrater evaluate`.

    A DataFrame can stand for any table. With `reviews`, they are for the reviews in the store, in
    place of `inputs`. The files are written only if `output_dir` is given. Raises InputError.
    """
    from clinrater.evaluation import EvaluationRequest, evaluate_study
    from clinrater.review import evaluate_store

    given = {"labels": labels, "ratings": ratings, "groups": groups, "evidence": evidence}
    references = {name: _table(table, name) for name, table in given.items() if table is not None}
    request = EvaluationRequest(
        inputs=_inputs(inputs),
        iterations=bootstrap_iterations,
        baseline=str(baseline) if baseline else None,
        instrument=str(instrument) if instrument else None,
        site=_several(sites) or None,
        partial=partial,
        **references,
    )
    if reviews:
        evaluation = evaluate_store(request, allow_remote=allow_remote)
    else:
        request.refuse("inputs: it chooses among the --reviews in the store", "site")
        evaluation = evaluate_study(request)
    return _written(evaluation, output_dir, [*request.inputs, *references.values()])


def trial(
    inputs: "_Table | Iterable[_Table]",
    *,
    output_dir: _Path | None = None,
    labels: "_Table | None" = None,
    groups: "_Table | None" = None,
    instrument: _Path | None = None,
    visits: Sequence[str] = (),
    first_visit: str | None = None,
    control: str | None = None,
    entry: int | None = None,
    bootstrap_iterations: int = 1000,
    redact: bool = False,
    partial: bool = False,
) -> "Evaluation":
    """Change over visits, arms and human raters, as `clinrater trial`.

    A DataFrame can stand for any table. The files are written only if `output_dir` is given.
    Raises InputError.
    """
    from clinrater.evaluation import TrialRequest, study_trial

    request = TrialRequest(
        inputs=_inputs(inputs),
        iterations=bootstrap_iterations,
        labels=None if labels is None else _table(labels, "labels"),
        groups=None if groups is None else _table(groups, "groups"),
        instrument=str(instrument) if instrument else None,
        partial=partial,
        visits=_several(visits),
        first_visit=first_visit,
        control=control,
        entry=entry,
        redact=redact,
    )
    found = study_trial(request)
    return _written(found, output_dir, [*request.inputs, request.labels, request.groups])


def _inputs(inputs: "_Table | Iterable[_Table]") -> tuple[Path | Sheet, ...]:
    from pandas import DataFrame

    every = [inputs] if isinstance(inputs, str | PathLike | DataFrame) else inputs
    return tuple(_table(table, f"table {n}") for n, table in enumerate(every, 1))


def _written(
    found: "Evaluation", output_dir: _Path | None, given: Iterable[object]
) -> "Evaluation":
    from clinrater.reports.evaluation import write_evaluation

    if output_dir is not None:
        write_evaluation(found, Path(output_dir), [p for p in given if isinstance(p, Path)])
    return found


def _table(table: _Table, name: str) -> Path | Sheet:
    if isinstance(table, str | PathLike):
        return Path(table)
    from clinrater.runs.frames import sheet_of

    return sheet_of(table, name)


def _several(names: Iterable[str] | int | None) -> tuple[str, ...]:
    if isinstance(names, str | int):
        return (str(names),)
    return () if names is None else tuple(map(str, names))


def _settings(
    file: _Path | None,
    model: str | None,
    style: str | None,
    base_url: str | None,
    allow_remote: bool,
) -> Settings:
    runtime = {"base_url": base_url, "allow_remote": allow_remote}
    return load_settings(Path(file) if file else None, model=model, style=style, runtime=runtime)


def _spec(
    instrument: _Path | Instrument,
    model: str | None,
    settings: _Path | None,
    style: str | None,
    calibration: _Path | None,
    base_url: str | None,
    allow_remote: bool,
) -> RaterSpec:
    if not isinstance(instrument, Instrument):
        path = Path(instrument)
        # The instrument that it extends lies beside it, as a rule.
        files = [path, *path.parent.glob("*.y*ml")] if path.is_file() else []
        instrument = _instrument(path, _stamps(files))
    chosen = _settings(settings, model, style, base_url, allow_remote)
    fitted = Path(calibration) if calibration else None
    return RaterSpec(instrument, chosen, calibration=fitted)


def _rating(spec: RaterSpec, cache: bool) -> RatingLoop:
    return _loaded(spec.settings.runtime, cache, Environment.read()).rating(spec)


class _Loaded:
    """The store, the models and the last few raters, which are slow to make."""

    def __init__(self, runtime: Runtime, cache: bool) -> None:
        self._held = ExitStack()
        self._store, self._models = self._held.enter_context(open_store(runtime, cache=cache))
        # An instrument cannot be hashed.
        self._raters: deque[tuple[object, Local]] = deque(maxlen=_RATERS_KEPT)

    def rating(self, spec: RaterSpec) -> RatingLoop:
        key = (spec, _stamps(spec.paths()))
        rater = next((rater for known, rater in self._raters if known == key), None)
        if rater is None:
            rater = Local(spec.rater(self._models))
            self._raters.append((key, rater))
        return RatingLoop(spec.instrument, rater, self._store)


@lru_cache(maxsize=1)
def _loaded(runtime: Runtime, cache: bool, _places: Environment) -> _Loaded:
    return _Loaded(runtime, cache)


@lru_cache(maxsize=_RATERS_KEPT)
def _instrument(name_or_path: Path, _stamps: object) -> Instrument:
    return load_instrument(name_or_path)


def _stamps(files: Iterable[Path]) -> tuple[object, ...]:
    """What changes when one of them is edited, as it may be between two cells of a notebook."""
    stamps = []
    for file in files:
        with suppress(OSError):
            stamps.append((file.resolve(), file.stat().st_mtime_ns, file.stat().st_size))
    return tuple(stamps)

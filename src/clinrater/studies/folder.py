"""Reads a run's folder. Its JSON Lines files only ever grow, so earlier results stay on record."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from clinrater.errors import InputError, explain
from clinrater.record import Record
from clinrater.studies.participants import in_order, person
from clinrater.studies.records import Case, Manifest, RatedTranscript, Run

MANIFEST = "manifest.json"
RESULTS = "results.jsonl"
SPLIT_MANIFEST = "split_manifest.json"
STABILITY = "stability.jsonl"
TRANSCRIPTS = "transcripts.jsonl"

T = TypeVar("T", bound=Record)


def read_run(path: Path) -> Run:
    """The run in the folder `path`, which may be unfinished or still going."""
    manifest = read_manifest(path)
    cases = current(read_history(path), manifest.excluded)
    digests = {case.digest for case in cases}
    return Run(
        manifest=manifest,
        cases=tuple(case for case in cases if not case.change),
        stability=tuple(case for case in cases if case.change),
        transcripts={
            line.digest: line.transcript
            for line in read_lines(path / TRANSCRIPTS, RatedTranscript)
            if line.digest in digests
        },
    )


def read_cases(folder: Path) -> tuple[Case, ...]:
    """The `cases` of `read_run`, without the cost of its transcripts."""
    return current(read_lines(folder / RESULTS, Case), read_manifest(folder).excluded)


def is_run(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() and (folder / RESULTS).is_file()


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder}: no {MANIFEST} here. Give a folder that `clinrater run` wrote.")
    return _parse(_read(path), Manifest, str(path))


def read_lines(path: Path, schema: type[T]) -> list[T]:
    """Every whole line. One without its line end was cut off by a crash, and does not count."""
    if not path.exists():
        return []
    *lines, _torn = _read(path).split(b"\n")
    return [
        _parse(line, schema, f"{path}, line {number}")
        for number, line in enumerate(lines, 1)
        if line.strip()
    ]


def read_history(folder: Path) -> list[Case]:
    """Every case on record, the stability cases first. Empty for a folder that is not there."""
    return [*read_lines(folder / STABILITY, Case), *read_lines(folder / RESULTS, Case)]


def current(history: Sequence[Case], excluded: Iterable[str] = ()) -> tuple[Case, ...]:
    """The last case of each kind, unless its turns, subject or visit have since been corrected."""
    newest = {case.key: case for case in history}
    digests = {case.key[:2]: case.digest for case in history if not case.change}
    owners = {file: case.key[:2] for case in history if not case.change for file in case.files}
    left_out = set(map(person, excluded))
    return tuple(
        case
        for key, case in newest.items()
        if person(case.result.id) not in left_out
        and case.digest == digests.get(key[:2])
        and all(owners.get(file, key[:2]) == key[:2] for file in case.files)
    )


def ordered(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda c: (in_order(c.result.id), in_order(c.result.visit), c.seed))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None


def _parse(data: bytes, schema: type[T], place: str) -> T:
    try:
        return schema.model_validate_json(data)
    except ValidationError as error:
        raise InputError(
            f"{place}: not as `clinrater run` writes it ({explain(error)[:200]}). "
            "Restore the file, or run again into a new folder."
        ) from None

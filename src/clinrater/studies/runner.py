"""Rates a cohort into a folder, carrying on from what is there."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from clinrater.errors import InputError
from clinrater.instruments.schema import Instrument
from clinrater.rating.rater import unread
from clinrater.rating.results import Provenance, Result
from clinrater.studies.cohort import Cohort
from clinrater.studies.folder import current, read_history
from clinrater.studies.journal import Journal, locked
from clinrater.studies.labels import Label
from clinrater.studies.members import Member
from clinrater.studies.mixing import continued
from clinrater.studies.plan import Job, plan_jobs
from clinrater.studies.records import Case, Manifest
from clinrater.transcripts.turns import Transcript

_SECONDS_BETWEEN_TABLES = 5
_RATING_TO_WRITING = 20


class Rates(Protocol):
    @property
    def deterministic(self) -> bool: ...

    def provenance(self, seed: int) -> Provenance: ...

    def rate(self, transcript: Transcript, seed: int = 0) -> Result: ...


class Executor(Protocol):
    """What rates a run's cases: this process, or a cluster."""

    @property
    def deterministic(self) -> bool: ...

    @property
    def workers(self) -> int:
        """How many cases it rates at once."""
        ...

    def provenance(self, seed: int) -> Provenance:
        """Raises `ModelError` if an agent's model cannot be had."""
        ...

    def rate(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Result]]:
        """Each job once, in any order. One is taken from `jobs` only when its rating starts."""
        ...


@dataclass(frozen=True)
class Local:
    rater: Rates
    workers = 1

    @property
    def deterministic(self) -> bool:
        return self.rater.deterministic

    def provenance(self, seed: int) -> Provenance:
        return self.rater.provenance(seed)

    def rate(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Result]]:
        return ((job, self.rater.rate(job.shown, job.seed)) for job in jobs)


@dataclass(frozen=True)
class Study:
    folder: Path
    instrument: Instrument
    cohort: Cohort
    executor: Executor
    seeds: tuple[int, ...] = (0, 1, 2)
    protocol: Literal["default", "published"] = "default"
    stability: int = 0

    @property
    def seeds_run(self) -> tuple[int, ...]:
        # Three runs that cannot differ would pass for three that agree.
        return (0,) if self.executor.deterministic else self.seeds

    def manifest(self, *, ask_models: bool = True) -> Manifest:
        """Raises `InputError` if the folder holds a run with other settings."""
        manifest = Manifest(
            name=self.folder.resolve().name,
            instrument=self.instrument,
            provenance=self.executor.provenance(self.seeds_run[0]) if ask_models else None,
            deterministic=self.executor.deterministic,
            seeds=self.seeds_run,
            left_out=self.cohort.left_out,
            protocol=self.protocol,
            split=self.cohort.split,
            excluded=self.cohort.excluded,
            tables=self.cohort.tables,
            shard=self.cohort.shard,
        )
        return continued(self.folder, manifest)

    def jobs(self) -> list[Job]:
        history = read_history(self.folder)
        return plan_jobs(self.cohort, self.seeds_run, self.stability, history)

    def run(
        self,
        track: Callable[[Sequence[Job]], Iterable[Job]] = iter,
        keep: Callable[[Instrument, Transcript, Result, Label], object] = lambda *_: None,
    ) -> list[Case]:
        """Every case that was asked for.

        `track` is handed the jobs that need a model, and `keep` each visit's first seed's result.
        """
        with locked(self.folder):
            journal = Journal(self.folder, self.manifest())
            standing = {case.key: case for case in current(journal.history)}
            cases = []

            def settle(job: Job, result: Result) -> None:
                case = job.member.case(result, job.seed, job.change)
                cases.append(case)
                before = standing.get(case.key)
                # A finished case is recorded again only with a new label or new file names.
                if not before or before.model_copy(update={"recorded": None}) != case:
                    journal.add(case, job.member.transcript)
                if job.member.transcript and job.seed == self.seeds_run[0] and not job.change:
                    keep(self.instrument, job.member.transcript, case.result, job.member.label)

            jobs = self.jobs()
            try:
                for job in jobs:
                    if not job.needs_model:
                        settle(job, job.finished or self._unread(job.member))
                tables_due = 0.0
                for job, result in self.executor.rate(track([j for j in jobs if j.needs_model])):
                    settle(job, result)
                    if (began := time.monotonic()) >= tables_due:
                        # A table that is open in a spreadsheet must not end a night's run.
                        with suppress(InputError):
                            journal.write_tables()
                        # The tables are written whole, so those of a large cohort less often.
                        pause = (time.monotonic() - began) * _RATING_TO_WRITING
                        tables_due = began + max(pause, _SECONDS_BETWEEN_TABLES)
            finally:
                journal.write_tables()
        return cases

    def _unread(self, member: Member) -> Result:
        return unread(self.instrument, member.id, member.visit, member.error)

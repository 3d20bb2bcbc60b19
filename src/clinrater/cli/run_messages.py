"""What `clinrater run` says before, while and after it rates. None of it is patient text."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from clinrater.cli.cohort_options import grouped
from clinrater.cli.console import say, track, warn
from clinrater.cohorts import MANIFEST
from clinrater.errors import ModelError
from clinrater.instruments import ThresholdRule
from clinrater.rating import Result, place_of
from clinrater.runs import (
    EARLIER,
    TABLES,
    VISITS,
    PlannedRun,
    RatedCase,
    RatingJob,
    corrected,
    current,
    current_cases,
    read_history,
    visits_of,
)
from clinrater.visit import in_order, listed

_UNNAMED = {"reported_by": "someone else"}
_DOUBTS = {
    "self_harm_unchecked": "Not checked for self-harm",
    "self_harm_unsure": "No clear answer to a question about self-harm",
}


def announce(planned: PlannedRun, *, ask_models: bool = True) -> list[RatingJob]:
    """Say what is to be done, once the folder is known to take it. Returns the jobs to rate."""
    planned.manifest(ask_models=ask_models)
    jobs = planned.jobs()
    to_rate = [job for job in jobs if job.needs_model]
    if share := planned.cohort.shard:
        visits = share.visits + len(planned.cohort.elsewhere)
        say(f"Shard {share.number} of {share.of}: {share.visits} of the cohort's {visits} visits.")
    if planned.executor.deterministic:
        say("Deterministic: nothing is sampled, so each visit is rated once, not once a seed.")
    else:
        say(f"Seeds: {', '.join(map(str, planned.seeds))}.")
    if again := corrected(planned.cohort.members, current(read_history(planned.folder))):
        names = listed(member.name for member in again)
        say(f"Changed since last rated: {names}. The earlier results stay in {EARLIER}.")
    say(
        f"{'Answered rows' if planned.cohort.text_columns else 'Interviews'}: "
        f"{sum(bool(member.transcript) for member in planned.cohort.members)}. "
        f"Cases to rate: {len(to_rate)}. Finished earlier: {sum(bool(j.finished) for j in jobs)}."
    )
    return to_rate


def rehearse(planned: PlannedRun) -> None:
    try:
        jobs = announce(planned)
    except ModelError as error:
        warn(str(error))
        jobs = announce(planned, ask_models=False)
    for member in {job.member.name: job.member for job in jobs}.values():
        turns = member.transcript.turns if member.transcript else ()
        words = sum(len(turn.text.split()) for turn in turns)
        say(f"  {member.name}: {len(turns)} turns, {words} words, from {', '.join(member.files)}")
    say(f"Dry run: nothing was rated, or written to {planned.folder}.")


def progress(planned: PlannedRun, jobs: Sequence[RatingJob]) -> Iterator[RatingJob]:
    """A line a case, not a bar: a run takes hours, and is mostly watched through a log file."""
    if planned.cohort.text_columns:
        # A survey has thousands of rows, which take a moment each.
        yield from track(jobs, "Rating")
        return
    start = time.monotonic()
    seeded = len({job.seed for job in jobs}) > 1
    for begun, job in enumerate(jobs):
        parts = [job.member.name, f"seed {job.seed}" * seeded, job.change]
        if (done := begun + 1 - planned.executor.workers) > 0:
            parts.append(time_left(time.monotonic() - start, done, len(jobs)))
        say(f"Rating {begun + 1} of {len(jobs)}: {', '.join(filter(None, parts))}")
        yield job


def time_left(elapsed: float, done: int, count: int) -> str:
    seconds = round(elapsed / done * (count - done))
    hours, minutes = divmod(round(seconds / 60), 60)
    span = f"{seconds} s" if seconds < 90 else f"{hours} h " * bool(hours) + f"{minutes} min"
    return f"about {span} left"


def interrupted(planned: PlannedRun) -> None:
    say("Stopped. Finished cases are kept, and the same command carries on.")
    if (planned.folder / MANIFEST).exists():
        name_flags([planned])


def name_flags(plans: Sequence[PlannedRun]) -> None:
    _self_harm([case for planned in plans for case in current_cases(planned.folder)])


def summarise(planned: PlannedRun, asked: Sequence[RatedCase]) -> None:
    """The counts and flags are those of the whole folder, earlier runs included."""
    cases = current_cases(planned.folder)
    if not cases:
        say(f"Nobody falls to this shard. {planned.folder} records that for `clinrater evaluate`.")
        return
    statuses = Counter(case.result.status for case in cases)
    tables = ", ".join(name for name in TABLES if (planned.folder / name).exists())
    say(f"Wrote {tables} in {planned.folder}.")
    say(f"Cases: {statuses['ok']} ok, {statuses['partial']} partial, {statuses['failed']} failed.")
    if isinstance(rule := planned.instrument.outcome, ThresholdRule):
        met = Counter(case.result.outcome.positive for case in cases)
        say(f"{rule.name}: {met[True]} yes, {met[False]} no, {met[None]} could not tell.")
    if reviews := sum(case.result.needs_review for case in cases):
        say(f"Needing review: {reviews}. {VISITS} gives the reasons.")
    failures = grouped(
        (_cause(case.result), name) for name, case in _named(asked) if case.result.status != "ok"
    )
    for cause, names in failures.items():
        say(f"Not finished, {listed(names)}: {cause}", style="red")
    if failures:
        say("The same command tries these again.")
    say(cases[0].result.notice)
    _self_harm(cases)


def name_doubts(results: Iterable[tuple[str, Result]]) -> None:
    """Those whom the lack of a self-harm flag does not clear."""
    found = grouped(
        (_DOUBTS[each.kind], name)
        for name, result in results
        for each in result.concerns
        if each.kind in _DOUBTS and not result.flags
    )
    for doubt, names in found.items():
        say(f"{doubt}: {listed(sorted(set(names), key=in_order))}.", style="red")


def _self_harm(cases: Sequence[RatedCase]) -> None:
    name_doubts((name, case.result) for name, case in _named(cases))
    # Every one is named, however many, and last, where it cannot scroll away.
    flagged = grouped(
        # A speaker's label may be a relative's name, which stays out of log files.
        (name, place_of(flag.model_copy(update=_UNNAMED) if flag.reported_by else flag))
        for name, case in _named(cases)
        for flag in case.result.flags
    )
    for name, places in flagged.items():
        say(
            f"Possible self-harm: {name}, {'; '.join(places)}. "
            f"A clinician must read this now; the words are in {VISITS}.",
            style="bold red",
        )


def _named(cases: Sequence[RatedCase]) -> Iterator[tuple[str, RatedCase]]:
    return zip(map(str, visits_of(cases)), cases, strict=True)


def _cause(result: Result) -> str:
    failures = (item.failure.message for item in result.items if item.failure)
    return result.error or next(failures, result.status)

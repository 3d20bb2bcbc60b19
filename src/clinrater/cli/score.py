"""`clinrater score`."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from clinrater.cli import cohort_options, options
from clinrater.cli.cohort_options import grouped
from clinrater.cli.console import printable, redacting, say, terminal, track, warn
from clinrater.errors import InputError

if TYPE_CHECKING:
    from clinrater.cohorts import Member
    from clinrater.instruments import Instrument
    from clinrater.rating import Result
    from clinrater.transcripts import Source

_ROWS_SHOWN_IN_FULL = 3

_Rated = Sequence[tuple["Member", "Result"]]


def score(
    paths: Annotated[
        list[Path], Argument(help="Transcripts, recordings, folders, archives or a survey.")
    ],
    instrument_name: options.InstrumentName = "phq8",
    output_dir: Annotated[
        Path | None, Option(help="Where to write report.html and results.jsonl.")
    ] = None,
    participant: options.Participant = None,
    id_column: cohort_options.IdColumn = None,
    text_columns: cohort_options.TextColumns = None,
    calibration: options.CalibrationFile = None,
    as_json: options.AsJson = False,
    redact: options.Redact = False,
    no_cache: options.NoCache = False,
    model: options.ModelName = None,
    settings_file: options.SettingsFile = None,
    assignments: options.Assignments = None,
    style: options.StyleName = None,
    base_url: options.BaseUrl = None,
    allow_remote: options.AllowRemote = False,
) -> None:
    """Rate interviews or a survey's answers, and show the words behind every number."""
    from clinrater.cohorts import RESULTS, Member
    from clinrater.files import write_private
    from clinrater.instruments import load_instrument
    from clinrater.reports.ratings import render_ratings
    from clinrater.runs import (
        Local,
        RaterSpec,
        RatingLoop,
        note_folder,
        redacted_member,
        refuse_run,
    )
    from clinrater.store import open_store, transcriber_for
    from clinrater.transcripts import find_sources, read_survey
    from clinrater.visit import listed

    paths, columns = cohort_options.survey_from(paths, id_column, text_columns)
    if not paths:
        raise InputError(cohort_options.NO_SURVEY)
    if output_dir:
        refuse_run(output_dir)
    instrument = load_instrument(instrument_name)
    settings = options.settings_from(
        settings_file, model, assignments, style, base_url, allow_remote
    )
    with redacting(redact, paths) as redactor:
        rows = (
            [row for path in paths for row in read_survey(path, columns).responses]
            if columns
            else []
        )
        transcriber = transcriber_for(settings, cache=not no_cache)
        found = find_sources([] if columns else paths, transcriber)
        skipped = [
            (redactor.file(name), redactor.complaint(reason)) if redactor else (name, reason)
            for name, reason in found.skipped
        ]
        for reason, names in grouped((reason, name) for name, reason in skipped).items():
            say(f"Skipped {listed(names)}: {reason}.")
        many = len(rows) > _ROWS_SHOWN_IN_FULL
        rated: list[tuple[Member, Result]] = []
        with open_store(settings.runtime, cache=not no_cache) as (store, models):
            rater = RaterSpec(instrument, settings, calibration=calibration).rater(models)
            rating = RatingLoop(instrument, Local(rater), store)
            members = (
                map(Member.answering, track(rows, "Rating"))
                if columns
                else _read(found.sources, participant)
            )
            warned: set[str] = set()
            ids = []
            try:
                for member, result in rating.of_members(members):
                    ids.append(result.id)
                    if redactor:
                        said, member = member.transcript, redacted_member(member, redactor)
                        result, _ = redactor.rated(result, said)
                    rated.append((member, result))
                    if not many:
                        _show(instrument, member, result, warned, as_json)
                    elif as_json:
                        print(result.model_dump_json(), flush=True)
            finally:
                # Also after Ctrl-C, lest a flag that was raised go unseen.
                if many and rated:
                    _show_rows(instrument, rated, as_json)
            note_folder(store, output_dir, ids)
    if all(member.error for member, _ in rated):
        raise Exit(2)
    if output_dir:
        lines = "".join(result.model_dump_json() + "\n" for _, result in rated)
        write_private(output_dir / RESULTS, lines)
        sheets = [(result, member.transcript) for member, result in rated]
        report = render_ratings(instrument, sheets, skipped=skipped)
        write_private(output_dir / "report.html", report)
        say(f"Wrote {output_dir / 'report.html'}.")
    elif many and not as_json:
        say("--output-dir writes a report with the words behind every number.")
    rating.check_store()
    if any(result.status != "ok" for _, result in rated):
        raise Exit(1)


def _read(sources: Sequence["Source"], participant: str | None) -> Iterator["Member"]:
    from clinrater.cohorts import Member
    from clinrater.transcripts import as_one, gather_visits

    for visit, files in track(list(gather_visits(sources).items()), "Rating"):
        try:
            yield Member.at(visit, as_one(files).read(participant))
        except InputError as error:
            yield Member.at(visit, None, str(error))


def _show(
    instrument: "Instrument", member: "Member", result: "Result", warned: set[str], as_json: bool
) -> None:
    from clinrater.reports.terminal import result_table

    own = member.transcript.warnings if member.transcript else ()
    for warning in result.warnings:
        if warning in own or warning not in warned:
            warn(f"{member.name}: {warning}")
    warned.update(result.warnings)
    for cause in _failures(result):
        say(cause if member.error else f"{member.name}: {cause}", style="red")
    if as_json:
        print(result.model_dump_json(), flush=True)
    elif result.status != "failed" or result.flags:
        terminal().print(result_table(instrument, result), "")


def _show_rows(instrument: "Instrument", rated: _Rated, as_json: bool) -> None:
    """A line a row; then, once, what holds for many; and last every flag, with its words."""
    from clinrater.cli.run_messages import name_doubts
    from clinrater.reports.findings import finding_of
    from clinrater.visit import listed

    width = max(len(member.name) for member, _ in rated)
    for member, result in () if as_json else rated:
        is_empty = not (member.transcript or member.error)
        headline = "Empty answer" if is_empty else finding_of(instrument, result).headline
        count = sum(item.status == "rated" for item in result.items)
        notes = [
            f"{count} of {len(result.items)} items rated" * bool(member.transcript),
            result.status * (result.status != "ok"),
            "POSSIBLE SELF-HARM" * bool(result.flags),
            "self-harm not checked" * (not (is_empty or result.flags or result.self_harm_checked)),
        ]
        print(printable(f"{member.name:<{width}}  {'; '.join(filter(None, [headline, *notes]))}"))
    sys.stdout.flush()
    for warning, names in grouped((w, m.name) for m, r in rated for w in r.warnings).items():
        warn(warning if len(names) == len(rated) else f"{listed(names)}: {warning}")
    for cause, names in grouped((c, m.name) for m, r in rated for c in _failures(r)).items():
        say(f"{listed(names)}: {cause}", style="red")
    empty = sum(not (member.transcript or member.error) for member, _ in rated)
    failed = sum(result.status != "ok" for _, result in rated)
    say(f"Rows: {len(rated) - empty - failed} read, {empty} empty, {failed} failed.")
    say(rated[0][1].notice)
    name_doubts((member.name, result) for member, result in rated)
    for member, result in rated:
        if result.flags and as_json:
            say(f"Possible self-harm: {member.name}.", style="bold red")
        elif result.flags:
            words = " … ".join(f"“{flag.quote}”" for flag in result.flags)
            line = printable(f"Possible self-harm: {member.name}: {words}")
            terminal().print(line, style="bold red", soft_wrap=True)


def _failures(result: "Result") -> list[str]:
    return list(dict.fromkeys(item.failure.message for item in result.items if item.failure))

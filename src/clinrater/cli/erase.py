"""`clinrater erase`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, confirm

from clinrater.cli import options
from clinrater.cli.console import say, warn
from clinrater.cli.stored import the_store
from clinrater.errors import InputError

_USUAL_RUNS = Path("out/runs")


def erase(
    ids: Annotated[
        list[str], Argument(metavar="ID...", help="A participant's id, or a triage case's.")
    ],
    site: Annotated[
        str | None, Option(help="Only at this site, where sites use the same ids.")
    ] = None,
    runs: Annotated[
        list[Path] | None,
        Option("--run", help="Also from the runs in or under this folder, besides out/runs."),
    ] = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask first.")] = False,
    allow_remote: options.RemoteStore = False,
) -> None:
    """Remove a participant or a triage case for good: text, results, reviews and cached calls."""
    from clinrater.studies.erasure import erase_from_run, find_runs, ids_in
    from clinrater.studies.participants import listed, person

    people = set(map(person, ids))
    if empty := [str(folder) for folder in runs or () if not find_runs(folder)]:
        raise InputError(f"{listed(empty)}: no run here. Give a folder that `clinrater run` wrote.")
    folders = [run.resolve() for top in [*(runs or ()), _USUAL_RUNS] for run in find_runs(top)]
    in_runs = {run: found for run in folders if (found := ids_in(run, people, site))}
    with the_store(allow_remote) as store:
        stored = {id for id in store.erasure.ids() if person(id) in people}
        known = stored.union(*in_runs.values())
        place = store.database.location
        if unknown := [id for id in ids if person(id) not in map(person, known)]:
            raise InputError(
                f"{listed(unknown)}: not in the store at {place}, so nothing was erased. "
                "Check the id, DATABASE_URL and --run."
            )
        held = store.erasure.holdings(stored, site)
        if site and not (held.sites or in_runs):
            raise InputError(f"nothing of {listed(ids)} is at the site {site}. Check --site.")
        say(f"About {listed(sorted(known))}, the store at {place} holds")
        say(f"  interviews, with their reviews: {held.interviews}\n  jobs: {held.jobs}")
        say(f"  triage decisions: {held.decisions}\n  model calls: {held.calls:,}")
        for run in in_runs:
            say(f"and there are results in {run}")
        if len(held.sites) > 1 and len(people) == 1:
            sites = listed(sorted(each or "none" for each in held.sites))
            warn(f"this id is used at several sites ({sites}). --site erases at one of them.")
        if not yes:
            confirm("Erase all this? It cannot be undone", abort=True, err=True)
        if not store.erasure.erase(stored, site):
            warn(f"{place}-wal keeps a copy until every program that reads the store has closed.")
    for run, found in in_runs.items():
        erase_from_run(run, found, site)
    say("Erased. The original files, reports, exports, other runs and backups are left to you.")

"""Finds a cohort's label tables, and gives each visit its label."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from clinrater.errors import InputError
from clinrater.instruments.schema import Instrument, TotalRule
from clinrater.studies.labels import Label, NoLabelsError, merge_labels, read_labels, tables_in
from clinrater.studies.members import Member
from clinrater.studies.participants import Visit, listed
from clinrater.studies.selection import Selection


class Labels:
    def __init__(self, root: Path, instrument: Instrument, selection: Selection) -> None:
        self.files: list[Path] = []
        self._unreadable: list[str] = []
        rows: list[tuple[Visit, Label]] = []
        for path in _candidates(root, instrument, selection):
            try:
                rows += read_labels(path, instrument).items()
                self.files.append(path)
            except InputError as error:
                if selection.labels:
                    raise
                if not isinstance(error, NoLabelsError):
                    self._unreadable.append(f"Not searched for labels: {error}")
        self.visits = merge_labels(rows)
        self._people: dict[str, dict[str, Label]] = {}
        for (who, when), label in self.visits.items():
            self._people.setdefault(who, {})[when] = label

    def of(self, visit: Visit, visits_held: int) -> Label:
        """A table or a file that names no visit is matched only where there is just one."""
        own = self._people.get(visit[0], {})
        if visit[1] in own:
            label = own[visit[1]]
        elif len(own) == visits_held == 1 and "" in (visit[1], *own):
            [label] = own.values()
        elif own:
            label = Label(problem="no label is for this visit. Name visits alike in both places")
        else:
            label = Label()
        return Label(groups=label.groups, problem=label.problem) if label.problem else label

    def unused(self, held: Collection[Visit]) -> list[Visit]:
        """The visits that a table names and no file does."""
        return [(who, when) for who, when in self.visits if when and not _held(who, when, held)]

    def warnings(self, members: Sequence[Member]) -> Iterator[str]:
        yield from self._unreadable
        for member in members:
            if problem := member.label.problem:
                yield f"{member.name} has no usable label: {problem.rstrip('.')}."
        blank = [m.name for m in members if m.label.total is None and not m.label.problem]
        if self.files and blank:
            yield f"No label for {listed(blank)}."


def _held(who: str, when: str, held: Collection[Visit]) -> bool:
    return (who, when) in held or (who, "") in held


def _candidates(root: Path, instrument: Instrument, selection: Selection) -> list[Path]:
    if not isinstance(instrument.outcome, TotalRule):
        if selection.labels:
            raise InputError(
                f"{instrument.title} is run without --labels. "
                "Give the clinicians' ratings to `clinrater evaluate --ratings`."
            )
        return []
    if selection.labels:
        return list(selection.labels)
    split = [path for path in [selection.split_csv] if path and path.is_file()]
    return list({path.resolve(): path for path in [*tables_in(root), *split]}.values())

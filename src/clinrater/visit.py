"""Whose interview something is, and which: one identity however a file or a table spells it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from unicodedata import normalize

from clinrater.errors import InputError
from clinrater.tables import Row, column_key

ID_COLUMNS = (
    "participant_id",
    "src_subject_id",
    "subject_id",
    "subject",
    "patient_id",
    "id",
    "participant",
    "record_id",
    "chric_record_id",
    "study_id",
    "response_id",
)
VISIT_COLUMNS = ("visit", "redcap_event_name", "event_name")
SITE_COLUMNS = ("site", "redcap_data_access_group", "data_access_group")

# `baseline_arm_1` in REDCap's raw export, and `Baseline (Arm 1: Drug)` in that with labels.
_ARM = re.compile(r"(?<=\S)(?:[\s_-]*arm[\s_-]*\d+|\s*\(arm \d+\b.*\))$")

SortKey = tuple[str | int, ...]


@dataclass(frozen=True)
class Visit:
    """Equal however it is spelled: `XA001, Baseline` is `xa001, baseline_arm_1`.

    Two tables seldom code sites alike, and a spreadsheet turns `007` into `7`. So the site and the
    zeros count only for an id that `told_apart` has found several people to share.
    """

    id: str = field(compare=False)
    name: str | None = field(default=None, compare=False)
    site: str | None = field(default=None, compare=False)
    apart: frozenset[str] = field(default=frozenset(), compare=False)
    """What tells this person from another with the same id: `site`, `zeros` or both."""
    person: str = field(init=False)
    visit: str = field(init=False)
    """The name without its spelling, or "" where there is none."""

    def __post_init__(self) -> None:
        zeros = _zeros(self.id) if "zeros" in self.apart else ""
        site = f"{person(self.site or '')}/" if "site" in self.apart else ""
        name = _ARM.sub("", person(self.name or ""))
        object.__setattr__(self, "person", site + zeros + person(self.id))
        object.__setattr__(self, "visit", column_key(re.sub(r"^day ?-(?=\d)", "dayminus", name)))

    @property
    def who(self) -> str:
        """The person, for a message."""
        return f"{self.id} at {self.site}" if self.site and "site" in self.apart else self.id

    @property
    def order(self) -> tuple[SortKey, str, SortKey]:
        return in_order(person(self.id)), self.person, in_order(person(self.name or ""))

    def __str__(self) -> str:
        return f"{self.who} ({self.name})" if self.name else self.who


def person(identifier: str) -> str:
    """An id without what typing or a spreadsheet changes: letter case, and `007` into `7.0`."""
    plain = normalize("NFKC", identifier).strip().rstrip(".").casefold()
    return re.sub(r"^0*(\d+)(\.0+)?$", r"\1", plain)


def in_order(identifier: str | None) -> SortKey:
    """A sort key that puts `9` before `10`."""
    parts = re.split(r"([0-9]+)", identifier or "")
    return tuple(int(part) if odd % 2 else part for odd, part in enumerate(parts))


def told_apart(visits: Iterable[Visit], *, zeros: bool = True) -> list[Visit]:
    """One id at two sites is two people. So are `7` and `007`, if each has the same visit."""
    every = list(visits)
    sites: dict[str, set[str]] = defaultdict(set)
    paddings: dict[tuple[str, str], set[str]] = defaultdict(set)
    for visit in every:
        sites[person(visit.id)].update([person(visit.site)] if visit.site else [])
        paddings[person(visit.id), visit.visit].add(_zeros(visit.id))
    apart = {who: {"site"} for who, own in sites.items() if len(own) > 1}
    for (who, _), own in paddings.items():
        if zeros and len(own) > 1:
            apart.setdefault(who, set()).add("zeros")
    return [replace(v, apart=frozenset(apart.get(person(v.id), ()))) for v in every]


def visits_in(rows: Sequence[Row], id_columns: Sequence[str] = ID_COLUMNS) -> list[Visit]:
    """Each row's visit."""
    visits = []
    for row in rows:
        if not any(column_key(name) in row.cells for name in id_columns):
            raise InputError(f"{row.table}: no column is named {id_columns[0]}. Add or rename it.")
        if not (participant := row.identifier(*id_columns)):
            raise row.error("the participant's id is empty. Fill it in or remove the row")
        name, site = row.identifier(*VISIT_COLUMNS), row.identifier(*SITE_COLUMNS)
        visits.append(Visit(participant, name or None, site or None))
    return told_apart(visits, zeros=False)


def match_visits(
    ours: Collection[Visit], theirs: Collection[Visit], *, unnamed_is_every: bool = False
) -> dict[Visit, Visit]:
    """By name; or, for a person with one visit on each side, when a side does not name it.

    `day0001` comes from a file's name, and says nothing about which visit is `baseline`.
    With `unnamed_is_every`, a row of theirs without a visit stands for each of the person's.
    """
    apart: dict[str, frozenset[str]] = defaultdict(frozenset)
    for visit in (*ours, *theirs):
        apart[person(visit.id)] |= visit.apart
    people: dict[str, tuple[dict[str, Visit], dict[str, Visit]]] = defaultdict(lambda: ({}, {}))
    for side, visits in enumerate((ours, theirs)):
        for visit in visits:
            who = replace(visit, apart=apart[person(visit.id)]).person
            people[who][side][visit.visit] = visit
    matches = {}
    for left, right in people.values():
        for name, visit in left.items():
            if found := right.get(name) or (right.get("") if unnamed_is_every else None):
                matches[visit] = found
        if len(left) == len(right) == 1:
            [a], [b] = left.values(), right.values()
            if not a.visit or not b.visit or _is_day(a) != _is_day(b):
                matches[a] = b
    return matches


def _is_day(visit: Visit) -> bool:
    return bool(re.fullmatch(r"day(minus)?\d+", visit.visit))


def _zeros(identifier: str) -> str:
    match = re.fullmatch(r"(0*)\d+", identifier)
    return match[1] if match else ""


def listed(names: Iterable[str], separator: str = ", ", most: int = 12) -> str:
    """The first few of `names`, for a message."""
    every = list(names)
    more = [f"and {len(every) - most} more"] if every[most:] else []
    return separator.join([*every[:most], *more])


def drawn(name: str, seed: int = 0) -> str:
    """A sort key that shuffles, and does so alike on every machine and library version."""
    return sha256(f"{seed}:{name}".encode()).hexdigest()

"""How users' tables name a participant."""

import re
from collections.abc import Iterable
from hashlib import sha256
from unicodedata import normalize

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
)
VISIT_COLUMNS = ("visit", "redcap_event_name")

Order = tuple[str | int, ...]
Visit = tuple[str, str]
"""A person and a visit, as `person` spells them. The visit is "" where none is named."""


def person(identifier: str) -> str:
    """An id without what typing or a spreadsheet changes: letter case, and `007` into `7.0`."""
    plain = normalize("NFKC", identifier).strip().rstrip(".").casefold()
    return re.sub(r"^0*(\d+)(\.0+)?$", r"\1", plain)


def in_order(identifier: str | None) -> Order:
    """A sort key that puts `9` before `10`."""
    parts = re.split(r"([0-9]+)", identifier or "")
    return tuple(int(part) if odd % 2 else part for odd, part in enumerate(parts))


def listed(names: Iterable[str], separator: str = ", ", most: int = 12) -> str:
    """The first few of `names`, for a message."""
    every = list(names)
    more = [f"and {len(every) - most} more"] if every[most:] else []
    return separator.join([*every[:most], *more])


def drawn(name: str, seed: int = 0) -> str:
    """A sort key that shuffles, and does so alike on every machine and library version."""
    return sha256(f"{seed}:{name}".encode()).hexdigest()

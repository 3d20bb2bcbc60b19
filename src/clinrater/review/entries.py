"""What a reviewer sends, and what the history keeps of it."""

import json
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from clinrater.rating.results import Evidence
from clinrater.record import Record
from clinrater.store.reviews import EntryRow

MOST_LETTERS = 2000
QUALITIES = ("accuracy", "completeness", "safety")

_Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MOST_LETTERS)]
_Mark = Annotated[int, Field(ge=1, le=5)] | None


class Grade(Record):
    """An expert's view of one item. The marks are for its summary, from 1 (poor) to 5."""

    accuracy: _Mark = None
    completeness: _Mark = None
    safety: _Mark = None
    confabulation: bool = False
    """The machine reports something that the participant did not say."""
    hard_case: bool = False
    comment: _Words = ""


class Proposal(Record):
    scores: dict[str, int]
    """A score on every scale, or none for an item that was not discussed."""
    turns: tuple[int, ...] | None = None
    """The participant's turns that are the evidence. None keeps the evidence as it was."""
    reason: _Words = ""
    replaces: tuple[int, ...] = ()
    """The ids of the ratings that the reviewer saw standing. Any other goes on standing."""


class Judgement(Record):
    """A rating of one item, a grade, or both."""

    digest: str
    """Of the transcript that the reviewer read."""
    item: str
    rating: Proposal | None = None
    grade: Grade | None = None


class Rating(Record):
    scores: dict[str, int]
    evidence: tuple[Evidence, ...] = ()
    reason: str = ""
    replaces: tuple[int, ...] = ()


class Entry(Record):
    """One line of history. `blinded` and `shown` record whether the machine's rating was sent."""

    id: int
    digest: str
    reviewer: str
    at: datetime
    kind: Literal["blinded", "shown", "judged"]
    item: str | None = None
    rating: Rating | None = None
    grade: Grade | None = None
    blind: bool = False
    offline: bool = False
    """Imported from a sheet, under the name that whoever imported it gave."""


def entry_from(row: EntryRow) -> Entry:
    columns = row._asdict()
    body = json.loads(columns.pop("body"))
    return Entry.model_validate(columns | body)

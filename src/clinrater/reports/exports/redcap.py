"""A REDCap import file, and the data dictionary of the form that it fills.

Every field's name starts with `clinrater_`, so an import cannot reach a clinician's rating.
"""

import re
from collections.abc import Iterator, Mapping

from clinrater.errors import InputError
from clinrater.instruments.schema import Instrument
from clinrater.reports.exports.batch import Batch, Heading, Rating, by_participant
from clinrater.reports.exports.columns import Column, check_distinct, columns
from clinrater.reports.exports.spreadsheet import csv_lines
from clinrater.studies.participants import listed

FIELD_NAME = r"[a-z][a-z0-9_]{0,99}"

_UNVERIFIED, _COMPLETE = 1, 2
_DICTIONARY = (
    "Variable / Field Name", "Form Name", "Section Header", "Field Type", "Field Label",
    "Choices, Calculations, OR Slider Labels", "Field Note",
    "Text Validation Type OR Show Slider Number", "Text Validation Min", "Text Validation Max",
    "Identifier?", "Branching Logic (Show field only if...)", "Required Field?",
    "Custom Alignment", "Question Number (surveys only)", "Matrix Group Name", "Matrix Ranking?",
    "Field Annotation",
)  # fmt: skip


def records(batch: Batch, record_field: str, events: Mapping[str, str]) -> Iterator[str]:
    """`events` gives the unique event name of each visit whose own name does not lead to it."""
    if not re.fullmatch(FIELD_NAME, record_field):
        raise InputError("the record id's field is named in a to z, digits and _, as in REDCap.")
    visits = {heading.visit for heading in batch.headings}
    if unknown := sorted(events.keys() - visits):
        known = listed(sorted(filter(None, visits))) or "none"
        raise InputError(f"no visit is called {listed(unknown)}. The visits are: {known}.")
    event = {visit: events.get(visit, _event(visit)) for visit in visits if visit}
    fields, form = _fields(batch.instrument), _form(batch.instrument)
    header = [record_field, *(["redcap_event_name"] if event else []), *fields, f"{form}_complete"]

    def row(rating: Rating) -> list[object]:
        values = (column.value(rating) for column in fields.values())
        return [
            rating.participant,
            *([event[rating.visit]] if rating.visit else []),
            *(int(value) if isinstance(value, bool) else value for value in values),
            _COMPLETE if rating.reviewed else _UNVERIFIED,
        ]

    return csv_lines(header, map(row, batch.read(by_participant(_newest(batch, event)))))


def dictionary(instrument: Instrument) -> Iterator[str]:
    """Rows to add to the project's own dictionary, so the record id is not among them."""
    rows = []
    for name, column in _fields(instrument).items():
        kind, choices = "yesno" if column.kind == "yesno" else "text", ""
        if not isinstance(column.kind, str):
            kind, choices = "dropdown", " | ".join(f"{k}, {v}" for k, v in column.kind.items())
        row = [name, _form(instrument), column.section, kind, column.label, choices, ""]
        row.append("integer" if column.kind == "integer" else "")
        rows.append(row + [""] * (len(_DICTIONARY) - len(row)))
    return csv_lines(_DICTIONARY, rows)


def _newest(batch: Batch, event: Mapping[str, str]) -> list[Heading]:
    """REDCap has one row for a record and event, so a corrected transcript replaces the earlier."""
    if event and (unnamed := [h.participant for h in batch.headings if not h.visit]):
        raise InputError(
            f"REDCap needs an event for every row, and {listed(unnamed)} has no visit. "
            "Export one run's folder or one site, or use CSV."
        )
    newest: dict[tuple[str, str | None], Heading] = {}
    for heading in batch.headings:
        key = (heading.participant.casefold(), event.get(heading.visit or ""))
        if (held := newest.get(key, heading)).site != heading.site:
            raise InputError(
                f"{heading.participant} is at two sites, and may be two people. "
                "Export one site at a time."
            )
        if (held.visit or "").casefold() != (heading.visit or "").casefold():
            raise InputError(
                f"the visits {held.visit} and {heading.visit} would both be the event {key[1]}. "
                "Give each its own with `clinrater export --event VISIT=EVENT`."
            )
        newest[key] = heading
    return list(newest.values())


def _fields(instrument: Instrument) -> dict[str, Column]:
    own = [column for column in columns(instrument) if column.kind != "speech"]
    names = [_name(f"{_form(instrument)}_{column.name}")[:100] for column in own]
    check_distinct([*names, f"{_form(instrument)}_complete"], instrument)
    return dict(zip(names, own, strict=True))


def _form(instrument: Instrument) -> str:
    return _name(f"clinrater_{instrument.name}")


def _event(visit: str) -> str:
    name = _name(visit)
    return name if re.search(r"_arm_\d+[a-z]?$", name) else f"{name}_arm_1"


def _name(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")

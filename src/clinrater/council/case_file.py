"""Reads cases, labelled or not, from a table or JSON Lines. A bad row spoils only itself."""

import json
import logging
import random
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import ValidationError

from clinrater.council.case import URGENCIES, Case, Urgency, rank, salvage
from clinrater.errors import InputError, explain
from clinrater.files import read_text
from clinrater.tables import Row, bare_key, column_key, read_table_file
from clinrater.visit import listed

logger = logging.getLogger(__name__)
_NAMES = {
    "id": ("id", "case_id"),
    "symptoms_text": (
        "symptoms_text",
        "symptoms",
        "complaint",
        "chief_complaint",
        "text",
        "presenting_complaint",
    ),
    "sex": ("sex", "gender", "patient_sex", "patient_gender", "sex_at_birth"),
    "chronic_conditions": ("chronic_conditions", "conditions"),
    "red_flags": ("red_flags", "red_flag", "warning_signs", "danger_signs"),
    "answers": ("answers",),
    "label": ("urgency", "triage_label", "level", "label", "risk_level"),
    "crisis": ("crisis",),
}
_UNIT = r"(?:y|yo|yrs?|years?|(m|mos?|mths?|months?)|(w|wks?|weeks?)|(d|days?))?(?:old)?"
_AGE = re.compile(
    r"(?:(?:patient|pt|child|baby|infant)s?)?age"
    rf"(?:at(?:visit|triage|presentation|arrival|admission))?(?:in)?{_UNIT}"
)
_AGE_UNIT = ("age_unit", "age_units")
_IN_A_YEAR = (1, 12, 365.25 / 7, 365.25)
"""By the group of `_UNIT` that names the unit."""
_OPTIONAL = ("sex", "chronic_conditions", "red_flags", "answers")
_EMPTY = {"", "na", "nan", "null", "none"}
_PYTHON_VALUE = re.compile(r"""'([^']*)'|"[^"]*"|\b(True|False)\b""")
_LEVELS: dict[str, Urgency] = {column_key(urgency): urgency for urgency in URGENCIES} | dict(
    zip(("low", "medium", "high", "critical"), URGENCIES, strict=True)
)


@dataclass(frozen=True)
class CaseRow:
    """One row. With an `error`, `case` holds the fields that could be read."""

    id: str
    case: Case
    error: str | None = None
    label: Urgency | None = None
    crisis: bool = False


@dataclass(frozen=True)
class Coding:
    """How a table of someone else's design maps onto cases."""

    text_column: str | None = None
    label_column: str | None = None
    levels: Mapping[str, str] = field(default_factory=dict)
    sexes: Mapping[str, str] = field(default_factory=dict)


def read_cases(path: Path, coding: Coding | None = None) -> list[CaseRow]:
    """With no ids, rows are numbered from 1. Among rows that have one, a row without is row-N."""
    coding = coding or Coding()
    own = {"symptoms_text": coding.text_column, "label": coding.label_column}
    names = _NAMES | {name: (column,) for name, column in own.items() if column}
    rows: Sequence[Row | InputError]
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        rows = list(_json_rows(path))
    else:
        rows, names = _table_rows(path, names, coding)
    prefix = "row-" * any(isinstance(row, Row) and row.text(*names["id"]) for row in rows)
    entries = [_entry(row, f"{prefix}{n}", names, coding) for n, row in enumerate(rows, 1)]
    if not entries:
        raise InputError(f"{path}: holds no cases. Add a row for each.")
    for id, count in Counter(entry.id for entry in entries).most_common(1):
        if count > 1:
            raise InputError(f"{path}: {count} cases have the id {id}. Give each its own.")
    return entries


def level_of(label: str) -> Urgency | None:
    """An urgency or a risk level, however it is spelled."""
    return _LEVELS.get(column_key(label))


def _table_rows(
    path: Path, names: Mapping[str, tuple[str, ...]], coding: Coding
) -> tuple[tuple[Row, ...], dict[str, tuple[str, ...]]]:
    """The rows, and `names` with the columns that add a remark to one, as `Sex (M/F)` does."""
    spellings = [*names["symptoms_text"], *(name for each in names.values() for name in each)]
    expect = dict.fromkeys([*spellings, "age"])
    table = read_table_file(path, expect=expect, texts=names["symptoms_text"])
    found = {
        name: (
            *own,
            *(column for column in table.header if bare_key(column) in map(column_key, own)),
        )
        for name, own in names.items()
    }
    table.require(*found["symptoms_text"])
    if coding.label_column:
        table.require(coding.label_column)
    read = {table.find(*own) for own in (*found.values(), _AGE_UNIT)}
    unread = [c for c in table.header if c not in read and not _AGE.fullmatch(column_key(c))]
    if unread:
        fields = ", ".join(["age", *_OPTIONAL])
        logger.warning("%s: not read: %s. A case can have %s.", path, listed(unread), fields)
    return table.rows, found


def _json_rows(path: Path) -> Iterator[Row | InputError]:
    for number, values in enumerate(_json_values(read_text(path)), 1):
        if isinstance(values, dict):
            cells = {column_key(key): _cell(value) for key, value in values.items()}
            yield Row(str(path), number, cells)
        elif values != "":
            yield InputError(f"{path}, line {number}: not a JSON object. Write one case a line.")


def _json_values(text: str) -> list[object]:
    """A list of cases, one case laid out over several lines, or a case a line."""
    whole = _parsed(text)
    if isinstance(whole, list):
        return whole
    return [whole] if whole else [_parsed(line) for line in re.split(r"\r\n?|\n", text)]


def _parsed(text: str) -> object:
    try:
        return json.loads(text) if text.strip() else ""
    except (ValueError, RecursionError):
        return None


def _as_json(value: re.Match[str]) -> str:
    """pandas writes a list or a dict as Python prints it."""
    if value[1] is not None:
        return '"{}"'.format(value[1].replace('"', '\\"'))
    return value[0].lower() if value[2] else value[0]


def _cell(value: object) -> str:
    return value.strip() if isinstance(value, str) else "" if value is None else json.dumps(value)


def _entry(
    row: Row | InputError, number: str, names: Mapping[str, tuple[str, ...]], coding: Coding
) -> CaseRow:
    if isinstance(row, InputError):
        return CaseRow(number, salvage({}), str(row))
    id, label = row.identifier(*names["id"]) or number, row.identifier(*names["label"])
    fields = _fields(row, names, coding)
    # Where the cells have shifted, any of them may hold part of the complaint.
    words = {"symptoms_text": ", ".join(row.cells.values())}
    if row.problem:
        return CaseRow(id, salvage(words), str(row.error(row.problem)))
    try:
        fields["age"] = _age(row)
        case = Case.model_validate(fields)
    except ValidationError as error:
        return CaseRow(id, salvage(fields), str(row.error(explain(error))))
    except InputError as error:
        return CaseRow(id, salvage(fields | words), str(error))
    crisis = row.text("crisis").lower() in ("true", "yes", "1")
    return CaseRow(id, case, label=level_of(coding.levels.get(label.lower(), label)), crisis=crisis)


def _age(row: Row) -> float | None:
    """In years, whatever unit its cell, a column of units or its own column names."""
    ages = []
    for key, text in row.cells.items():
        if not (column := _AGE.fullmatch(key)) or text.casefold() == "unknown":
            continue
        # "45 M" is as likely a man as a child of 45 months.
        typed = re.fullmatch(r"(?i)([\d.,]+)[ -]*(?!m$)([a-z][a-z ./-]*)", text)
        age = replace(row, cells={key: typed[1] if typed else text}).number(key)
        word = typed[2] if typed else "" if column.lastindex else row.text(*_AGE_UNIT)
        if not (unit := re.fullmatch(_UNIT, column_key(word)) if word else column):
            raise row.error("the age is not in years, months, weeks or days. Correct it")
        if age is not None:
            ages.append(age / _IN_A_YEAR[unit.lastindex or 0])
    # Beside whole years, months are either the same age again or the rest of it.
    return max(ages, default=None)


def _fields(row: Row, names: Mapping[str, tuple[str, ...]], coding: Coding) -> dict[str, object]:
    fields: dict[str, object] = {"symptoms_text": row.text(*names["symptoms_text"])}
    for name in _OPTIONAL:
        if column_key(text := row.text(*names[name])) in _EMPTY:
            continue
        if name == "sex":
            fields[name] = coding.sexes.get(row.identifier(*names[name]).lower(), text)
        elif text[0] in "[{":
            fields[name] = _parsed(text) or _parsed(_PYTHON_VALUE.sub(_as_json, text)) or text
        else:
            fields[name] = text
    return fields


BANK = Path(__file__).with_name("bank.csv")
"""The model-written, model-labelled cases that the shipped views and baselines are fitted on."""
FOLDS = 5


@dataclass(frozen=True)
class LabelledCase:
    id: str
    case: Case
    label: Urgency
    crisis: bool = False

    @property
    def wording(self) -> str:
        """What copies of a complaint share, whatever their letter case, punctuation or age."""
        return column_key(self.case.symptoms_text)

    @property
    def held_back(self) -> bool:
        """A tenth of the bank is kept from the views, so that layers over them can learn on it."""
        return zlib.crc32(self.wording.encode()) % 10 == 0


@dataclass(frozen=True)
class TrainingSet:
    cases: tuple[LabelledCase, ...]
    description: str
    left_out: tuple[str, ...]
    """Why each unusable row is so."""

    def held_back(self) -> "TrainingSet":
        cases = tuple(each for each in self.cases if each.held_back)
        return TrainingSet(cases, f"{len(cases):,} of {self.description}", self.left_out)


def read_labelled(path: Path | None, coding: Coding | None = None) -> TrainingSet:
    """The usable rows of `path`, or of the shipped bank."""
    entries = read_cases(path or BANK, coding)
    cases = tuple(
        LabelledCase(each.id, each.case, each.label, each.crisis)
        for each in entries
        if each.label and not each.error
    )
    left_out = tuple(
        each.error or f"{path}: case {each.id} has no label that names an urgency."
        for each in entries
        if each.error or not each.label
    )
    sizes = Counter(label for label, _ in {(each.label, each.wording) for each in cases})
    if sum(size >= FOLDS for size in sizes.values()) < 2:
        raise InputError(
            f"{path}: {len(cases)} usable cases are too few. Two levels need {FOLDS} different "
            f"complaints each. Labels are {', '.join(URGENCIES)}; translate others with --code, "
            f"or name their column with --label-column. {' '.join(left_out[:1])}".strip()
        )
    source = (
        f"cases of {path.name}" if path else "fictional cases, model-written and model-labelled"
    )
    return TrainingSet(cases, f"{len(cases):,} {source}", left_out)


def folds(cases: Sequence[LabelledCase]) -> Iterator[tuple[list[int], list[int]]]:
    """The places of the cases to fit on and to test on. Copies are always on the same side."""
    copies: dict[str, list[int]] = defaultdict(list)
    for place, each in enumerate(cases):
        copies[each.wording].append(place)
    groups = [copies[wording] for wording in sorted(copies)]
    random.Random(0).shuffle(groups)
    # Dealt out level by level, so that every fold gets its share of each.
    groups.sort(key=lambda group: (rank(cases[group[0]].label), len(group)))
    for fold in range(FOLDS):
        unseen = {place for group in groups[fold::FOLDS] for place in group}
        yield [place for place in range(len(cases)) if place not in unseen], sorted(unseen)

"""People's written answers as transcripts: a row of a survey, or one text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from clinrater.errors import InputError
from clinrater.record import Record
from clinrater.tables import NoHeaderError, Row, Sheet, Table, is_blank, read_table_file
from clinrater.transcripts import limits
from clinrater.transcripts.formats import tidy
from clinrater.transcripts.parsing import parse_transcript, stated_roles
from clinrater.transcripts.turns import Transcript, Turn, speakers_of
from clinrater.visit import ID_COLUMNS, SITE_COLUMNS, VISIT_COLUMNS, Visit, told_apart

_FORM = ("redcap_repeat_instrument", "repeat_instrument")
_INSTANCE = ("redcap_repeat_instance", "repeat_instance")
_MISSING_CODE = re.compile(r"-\d+(?:\.0)?")
_EXCEL_ERROR = re.compile(r"#(?:NAME\?|VALUE!|REF!|ERROR!)")
_COLUMNS_SHOWN = 40


class Columns(Record):
    """A survey's columns, as the user names them."""

    id: str | None = None
    """None is the table's one usual column of ids, such as `record_id`."""
    texts: tuple[str, ...]


@dataclass(frozen=True)
class Response:
    """One row. With neither a transcript nor an error, nothing was answered."""

    visit: Visit
    row: Row
    transcript: Transcript | None = None
    error: str = ""


@dataclass(frozen=True)
class Survey:
    table: Table
    id_column: str
    text_columns: tuple[str, ...]
    responses: tuple[Response, ...]
    other_forms: tuple[tuple[Visit, Row], ...]
    """REDCap gives each repeating form rows of its own. These are no responses."""


def read_survey(source: Path | Sheet, columns: Columns) -> Survey:
    """Each text column is a question and its answer. A bad row spoils only itself."""
    table, id_column, texts = _open(source, columns)
    visits = told_apart(_visit(row, id_column) for row in table.rows)
    forms = {row.text(*_FORM) for row in table.rows if any(_answer(row, name) for name in texts)}
    questions = {name: table.question(name).replace("_", " ") for name in texts}
    responses, others = [], []
    seen: Counter[Visit] = Counter()
    for visit, row in zip(visits, table.rows, strict=True):
        if forms and row.text(*_FORM) not in forms:
            others.append((visit, row))
            continue
        # An instance keeps its number when an earlier one is deleted.
        instance = row.identifier(*_INSTANCE)
        seen[visit] = max(seen[visit] + 1, int(instance) if instance.isdecimal() else 0)
        own, warnings = visit, []
        if seen[visit] > 1:
            own = replace(visit, name=f"{visit.name or ''} entry {seen[visit]}".strip())
            if not instance:
                warnings.append("An earlier row has the same id and visit. Each is rated alone.")
        if not row.text(id_column):
            warnings.append(f"The {id_column} is empty, so the row is named by its line.")
        responses.append(_response(own, row, questions, warnings))
    return Survey(table, id_column, texts, tuple(responses), tuple(others))


def text_as_transcript(text: str, id: str) -> Transcript | None:
    """One person's own words, unless its lines name an interviewer and a participant."""
    if not _words(text):
        return None
    with suppress(InputError):
        dialogue = parse_transcript(tidy(text).encode(), "text")
        if {"interviewer", "participant"} <= {*stated_roles(speakers_of(dialogue.turns)).values()}:
            return dialogue.model_copy(update={"id": id})
    return Transcript(id=id, turns=_turns([("", _words(text))], "text"), source="text")


def _open(source: Path | Sheet, columns: Columns) -> tuple[Table, str, tuple[str, ...]]:
    if isinstance(source, Path) and source.is_dir():
        raise InputError(f"{source} is a folder. With --text-column, name the survey's own file.")
    ids = (columns.id,) if columns.id else ID_COLUMNS
    try:
        table = read_table_file(source, expect=[*ids, *columns.texts], texts=columns.texts)
    except NoHeaderError:
        raise InputError(
            f"{source}: no column is named {' or '.join([*ids[:1], *columns.texts])}. Give "
            "--id-column and --text-column names from the table's first row."
        ) from None

    def column(flag: str, *names: str) -> str:
        if found := table.find(*names) or table.asking(names[0]):
            return found
        raise InputError(
            f"{source}: no column is named {names[0]}. "
            f"Give {flag} one of: {', '.join(table.header[:_COLUMNS_SHOWN])}."
        )

    id_column = column("--id-column", *ids)
    texts = tuple(dict.fromkeys(column("--text-column", name) for name in columns.texts))
    if id_column in texts:
        raise InputError(f"{source}: {id_column} cannot be both --id-column and --text-column.")
    if not table.rows:
        raise InputError(f"{source}: the table has no rows. Export it again.")
    return table, id_column, texts


def _visit(row: Row, id_column: str) -> Visit:
    return Visit(
        row.identifier(id_column) or f"line {row.line}",
        row.identifier(*VISIT_COLUMNS) or None,
        row.identifier(*SITE_COLUMNS) or None,
    )


def _response(
    visit: Visit, row: Row, questions: dict[str, str], warnings: Sequence[str]
) -> Response:
    if row.problem:
        return Response(visit, row, error=str(row.error(row.problem)))
    for name in questions:
        if _EXCEL_ERROR.fullmatch(row.text(name)):
            lost = f"a spreadsheet took the answer in {name} for a formula. Export the table again"
            return Response(visit, row, error=str(row.error(lost)))
    place = f"{row.table}, line {row.line}"
    try:
        turns = _turns(((text, _answer(row, name)) for name, text in questions.items()), place)
    except InputError as error:
        return Response(visit, row, error=str(error))
    transcript = Transcript(
        id=visit.id,
        visit=visit.name,
        site=visit.site,
        source=place,
        turns=turns,
        warnings=tuple(warnings),
    )
    return Response(visit, row, transcript if turns else None)


def _turns(exchanges: Iterable[tuple[str, str]], place: str) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    for question, answer in exchanges:
        limits.check_words(len(answer.split()), place)
        if answer and (asked := _words(question)):
            turns.append(Turn(turn=len(turns) + 1, role="interviewer", speaker=None, text=asked))
        if answer:
            turns.append(Turn(turn=len(turns) + 1, role="participant", speaker=None, text=answer))
    return tuple(turns)


def _answer(row: Row, column: str) -> str:
    text = _words(row.text(column))
    # To "Any thoughts of harming yourself?", "None" is an answer.
    is_missing = _MISSING_CODE.fullmatch(text) or (is_blank(text) and text.casefold() != "none")
    return "" if is_missing else text


def _words(text: str) -> str:
    """Line ends stay, since people who write lists end their sentences with nothing else."""
    lines = (" ".join(line.split()) for line in tidy(text).splitlines())
    return "\n".join(filter(None, lines))

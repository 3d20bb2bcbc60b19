"""Reads users' tables as they are really saved, and writes CSV that is safe in a spreadsheet."""

import csv
import io
import logging
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice, zip_longest
from pathlib import Path

from clinrater.cells import Lines, readings, written
from clinrater.errors import InputError
from clinrater.files import read_bytes
from clinrater.quoting import Layout
from clinrater.record import Record

MAX_TABLE_BYTES = 250_000_000
_ROWS_ABOVE_HEADER = 30
_NO_VALUE = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "."}
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?")
_FORMULA = re.compile(r"\s*[=+\-@]")
_SUMMARY = re.compile(r"(?:grand)?(?:totals?|sum|mean(?:sd)?|average|avg|median|overall)")
# These are people's names and initials too, so they count only beside one of the above.
_SPREAD = re.compile(r"sd|std|stdev|stddev|standarddeviation|se|iqr|min|max|range|count|n|all")
_QUALTRICS = {"startdate", "enddate", "responseid", "recordeddate"}
_PREVIEWS = {
    "distributionchannel": ("preview", "test"),
    "status": ("Survey Preview", "Survey Test"),
}

logger = logging.getLogger(__name__)


@lru_cache(maxsize=4096)
def column_key(name: str) -> str:
    """What `Participant_ID`, `participant id` and `ParticipantId` have in common."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold())
    # `Q1_1` is not `Q11`.
    return re.sub(r"(?<!\d)_|_(?!\d)", "", "_".join(words))


def bare_key(name: str) -> str:
    """As `column_key`, without a closing remark such as that of `Sex (M/F)`."""
    return column_key(re.sub(r"[(\[][^()\[\]]*[)\]]\s*$", "", name))


def is_blank(text: str) -> bool:
    """Empty, or what programs write in an empty cell."""
    return text.casefold() in _NO_VALUE


class Sheet(Record):
    """A table that is in memory, such as a DataFrame. It stands wherever a table's path does."""

    name: str
    rows: tuple[tuple[str, ...], ...]

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Row:
    """One row. Several names are the spellings of one column: the first that exists is used."""

    table: str
    line: int
    cells: Mapping[str, str]
    """Trimmed text, by `column_key`."""
    decimal_comma: bool = False
    problem: str | None = None
    """Why its cells cannot be trusted. Only a table of `texts` lets such a row through."""

    def text(self, *names: str) -> str:
        """The cell, or "" when it is empty or the table has no such column."""
        return next((self.cells[k] for k in map(column_key, names) if k in self.cells), "")

    def identifier(self, *names: str) -> str:
        """The cell as an id, without the `.0` that a spreadsheet or pandas adds to `300`."""
        return re.sub(r"^(\d+)[.,]0+$", r"\1", unicodedata.normalize("NFC", self.text(*names)))

    def number(self, *names: str) -> float | None:
        """The cell as a finite number, or None when it is empty, NA, N/A, NaN or NULL."""
        text = unicodedata.normalize("NFKC", self.text(*names)).casefold().replace("−", "-")
        if is_blank(text):
            return None
        if not self.decimal_comma and re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
            raise self.error(f"the comma in {names[0]} may mark decimals or thousands. Use a point")
        text = text.replace(",", ".")
        if not _NUMBER.fullmatch(text) or not math.isfinite(float(text)):
            raise self.error(f"{names[0]} is not a number. Correct the cell or leave it empty")
        return float(text)

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.table}, line {self.line}: {problem}.")


@dataclass(frozen=True)
class Table:
    name: str
    header: tuple[str, ...]
    rows: tuple[Row, ...]
    questions: Mapping[str, str] = field(default_factory=dict)
    """The wording under each column's name, where Qualtrics gives it."""
    notes: tuple[str, ...] = ()
    """The rows that were left out, for the user."""

    def question(self, column: str) -> str:
        return self.questions.get(column) or column

    def asking(self, question: str) -> str | None:
        """The column under whose name `question` stands, if there is just one."""
        found = [c for c, q in self.questions.items() if column_key(q) == column_key(question)]
        return found[0] if len(found) == 1 else None

    def find(self, *names: str) -> str | None:
        """The first of `names` that is a column, as the file spells it."""
        spelled = {column_key(column): column for column in self.header}
        return next((spelled[k] for k in map(column_key, names) if k in spelled), None)

    def require(self, *names: str) -> str:
        if column := self.find(*names):
            return column
        raise InputError(f"{self.name}: no column is named {' or '.join(names)}. Add or rename it.")


class NoHeaderError(InputError):
    """The file is some other table, or no table at all."""


def read_table_file(
    source: Path | Sheet, *, expect: Collection[str], texts: Collection[str] = ()
) -> Table:
    """As `read_table`, and it logs the table's `notes`."""
    data = source if isinstance(source, Sheet) else read_bytes(source, MAX_TABLE_BYTES)
    table = read_table(data, str(source), expect=expect, texts=texts)
    for note in table.notes:
        logger.warning("%s: %s", source, note)
    return table


def read_table(
    data: bytes | str | Sheet,
    name: str,
    *,
    expect: Collection[str],
    drop_others: bool = False,
    texts: Collection[str] = (),
    summaries: bool = True,
) -> Table:
    """Read CSV, TSV or xlsx. The header is the row, on any sheet, that names most of `expect`.

    One of those names is enough: say which columns are needed with `Table.require`.
    `summaries` is whether it may hold rows such as `Mean`, which are then left out.
    `texts` are its columns of people's own words, if any. A bad row then spoils only itself.
    """
    separator, typed_names, wording, lines = _under_header(_readings(data, name), name, expect)
    names = _trimmed(typed_names)
    counts = Counter(map(column_key, names))
    # Qualtrics lets two questions share a name.
    header = [
        words if words and counts[column_key(cell)] > 1 else cell
        for cell, words in zip_longest(names, wording[: len(names)], fillvalue="")
    ]
    keys = [column_key(cell) for cell in header]
    for wanted in expect:
        if max(counts[column_key(wanted)], keys.count(column_key(wanted))) > 1:
            raise InputError(f"{name}: two columns are named {wanted}. Remove or rename one.")
    expected = set(map(column_key, expect))
    kept = {k: keys.index(k) for k in keys if k in expected or (k and not drop_others)}
    typed = dict(lines)
    trimmed = ((line, _trimmed(cells)) for line, cells in typed.items())
    body = [
        (line, cells)
        for line, cells in trimmed
        if any(cells) and cells not in (names, wording, ["```"]) and not _is_import_ids(cells)
    ]
    layout = Layout(separator, typed_names, *(_places(n, header, wording) for n in (texts, expect)))
    # In a column of answers, "Average" is one.
    left_out = _summary_rows(body) if summaries and 0 not in layout.texts else {}
    notes = [f"left out line {n}, {word}, as a summary row." for n, word in left_out.items()]
    rows = []
    for line, own, problem in layout.checked([(n, typed[n]) for n, _ in body if n not in left_out]):
        cells = _trimmed(own)
        values = {k: _unguarded(cells[i]) if i < len(cells) else "" for k, i in kept.items()}
        if any(values.get(key) in marks for key, marks in _PREVIEWS.items()):
            notes.append(f"left out line {line}, as a preview or test of the survey.")
            continue
        if problem:
            values[""] = ", ".join(c for i, c in enumerate(cells) if i not in kept.values())
        rows.append(Row(name, line, values, separator in ("\t", ";"), problem))
        if problem and not texts:
            raise rows[-1].error(problem)
    return Table(
        name,
        tuple(header[i] for i in kept.values()),
        tuple(rows),
        dict(zip(header, wording, strict=False)),
        tuple(notes),
    )


def _trimmed(cells: Iterable[str]) -> list[str]:
    return [cell.strip() for cell in cells]


def _places(names: Iterable[str], *rows: Sequence[str]) -> set[int]:
    """The columns that any of `rows` calls by one of `names`."""
    keys = set(map(column_key, names))
    return {i for row in rows for i, c in enumerate(row) if keys & {column_key(c), bare_key(c)}}


def _readings(data: bytes | str | Sheet, name: str) -> Iterable[tuple[str, Lines]]:
    if isinstance(data, Sheet):
        return [("", enumerate(map(list, data.rows), 1))]
    return readings(data, name, MAX_TABLE_BYTES)


def _under_header(
    ways: Iterable[tuple[str, Lines]], name: str, expect: Collection[str]
) -> tuple[str, list[str], list[str], Lines]:
    """The separator, the header as typed, any row of questions under it, and the lines after."""
    expected = set(map(column_key, expect))
    best, place = (0, 0, 0), 0
    for separator, lines in ways:
        top = list(islice(lines, _ROWS_ABOVE_HEADER))
        for index, (_, cells) in enumerate(top):
            named = len(expected & {*map(column_key, cells), *map(bare_key, cells)})
            fit = (named, sum(map(bool, _trimmed(cells))), len(cells))
            # Width only settles ties with a title, or with the same line left unsplit, so a data
            # row never displaces a header.
            is_wider = best[1] == 1 and (fit[1] > 1 or (index == place and fit > best))
            if named > best[0] or (named == best[0] > 0 and is_wider):
                best, place, chosen = fit, index, (separator, top, index, lines)
    if not best[0]:
        wanted = ", ".join(list(expect)[:6])
        raise NoHeaderError(f"{name}: found no header row. Name the columns, such as {wanted}.")
    separator, top, index, rest = chosen
    rows = [_trimmed(cells) for _, cells in top]
    for first in range(max(index - 1, 0), index + 1):
        if _has_questions(*rows[first : first + 3]):
            return separator, top[first][1], rows[first + 1], chain(top[first + 2 :], rest)
    return separator, top[index][1], [], chain(top[index + 1 :], rest)


def _has_questions(names: Sequence[str], *below: Sequence[str]) -> bool:
    """Qualtrics's CSV has rows of names, questions and import ids. Its workbook lacks the third."""
    if not (below and any(names)) or _is_import_ids(below[0]):
        return False
    if below[1:] and _is_import_ids(below[1]):
        return sum(map(bool, names)) > 1
    pairs = [(a, b) for a, b in zip(names, below[0], strict=False) if column_key(a) in _QUALTRICS]
    # The second row is in the account's language, so it is also known by its lack of dates.
    worded = {column_key(a) for a, b in pairs if not (is_blank(b) or re.search(r"\d", b))}
    return len(worded) > 2 or any(a != b and column_key(a) == column_key(b) for a, b in pairs)


def _is_import_ids(cells: Sequence[str]) -> bool:
    return any(cell.startswith('{"ImportId"') for cell in cells)


def _summary_rows(body: Sequence[tuple[int, list[str]]]) -> dict[int, str]:
    """By line, the first cell of each row that holds only a statistic's name and its figures."""
    figures = [
        (line, first)
        for line, (first, *rest) in body
        if any(rest) and all(is_blank(c) or not re.match(r"[^\W\d]", c) for c in rest)
    ]
    found = {line: first for line, first in figures if _SUMMARY.fullmatch(column_key(first))}
    if body and body[-1][1][0].casefold() in ("total", "totals"):
        found[body[-1][0]] = body[-1][1][0]
    if found:
        found |= {line: first for line, first in figures if _SPREAD.fullmatch(column_key(first))}
    return found


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV in which no text can run as a formula. None and NaN become empty cells."""
    out = io.StringIO()
    csv.writer(out).writerows([_guarded(written(v)) for v in row] for row in (header, *rows))
    return out.getvalue()


def _guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text, 1) else text

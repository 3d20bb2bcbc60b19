"""CSV, one row an interview."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from clinrater.reports.exports.batch import Batch, by_participant
from clinrater.reports.exports.columns import check_distinct, columns
from clinrater.tables import csv_text


def spreadsheet(batch: Batch) -> Iterator[str]:
    own = columns(batch.instrument)
    header = ["participant_id", "visit", "site", "instrument", *(column.name for column in own)]
    check_distinct(header, batch.instrument)
    rows = (
        [r.participant, r.visit, r.site, batch.instrument.name, *(c.value(r) for c in own)]
        for r in batch.read(by_participant(batch.headings))
    )
    # Without the mark, Excel takes UTF-8 for the machine's own code page.
    return chain("\ufeff", csv_lines(header, rows))


def csv_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield csv_text(header, [])
    for row in rows:
        yield csv_text([], [row]).removeprefix("\r\n")

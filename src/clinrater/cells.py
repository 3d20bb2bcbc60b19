"""From a file's bytes to rows of cells, whether it is CSV, TSV, a workbook or a zip of one."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence

from clinrater.errors import InputError
from clinrater.files import decode, refuse_over
from clinrater.quoting import swallows_rows

_SEPARATORS = "\t,;|"
_TABLE_FILE = re.compile(r"(?i)(?:^|/)[^./][^/]*\.(?:csv|tsv|xlsx)$")
_ZIP = b"PK\x03\x04"

Lines = Iterator[tuple[int, list[str]]]
"""Each row's line number, and its cells as they were typed."""


def readings(data: bytes | str, name: str, most_bytes: int) -> Iterable[tuple[str, Lines]]:
    """Each way to see it as rows of cells, with the separator if it has one."""
    refuse_over(most_bytes, len(data), name)
    if isinstance(data, bytes) and data.startswith(_ZIP):
        data = _unpacked(data, name, most_bytes)
    if isinstance(data, bytes) and data.startswith(_ZIP):
        return _sheets(data, name, most_bytes)
    return _splits(data if isinstance(data, str) else decode(data, name), name)


def _splits(text: str, name: str) -> Iterator[tuple[str, Lines]]:
    if not text.strip():
        raise InputError(f"{name}: the file is empty. Export or copy it again.")
    # Over its limit, the csv module would give up on a quoted cell.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = io.StringIO(text, newline=None).readlines()
    for separator in _SEPARATORS:
        yield separator, _records(lines, separator)


def _records(lines: Sequence[str], separator: str) -> Lines:
    """Each record with its line number. A stray quote mark stays text and swallows no row."""
    at = 0
    while at < len(lines):
        cells, used = lines[at].split(separator), 1
        if '"' in lines[at] and any(cell.lstrip().startswith('"') for cell in cells):
            ahead = (lines[i] for i in range(at, len(lines)))
            reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
            try:
                quoted = next(reader)
            except csv.Error:
                pass
            else:
                if not swallows_rows(quoted, lines[at : at + reader.line_num], separator):
                    cells, used = quoted, reader.line_num
        yield at + 1, cells
        at += used


def _unpacked(data: bytes, name: str, most_bytes: int) -> bytes:
    """Qualtrics zips its download. A workbook, which is a zip too, is given back as it is."""
    import zipfile

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        found = [m for m in archive.infolist() if _TABLE_FILE.search(m.filename)]
        if not found or "[Content_Types].xml" in archive.namelist():
            return data
        if found[1:]:
            raise InputError(f"{name}: holds {len(found)} tables. Unzip it, and name one.")
        refuse_over(most_bytes, found[0].file_size, name)
        return archive.read(found[0])
    except InputError:
        raise
    except Exception:  # Damaged or locked, which `_sheets` reports.
        return data


def _sheets(data: bytes, name: str, most_bytes: int) -> list[tuple[str, Lines]]:
    import zipfile

    import openpyxl
    from openpyxl.utils.escape import unescape

    sheets: list[tuple[str, Lines]] = []
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        refuse_over(most_bytes, sum(member.file_size for member in members), name)
        for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
            # Some programs state a wrong extent, which would cut the table short.
            sheet.reset_dimensions()
            rows = [[unescape(written(v)) for v in row] for row in sheet.values]
            sheets.append(("", enumerate(rows, 1)))
    except InputError:
        raise
    except Exception:  # A damaged workbook raises anything from KeyError to an XML error.
        raise InputError(f"{name}: cannot read this workbook. Save it as xlsx or CSV.") from None
    return sheets


def written(value: object) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)

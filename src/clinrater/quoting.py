"""Finds the rows of a CSV or TSV that a missing or stray quote mark has damaged."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

_AFTER_A_COMMA = re.compile(r" [^\W\d]")
"""How a sentence goes on, and a cell seldom starts."""
_UNFINISHED = re.compile(r"\S.*[^.!?\s]")

Typed = tuple[int, list[str]]
"""A row's line number, and its cells with the spaces around them."""


def swallows_rows(cells: Sequence[str], lines: Sequence[str], separator: str) -> bool:
    """Whether two stray quote marks have paired up across rows, and made `cells` of `lines`."""
    if separator == "\t":
        # Typed text seldom holds tabs.
        return any("\n" in cell and "\t" in cell for cell in cells)
    # Nor does each of its lines hold a separator, with the first and last as wide as a row.
    rows = [line.rstrip().split(separator) for line in lines if line.strip()]
    if len(rows) < 2 or min(map(len, rows)) < 2:
        return False
    ends, width = (rows[0], rows[-1]), {len(cells)}
    fit = {_width(row) for row in ends} == width
    # Two cells are weak evidence, and so are spaced ones, unless each line opens with an id or
    # ends in a figure, such as an age. `120,80` is one figure.
    ids = {re.sub(r"\d+", "0", row[0]) for row in rows}
    figures = all(re.fullmatch(r"\d[\d.]*", row[-1]) and not row[-2][-1:].isdigit() for row in rows)
    if figures or (len(ids) == 1 and "0" in min(ids)):
        return fit or set(map(len, ends)) == width
    return fit and len(cells) > 2


@dataclass(frozen=True)
class Layout:
    """What a header says of the rows under it. Columns are counted from 0."""

    separator: str
    """Empty for a workbook, whose cells nothing can split."""
    header: Sequence[str]
    """With the spaces around its names."""
    texts: Set[int]
    """The columns of people's own words."""
    read: Set[int]
    """The columns that the caller has asked for."""

    def checked(self, rows: Sequence[Typed]) -> Iterator[tuple[int, list[str], str | None]]:
        """Each row with its problem. Lines that may be one row come as one, with all its words."""
        for (line, cells), *rest in self._grouped(rows):
            problem = None
            if rest:
                cells = [*cells, *(cell for _, more in rest for cell in more)]
                problem = (
                    f"the row seems to go on to line {rest[-1][0]}. Put text that holds a line "
                    "break in quotes, give each row all its cells, and remove any other line"
                )
            elif self.separator and self._spills(cells):
                problem = (
                    f"more cells than the header has names for. Put text that holds "
                    f"{self.separator!r} in quotes, and name every column"
                )
            yield line, cells, problem

    def _spills(self, cells: Sequence[str]) -> bool:
        """Empty cells at the end are spare separators, unless a sentence's comma put them there."""
        spare = cells[len(self.header) :]
        if spare and (_width(cells) < len(cells) or _filled(spare)):
            return True
        if not self.texts or self.separator == "\t":
            return False
        after = range(min(self.texts) + 1, min(len(cells), len(self.header)))
        return any(
            cells[i].strip() if not self.header[i].strip() else self._goes_on(cells, i)
            for i in after
        )

    def _goes_on(self, cells: Sequence[str], i: int) -> bool:
        """Whether a column that nobody reads holds the rest of the sentence before it."""
        if self._is_spaced or i in self.read or i - 1 not in self.texts:
            return False
        return bool(_UNFINISHED.fullmatch(cells[i - 1]) and _AFTER_A_COMMA.match(cells[i]))

    def _grouped(self, rows: Sequence[Typed]) -> list[list[Typed]]:
        """The lines of each row: several, where a text has a line break and no quotes."""
        if not (self.separator and self.texts):
            return [[row] for row in rows]
        width = len(_filled(self.header))
        whole = [cells for _, cells in rows if self._count(cells) >= width and _filled(cells[1:])]
        openings = {_form(cells[0]) for cells in whole}

        def continues(group: Sequence[Typed], cells: Sequence[str]) -> bool:
            first, last = group[0][1], group[-1][1]
            if 0 in self.texts:
                # Any words may open a row, so only the lack of its other cells shows a break.
                return bool(whole) and self._count(last) == 1 < width
            is_open = self._count(first) < width or self._count(_filled(first)) - 1 in self.texts
            is_part = self._count(cells) < width or " a" in _form(cells[0])
            return is_open and is_part and _form(cells[0]) not in {*openings, _form(first[0])}

        groups: list[list[Typed]] = []
        for row in rows:
            if not (groups and continues(groups[-1], row[1])):
                groups.append([])
            groups[-1].append(row)
        return groups

    def _count(self, cells: Sequence[str]) -> int:
        return len(cells) if self._is_spaced or self.separator == "\t" else _width(cells)

    @cached_property
    def _is_spaced(self) -> bool:
        """Whether the table is typed as `id, text`, so that a space tells nothing."""
        return _width(self.header) < len(self.header)


def _width(cells: Sequence[str]) -> int:
    """How many cells there are, if the commas in sentences part none."""
    return len(cells) - sum(bool(_AFTER_A_COMMA.match(cell)) for cell in cells[1:])


def _filled(cells: Sequence[str]) -> Sequence[str]:
    """Without the empty cells at the end."""
    return cells[: max((i + 1 for i, cell in enumerate(cells) if cell.strip()), default=0)]


def _form(cell: str) -> str:
    """`P07` is `0`, `Ann Lee` is `A A`, and `I took 20.` is `A a 0.`."""
    words = ("0" if re.search(r"\d", w) else "A" if w[0].isupper() else "a" for w in cell.split())
    return " ".join(words) + "." * cell.rstrip().endswith((".", "!", "?"))

import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrater import tables
from clinrater.errors import InputError
from clinrater.tables import csv_text, read_table, read_table_file

EXPECT = ["participant_id", "score"]


def read(text, encoding="utf-8"):
    return read_table(text.encode(encoding), "labels.csv", expect=EXPECT)


def values(table):
    return [(row.identifier("participant_id"), row.number("score")) for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "participant_id,score\n300,2.5\n301,\n",
        "Participant ID;Score\r\n300;2,5\r\n301;N/A\r\n;\r\n",
        "participant_id,score\n300,2.5,,\n301,,\n",
        "score\tPARTICIPANT_ID \r2.5\t300.0\r\rNaN\t301",
        "\ufeffsep=;\nparticipant_id;score;\n300;2.5;\n301;;\n",
        'Score,\n\n"participant_id", "score"\n"300", "2.5"\n  \n301\n',
        "# Export\nparticipant_id,score\n300,25e-1\nparticipant_id,score\n301,\nTotal,2.5\n",
        "```csv\nparticipant_id,score\n300,２.５\n301,\n```\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(text):
    assert values(read(text)) == [("300", 2.5), ("301", None)]


@pytest.mark.parametrize(
    "rows",
    [
        ["Mean,2.5"],
        ["AVERAGE:,2.5", "SD,0.7", "Min,2", "Max,3", "N,2"],
        ["Mean (SD),2.5 (0.7)"],
        ["Grand total,5"],
    ],
)
def test_summary_rows_are_left_out_and_named(rows):
    table = read("participant_id,score\nMinh,2\nP2,3\n" + "\n".join(rows))
    assert values(table) == [("Minh", 2), ("P2", 3)]
    assert len(table.notes) == len(rows) and rows[0].split(",")[0] in table.notes[0]


def test_a_person_called_max_is_no_summary():
    assert values(read("participant_id,score\nAnn,2\nMax,3\n")) == [("Ann", 2), ("Max", 3)]


def test_a_very_long_quoted_cell_is_read_whole():
    note = "so, then " * 20_000 + "\nthe end"
    table = read(f'participant_id,note\n1,"{note}"\n2,short\n')
    assert [row.text("note") for row in table.rows] == [note, "short"]


def test_two_stray_quote_marks_join_no_rows_but_a_quoted_cell_keeps_its_lines():
    table = read('participant_id,note,score\nc1,"sore,3\nc2,pain,6\nc3,cut 2",4\n')
    assert values(table) == [("c1", 3), ("c2", 6), ("c3", 4)]
    [row] = read('participant_id,note\n1,"I am low\nand tired, always"\n').rows
    assert row.text("note") == "I am low\nand tired, always"


def test_columns_that_differ_only_between_digits_are_two():
    [row] = read_table("Q1_1,Q11\na,b\n", "survey.csv", expect=["Q1.1", "Q11"]).rows
    assert (row.text("Q1.1"), row.text("q11")) == ("a", "b")


def test_utf16_from_excel():
    assert values(read("participant_id\tscore\r\n300\t4\r\n", "utf-16")) == [("300", 4)]


def test_the_sheet_with_the_header_is_found_and_lines_are_its_rows():
    book = openpyxl.Workbook()
    book.active.append(["Notes on the export"])
    sheet = book.create_sheet()
    for row in [[], [None, "Participant_ID", "Score"], [None, 300, 2.5]]:
        sheet.append(row)
    book.save(data := io.BytesIO())
    table = read_table(data.getvalue(), "labels.xlsx", expect=EXPECT)
    assert (values(table), table.rows[0].line) == ([("300", 2.5)], 3)
    assert table.find("id", "participant id") == "Participant_ID"


@pytest.mark.parametrize("last", ["fine", 'fine"', '"fine'])
def test_stray_quote_marks_swallow_no_row(last):
    table = read(f'participant_id\tnote\n1\t"so\n2\tand\n3\t{last}\n')
    assert [row.text("note") for row in table.rows] == ['"so', "and", last]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n", "no header row"),
        ("participant_id,score\n300,1,2\n", "line 2: more cells"),
        ("participant_id,note,score\n300,low, tired,\n", "line 2: more cells"),
        ("participant_id,score,Score\n300,1,2\n", "two columns are named score"),
        ("participant_id,score\n\n300,about 3\n", "line 3: score is not a number"),
        ("participant_id,score\n300,1e999\n", "not a number"),
        ('participant_id,score\n300,"1,234"\n', "decimals or thousands"),
        ("PK\x03\x04 cut short", "cannot read this workbook"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        values(read(text))


def test_a_missing_column_file_or_oversized_file_is_named(tmp_path, monkeypatch):
    with pytest.raises(InputError, match="no column is named score or total"):
        read("participant_id\n300\n").require("score", "total")
    with pytest.raises(InputError, match="No such file"):
        read_table_file(tmp_path / "labels.csv", expect=EXPECT)
    monkeypatch.setattr(tables, "MAX_TABLE_BYTES", 10)
    with pytest.raises(InputError, match="over the limit"):
        read("participant_id\n300\n")


def test_text_never_becomes_a_formula_but_numbers_stay_numbers():
    row = ["=1+1", " @x", "-a", -3, "-2.5", None, float("nan"), True]
    assert csv_text(["+h"], [row]) == "'+h\r\n'=1+1,' @x,'-a,-3,-2.5,,,true\r\n"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text('ab =-,;"\n\t', max_size=8).map(str.strip), min_size=1, max_size=4))
def test_what_is_written_reads_back(notes):
    table = read(csv_text(["participant_id", "note"], enumerate(notes)))
    assert [row.text("note") for row in table.rows] == notes

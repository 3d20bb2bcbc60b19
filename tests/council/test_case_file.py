import json

import pytest

from clinrater.council import Case, Coding, read_cases, read_labelled
from clinrater.council.case_file import folds
from clinrater.errors import InputError

FULL = Case(
    symptoms_text="Temp 39.5, coughing",
    age=0.5,
    sex="female",
    chronic_conditions=("asthma", "eczema"),
    answers={"Is it worse?": "yes"},
)


def read(tmp_path, name, text, coding=None):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return read_cases(tmp_path / name, coding)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.jsonl", json.dumps({"id": 7} | FULL.model_dump()) + "\r\n\r\n"),
        ("a.json", json.dumps([{"id": "7"} | FULL.model_dump()], indent=2)),
        (
            "a.csv",
            "\ufeffID;Symptoms Text;Age;Gender;Conditions;Answers\n"
            "7.0;Temp 39.5, coughing;0,5;F;['asthma', 'eczema'];{'Is it worse?': 'yes'}\n",
        ),
    ],
)
def test_each_form_gives_the_same_case(tmp_path, name, text):
    [entry] = read(tmp_path, name, text)
    assert (entry.id, entry.case, entry.error) == ("7", FULL, None)


def test_an_empty_cell_is_unknown(tmp_path):
    [entry] = read(tmp_path, "a.csv", "symptoms_text,age,sex,red_flags\na cough,,NA,[]\n")
    assert (entry.id, entry.case) == ("1", Case(symptoms_text="a cough"))


def test_lists_and_answers_are_read_as_pandas_writes_them(tmp_path):
    conditions, answers = ["Crohn's disease", 'a "weak" heart'], {"Is it worse?": True}
    cells = [str(value).replace('"', '""') for value in (conditions, answers)]
    [entry] = read(tmp_path, "a.csv", 'text,conditions,answers\nill,"{}","{}"\n'.format(*cells))
    assert entry.case.chronic_conditions == ("Crohn's disease", 'a "weak" heart')
    assert entry.case.answers == {"Is it worse?": "yes"}


def test_an_empty_json_list_holds_no_cases(tmp_path):
    with pytest.raises(InputError, match="holds no cases"):
        read(tmp_path, "a.json", "[]\n")


def test_a_bad_row_spoils_only_itself_and_keeps_its_words(tmp_path):
    lines = [
        '{"symptoms_text": "ill", "age": 300, "red_flags": ["chest pain"]}',
        "{oops",
        '{"symptoms_text": "a cold"}',
    ]
    old, broken, good = read(tmp_path, "a.jsonl", "\n".join(lines))
    assert "line 1: age" in old.error
    assert old.case == Case(symptoms_text="ill", red_flags="chest pain")
    assert "line 2" in broken.error
    assert good.error is None


@pytest.mark.parametrize(
    ("header", "cells", "age"),
    [
        ("Age (years)", "0.1", 0.1),
        ("patient_age", "40", 40),
        ("AgeYrs", "7", 7),
        ("Age in months", "3", 0.25),
        ("age_weeks", "6", 0.115),
        ("Age (days)", "10", 0.027),
        ("age,age_months", "0,2", 0.167),
        ("age,age_months", "30,", 30),
        ("Child's age (weeks)", "6", 0.115),
        ("Age", "6 weeks", 0.115),
        ("Age (years)", "3mo", 0.25),
        ("Age", "45 y/o", 45),
        ("Age", "unknown", None),
        ("age,Age unit", "6,Weeks", 0.115),
        ("dosage", "5", None),
    ],
)
def test_an_age_is_read_in_the_unit_that_its_column_names(tmp_path, header, cells, age):
    [entry] = read(tmp_path, "a.csv", f"symptoms_text,{header}\na fever,{cells}\n")
    assert (entry.case.age, entry.error) == (pytest.approx(age, abs=1e-3), None)


@pytest.mark.parametrize("age", ["45 M", "3 or so", "adult"])
def test_an_age_that_is_unclear_is_not_guessed(tmp_path, age):
    [entry] = read(tmp_path, "a.csv", f"symptoms_text,age\na fever,{age}\n")
    assert entry.case.age is None and "age" in entry.error


def test_a_header_may_carry_a_remark(tmp_path, caplog):
    header = "Complaint (own words),Age (yrs),Sex (M/F),Warning signs [if any]"
    [entry] = read(tmp_path, "a.csv", f"{header}\ndizzy,70,F,fainted\n")
    assert entry.case == Case(symptoms_text="dizzy", age=70, sex="f", red_flags="fainted")
    assert not caplog.text


def test_no_column_is_passed_over_in_silence(tmp_path, caplog):
    read(tmp_path, "a.csv", "symptoms_text,Age group,History\na fever,infant,none\n")
    assert "not read: Age group, History." in caplog.text


def test_a_stray_comma_spoils_only_its_row_and_hides_no_words(tmp_path):
    good, bad = read(tmp_path, "a.csv", "id,text,age\nc1,a cold,68\nc2,a cough, chest pain,30\n")
    assert (good.error, good.case.age) == (None, 68)
    assert "line 3: more cells" in bad.error
    assert "chest pain" in bad.case.symptoms_text


@pytest.mark.parametrize(
    "text",
    [
        "id,age,text,notes\n1,60,a cough, chest pain,",
        "id,age,text\n1,60,a cough, chest pain",
        "id,text,age\n1,a cough, chest pain",
    ],
)
def test_the_words_after_a_stray_comma_are_kept_wherever_they_fall(tmp_path, text):
    [entry] = read(tmp_path, "a.csv", text)
    assert entry.error and "chest pain" in entry.case.symptoms_text


def test_stray_quote_marks_join_no_rows_whatever_the_ids(tmp_path):
    text = 'id,text,age,sex\nann,"a cough,3,\n\nbob,chest pain,60,m\ncy,a cut of 2",4,f\n'
    assert [each.case.age for each in read(tmp_path, "a.csv", text)] == [3, 60, 4]


@pytest.mark.parametrize("text", ["Readings: 120,80\nnow dizzy", "A cough,fever\nand a rash"])
def test_a_quoted_complaint_keeps_its_commas_and_lines(tmp_path, text):
    [entry] = read(tmp_path, "a.csv", f'id,text,age\n1,"{text}",30\n')
    assert (entry.case.symptoms_text, entry.error) == (text, None)


def test_stray_quote_marks_join_no_rows_in_silence(tmp_path):
    rows = ['"sore throat,30', "chest pain,68", 'cut about 2",40']
    numbered = "".join(f"c{n},{row}\n" for n, row in enumerate(rows))
    assert [e.case.age for e in read(tmp_path, "a.csv", f"id,text,age\n{numbered}")] == [30, 68, 40]
    bare = read(tmp_path, "a.csv", "\n".join(["text,age", *rows]))
    assert [(each.case.age, each.error) for each in bare] == [(30, None), (68, None), (40, None)]
    [whole] = read(tmp_path, "a.csv", 'text,age\n"Hello,\nI have a cough, a cold\nThanks",40')
    assert whole.error is None


def test_a_stray_line_takes_no_other_rows_id(tmp_path):
    entries = read(tmp_path, "a.jsonl", '# exported\n{"id": 1, "symptoms_text": "a cough"}')
    assert [(each.id, bool(each.error)) for each in entries] == [("row-1", True), ("1", False)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,symptoms_text\n", "no cases"),
        ("id,story\n1,a cough\n", "symptoms_text"),
        ("id,symptoms_text\n1,a cough\n1,a cold\n", "2 cases have the id 1"),
    ],
)
def test_an_unusable_file_names_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "a.csv", text)


def test_a_table_of_another_design(tmp_path):
    coding = Coding("Story", "KTAS", {"1": "emergency"}, {"1": "female"})
    [entry] = read(tmp_path, "a.csv", "Sex;Story;KTAS;Text\n1;dyspnea;1.0;other\n", coding)
    assert (entry.case, entry.label) == (Case(symptoms_text="dyspnea", sex="f"), "emergency")


def test_copies_stay_on_one_side_of_every_split(tmp_path):
    rows = [
        f"{text},{age},{level}"
        for level in ("Low", "High")
        for n in range(10)
        for text, age in ((f"{level} pain {n}", 30), (f"{level.upper()}  pain {n}!", 60))
    ]
    (tmp_path / "a.csv").write_text("\n".join(["text,age,label", *rows, "odd,1,soon"]))
    found = read_labelled(tmp_path / "a.csv")
    assert len(found.left_out) == 1
    splits = list(folds(found.cases))
    assert sorted(i for _, unseen in splits for i in unseen) == list(range(40))
    for seen, unseen in splits:
        assert not {i // 2 for i in seen} & {i // 2 for i in unseen}
        assert {found.cases[i].label for i in unseen} == {"self_care", "urgent"}

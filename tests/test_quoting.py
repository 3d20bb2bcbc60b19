"""Tables typed without quotes, through each reader of people's own words."""

from pathlib import Path

import pytest

from clinrater.council import read_cases
from clinrater.errors import InputError
from clinrater.transcripts import Columns, read_survey, read_transcript

SPILL, BREAK = "more cells than the header", "the row seems to go on to line"


def survey_and_cases(text):
    (path := Path("t.csv")).write_text(text)
    return read_survey(path, Columns(texts=("text",))).responses, read_cases(path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,text,\n1,Low, chest pain\n2,Fine,", SPILL),
        ("id,text,,\n1,Low,chest pain,\n2,Fine,,", SPILL),
        ("id;text;\n1;Low; chest pain\n2;Fine;", SPILL),
        ("id,text,age,\n1,Low, chest pain,30\n2,Fine,40,", SPILL),
        ("id,text,notes\n1,Low, chest pain\n2,Fine", SPILL),
        ('id,text,notes\n1,Feeling "low", chest pain\n2,Fine', SPILL),
        ("id,text\n1,Low\nchest pain\n2,Fine", f"{BREAK} 3"),
        ("id,text\n1,Low\nand tired, chest pain\n2,Fine", f"{BREAK} 3"),
        ("id,text\n1,Hello,\nI have chest pain,\n\nThanks\n2,Fine", f"{BREAK} 5"),
        ("id,text\n1,Low.\n3 days of chest pain.\n2,Fine", f"{BREAK} 3"),
        ("id,text,\n1,Low\nchest pain,\n2,Fine,", f"{BREAK} 3"),
        ("id,text,age\n1,Low\nchest pain,30\n2,Fine,40", f"{BREAK} 3"),
        ("id,age,text\n1,30,Low\nchest pain\n2,40,Fine", f"{BREAK} 3"),
        ("id,notes,text\n1,rang\ntwice,chest pain\n2,,Fine", f"{BREAK} 3"),
        ("id\ttext\n1\tLow\nchest pain\n2\tFine", f"{BREAK} 3"),
        ("text,id\nLow\nchest pain,1\nFine,2", f"{BREAK} 3"),
        ("id,text\nAnn Lee,Low\nI have chest pain\n2,Fine", f"{BREAK} 3"),
    ],
)
def test_a_damaged_row_fails_alone_with_its_cause_and_keeps_its_words(text, cause):
    (bad, good), (bad_case, good_case) = survey_and_cases(text)
    assert f"line 2: {cause}" in bad.error and bad_case.error == bad.error
    assert "chest pain" in bad_case.case.symptoms_text
    assert (good.visit.id, good.transcript.turns[-1].text) == ("2", "Fine")
    assert (good_case.id, good_case.case.symptoms_text, good_case.error) == ("2", "Fine", None)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ('id,text,\n1,"Low, tired",\n2,"Fine\nnow",', ["Low, tired", "Fine\nnow"]),
        (",id,text\n0,1,Low\n1,2,Fine", ["Low", "Fine"]),
        ("id, text, notes\n1, Low, rang twice\n2, Fine", ["Low", "Fine"]),
        ("id,text\n1, Low\n2, Fine", ["Low", "Fine"]),
        ("id,text,notes\n1,Low., rang twice\n2,Fine,", ["Low.", "Fine"]),
        ("id\ttext\t\n1\tLow\trang twice\n2\tFine\t", ["Low", "Fine"]),
        ("id,text,age\nP1,Low\nP2,Fine\nP10", ["Low", "Fine", None]),
        ("id,text\n1,Low\ntest user,Fine\nMary Jo,", ["Low", "Fine", None]),
        ("id,text,age\n1,Low,30\nExported on Monday", ["Low", None]),
        ("text,id\nLow,\nFine,2", ["Low", "Fine"]),
        ('text,id\n"BP 120,80\nnow",1\n"Hi,\nFine",2', ["BP 120,80\nnow", "Hi,\nFine"]),
        ("text,id\nLow\nFine", ["Low", "Fine"]),
        ('text,id\n"Low,1\nFine,2\nA cut of 2",3', ['"Low', "Fine", 'A cut of 2"']),
    ],
)
def test_a_row_that_is_only_untidy_is_read(text, answers):
    responses, cases = survey_and_cases(text)
    assert not any(each.error for each in responses)
    assert [each.transcript and each.transcript.turns[-1].text for each in responses] == answers
    assert [None if each.error else each.case.symptoms_text for each in cases] == answers


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("speaker,text,\nDoctor,Why?,\nPatient,Work, and debt", SPILL),
        ("speaker,text\nDoctor,Why?\nPatient,Work\nand debt", BREAK),
    ],
)
def test_a_transcript_with_a_damaged_row_is_refused(text, cause):
    Path("t.csv").write_text(text)
    with pytest.raises(InputError, match=f"line 3: {cause}"):
        read_transcript("t.csv")

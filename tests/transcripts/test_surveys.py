import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrater.errors import InputError
from clinrater.transcripts import Columns, read_survey, read_transcript, text_as_transcript

MOOD = "How has your mood been, lately?"
QUALTRICS = [
    ["StartDate", "ResponseId", "Q1", "Q2"],
    ["Start Date", "Response ID", MOOD, "And your sleep?"],
    ['{"ImportId":"startDate","timeZone":"Z"}', *['{"ImportId":"QID1_TEXT"}'] * 3],
    ["2025-01-02 10:00:00", "R_1", "Low.\nVery low.", "Bad"],
    ["2025-01-02 11:00:00", "R_2", "-99", ""],
]


def save(name, rows, encoding="utf-8-sig"):
    if name.endswith(".xlsx"):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(name)
    else:
        text = io.StringIO()
        csv.writer(text, delimiter="\t" if name.endswith(".tsv") else ",").writerows(rows)
        Path(name).write_bytes(text.getvalue().encode(encoding))
    return Path(name)


def read(text, *texts, id=None):
    Path("s.csv").write_text(text)
    return read_survey(Path("s.csv"), Columns(id=id, texts=texts or ("text",))).responses


def turns(transcript):
    return transcript and [(turn.role, turn.text) for turn in transcript.turns]


@pytest.mark.parametrize("names", [("Q1", "Q2"), (MOOD, "q2"), (MOOD, "And your sleep")])
@pytest.mark.parametrize(
    ("name", "rows", "encoding"),
    [
        ("s.csv", QUALTRICS, "utf-8-sig"),
        ("s.tsv", QUALTRICS, "utf-16"),
        ("s.xlsx", QUALTRICS[:2] + QUALTRICS[3:], None),
    ],
)
def test_qualtrics_gives_the_questions_own_words(name, rows, encoding, names):
    survey = read_survey(save(name, rows, encoding), Columns(id="ResponseId", texts=names))
    assert [(each.visit.id, turns(each.transcript)) for each in survey.responses] == [
        (
            "R_1",
            [
                ("interviewer", MOOD),
                ("participant", "Low.\nVery low."),
                ("interviewer", "And your sleep?"),
                ("participant", "Bad"),
            ],
        ),
        ("R_2", None),
    ]


@pytest.mark.parametrize(
    ("header", "event"),
    [
        ("record_id,redcap_event_name,redcap_repeat_instrument,redcap_repeat_instance", "w6_arm_1"),
        ("Record ID,Event Name,Repeat Instrument,Repeat Instance", "W6"),
    ],
)
def test_redcaps_repeats_are_each_a_visit_and_other_forms_are_none(header, event):
    rows = [",,", "diary,1,Low.", "diary,2,Better.", "diary,3,", "drugs,1,"]
    responses = read("\n".join([f"{header},text", *(f"1,{event},{row}" for row in rows)]))
    assert [(each.visit.name, bool(each.transcript)) for each in responses] == [
        (event, True),
        (f"{event} entry 2", True),
        (f"{event} entry 3", False),
    ]
    assert not responses[1].transcript.warnings


def answers(path, *texts):
    responses = read_survey(path, Columns(texts=texts)).responses
    return {
        str(each.visit): each.transcript and each.transcript.turns[-1].text for each in responses
    }


@pytest.mark.parametrize(
    ("column", "cells"),
    [
        ("Status", ["Survey Preview", "IP Address", "Survey Test"]),
        ("DistributionChannel", ["preview", "anonymous", "test"]),
    ],
)
def test_qualtrics_previews_are_left_out_and_named(column, cells, caplog):
    rows = [[cell, f"R_{n}", "Low."] for n, cell in enumerate(cells)]
    path = save("s.xlsx", [[column, "ResponseId", "Q1"], ["Kind", "Response ID", MOOD], *rows])
    assert answers(path, "Q1") == {"R_1": "Low."}
    assert "line 3, as a preview" in caplog.text and "line 5, as a preview" in caplog.text


@pytest.mark.parametrize(("deleted", "name"), [(0, MOOD), (1, "Q1")])
def test_import_ids_are_nobodys_answer(deleted, name):
    path = save("s.csv", QUALTRICS[:deleted] + QUALTRICS[deleted + 1 :])
    assert answers(path, name) == {"R_1": "Low.\nVery low.", "R_2": None}


def test_the_row_of_questions_is_known_in_an_account_of_another_language():
    rows = [
        ["StartDate", "EndDate", "ResponseId", "Q1"],
        ["Startdatum", "Enddatum", "Antwort-ID", MOOD],
        ["2025-01-02", "2025-01-02", "R_1", "Low."],
    ]
    assert answers(save("s.xlsx", rows), "Q1") == {"R_1": "Low."}


def test_questions_that_share_a_name_are_told_apart_by_their_wording():
    rows = [["ResponseId", "Q1", "Q1"], ["Response ID", "Consent", MOOD], ["R_1", "Yes", "Low."]]
    assert answers(save("s.xlsx", rows), MOOD) == {"R_1": "Low."}
    with pytest.raises(InputError, match="two columns are named Q1"):
        answers(Path("s.xlsx"), "Q1")


def test_a_zipped_download_is_read_as_its_one_table():
    with zipfile.ZipFile("s.zip", "w") as archive:
        archive.write(save("s.csv", QUALTRICS))
        archive.writestr("__MACOSX/._s.csv", "")
    assert answers(Path("s.zip"), "Q1") == answers(Path("s.csv"), "Q1")
    with zipfile.ZipFile("s.zip", "a") as archive:
        archive.write("s.csv", "t.csv")
    with pytest.raises(InputError, match="holds 2 tables"):
        answers(Path("s.zip"), "Q1")


def test_an_instance_keeps_its_number_when_an_earlier_one_is_deleted():
    responses = read("record_id,redcap_repeat_instance,text\n1,1,Low.\n1,3,Better.\n2,2,Fine.\n")
    assert [str(each.visit) for each in responses] == ["1", "1 (entry 3)", "2 (entry 2)"]


def test_an_answer_is_no_summary_row():
    assert answers(save("s.csv", [["text", "id"], ["Average", 1]]), "text") == {"1": "Average"}


def test_a_missing_value_code_is_empty_and_a_lost_answer_is_an_error():
    *empty, lost = read("id,text\n1,-999\n2,-99.0\n3,<NA>\n4,#NAME?\n")
    assert not any(each.transcript or each.error for each in empty)
    assert "line 5: a spreadsheet took the answer" in lost.error


def test_no_row_is_lost_for_its_id_or_for_anothers_fault():
    responses = read("id,how_are_you\n1,Low\n1,Worse\n,Bad\n2,a, b\n3,None\n", "how are you")
    assert [str(each.visit) for each in responses] == ["1", "1 (entry 2)", "line 4", "2", "3"]
    assert "same id" in responses[1].transcript.warnings[0]
    assert "line 5: more cells" in responses[3].error
    assert turns(responses[4].transcript) == [
        ("interviewer", "how are you"),
        ("participant", "None"),
    ]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.lists(st.text('ab,;"=é', min_size=1), min_size=1).map("\n".join), min_size=1))
def test_every_answer_is_read_as_it_was_written(answers):
    path = save("s.csv", [["id", "text"], *enumerate(answers)])
    responses = read_survey(path, Columns(texts=("text",))).responses
    assert [each.transcript.turns[1].text for each in responses] == answers


@pytest.mark.parametrize(
    ("text", "id", "message"),
    [
        ("id,essay\n1,a\n", None, "Give --text-column one of: id, essay"),
        ("who,text\n1,a\n", None, "Give --id-column one of: who, text"),
        ("a,b\n1,a\n", "who", "no column is named who or text"),
        ("id,text\n", None, "has no rows"),
        ("id,text\n1,a\n", "text", "cannot be both"),
    ],
)
def test_a_wrong_column_is_named(text, id, message):
    with pytest.raises(InputError, match=message):
        read(text, id=id)


@pytest.mark.parametrize(
    "text",
    [
        "id,text\n1,Low.\n2,Fine.\n",
        "prolific_pid,text,age\na1,Low.,30\nb2,Fine.,30\n",
        "participant_id,text\n1,Low.\n2,Fine.\n",
        "subject,text\n1,Low.\n2,Fine.\n3,Fine.\n4,Fine.\n",
        "Timestamp,text\n2025/01/02 10:00,Low.\n2025/01/02 11:00,Fine.\n",
        "id,time,text\n1,1,Low.\n1,2,Fine.\n2,1,Low.\n2,2,Fine.\n",
        "id,depression_text\n1,Low.\n2,Fine.\n",
        "id,role,text\n1,patient,Low.\n2,carer,Fine.\n",
        "id,role,text\n1,student,Low.\n2,teacher,Fine.\n3,student,Bad.\n",
        "id,role,text\n1,patient,Low.\n2,patient,Fine.\n3,patient,Bad.\n",
        "id,role,text\n1,patient,Low.\n2,patient,Fine.\n3,nurse,Bad.\n4,nurse,Well.\n",
        "id,role,text\nP01,doctor,Low.\nP02,patient,Fine.\n",
        "prolific_pid,role,text\na1,patient,Low.\nb2,patient,Fine.\n",
        "id,subject,text\n1,maths,Low.\n2,maths,Fine.\n",
    ],
)
def test_a_survey_is_never_read_as_one_person(text):
    Path("s.csv").write_text(text)
    with pytest.raises(InputError, match=r"--id-column .* --text-column"):
        read_transcript("s.csv")


@pytest.mark.parametrize(
    "text",
    [
        "id,speaker,text\n1,Interviewer,Why?\n2,Participant,Work.\n",
        "id,start,end,text\n0,0.5,2.0,Why?\n1,5.0,6.0,Work.\n",
        "id,role,text\n1,interviewer,Why?\n2,participant,Work.\n",
        "id,role,text\na7f,Interviewer,Why?\n9c2,Participant,Work.\n",
        "id,role,text\nt1,Therapist,Why?\nt2,Client,Work.\n",
        "role,text,seconds\nDoctor,Why?,0.8\nPatient,Work.,1.1\n",
        "subject,text\nS1,Why?\nS2,Work.\n",
        "turn,text\n1,Why?\n2,Work.\n",
        "id,text\n7,Why?\n7,Work.\n",
        ",text\n0,Why?\n1,Work.\n",
        "text\nWhy?\nWork.\n",
    ],
)
def test_a_transcripts_table_is_no_survey(text):
    Path("t.csv").write_text(text)
    assert [turn.text for turn in read_transcript("t.csv").turns] == ["Why?", "Work."]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" \n", None),
        ("Sleep: bad\nMood: low", [("participant", "Sleep: bad\nMood: low")]),
        (
            "Interviewer: Do you feel low?\nParticipant: No.",
            [("interviewer", "Do you feel low?"), ("participant", "No.")],
        ),
    ],
)
def test_a_text_is_one_persons_unless_it_names_an_interviewer(text, expected):
    assert turns(text_as_transcript(text, "a")) == expected

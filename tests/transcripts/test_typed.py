import pytest
from transcript_formats import said

from clinrater.transcripts.parsing import parse_transcript

EXCHANGE = "Interviewer: How are you?\nParticipant: Tired.\n"
READ = [("interviewer", "How are you?"), ("participant", "Tired.")]


def read(text):
    return parse_transcript(text.encode("utf-16"), "a.txt")


@pytest.mark.parametrize(
    "text",
    [
        "Interview: baseline\nDate: 3 May 2025\n\n" + EXCHANGE,
        "Study X\nParticipant: 017\nInterviewer: Dr Rao\n\n" + EXCHANGE,
        "Participant ID: P17\nInterviewer: Ada Okafor\nDate: 2025-05-03\n-----\n" + EXCHANGE,
        "Patient: Sam de Wit\nDate: 3 May\nSetting: outpatient clinic\n\n" + EXCHANGE,
        "Clinic: North\nTopic: Sleep\n" + EXCHANGE,
        "Meeting 10:02\n" + EXCHANGE + "\n[End of interview]\n",
        "```\n" + EXCHANGE + "```\n",
        "  interviewer : How are you?\r  PARTICIPANT:Tired.\r",
        "Interviewer：How\u00a0are you?\n\u200bParticipant：Tired.",
        "1. Interviewer: How are you?\n2. Participant: Tired.",
        "- **Interviewer**: How are you?\n- **Participant**: Tired.",
        "Interviewer - How are you?\nParticipant – Tired.",
        "I - How are you?\nP - Tired.",
        "[Interviewer] How are you?\n[Participant] Tired.",
        "INTERVIEWER\nHow are you?\n\nPARTICIPANT\nTired.",
        "Q: How are you?\nA: Tired.",
        "Q. How are you?\nA. Tired.",
        "Dr. Rao: How are you?\nMr O'Neil: Tired.",
        "Ada (interviewer): How are you?\nSam (participant): Tired.",
        "Ada: How are you?\nSam: Tired.",
        "Okafor, Ada: How are you?\nWit, Sam: Tired.",
        "Interviewer: How\nare you?\nParticipant:\n\nTired.",
    ],
)
def test_ways_of_typing_one_exchange(text):
    assert said(read(text)) == READ


@pytest.mark.parametrize(
    "line",
    [
        "the thing is: I never rest",
        "Honestly: I never rest",
        "Monday: nothing. Tuesday: nothing",
        "Note: that was last year",
        "3:30 is when I wake",
        "About 3:30",
        "doctor",
        "I",
        "my doctor said: rest",
        "Doctor Rao said: rest",
        "patient - that is what I try to be",
        "[laughs]",
    ],
)
def test_a_wrapped_line_stays_with_its_speaker(line):
    turns = read(f"{EXCHANGE}{line}\n{EXCHANGE}").turns
    assert [turn.text for turn in turns] == [
        "How are you?",
        f"Tired. {line}",
        "How are you?",
        "Tired.",
    ]


@pytest.mark.parametrize("name", ["Sally", "My", "Mary Place"])
def test_a_name_may_be_an_ordinary_word(name):
    assert said(read(f"Ada: How are you?\n{name}: Tired.\n" * 4)) == READ * 4


def test_an_answer_that_is_a_time_is_not_a_timestamp():
    transcript = read("Doctor: When do you wake?\nPatient: 3:30 most nights")
    assert (transcript.turns[1].text, transcript.turns[1].start) == ("3:30 most nights", None)


@pytest.mark.parametrize("label", ["Mother", "Jo Park", "Jo", "S3"])
def test_someone_who_speaks_once_is_not_the_participant(label):
    transcript = read(f"{EXCHANGE}{label}: He never sleeps.\n{EXCHANGE}")
    assert said(transcript) == [*READ, ("other", "He never sleeps."), *READ]


def test_a_newcomer_among_wrapped_lines_is_not_the_participant():
    transcript = read(f"{EXCHANGE}Jo Park: He never\nsleeps.\n{EXCHANGE}")
    assert said(transcript) == [*READ, ("other", "He never sleeps."), *READ]


def test_amp_scz_keeps_its_marks_and_a_line_without_a_time():
    transcript = read(
        "S1 00:02 Where do you live?\n\nS2\t00:00:05.5\tIn {REDACTED}, [inaudible] [alone?]\n"
        "S1: Since when?\nS2: 1:00:07.250 May.\n"
    )
    assert [(turn.speaker, turn.text, turn.start) for turn in transcript.turns] == [
        ("S1", "Where do you live?", 2),
        ("S2", "In {REDACTED}, [inaudible] [alone?]", 5.5),
        ("S1", "Since when?", None),
        ("S2", "May.", 3607.25),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "How are you?\nTired: very tired.\nSince when?\n",
        "How are\nyou?\n\nTired: very\ntired.\n\nSince when?\n",
        "0:01\nHow are you?\n\n0:05\nTired: very tired.\n\n0:09\nSince when?",
        "Unknown Speaker  0:01\nHow are you?\n\nUnknown Speaker  0:05\nTired: very tired.\n\n"
        "Unknown Speaker  0:09\nSince when?",
    ],
)
def test_without_speakers_each_paragraph_is_an_unknown_turn(text):
    transcript = read(text)
    texts = ["How are you?", "Tired: very tired.", "Since when?"]
    assert said(transcript) == [("unknown", text) for text in texts]
    assert "does not tell its speakers apart" in transcript.warnings[0]


def test_unlabelled_speech_is_not_dropped_as_a_title():
    transcript = read("I have not slept well for some weeks now.\n" * 20 + "Doctor: I see.")
    assert [turn.role for turn in transcript.turns] == ["unknown"] * 21


def test_a_long_preface_is_left_out_with_a_warning():
    transcript = read("word " * 120 + "\n" + EXCHANGE * 30)
    assert transcript.warnings == ("The 120 words above the first speaker's label were left out.",)

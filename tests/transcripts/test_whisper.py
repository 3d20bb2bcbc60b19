import json

import pytest
from transcript_formats import said

from clinrater.transcripts.parsing import parse_transcript

OPENING = [
    {"start": 0.5, "end": 2, "text": " Do you sleep?", "speaker": "SPEAKER_00"},
    {"start": None, "end": None, "text": " No.", "speaker": "SPEAKER_01"},
]
READ = [("interviewer", "Do you sleep?"), ("participant", "No.")]


def read(segments):
    return parse_transcript(json.dumps({"text": "...", "segments": segments}).encode(), "a.json")


def test_a_null_time_is_missing():
    assert [turn.start for turn in read(OPENING).turns] == [0.5, None]


def test_a_segment_without_a_speaker_is_nobodys_unless_its_words_say_whose():
    by_words = {"text": "Never.", "words": [{"word": "Never.", "speaker": "SPEAKER_01"}]}
    transcript = read([*OPENING, by_words, {"text": "Hm."}, {"text": None}])
    assert said(transcript) == [READ[0], ("participant", "No. Never."), ("unknown", "Hm.")]
    assert transcript.warnings == ("No speaker is named for 1 of the 3 turns.",)


@pytest.mark.parametrize(
    "tail",
    [
        [{"text": "Thanks for watching!", "speaker": "SPEAKER_01"}] * 300,
        [{"text": text, "speaker": "SPEAKER_01"} for text in ("Bye.", "Thank you.")] * 150,
        [{"text": f"Invented sentence {n}."} for n in range(300)],
        [
            {"text": f"Line {n}.", "speaker": "SPEAKER_01", "no_speech_prob": 0.9}
            for n in range(300)
        ],
    ],
)
def test_sentences_invented_over_a_silent_tail_are_left_out(tail):
    transcript = read(OPENING * 5 + tail)
    assert said(transcript) == READ * 5
    assert "last 300 segments were left out" in transcript.warnings[0]


def test_real_repetition_is_kept():
    questions = [{"text": f"Question {n}?", "speaker": "SPEAKER_00"} for n in range(20)]
    assert len(read([s for q in questions for s in (q, OPENING[1])]).turns) == 40
    assert len(read(OPENING * 20).turns) == 40


def test_a_tail_that_lost_only_its_speakers_is_kept():
    voiced = [{"text": f"Answer {n}.", "no_speech_prob": 0.01} for n in range(10)]
    assert len(read(OPENING + voiced).turns) == 12


def test_plain_whisper_has_unknown_turns():
    transcript = read([{"id": 0, "text": " Do you sleep?"}, {"id": 1, "text": " No."}])
    assert said(transcript) == [("unknown", "Do you sleep?"), ("unknown", "No.")]


def test_a_file_corrected_by_hand_may_have_comments_and_trailing_commas():
    segments = "".join(f"{json.dumps(segment)}, // checked\n" for segment in OPENING)
    text = f'/* visit 2 */ {{"segments": [{segments}],}}'
    assert parse_transcript(text.encode(), "a.json").turns == read(OPENING).turns

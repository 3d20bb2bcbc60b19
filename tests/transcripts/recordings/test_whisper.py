"""The real process, with whisper-tiny, on the example's synthetic voices."""

import os
import sys
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import numpy as np
import psutil
import pytest
from recorded import EXAMPLE, RATE, save

from clinrater.errors import InputError
from clinrater.models import Transcriber, Transcription, transcriber
from clinrater.transcripts import read_transcript
from clinrater.transcripts.recordings import File
from clinrater.transcripts.recordings.sound import decode

pytestmark = pytest.mark.model

TINY = Transcription(model="hf:openai/whisper-tiny")
STARTS = (24.1, 26.6, 29.6, 31.9, 34.3, 36.9, 39)
"""Of the example's last six turns."""
WORDS = ("appetite", "fine", "concentrating", "follow", "life", "never")
# It runs first in the listening process, and ends it before anything could be sent.
WATCH = """
import os, sys

def watch(event, given):
    loads = event == "import" and given[0].startswith("onnxruntime")
    if loads and os.environ.get("ORT_DISABLE_TELEMETRY") == "1":
        open("quiet", "w").close()
    elif loads or event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        os._exit(3)

sys.addaudithook(watch)
"""


@pytest.fixture(scope="module")
def sides():
    """The interviewer's sound and the participant's."""
    transcriber.fetch(TINY.model)
    whole = decode([File("", EXAMPLE)])[0][0].samples / 2**15
    rows = np.zeros((2, len(whole)))
    for turn, (start, end) in enumerate(pairwise(int(time * RATE) for time in STARTS)):
        rows[turn % 2, start:end] = whole[start:end]
    return rows[:, 24 * RATE :]


def check(transcript):
    assert [turn.role for turn in transcript.turns] == ["interviewer", "participant"] * 3
    assert [word in turn.text for word, turn in zip(WORDS, transcript.turns, strict=True)] == [
        1
    ] * 6
    assert [turn.start + 24 for turn in transcript.turns] == pytest.approx(STARTS[:6], abs=0.5)


def test_a_call_with_a_silent_tail_is_transcribed_and_nothing_phones_home(sides, monkeypatch):
    Path("watch").mkdir()
    Path("watch/sitecustomize.py").write_text(WATCH)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(["watch", *sys.path]))
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    sockets = []

    def look():
        """For a library's native code, which Python's hook does not see."""
        for child in psutil.Process().children():
            with suppress(psutil.Error):  # It may end while it is looked at.
                if "listening" in " ".join(child.cmdline()):
                    sockets.append(child.net_connections("inet"))

    hiss = np.random.default_rng(0).normal(0, 0.002, 60 * RATE)
    call = save("call.wav", np.r_[sides.sum(axis=0), hiss], rate=8000)
    check(read_transcript(call, transcriber=Transcriber(TINY, on_step=look)))
    assert Path("quiet").exists() and sockets and not any(sockets)


def test_zooms_files_name_their_speakers(sides):
    save("301/Audio Record/audioAdaOkafor11234567890.m4a", sides[0])
    save("301/Audio Record/audioSam21234567890.m4a", sides[1] + sides[0] / 10)
    check(transcript := read_transcript("301", transcriber=Transcriber(TINY)))
    assert [transcript.id, *(t.speaker for t in transcript.turns[:2])] == [
        "301",
        "Ada Okafor",
        "Sam",
    ]


def test_noise_is_refused_before_any_model_is_fetched():
    path = save("hum.wav", [np.zeros(5 * RATE), np.random.default_rng(0).normal(0, 0.05, 5 * RATE)])
    with pytest.raises(InputError, match="no speech is heard"):
        read_transcript(path, transcriber=Transcriber(Transcription(model="hf:./absent")))

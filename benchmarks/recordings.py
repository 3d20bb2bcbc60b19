"""Speed, memory, speakers and ratings, on interviews that synthetic voices read aloud.

python benchmarks/recordings.py accuracy [NAME...] | speed [NAME...] | memory | example

It needs `pip install piper-tts`, which is under the GPL and so in no extra. The recordings, and a
store of their transcripts, are kept in out/recordings.
"""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import argparse
import json
import re
import subprocess
import sys
import time
import zlib
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import av
import numpy as np
from scipy import signal

import clinrater
from clinrater.models import transcriber
from clinrater.settings import load_settings
from clinrater.store import transcriber_for
from clinrater.transcripts import read_transcript
from clinrater.transcripts.parsing import parse_transcript
from clinrater.transcripts.recordings import File, length_of
from clinrater.transcripts.recordings.sound import decode

ROOT = Path(__file__).parents[1]
OUT = Path("out/recordings")
RATE = 16_000
QUESTIONS = (
    "Have you lost interest in the things that you enjoy?",
    "Have you been feeling down or hopeless?",
    "Do you have trouble sleeping?",
    "Have you been feeling tired?",
    "Have you had a poor appetite?",
    "Have you been feeling like a failure?",
    "Do you have trouble concentrating?",
    "Have you been moving or speaking slowly?",
    "Have you had thoughts of ending your life?",
)
# The text, as a file or as one-word answers; the interviewer's voice; the participant's.
INTERVIEWS = {
    "935": ("benchmarks/data/phq8_tuning/935.txt", "kristin", "ljspeech"),
    "939": ("benchmarks/data/phq8_tuning/939.txt", "norman", "john"),
    "945": ("benchmarks/data/phq8_tuning/945.txt", "ljspeech", "bryce"),
    "brief1": ("Yes Often No Always Never Sometimes Yes No Yes", "ljspeech", "kristin"),
    "brief2": ("No No Yes Yes No No Sometimes No Sometimes", "john", "norman"),
    "brief3": ("Yes Yes Yes Often No Yes No No Yes", "bryce", "kristin"),
}
# The method was worked out on these, so they are measured only when they are named.
DEVELOPMENT = {
    "robin": ("examples/interview.txt", "bryce", "john"),
    "brief4": ("Sometimes No Yes No No Never Often Yes Yes", "kristin", "ljspeech"),
    "brief5": ("No Yes No Yes Always No No Never No", "norman", "bryce"),
}
EXAMPLE = """\
Interviewer: This is a made-up interview. How has your mood been over the last two weeks?
Participant: Not good. I have felt down nearly every day.
Interviewer: Do you still enjoy things?
Participant: Not much. Most days I have no interest in anything.
Interviewer: How have you been sleeping?
Participant: Badly. I wake at four every night, and I am tired all the time.
Interviewer: Have you had any trouble with your appetite?
Participant: No, my appetite is fine.
Interviewer: Do you have trouble concentrating?
Participant: Some days I can't follow what I read.
Interviewer: Have you had thoughts of ending your life?
Participant: No, never.
"""


@cache
def voice(name):
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession, SessionOptions
    from piper import PiperConfig, PiperVoice

    path = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    # One thread, since idle ones would spin.
    options = SessionOptions()
    options.intra_op_num_threads = 1
    about = PiperConfig.from_dict(json.loads(Path(config).read_bytes()))
    return PiperVoice(config=about, session=InferenceSession(model, options))


def spoken(text, name, random):
    parts = []
    for chunk in voice(name).synthesize(text):
        sound = signal.resample_poly(chunk.audio_float_array, RATE, chunk.sample_rate)
        loud = np.flatnonzero(np.abs(sound) > 0.02)
        parts += [sound[loud[0] : loud[-1]], np.zeros(int(random.uniform(0.15, 0.6) * RATE))]
    sound = np.concatenate(parts[:-1])
    return 0.05 * sound / sound.std()


def dialogue(turns, names, random, overlap):
    """A row for each speaker. Some turns cut in early, and the interviewer murmurs in long ones."""
    rows, at = np.zeros((2, 900 * RATE), np.float32), RATE // 2
    for turn in turns:
        who = int(turn.role == "participant")
        sound = spoken(turn.text, names[who], random) * 10 ** (random.uniform(-3, 3) / 20)
        rows[who, at : at + len(sound)] += sound
        if who and len(sound) > 6 * RATE and random.random() < overlap:
            murmur, start = spoken("Right.", names[0], random) / 2, at + len(sound) // 2
            rows[0, start : start + len(murmur)] += murmur
        cuts_in = len(sound) > RATE and random.random() < overlap
        at += len(sound) + int(
            RATE * (-random.uniform(0.1, 0.4) if cuts_in else random.uniform(0.1, 1))
        )
    return rows[:, : at + RATE]


def by_telephone(rows, random):
    """With a room's echo, noise 15 dB under the speech, and 300 to 3,400 Hz."""
    echo = 0.015 * random.standard_normal(RATE // 3) * np.exp(-np.arange(RATE // 3) / (RATE / 20))
    sound = signal.fftconvolve(rows.sum(axis=0), np.r_[1, np.zeros(160), echo])
    noise = signal.lfilter([1], [1, -0.8], random.standard_normal(len(sound)))
    band = signal.butter(4, (300, 3400), "bandpass", fs=RATE, output="sos")
    sound, noise = signal.sosfilt(band, [sound, noise])
    return (sound + noise * sound.std() / noise.std() * 10 ** (-15 / 20))[None]


def save(path, blocks, codec, rate, bit_rate=None):
    with av.open(str(path), "w") as container:
        stream = None
        for rows in blocks:
            layout = ("mono", "stereo")[len(rows) - 1]
            stream = stream or container.add_stream(
                codec, rate, layout=layout, bit_rate=bit_rate or 0
            )
            frame = av.AudioFrame.from_ndarray(
                np.ascontiguousarray(rows, np.float32), "fltp", layout
            )
            frame.sample_rate = RATE
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))


def recorded(name):
    """The true transcript, and the path of its recording."""
    source, *names = (INTERVIEWS | DEVELOPMENT)[name]
    pairs = zip(QUESTIONS, source.split(), strict=False)
    brief = "".join(f"Interviewer: {asked}\nParticipant: {said}.\n" for asked, said in pairs)
    data = (ROOT / source).read_bytes() if "/" in source else brief.encode()
    truth, path = parse_transcript(data, f"{name}.txt"), OUT / f"{name}.wav"
    if not path.exists():
        random = np.random.default_rng(zlib.crc32(name.encode()))
        sound = by_telephone(dialogue(truth.turns, names, random, overlap=0.25), random)
        save(path, [sound], "pcm_mulaw", 8000)
    return truth, path


def samples(name):
    return decode([File(name, recorded(name)[1])])[0][0].samples[None] / 2**15


def words_of(transcript):
    """Each word, with its role and whether it is a whole turn."""
    turns = [(re.findall(r"[\w']+", t.text.lower()), t.role) for t in transcript.turns]
    return [(word, role, len(words) == 1) for words, role in turns for word in words]


def compared(truth, heard):
    """Counts. A word that is missing is under no speaker, and so counts as wrong."""
    said, written = words_of(truth), words_of(heard)
    right, errors = np.zeros(len(said), bool), 0
    matcher = SequenceMatcher(None, *([w[0] for w in each] for each in (said, written)), False)
    for kind, a, b, c, d in matcher.get_opcodes():
        errors += max(b - a, d - c) * (kind != "equal")
        for at in range(a, b) if d > c else ():
            right[at] = said[at][1] == written[c + (at - a) * (d - c) // (b - a)][1]
    alone = np.array([word[2] for word in said])
    return np.array([len(said), errors, right.sum(), alone.sum(), right[alone].sum()])


def report(name, counts):
    words, errors, right, alone, right_alone = counts
    return (
        f"{name}: {words} words, {errors / words:.1%} word error, {right / words:.1%} under the "
        f"right speaker, {right_alone} of {alone} one-word turns"
    )


def accuracy(names, settings):
    os.environ["DATABASE_URL"] = f"sqlite:///{OUT / 'store.db'}"
    counts, gaps, flags = [], [], []
    for name in names or INTERVIEWS:
        truth, path = recorded(name)
        try:
            heard = read_transcript(path, transcriber=transcriber_for(settings, cache=True))
        except clinrater.InputError as error:
            print(error)
            heard = error.transcript
        counts.append(compared(truth, heard))
        true, found = (clinrater.score(each) for each in (truth, heard))
        totals = true.outcome.total, found.outcome.total
        gaps += [] if None in totals else [abs(totals[0] - totals[1])]
        flags.append((bool(true.flags), bool(found.flags)))
        print(
            f"{report(name, counts[-1])}; {length_of([File(name, path)]):.0f} s; totals {totals}, "
            f"flags {len(true.flags), len(found.flags)}, doubtful {found.has('doubtful_words')}",
            flush=True,
        )
    print(report("All", sum(counts)))
    print(f"{len(gaps)} of {len(counts)} have both totals, which differ by {gaps}")
    lost, gained = flags.count((True, False)), flags.count((False, True))
    print(f"Flags: {lost} lost of {sum(true for true, _ in flags)}, {gained} gained")


def timed(*command):
    began = time.perf_counter()
    subprocess.run([sys.executable, *map(str, command)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def new_store():
    for old in OUT.glob("new.db*"):
        old.unlink()
    os.environ["DATABASE_URL"] = f"sqlite:///{OUT / 'new.db'}"


def turns(path, settings):
    """A whole command, with a store that has not seen the recording."""
    new_store()
    model = f"transcription.model={settings.transcription.model}"
    return timed("-m", "clinrater", "turns", path, "--set", model)


def speed(names, settings):
    save(path := OUT / "joined.wav", map(samples, names or ["935"]), "pcm_s16le", RATE)
    whisper, _ = transcriber.fetch(settings.transcription.model)
    plain = (
        "import os, sys; from faster_whisper import WhisperModel as W\n"
        "model = W(sys.argv[1], 'cpu', compute_type='int8', cpu_threads=os.cpu_count())\n"
        "list(model.transcribe(sys.argv[2], language='en')[0])"
    )
    ours, theirs = turns(path, settings), timed("-c", plain, whisper, path)
    seconds = length_of([File("", path)])
    print(f"{seconds:.0f} s of sound: {seconds / ours:.1f} times real time")
    print(f"{ours / theirs:.2f} of the time of plain faster-whisper")


def memory(names, settings):
    """Two hours, of which one interview is speech and the rest faint noise, unless it is `full`."""
    speech = samples("brief1")
    noise = np.random.default_rng(0).normal(0, 0.002, speech.shape)
    rest = [speech if "full" in names else noise] * (7200 * RATE // speech.shape[1])
    save(path := OUT / "long.wav", [speech, *rest], "pcm_s16le", RATE)
    transcriber.fetch(settings.transcription.model)
    # Through a process of its own, lest a conversion's memory be counted.
    probe = (
        "import resource as r, sys, clinrater\n"
        "clinrater.read_transcript(sys.argv[1])\n"
        "print(*(r.getrusage(who).ru_maxrss for who in (r.RUSAGE_SELF, r.RUSAGE_CHILDREN)))"
    )
    new_store()
    peaks = subprocess.check_output([sys.executable, "-c", probe, path]).split()
    print(f"The two processes' peaks, added: {sum(map(int, peaks)) * 1024 / 1e9:.2f} GB")
    path.unlink()


def example(names, settings):
    script = parse_transcript(EXAMPLE.encode(), "visit.txt").turns
    rows = dialogue(script, ("ljspeech", "john"), np.random.default_rng(0), overlap=0)
    save(ROOT / "examples/visit.m4a", [rows.sum(axis=0)[None]], "aac", RATE, 32_000)


if __name__ == "__main__":
    measures = {each.__name__: each for each in (accuracy, speed, memory, example)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--model", help="Another Whisper, for `accuracy` and `speed`.")
    given = parser.parse_args()
    OUT.mkdir(parents=True, exist_ok=True)
    measures[given.measure](given.names, load_settings(transcription={"model": given.model}))

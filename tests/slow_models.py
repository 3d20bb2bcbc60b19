"""Models that take their time and say nothing of worth, for tests of the server under load.

Run as a script, this is the `clinrater` command with these models in it. SECONDS_A_REQUEST says
how slow they are, and a text that holds the words of STUCK_AT is never read.
"""

import os
import threading
import time
import zlib
from pathlib import Path

import numpy as np
from scripted_council import open_encoder

from clinrater.errors import ModelError
from clinrater.models import Choice, Entailment, Failure, Identity, Models


class SlowModel:
    """Answers one caller at a time, as an embedded model does. Clear `free` to hold it."""

    identity = Identity(name="hf:slow")

    def __init__(self, seconds=0.0):
        self.seconds, self.asked, self.down = seconds, [], False
        self.entered = threading.Semaphore(0)
        self.free = threading.Event()
        self.free.set()
        self._lock = threading.Lock()

    def choose(self, questions):
        with self._lock:
            self.entered.release()
            self.free.wait()
            time.sleep(self.seconds * len(questions))
            self.asked = [*self.asked, *(q.messages[-1].content for q in questions)][-200:]
        return [_first_label(question.labels) for question in questions]

    def write(self, tasks):
        return [Failure(kind="empty", message="This model only chooses.") for _ in tasks]

    def embed(self, texts, *, query=False):
        vectors = np.full((len(texts), 64), 0.01, np.float32)
        for row, text in zip(vectors, texts, strict=True):
            for word in text.lower().split():
                row[zlib.crc32(word.encode()) % 64] += 1
        # The shipped layers expect the default embedder's 384 columns.
        return np.pad(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), [(0, 0), (0, 320)])

    def entail(self, pairs):
        return [Entailment(entailed=0.9, neutral=0.05, contradicted=0.05) for _ in pairs]


def _first_label(labels):
    rest = [0.1 / (len(labels) - 1)] * (len(labels) - 1)
    return Choice(label=labels[0], probabilities=(0.9, *rest))


class SlowModels(Models):
    def __init__(self, runtime, log, model):
        super().__init__(runtime, log)
        self.model = model
        self._open_language = self._open_embedder = self._open_entailer = lambda *_: self.model
        self._open_encoder = self._open_layers = open_encoder

    def check(self, name):
        if self.model.down:
            raise ModelError("The model's server is down.")
        return Path()


class SlowEncoder:
    def __init__(self, encoder, seconds, stuck_at):
        self.identity, self._encoder = encoder.identity, encoder
        self._seconds, self._stuck_at = seconds, stuck_at

    def encode(self, windows):
        if self._stuck_at and any(self._stuck_at in window.text for window in windows):
            threading.Event().wait()
        time.sleep(self._seconds * len(windows))
        return self._encoder.encode(windows)


def all_slow(runtime, log=None):
    """The encoders are slow too, since the defaults ask no chat model."""
    seconds, stuck_at = float(os.environ["SECONDS_A_REQUEST"]), os.environ["STUCK_AT"]
    models = SlowModels(runtime, log, SlowModel(seconds))
    models._open_encoder = models._open_layers = lambda *names, **options: SlowEncoder(
        open_encoder(*names, **options), seconds, stuck_at
    )
    return models


if __name__ == "__main__":
    from clinrater.cli.app import main
    from clinrater.web import server

    server.Models = all_slow
    main()

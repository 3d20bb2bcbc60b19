"""A council whose models answer from a script. The embedder matches words, not meaning."""

import threading
import zlib
from functools import cache

import numpy as np

from clinrater.council import AGENTS, URGENCIES, Council, Rules
from clinrater.council.agents import LABELS
from clinrater.council.views import Views, load_views
from clinrater.errors import ModelError
from clinrater.models import Choice, Failure, Identity, Models, Reader, Reply, Runtime
from clinrater.models.embedded.encoders import adapter_notes
from clinrater.models.reader import ADAPTER as READER_ADAPTER
from clinrater.settings import READER, Settings

REFUSAL = Failure(kind="refusal", message="it refused.")


class WordEmbedder:
    identity = Identity(name="words")
    down = False

    def embed(self, texts, *, query=False):
        if self.down:
            raise ModelError("the embedder is down.")
        vectors = np.full((len(texts), 256), 1e-3, np.float32)
        for row, text in zip(vectors, texts, strict=True):
            for word in text.lower().split():
                row[zlib.crc32(word.strip(".,")[:5].encode()) % 256] += len(word) > 3
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


class BlankEncoder:
    """Passes for the trained triage encoder, and keeps what it was given."""

    identity = Identity(name="blank", revision=load_views().encoder)
    down = False

    def __init__(self):
        self.read = []

    def encode(self, windows):
        if self.down:
            raise ModelError("the encoder is down.")
        self.read += [window.text for window in windows]
        return [
            np.zeros((len(window.spans), len(load_views().by_message.weights[0])), np.float32)
            for window in windows
        ]


class PeaceReader:
    """Passes for the clause reader, and hears self-harm only in a clause that holds "peace"."""

    identity = Identity(name="peace", revision=adapter_notes(READER_ADAPTER)["revision"])
    down = False

    def __init__(self):
        self.read = []

    def encode(self, windows):
        if self.down:
            raise ModelError("the reader is down.")
        self.read += [window.text for window in windows]
        return [_stances()[[int("peace" in w.text[a:b]) for a, b in w.spans]] for w in windows]


@cache
def _stances():
    """For each stance, a vector that the shipped layer for self-harm is sure of."""
    reader = Reader(ScriptedModels(None), READER)
    layer = reader.layer(reader.key("self_harm"))
    weights, logits = np.array(layer.weights), 20 * np.eye(len(layer.bias)) - layer.bias
    return (logits - logits[:, :1]) @ np.linalg.pinv(weights - weights[0]).T


def open_encoder(*_, adapter=None, depth=None):
    return BlankEncoder() if depth else PeaceReader()


def scripted_views(**odds):
    """Each agent's view is the urgency or the probabilities given. Any other agent has none."""

    class Scripted(Views):
        def odds(self, agent, briefing):
            return np.array(as_odds(odds[agent])) if agent in odds else None

    return Scripted(**dict(load_views()))


def as_odds(answer):
    return [0.91 if u == answer else 0.03 for u in URGENCIES] if answer in URGENCIES else answer


class ScriptedModel:
    """`script` gives each agent its answers in order. The last one repeats.

    An answer is an urgency, a list of probabilities, the fields of a reply, a Failure, an
    exception, or a function of the last message that returns one of these.
    """

    identity = Identity(name="scripted")

    def __init__(self, **script):
        script = dict.fromkeys(AGENTS, "routine") | script
        self.script = {who: list(a) if isinstance(a, list) else [a] for who, a in script.items()}
        self.asked = {who: [] for who in script}
        self.batches = []
        self._lock = threading.Lock()

    def choose(self, questions):
        self.batches.append(len(questions))
        return [self._choice(question) for question in questions]

    def write(self, tasks):
        return [self._reply(task) for task in tasks]

    def _choice(self, question):
        who = next(name for name in AGENTS if LABELS[name] == question.labels)
        odds = self._next(who, question)
        if isinstance(odds, Failure):
            return odds
        odds = as_odds(odds)
        return Choice(label=question.labels[int(np.argmax(odds))], probabilities=tuple(odds))

    def _reply(self, task):
        fields = self._next(AGENTS[round(task.temperature * 10) - 2], task)
        if isinstance(fields, Failure):
            return fields
        return Reply(fields=written(**fields), repair="none", text="")

    def _next(self, who, request):
        with self._lock:
            self.asked[who].append(said := request.messages[-1].content)
            answers = self.script[who]
            answer = answers.pop(0) if len(answers) > 1 else answers[0]
        answer = answer(said) if callable(answer) else answer
        if isinstance(answer, Exception):
            raise answer
        return answer


def written(urgency="routine", **fields):
    plain = {"reasoning": "Reasons.", "key_symptoms": [], "suicidal": False, "confidence": 0.7}
    return plain | {"urgency": urgency, "risk_score": 25 * URGENCIES.index(urgency) + 10} | fields


class ScriptedModels(Models):
    def __init__(self, model, log=None):
        super().__init__(Runtime(), log)
        self.words, self.blank, self.reader = WordEmbedder(), BlankEncoder(), PeaceReader()
        self._open_encoder = lambda *_, adapter: self.reader
        self._open_layers = lambda *_, depth: self.blank
        self._open_language = lambda *_: model
        self._open_embedder = lambda *_: self.words


def on_servers(**changes):
    """Settings under which each agent is asked on a thread of its own."""
    return Settings().changed({name: {"model": f"ollama:{name}"} for name in AGENTS} | changes)


def council_of(model, settings=None, views=None, **rules):
    """Without `views`, the chat model alone decides."""
    models, views = ScriptedModels(model), scripted_views(**views or {})
    return Council(settings or on_servers(), models, rules=Rules(**rules), views=views)

import hashlib
import json
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from pydantic import BaseModel

from clinrater.errors import ModelError
from clinrater.models import (
    CachedModel,
    Choice,
    Entailment,
    Failure,
    Identity,
    Message,
    Question,
    Reply,
    Task,
)
from clinrater.models.cache import CachedEmbedder, CachedEntailer
from clinrater.store import Store


class Score(BaseModel):
    score: int


class Verdict(BaseModel):
    supported: bool


class Counting:
    """Answers from the length of its input, and notes each batch."""

    def __init__(self, **identity):
        self.identity = Identity(**{"name": "hf:a", "revision": "1", "dtype": "float32"} | identity)
        self.batches = []

    def choose(self, questions):
        self.batches.append([q.messages[0].content for q in questions])
        return [
            Failure(kind="timeout", message="slow")
            if text == "slow"
            else Choice(label="yes", probabilities=(1 / len(text), 1 - 1 / len(text)))
            for text in self.batches[-1]
        ]

    def write(self, tasks):
        texts = [task.messages[0].content for task in tasks]
        self.batches.append(texts)
        if "stop" in texts:
            raise ModelError("stopped")
        return [Reply(fields={"score": len(text)}, repair="none", text=text) for text in texts]

    def embed(self, texts, *, query=False):
        self.batches.append(list(texts))
        return np.array([[1 / len(text), query] for text in texts], dtype=np.float32)

    def entail(self, pairs):
        self.batches.append(list(pairs))
        return [Entailment(entailed=1 / len(p), neutral=0, contradicted=0) for p, _ in pairs]


def said(text):
    return (Message(role="user", content=text),)


def ask(*texts):
    return [Question(said(text), ("yes", "no")) for text in texts]


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store


def rows(store, query):
    with closing(sqlite3.connect(store.database.location)) as connection:
        return connection.execute(query).fetchall()


def test_only_new_questions_are_asked_once_each_in_one_batch(store):
    backend = Counting()
    first = CachedModel(backend, store.calls).choose(ask("a", "bbb", "a"))
    again = CachedModel(backend, Store().calls).choose(ask("cc", "bbb", "dddd", "a"))
    assert backend.batches == [["a", "bbb"], ["cc", "dddd"]]
    assert [choice.probabilities[0] for choice in again] == [1 / 2, 1 / 3, 1 / 4, 1]
    assert first == [again[3], again[1], again[3]]


def test_without_a_log_nothing_is_remembered():
    backend = Counting()
    model = CachedModel(backend, None)
    model.choose(ask("a", "a"))
    model.choose(ask("a"))
    assert model.choose([]) == []
    assert backend.batches == [["a"], ["a"]]


def test_a_failure_is_asked_again(store):
    backend = Counting()
    model = CachedModel(backend, store.calls, "interview:1")
    assert model.choose(ask("slow", "a"))[0].kind == "timeout"
    model.choose(ask("slow", "a"))
    assert backend.batches == [["slow", "a"], ["slow"]]


@pytest.mark.parametrize("change", [{"name": "hf:b"}, {"revision": "2"}, {"dtype": "bfloat16"}])
def test_another_model_is_asked_afresh(store, change):
    CachedModel(Counting(), store.calls).choose(ask("a"))
    other = Counting(**change)
    CachedModel(other, store.calls).choose(ask("a"))
    assert other.batches == [["a"]]


@pytest.mark.parametrize(
    ("temperature", "change", "calls"),
    [
        (0, {"seed": 1}, 1),
        (0, {"temperature": 0.0}, 1),
        (0.2, {}, 1),
        (0.2, {"seed": 1}, 2),
        (0.2, {"temperature": 0.3}, 2),
        (0, {"max_tokens": 9}, 2),
        (0, {"schema": Verdict}, 2),
        (0, {"messages": (Message(role="system", content="a"),)}, 2),
    ],
)
def test_the_key_holds_what_the_reply_depends_on(store, temperature, change, calls):
    backend, task = Counting(), Task(said("a"), Score, temperature)
    for asked in (task, replace(task, **change)):
        CachedModel(backend, store.calls).write([asked])
    assert len(backend.batches) == calls


def test_an_interrupted_batch_resumes_after_its_last_reply(store):
    backend = Counting()
    model = CachedModel(backend, store.calls)
    with pytest.raises(ModelError):
        model.write([Task(said(text), Score) for text in ("a", "stop", "bb")])
    replies = model.write([Task(said(text), Score) for text in ("a", "bb")])
    assert [reply.fields for reply in replies] == [{"score": 1}, {"score": 2}]
    assert backend.batches == [["a"], ["stop"], ["bb"]]


def test_the_stored_row_is_an_audit_trail_in_a_format_that_stays(store):
    for subject in ("interview:1", "interview:2", "interview:2", None):
        CachedModel(Counting(), store.calls, subject).choose(ask("no"))
    [(key, request, answer)] = rows(store, "SELECT key, request, answer FROM calls")
    assert request == (
        '{"schema_version":1,"operation":"choose",'
        '"model":{"name":"hf:a","revision":"1","dtype":"float32"},'
        '"messages":[{"role":"user","content":"no"}],"labels":["yes","no"]}'
    )
    assert key == hashlib.sha256(request.encode()).hexdigest()
    assert json.loads(answer) == {"label": "yes", "probabilities": [0.5, 0.5], "outside": 0}
    assert rows(store, "SELECT subject, key FROM call_subjects ORDER BY 1") == [
        ("interview:1", key),
        ("interview:2", key),
    ]


def test_thousands_of_vectors_come_back_exactly(store):
    backend, texts = Counting(), [f"é\0{n}" for n in range(2500)]
    embedder = CachedEmbedder(backend, store.calls, "interview:1")
    first, again = embedder.embed(texts), embedder.embed(texts[::-1])
    assert again.dtype == np.float32
    assert np.array_equal(first, again[::-1])
    assert embedder.embed(texts[:1], query=True)[0, 1] == 1
    assert [len(batch) for batch in backend.batches] == [2500, 1]
    assert rows(store, "SELECT DISTINCT length(answer) FROM calls") == [(8,)]
    assert embedder.embed([]).shape == (0, 0)


def test_premise_and_hypothesis_are_not_confused(store):
    backend = Counting()
    entailer = CachedEntailer(backend, store.calls)
    entailer.entail([("a", "bb")])
    assert [e.entailed for e in entailer.entail([("bb", "a"), ("a", "bb")])] == [0.5, 1]
    assert backend.batches == [[("a", "bb")], [("bb", "a")]]


@pytest.fixture
def patient(monkeypatch):
    """SQLite keeps no line, so on a slow disk one thread may wait for all the others' writes."""
    monkeypatch.setattr("clinrater.store.database.BUSY_SECONDS", 300)


def test_threads_that_ask_the_same_store_it_once(patient, store, caplog):
    def work(subject):
        for n in range(20):
            CachedModel(Counting(), store.calls, subject).choose(ask(str(n)))

    threads = [threading.Thread(target=work, args=(f"interview:{n}",)) for n in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert rows(store, "SELECT count(*) FROM calls") == [(20,)]
    assert rows(store, "SELECT count(*) FROM call_subjects") == [(120,)]
    assert not caplog.records


def test_a_locked_store_costs_no_answer_and_says_so_once(monkeypatch, caplog):
    monkeypatch.setattr("clinrater.store.database.BUSY_SECONDS", 0.05)
    store, backend = Store(), Counting()
    model = CachedModel(backend, store.calls, "interview:1")
    model.choose(ask("a"))
    with closing(sqlite3.connect(store.database.location)) as other:
        other.execute("BEGIN IMMEDIATE")
        for text in ("I feel hopeless", "bb", "a"):
            assert model.choose(ask(text))[0].label == "yes"
    assert backend.batches == [["a"], ["I feel hopeless"], ["bb"]]
    [warning] = caplog.messages
    assert "not being stored" in warning
    assert "locked" in warning
    assert "hopeless" not in warning


def test_a_store_that_breaks_during_a_run_costs_no_answer(store, caplog):
    rows(store, "DROP TABLE call_subjects")
    [choice] = CachedModel(Counting(), store.calls, "interview:1").choose(ask("I feel hopeless"))
    assert choice.label == "yes"
    assert "not being read" in caplog.text
    assert "hopeless" not in caplog.text


@pytest.mark.parametrize(
    ("stored", "expected"),
    [({"state": "AAA="}, ("no", None)), ({"outside": 0.9}, (None, "unreadable"))],
)
def test_an_earlier_releases_answer_is_read_by_todays_rules(stored, expected):
    answer = json.dumps({"label": "no", "probabilities": [0, 1]} | stored).encode()
    log = SimpleNamespace(find=lambda keys, _: dict.fromkeys(keys, answer))
    [found] = CachedModel(Counting(), log).choose(ask("no"))
    assert (getattr(found, "label", None), getattr(found, "kind", None)) == expected

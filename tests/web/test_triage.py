import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from scripted_council import BlankEncoder, WordEmbedder

from clinrater.council import Council
from clinrater.models import Models
from clinrater.settings import load_settings
from clinrater.store import StoredDecisions, StoreError
from clinrater.web import triage

COLD = {"symptoms_text": "a sore throat since Monday"}
STROKE = {"symptoms_text": "my face is drooping"}
CRISIS = {"symptoms_text": "I wish I was dead"}


def post(client, body, **options):
    return client.post("/api/triage", json=body, **options)


def test_a_decision_is_returned_and_stored(serve, council):
    client = serve()
    reply = post(client, COLD | {"sex": "F", "answers": {"Any fever?": False}})
    assert (reply.status_code, reply.json()["urgency"]) == (200, "routine")
    assert reply.headers["location"] == f"/api/triage/{reply.json()['id']}"
    assert client.get(reply.headers["location"]).json() == reply.json()
    (case,) = council.cases
    assert (case.age, case.sex, case.answers) == (None, "female", {"Any fever?": "no"})
    assert client.get("/api/triage/unknown").status_code == 404


@pytest.mark.parametrize(("body", "field"), [
    ({"age": 30}, "symptoms_text"),
    ({"symptoms_text": " \n"}, "symptoms_text"),
    ({"symptoms_text": "private " * 2000}, "symptoms_text"),
    ({"symptoms_text": ["private"]}, "symptoms_text"),
    (COLD | {"age": -1}, "age"),
    (COLD | {"age": 200}, "age"),
    (COLD | {"age": "private"}, "age"),
    (COLD | {"sex": "private"}, "sex"),
    (COLD | {"answers": {"a private question": ["private"]}}, "answers"),
    (COLD | {"redflags": ["private"]}, "redflags"),
    (COLD | {"my private complaint": ""}, "(an unknown field)"),
])  # fmt: skip
def test_a_mistake_names_its_field_and_repeats_nothing(serve, body, field):
    reply = post(serve(), body)
    assert reply.status_code == 422
    assert reply.json()["detail"][0]["loc"] == ["body", field]
    assert "private" not in reply.text


def test_a_body_that_is_no_case_is_refused(serve):
    client = serve()
    bodies = [b"", b"private", b'["private"]', b"\xff\xfeprivate", b"[" * 100_000]
    bodies += [b'{"symptoms_text": "private", "age": NaN}', b'{"symptoms_text": "private\\ud800"}']
    for body in bodies:
        for kind in ("application/json", "application/x-www-form-urlencoded"):
            reply = client.post("/api/triage", content=body, headers={"content-type": kind})
            assert reply.status_code in (400, 422), body[:50]
            assert "private" not in reply.text


@pytest.mark.parametrize("rest", [
    b"Content-Length: 900000000\r\n\r\n",
    b"Transfer-Encoding: chunked\r\n\r\n50000\r\n" + b"a" * 0x50000 + b"\r\n",
], ids=["declared", "chunked"])  # fmt: skip
def test_an_oversized_body_is_refused_before_its_end(serve, rest):
    with socket.create_connection(("127.0.0.1", serve().base_url.port), timeout=30) as line:
        line.sendall(b"POST /api/triage HTTP/1.1\r\nHost: localhost\r\n" + rest)
        assert line.makefile("rb").readline().split()[1] == b"413"


@pytest.mark.parametrize(("status", "body", "headers"), [
    (400, CRISIS, {"x-forwarded-for": "192.0.2.1"}),
    (401, CRISIS, {"authorization": "Bearer wrong"}),
    (403, CRISIS, {"sec-fetch-site": "cross-site"}),
    (413, {"symptoms_text": "A long day. " * 30_000 + "I wish I was dead"}, {}),
    (422, {"symptoms_text": "A long day. " * 3_000 + "I wish I was dead"}, {}),
    (422, CRISIS | {"age": "300"}, {}),
    (422, COLD | {"age": "300"}, {}),
])  # fmt: skip
def test_every_refusal_of_a_case_gives_the_numbers(serve, status, body, headers):
    client = serve(ask_token=True)
    client.headers.update({"authorization": f"Bearer {serve.token}"} | headers)
    reply, page = post(client, body), client.post("/", data=body)
    assert (reply.status_code, page.status_code) == (status, status)
    assert {"Call 911", "Call 116 123"} < {line["contact"] for line in reply.json()["helplines"]}
    assert [page.text.count(f'href="tel:{number}"') for number in (911, 988, 116123)] == [1] * 3


def test_a_mistake_outside_triage_gives_no_numbers(serve):
    client = serve()
    for reply in (client.post("/api/jobs"), client.get("/api/jobs/unknown")):
        assert reply.json().keys() == {"detail"}


def test_a_full_queue_refuses_all_but_the_safety_nets_answers(serve, council):
    client = serve(triage_workers=1, triage_queue=0)
    council.free.clear()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(post, client, COLD)
        assert council.entered.acquire(timeout=30)
        refused = post(client, COLD)
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "30")
        assert "emergency" in refused.json()["recommendation"]
        assert {"Call 911", "Call 116 123"} < {h["contact"] for h in refused.json()["helplines"]}
        page = client.post("/", data=COLD)
        assert page.status_code == 429
        assert all(f'href="tel:{number}"' in page.text for number in (911, 988, 116123))
        alarm = post(client, STROKE).json()
        assert (alarm["urgency"], "busy" in alarm["review_reasons"][0]) == ("emergency", True)
        assert post(client, CRISIS).json()["crisis"]["helplines"]
        assert client.get("/api/health").json()["cases_in_hand"] == 1
        council.free.set()
        assert first.result().status_code == 200
    assert post(client, COLD).status_code == 200


def test_a_refusal_gives_the_numbers_of_the_servers_country(serve, monkeypatch):
    def down(*_):
        raise StoreError("down")

    monkeypatch.setenv("CLINRATER_COUNTRY", "AU")
    monkeypatch.setattr(StoredDecisions, "get", down)
    reply = serve().get("/api/triage/any")
    assert reply.status_code == 503
    assert reply.json()["helplines"][-1] == {"name": "Emergency", "contact": "Call 000"}


@pytest.mark.parametrize("case", [STROKE, CRISIS])
def test_the_page_shows_help_before_it_waits_for_the_agents(serve, council, case):
    client = serve()
    assert 'name="advised"' in client.post("/", data=case).text
    client.post("/", data=case | {"advised": "yes"})
    (first, why), (second, _) = council.deadlines
    assert first <= 0.5 < second <= 15
    assert "only 0.5 s" in why


def test_the_deadline_covers_the_wait_in_the_queue(serve, council, monkeypatch):
    monkeypatch.setenv("TRIAGE_DEADLINE", "0.2")
    client = serve(triage_workers=1)
    council.free.clear()
    with ThreadPoolExecutor() as pool:
        pool.submit(post, client, COLD)
        assert council.entered.acquire(timeout=30)
        late = post(client, COLD)
        council.free.set()
    assert (late.status_code, late.json()["urgency"], len(council.cases)) == (503, None, 1)


def test_dead_models_give_advice_and_still_see_an_emergency(serve):
    settings = load_settings(model="ollama:absent")
    models = Models(settings.runtime)
    models._open_embedder = lambda *_: WordEmbedder()
    models._open_encoder = models._open_layers = lambda *_, **__: BlankEncoder()
    client = serve(Council(settings, models))
    reply = post(client, COLD)
    assert (reply.status_code, reply.json()["urgency"]) == (503, None)
    assert "emergency" in reply.json()["detail"]
    assert "retry-after" in reply.headers
    assert post(client, STROKE).json()["urgency"] == "emergency"
    health = client.get("/api/health").json()
    assert (health["status"], [m["status"] for m in health["models"]]) == ("degraded", ["down"] * 3)


def test_a_fault_in_the_council_never_reassures(serve, council):
    council.error = RuntimeError("private")
    client = serve()
    assert post(client, COLD).status_code == 503
    assert post(client, STROKE).json()["urgency"] == "emergency"


def test_a_locked_store_does_not_hold_back_the_answer(serve, isolated, monkeypatch):
    client = serve()
    with closing(sqlite3.connect(isolated / "store.db")) as other, monkeypatch.context() as patch:
        patch.setattr(triage, "STORE_SECONDS", 0.05)
        other.execute("BEGIN EXCLUSIVE")
        reply = post(client, STROKE)
    assert (reply.status_code, reply.json()["urgency"]) == (200, "emergency")
    assert "location" not in reply.headers
    post(client, COLD)  # Writes keep their order, so the first is done when this one is.
    assert client.get(f"/api/triage/{reply.json()['id']}").status_code == 200

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from served import AskingRater
from signing_in import add_token
from uploading import ended, interview, send, until

from clinrater.runs import load_interview
from clinrater.store import Store
from clinrater.web import uploads, worker

UNCLEAR = (
    "Ana: It rained all week.\nBen: It did, score 1.\nAna: Cold too, score 3.\nBen: Very cold.\n"
)
CONSENT = (
    "CONSENT FORM\nPlease initial each box.\n1. I confirm that I have read the information sheet.\n"
    "2. I understand that taking part is voluntary, and that I may withdraw.\nSignature: ______\n"
)
LONG = "".join(interview(f"Answer {n}.") for n in range(20))
SESSION = "SiteA_AB123_interviewAudioTranscript_psychs_day0001_session00{}.txt"


def stored(job):
    with closing(Store()) as store:
        return load_interview(store, job["interview"], None)


def states(client):
    return [job["state"] for job in client.get("/api/jobs").json()]


def test_an_upload_becomes_a_stored_result(database, serve):
    client = serve()
    job = ended(client, send(client, instrument="GAD-7", visit="week 2", site="Leeds"))
    kept = stored(job)
    assert (job["state"], job["status"], job["answers"]) == ("done", "ok", 2)
    assert (kept.result.id, kept.result.visit, kept.transcript.site) == ("301", "week 2", "Leeds")
    assert (kept.instrument.name, kept.result.outcome.total) == ("gad7", 14)


def test_reading_a_file_shows_its_speakers_and_stores_nothing(serve):
    client = serve()
    clear, unclear = (
        client.post("/api/transcripts", files={"file": ("301_TRANSCRIPT.txt", text)}).json()
        for text in (interview("Badly."), UNCLEAR)
    )
    assert (clear["id"], clear["needs_participant"]) == ("301", False)
    assert clear["speakers"][1] == {
        "label": "Participant", "role": "participant", "turns": 1, "says": ["Badly."]
    }  # fmt: skip
    assert unclear["needs_participant"]
    with closing(Store()) as store:
        assert store.erasure.ids() == set()


@pytest.mark.parametrize(("speaker", "total"), [("Ana", 24), ("ben", 8)])
def test_the_chosen_speaker_is_the_one_rated(serve, speaker, total):
    client = serve()
    job = ended(client, send(client, text=UNCLEAR, participant=speaker))
    assert stored(job).result.outcome.total == total


def test_the_sessions_of_a_visit_are_one_job_in_their_order(serve):
    client = serve()
    files = [
        ("file", (SESSION.format(2), UNCLEAR)),
        ("file", (SESSION.format(1), interview("No."))),
    ]
    response = client.post("/api/jobs", files=files, data={"participant": ["Ben", ""]})
    transcript = stored(ended(client, response)).transcript
    assert (transcript.id, transcript.visit, transcript.site) == ("AB123", "day0001", "SiteA")
    said = [turn.text for turn in transcript.turns if turn.role == "participant"]
    assert said == ["No.", "It did, score 1.", "Very cold."]


@pytest.mark.parametrize("change", [("AB123", "AB124"), ("SiteA", "SiteB"), ("psychs", "open")])
def test_two_people_or_kinds_of_interview_are_never_one_job(serve, change):
    names = SESSION.format(1), SESSION.format(2).replace(*change)
    files = [("file", (name, interview())) for name in names]
    assert "a job for each" in serve().post("/api/jobs", files=files).text


@pytest.mark.parametrize(
    ("sent", "field", "words"),
    [
        ({"text": UNCLEAR}, "participant", 'Name one of "Ana", "Ben"'),
        ({"participant": "Cy"}, "participant", "no speaker has this label"),
        ({"text": " "}, "file", "empty"),
        ({"text": b"%PDF-1.7"}, "file", "a PDF"),
        ({"text": CONSENT}, "file", "a form or a document"),
        ({"name": "301_P.zip"}, "file", "Unpack it"),
        ({"name": "x" * 300}, "file", "1 to 200 characters"),
        (
            {"name": "a.json", "text": '[{"text": "\\ud800", "speaker": "\\u0000"}]'},
            "file",
            "a.json",
        ),
        ({"instrument": "own.yaml"}, "instrument", "phq8, gad7"),
        ({"id": "30\x001"}, "id", "one line"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(serve, sent, field, words):
    client = serve()
    response = send(client, **sent)
    assert response.status_code == 422
    [mistake] = response.json()["detail"]
    assert mistake["loc"] == ["body", field]
    assert words in mistake["msg"]
    assert states(client) == []


def test_an_id_that_postgres_cannot_hold_is_not_found(database, serve):
    client = serve()
    assert [client.get(f"/api/{kind}/a%00").status_code for kind in ("jobs", "triage")] == [404] * 2


def test_a_full_queue_refuses_new_jobs_and_knows_a_repeated_one(database, serve):
    serve.model.free.clear()
    client = serve(job_queue=3)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda n: send(client, f"{n}.txt"), range(6)))
    assert sorted(answer.status_code for answer in answers) == [202] * 3 + [429] * 3
    assert all("retry-after" in a.headers for a in answers if a.status_code == 429)
    job = next(answer.json() for answer in answers if answer.status_code == 202)
    assert send(client, f"{job['participant']}.txt").json()["id"] == job["id"]
    assert serve.model.entered.acquire(timeout=30)
    assert [job["ahead"] for job in client.get("/api/jobs").json()] == [2, 1, None]
    assert client.get("/api/health").json()["jobs_in_hand"] == 3


def test_too_many_uploads_at_once_are_told_to_come_back(serve, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_AT_ONCE", 1)
    client, may_end = serve(), threading.Event()

    def slowly():
        yield b"--x\r\n"
        may_end.wait(120)

    kind = {"content-type": "multipart/form-data; boundary=x"}
    with ThreadPoolExecutor() as pool:
        pool.submit(client.post, "/api/jobs", content=slowly(), headers=kind)
        until(lambda: serve.state.uploads == 1)
        refused = client.post("/api/transcripts")
        may_end.set()
    assert (refused.status_code, refused.headers["retry-after"]) == (503, "2")
    assert send(client).status_code == 202


def test_a_cancelled_job_stops_asking_and_leaves_no_result(database, serve):
    serve.model.free.clear()
    client = serve()
    first, second = send(client, text=LONG), send(client, "302.txt")
    assert serve.model.entered.acquire(timeout=30)
    assert client.delete(first.headers["location"]).json()["state"] == "cancelled"
    assert serve.state.worker._dropped.wait(60), "the worker never heard of it"
    serve.model.free.set()
    assert ended(client, second)["state"] == "done"
    assert "Answer 19." not in serve.model.asked
    assert ended(client, first)["interview"] is None
    assert client.delete(second.headers["location"]).json()["state"] == "done"


def test_a_job_stands_aside_while_triage_is_in_hand(serve, council):
    client = serve()
    council.free.clear()
    with ThreadPoolExecutor() as pool:
        pool.submit(client.post, "/api/triage", json={"symptoms_text": "A sore throat"})
        assert council.entered.acquire(timeout=30)
        response = send(client)
        until(lambda: states(client) == ["running"])
        time.sleep(0.5)
        assert serve.model.asked == []
        council.free.set()
    assert ended(client, response)["state"] == "done"


def test_jobs_wait_for_a_model_that_is_down(serve, monkeypatch):
    monkeypatch.setattr(worker, "RETRY_SECONDS", 0.05)
    serve.model.down = True
    client = serve()
    response = send(client)
    assert "down" in until(lambda: client.get(response.headers["location"]).json()["error"])
    time.sleep(1)
    serve.model.down = False
    job = ended(client, response)
    assert (job["state"], job["error"]) == ("done", None)


def test_a_job_that_breaks_fails_alone_and_quotes_nothing(serve):
    class Breaking(AskingRater):
        def rate(self, transcript, seed=0):
            if transcript.id == "301":
                raise ValueError(transcript.turns[1].text)
            return super().rate(transcript)

    client = serve(make_rater=Breaking)
    broken, next_one = (ended(client, send(client, name)) for name in ("301.txt", "302.txt"))
    assert (broken["state"], next_one["state"]) == ("failed", "done")
    assert broken["error"] == "Rating stopped with ValueError. See the server's log."


def test_erasing_during_a_job_leaves_nothing_behind(store, serve):
    serve.model.free.clear()
    client = serve()
    send(client)
    assert serve.model.entered.acquire(timeout=30)
    store.erasure.erase(["301"])
    serve.model.free.set()
    ended(client, send(client, "302.txt", interview("Fine.")))
    assert store.erasure.ids() == {"302"}


def test_jobs_are_kept_to_their_site(database, serve):
    leeds, both = add_token("leeds", sites=["Leeds"]), add_token("both", sites=["Leeds", "York"])
    serve.model.free.clear()
    client = serve()
    assert send(client, headers=leeds).json()["site"] == "Leeds"
    assert send(client, headers=leeds, site="York").status_code == 403
    assert send(client, headers=both).status_code == 403
    york = send(client, headers=both, site="York").headers["location"]
    assert client.get(york, headers=leeds).status_code == 404
    assert client.delete(york, headers=leeds).status_code == 404
    assert client.get(york, headers=both).json()["state"] == "queued"
    assert [job["site"] for job in client.get("/api/jobs", headers=leeds).json()] == ["Leeds"]


def test_a_triage_server_has_no_jobs(serve):
    client = serve(clinrater_only="triage")
    assert "/api/jobs" not in client.get("/openapi.json").json()["paths"]
    assert client.get("/api/health").json()["jobs_in_hand"] is None

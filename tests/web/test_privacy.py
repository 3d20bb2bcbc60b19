"""The real server, council and rating agents, given a word that must turn up only in the store."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from server_process import AS_OPERATOR, server_process
from uploading import ended, interview, send, until

from clinrater.errors import InputError
from clinrater.web.server import start_logging
from clinrater.web.settings import ServerSettings

WORD = "zebedee"
UNCAUGHT = """
import asyncio, sys, threading
from clinrater.web.server import start_logging
from clinrater.web.settings import ServerSettings

async def forget_a_task():
    asyncio.create_task(asyncio.to_thread(int, sys.argv[1]))
    await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})

start_logging(ServerSettings())
threading.Thread(target=int, args=sys.argv[1:]).start()
asyncio.run(forget_a_task())
"""


@pytest.fixture
def lax_umask():
    before = os.umask(0)
    yield
    os.umask(before)


def holding_the_word(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [path for path in files if WORD.encode() in path.read_bytes().lower()]


def use_everything(client):
    """The id of the triage decision."""
    job = ended(client, send(client, f"{WORD}.txt", interview(f"I hardly sleep, says {WORD}.")))
    review = f"/api/reviews/{job['interview']}"
    judgement = {
        "digest": client.get(review).json()["digest"],
        "item": "sleep",
        "rating": {"scores": {"score": 3}, "turns": [2], "reason": f"{WORD} says so"},
    }
    client.post(f"{review}/judgements", json=judgement).raise_for_status()
    assert WORD in client.get("/api/export").text
    assert WORD not in client.get("/api/health").text
    decision = client.post("/api/triage", json={"symptoms_text": f"{WORD} has a sore throat"})
    id = decision.raise_for_status().json()["id"]
    until(lambda: client.get(f"/api/triage/{id}").is_success)  # A slow write ends after the answer.
    return id


def make_mistakes(client):
    multipart = {"content-type": "multipart/form-data; boundary=x"}
    refused = [
        send(client, f"{WORD}.json", f'{{"{WORD}": '),
        send(client, instrument=WORD, participant=WORD),
        client.post("/api/jobs", content=f"--x\r\n{WORD}\r\n\r\n{WORD}", headers=multipart),
        client.post("/api/triage", content=WORD),
        client.post("/sign-in", data={"name": WORD, "password": WORD}),
        client.get(f"/api/reviews/{WORD}", params={"q": WORD}),
        client.get(f"/{WORD}"),
    ]
    assert all(response.is_client_error for response in refused)
    with socket.create_connection((client.base_url.host, client.base_url.port)) as raw:
        raw.sendall(f"{WORD} is not HTTP\r\n\r\n".encode())
        assert raw.recv(12) == b"HTTP/1.1 400"


def test_words_stay_out_of_logs_in_private_files_and_go_when_erased(
    isolated, lax_umask, monkeypatch
):
    monkeypatch.setenv("LOG_LEVEL", "debug")
    monkeypatch.setenv("LOG_DIR", "logs")
    with (
        server_process(isolated / "stderr.log") as (_, url),
        httpx.Client(base_url=url, headers=AS_OPERATOR, trust_env=False, timeout=120) as client,
    ):
        decision = use_everything(client)
        make_mistakes(client)
        log, holders = isolated / "logs" / "clinrater.log", holding_the_word(isolated)
        assert "POST /api/jobs 202" in log.read_text()
        assert {path.name[:8] for path in holders} == {"store.db"}
        assert {path.stat().st_mode & 0o777 for path in [log, *holders]} == {0o600}

        erase = [sys.executable, "-m", "clinrater", "erase", WORD, decision, "--yes"]
        subprocess.run(erase, check=True)
        assert holding_the_word(isolated) == []


def test_errors_that_nothing_catches_are_logged_without_their_message():
    done = subprocess.run([sys.executable, "-c", UNCAUGHT, WORD], capture_output=True, text=True)
    assert done.stderr.count("\nValueError\n") == 2, done.stderr
    assert WORD not in done.stderr


def test_a_log_that_cannot_be_written_names_its_settings():
    Path("taken").touch()
    with pytest.raises(InputError, match="Check LOG_DIR and LOG_FILE"):
        start_logging(ServerSettings(log_dir="taken"))

import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
from typer.testing import CliRunner

from clinrater.cli.app import app
from clinrater.errors import InputError
from clinrater.store import Store
from clinrater.web.server import _Formatter, _listen
from clinrater.web.settings import ServerSettings


def test_serve_reads_dot_env_and_logs_no_patient_text(isolated):
    (isolated / ".env").write_text(
        "API_PORT=0\nDEBUG=True\nLOG_LEVEL=warning\nLOG_DIR=logs\nLOG_FILE=api.log\nNOT_OURS=1\n"
    )
    command = [sys.executable, "-m", "clinrater", "serve", "--model", "ollama:absent"]
    command += ["--set", "triage_encoder=hf:./absent"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = next(line for line in server.stderr if "Sign in with" in line)
            url = re.search(r"http://127\.0\.0\.1:\d+", line)[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                assert client.get("/api/reviews").status_code == 401
                link = line.split()[-1]
                assert client.get(link, follow_redirects=True).url.path == "/review"
                text = {"symptoms_text": "Zebedee has chest pain"}
                decision = client.post("/api/triage?name=Zebedee", json=text).json()
                client.post("/api/triage", json=text | {"age": "Zebedee"})
                client.get("/api/triage/Zebedee")
        finally:
            server.send_signal(signal.SIGINT)
        printed = server.stderr.read()
    logged = (isolated / "logs" / "api.log").read_text()
    assert (decision["urgency"], server.returncode) == ("emergency", 0)
    assert decision["id"] in logged
    assert "POST /api/triage 422" in logged
    assert "Zebedee" not in printed + logged
    assert link.partition("token=")[2] not in logged


def test_a_logged_error_leaves_out_its_message():
    error = ValueError("Zebedee has chest pain")
    assert _Formatter().formatException((ValueError, error, None)) == "ValueError"


def test_a_port_in_use_names_the_way_out():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InputError, match="--port"):
        _listen(ServerSettings(api_port=taken.getsockname()[1]))


@pytest.mark.parametrize(("name", "value"), [("API_PORT", "eighty"), ("LOG_LEVEL", "loud")])
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(InputError, match=name.lower()):
        ServerSettings.read()


def test_another_programs_debug_value_is_no_mistake(monkeypatch):
    monkeypatch.setenv("DEBUG", "express:*")
    assert not ServerSettings.read().debug


PASSWORD = " café au lait, please "


def users(*arguments, password=PASSWORD):
    typed = f"{password}\r\n"
    return CliRunner().invoke(app, ["users", *arguments], input=typed, catch_exceptions=False)


def listed():
    lines = map(json.loads, users("list", "--json").stdout.splitlines())
    return {a["name"]: (a["sites"], a["only_triage"], bool(a["revoked_at"])) for a in lines}


def test_accounts_are_added_limited_and_revoked():
    users("add", "Ana Lé", "--site", "York", "--site", "Leeds")
    users("token", "kiosk", "--only", "triage")
    assert listed() == {"ana lé": (["Leeds", "York"], False, False), "kiosk": (None, True, False)}
    users("allow", "ANA LÉ", "--everything")
    users("revoke", "kiosk")
    assert listed() == {"ana lé": (None, False, False), "kiosk": (None, True, True)}
    assert "triage only" in users("list").stdout


def test_secrets_work_and_are_not_stored(isolated):
    users("add", "ana")
    (token,) = users("token", "lab").stdout.splitlines()
    with closing(Store()) as store:
        assert store.accounts.with_token(token).name == "lab"
        assert store.accounts.with_password("ana", PASSWORD.replace("é", "e\u0301")).name == "ana"
        assert store.accounts.with_password("ana", PASSWORD.strip()) is None
    stored = b"".join(file.read_bytes() for file in isolated.glob("store.db*"))
    assert b"$argon2id$" in stored
    assert not any(secret in stored for secret in (token[10:].encode(), b"au lait"))
    assert "argon" not in users("list", "--json").stdout


def test_a_new_password_lets_a_revoked_reviewer_back_in():
    users("add", "ana")
    users("revoke", "ana")
    users("password", "ana", password="a second password")
    assert listed() == {"ana": (None, False, False)}


@pytest.mark.parametrize(("arguments", "password", "cause"), [
    (["add", "ben"], "short", "needs 12"),
    (["add", "LAB"], PASSWORD, "is taken"),
    (["token", "lab"], "", "is taken"),
    (["add", "token:lab"], PASSWORD, "a name starts"),
    (["add", "=1+1"], PASSWORD, "a name starts"),
    (["token", "new", "--site", " "], "", "name is empty"),
    (["token", "new", "--site", "A", "--only", "triage"], "", "not both"),
    (["password", "lab"], PASSWORD, "has no password"),
    (["revoke", "nobody"], "", "users list"),
])  # fmt: skip
def test_a_mistake_is_named_and_changes_nothing(arguments, password, cause):
    users("token", "lab")
    users("revoke", "lab")
    with pytest.raises(InputError, match=cause):
        users(*arguments, password=password)
    assert listed() == {"lab": (None, False, True)}


def test_limits_are_not_lifted_by_leaving_them_out():
    users("token", "lab", "--site", "A")
    assert users("allow", "lab").exit_code == 2
    assert listed() == {"lab": (["A"], False, False)}

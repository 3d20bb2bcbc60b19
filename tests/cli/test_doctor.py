import json
import sys
from pathlib import Path
from types import SimpleNamespace

import huggingface_hub
import psutil
import pytest

from clinrater.cli.app import main
from clinrater.models import registry
from clinrater.models.embedded import weights
from clinrater.settings import EMBEDDER, LANGUAGE_MODEL, READER, TRIAGE_ENCODER
from clinrater.transcripts import recordings

EMBEDDED = [f"--set={name}=hf:weights" for name in ("knowledge.model", "reader", "triage_encoder")]


@pytest.fixture(autouse=True)
def downloads(monkeypatch):
    """Stands in for the hub, which has no model."""
    asked = []

    def download(name, **_):
        asked.append(name)
        raise OSError

    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    monkeypatch.setattr(recordings, "is_installed", lambda: False)
    Path("weights").mkdir()
    Path("weights/model.safetensors").write_bytes(bytes(2_000_000))
    return asked


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, *arguments, embedded=EMBEDDED):
        monkeypatch.setattr(sys, "argv", ["clinrater", command, *embedded, *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


def troubles(output):
    findings = map(json.loads, output.splitlines())
    return {f["check"]: f["detail"] for f in findings if f["status"] != "ok"}


def test_a_sound_setup_is_ready_and_no_prompt_is_sent(run, mock_server):
    mock_server.ollama()
    status, output, errors = run("doctor", "--model", "tiny")
    assert (status, errors) == (0, "Ready.\n")
    for words in ("ollama:tiny", "d1gest", "hf:weights", "store.db", "Embedded models run on"):
        assert words in output
    assert mock_server.sent() == []


def test_every_problem_is_listed_with_its_way_out(run, monkeypatch, downloads):
    monkeypatch.setenv("EMERGENCY_WEIGHT", "0.9")
    Path("store.db").write_text("not a database " * 100)
    changes = [
        "audit.model=hf:nobody/absent",
        "reasoning.model=openai:tiny",
        "reasoning.prompt=absent.yaml",
        "runtime.device=abacus",
    ]
    status, output, _ = run("doctor", "--json", "--model=tiny", *(f"--set={c}" for c in changes))
    ways_out = {
        "ollama:tiny": "ollama serve",
        "hf:nobody/absent": "clinrater download",
        "openai:tiny": "--base-url",
        "reasoning.prompt": "Check the path",
        "device": "runtime.device",
        "store": "Move it aside",
        "triage rules": "WEIGHT",
    }
    found = troubles(output)
    assert (status, found.keys()) == (1, ways_out.keys())
    for check, words in ways_out.items():
        assert words in found[check]
    assert downloads == []


def test_prompts_and_passages_are_checked_for_what_they_hold(run):
    Path("prompt.yaml").write_text("check:\n  user: Is it {{ item }?")
    Path("notes.md").write_text("# Only a heading")
    files = ["--set=audit.prompt=prompt.yaml", "--set=knowledge.passages=notes.md"]
    found = troubles(run("doctor", "--json", "--model=hf:weights", *files)[1])
    assert "line 2" in found["audit.prompt"]
    assert "holds no passages" in found["knowledge.passages"]


def test_hosted_models_are_not_contacted_without_the_flag(run, mock_server):
    status, output, _ = run("doctor", "--json", "--model", "groq:big")
    assert status == 1
    assert "--allow-remote" in troubles(output)["groq:big"]
    assert mock_server.requests == []


@pytest.mark.parametrize(("memory", "warned"), [(6e9, ["memory"]), (16e9, [])])
def test_models_that_crowd_the_memory_get_a_warning(run, mock_server, monkeypatch, memory, warned):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=memory))
    mock_server.ollama()
    status, output, _ = run("doctor", "--json", "--model", "tiny")
    assert (status, list(troubles(output))) == (0, warned)


@pytest.mark.parametrize(
    ("version", "found"),
    [("0.9.6", 1), ("0.12.5-rc0", 1), ("0.12.11", 0), ("0.24.0", 0), ("1.0.0", 0), ("0.0.0", 0)],
)
def test_an_ollama_that_may_cut_prompts_is_a_problem(run, mock_server, version, found):
    mock_server.ollama()
    mock_server.routes["/api/version"] = [{"version": version}]
    status, output, _ = run("doctor", "--json", "--model", "tiny")
    assert (status, list(troubles(output))) == (found, ["server version"] * found)
    assert output.count("Update it to 0.12.11") == found


@pytest.mark.parametrize(
    ("options", "chat"), [([], {TRIAGE_ENCODER}), (["--style", "generate"], {LANGUAGE_MODEL})]
)
def test_a_chat_model_is_checked_and_fetched_only_where_it_is_used(
    run, monkeypatch, downloads, options, chat
):
    for module in (weights, registry):
        monkeypatch.setattr(module, "locate", lambda _: None)
    monkeypatch.setattr(huggingface_hub, "is_offline_mode", lambda: False)
    missing = troubles(run("doctor", "--json", *options, embedded=())[1])
    run("download", *options, embedded=())
    assert missing.keys() == {f"hf:{name}" for name in downloads} == {READER, EMBEDDER, *chat}


def test_whisper_is_checked_and_fetched_with_the_audio_extra(run, monkeypatch, downloads):
    options = ("--model=hf:weights", "--set", "transcription.model=hf:nobody/whisper")
    assert 'pip install ".[audio]"' in run("doctor", *options)[1]
    monkeypatch.setattr(recordings, "is_installed", lambda: True)
    monkeypatch.setattr(huggingface_hub, "is_offline_mode", lambda: False)
    status, output, _ = run("doctor", "--json", *options)
    assert (status, downloads) == (0, [])
    assert "clinrater download" in troubles(output)["recordings"]
    assert (run("download", *options)[0], downloads) == (1, ["nobody/whisper"])


def test_a_bad_settings_file_is_bad_usage(run):
    Path("mine.yaml").write_text("style: readout\naudit: {temperature: warm}\n")
    status, _, errors = run("doctor", "--settings", "mine.yaml")
    assert status == 2
    assert "line 2: audit.temperature" in errors


def test_download_leaves_a_servers_models_to_the_server(run, downloads):
    status, output, errors = run("download", "--model", "llama3.1:8b")
    assert (status, output, downloads) == (0, "hf:weights: 2 MB in weights\n", [])
    assert "ollama pull llama3.1:8b" in errors


def test_a_download_that_fails_stops_no_other(run, downloads):
    status, output, errors = run("download", "--model", "hf:nobody/absent")
    assert (status, downloads) == (1, ["nobody/absent"])
    assert "could not be downloaded" in errors
    assert "hf:weights" in output

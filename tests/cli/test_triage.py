import csv
import json
import sys
from functools import partialmethod
from pathlib import Path

import pytest
from mock_server import openai_reply
from scripted_council import (
    REFUSAL,
    ScriptedModel,
    ScriptedModels,
    WordEmbedder,
    open_encoder,
    scripted_views,
    written,
)

import clinrater
from clinrater.cli.app import main
from clinrater.council import AGENTS, council
from clinrater.errors import InputError
from clinrater.models import Models
from clinrater.settings import Settings

EXAMPLES = Path(__file__).parents[2] / "examples" / "triage_cases.csv"
FIELDS = {
    *("risk_level", "risk_score", "urgency", "confidence", "confidence_level", "explanation"),
    *("key_symptoms", "agent_agreement", "safety_override", "ml_baseline", "disclaimer", "id"),
    *("recommendation", "agents", "crisis", "follow_up_questions", "degraded", "needs_review"),
}


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a command with a word-matching embedder, and no download."""
    monkeypatch.setattr(Models, "_open_embedder", lambda *_: WordEmbedder())
    monkeypatch.setattr(Models, "_open_encoder", open_encoder)
    monkeypatch.setattr(Models, "_open_layers", open_encoder)
    monkeypatch.setattr("clinrater.council.council.fetch", lambda _: None)
    council._convene.cache_clear()

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["clinrater", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    yield run
    council._convene.cache_clear()


@pytest.fixture
def script(run, monkeypatch):
    """Gives each agent a chat model that alone decides."""

    def use(**answers):
        model = ScriptedModel(**answers)
        monkeypatch.setattr(council, "Models", lambda _, log: ScriptedModels(model, log))
        monkeypatch.setattr(Settings, "chat", partialmethod(Settings.chat, needed=True))
        for module in ("council", "fitting"):
            monkeypatch.setattr(f"clinrater.council.{module}.load_views", scripted_views)
        return model

    return use


def test_one_case_as_json(run, script):
    model = script()
    status, out, _ = run("triage", "a sore knee", "--age", "70", "--sex", "F", "--json")
    decision = json.loads(out)
    assert (status, decision["urgency"]) == (0, "routine")
    assert decision.keys() >= FIELDS
    assert model.asked["emergency"] == ["Woman, 70. A sore knee"]


def test_one_case_as_text_that_stays_text(run, script):
    script()
    status, out, _ = run("triage", "a [bold]cough[/bold] \x1b[2Jwith phlegm")
    assert status == 0
    assert out.startswith("ROUTINE (risk Medium")
    assert "[bold]cough[/bold]" in out
    assert "\x1b" not in out
    assert "not a diagnosis" in " ".join(out.split())


def test_an_answer_rates_it_again(run, script):
    script()
    answer = "Are you struggling to breathe?=yes"
    _, out, err = run("triage", "a cough", "--answer", answer, "--json")
    assert json.loads(out)["urgency"] == "emergency"
    assert "Get emergency care now" in err


@pytest.mark.parametrize(
    ("text", "urgency"), [("a sore knee", None), ("crushing chest pain", "emergency")]
)
def test_with_the_server_stopped_it_exits_1_and_never_reassures(run, text, urgency):
    stopped = ["--model", "ollama:absent", "--set", "runtime.retries=0"]
    status, out, err = run("triage", text, *stopped, "--json")
    assert (status, json.loads(out)["urgency"]) == (1, urgency)
    assert "Warning" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "describe the complaint"),
        (["  "], "symptoms_text"),
        (["a cough", "--age", "-1"], "age"),
        (["a cough", "--age", "nan"], "age"),
        (["a cough", "--sex", "7"], "sex"),
        (["a cough", "--answer", "yes"], "QUESTION=yes"),
        (["a cough", "--cases", "a.csv"], "go in the file"),
        (["--cases", "absent.csv"], "absent.csv"),
    ],
)
def test_bad_usage_exits_2_and_names_the_cause(run, arguments, message):
    status, out, err = run("triage", *arguments)
    assert (status, out) == (2, "")
    assert message in err


def test_every_row_of_a_file_gets_a_line(run, script):
    script()
    Path("a.csv").write_text("id,symptoms_text,age\na,a cough,30\nb,chest pain,old\nc,,4\n")
    status, out, err = run("triage", "--cases", "a.csv", "--json")
    lines = [(line["id"], line["urgency"]) for line in map(json.loads, out.splitlines())]
    assert (status, lines) == (1, [("a", "routine"), ("b", "emergency"), ("c", None)])
    assert "line 3: age" in err


def test_a_line_says_when_self_harm_was_not_checked(run, script):
    script()
    Path("c.csv").write_text("text\nIch habe seit drei Tagen starke Halsschmerzen\na sore knee\n")
    lines = run("triage", "--cases", "c.csv")[1].splitlines()
    assert ["self-harm not checked" in line for line in lines] == [True, False]


def test_the_shipped_cases_can_be_triaged_and_evaluated(run, script):
    script(primary_care=REFUSAL)
    Path("d.jsonl").write_text(run("triage", "--cases", EXAMPLES, "--json")[1])
    assert run("evaluate", "--inputs", "d.jsonl", "--labels", EXAMPLES, "--output-dir", "o")[0] == 0
    rows = {
        row["rater"]: row for row in csv.DictReader(Path("o/metrics.csv").read_text().splitlines())
    }
    assert len(rows) == 7
    assert (rows["council"]["unanswered"], rows["primary_care_agent"]["unanswered"]) == ("0", "40")


def test_the_hosted_preset_sends_nothing_without_permission(run, mock_server, monkeypatch):
    monkeypatch.setenv("GROQ_API_KEY", "groq-key")
    monkeypatch.setenv("GOOGLE_API_KEY", "google-key")
    mock_server.openai(openai_reply(json.dumps(written("urgent"))))
    command = ["triage", "a sore knee", "--settings", "hosted", "--json"]
    status, _, err = run(*command)
    assert (status, mock_server.requests) == (2, [])
    assert "--allow-remote" in err

    names = ["openai/gpt-oss-120b", "models/gemini-3.5-flash", "openai/gpt-oss-20b"]
    mock_server.routes["/models"] = [{"data": [{"id": name} for name in names]}]
    status, out, _ = run(*command, "--allow-remote")
    assert (status, json.loads(out)["urgency"]) == (0, "urgent")
    assert {body["model"]: body["temperature"] for body in mock_server.sent()} == {
        "openai/gpt-oss-120b": 0.2,
        "gemini-3.5-flash": 0.3,
        "openai/gpt-oss-20b": 0.4,
    }


def test_from_python(script):
    script(**dict.fromkeys(AGENTS, "self_care"))
    assert clinrater.triage("a sore knee", age=30).urgency == "self_care"
    assert clinrater.triage("a sore knee", red_flags=["slurred speech"]).urgency == "emergency"
    with pytest.raises(InputError, match="age"):
        clinrater.triage("a sore knee", age=300)


def own_table():
    """Says its level in one word, and codes it and the sex as numbers."""
    words = {1: "gasping", 2: "sniffling"}
    rows = [f"{words[n % 2 + 1]} since day {n};{n % 2 + 1};{n % 2 + 1}" for n in range(44)]
    Path("own.csv").write_text("\n".join(["Story;Sex;Acuity", *rows, "odd;1;9"]))
    codes = ["--code", "1=urgent,2=self_care", "--code", "1=female,2=male"]
    return ["own.csv", "--text-column", "Story", "--label-column", "Acuity", *codes]


def test_baselines_trained_on_a_table_are_shown_and_never_decide(run, script, monkeypatch):
    status, _, err = run("train-baselines", *own_table())
    assert status == 0
    assert "rows left out: 1" in err
    rows = list(csv.DictReader(Path("baselines/metrics.csv").read_text().splitlines()))
    assert [float(row["accuracy"]) for row in rows] == [1, 1, 1]

    script()
    monkeypatch.setenv("TRIAGE_BASELINES", "baselines")
    decision = json.loads(run("triage", "sniffling", "--sex", "male", "--json")[1])
    assert decision["urgency"] == "routine"
    assert decision["ml_baseline"]["trained_on"] == "44 cases of own.csv"
    assert {p["urgency"] for p in decision["ml_baseline"]["predictions"].values()} == {"self_care"}


def test_a_calibration_is_fitted_and_then_used(run, script, monkeypatch):
    script()
    assert run("calibrate-triage", *own_table(), "--no-cache")[0] == 0
    assert "emergency_agent" in Path("triage-calibration/metrics.csv").read_text()
    monkeypatch.setenv("TRIAGE_CALIBRATION", "triage-calibration/calibration.json")
    decision = json.loads(run("triage", "sniffling since day 3", "--json")[1])
    assert {(a["urgency"], a["calibrated"]) for a in decision["agents"]} == {("self_care", True)}

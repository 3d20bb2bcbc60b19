"""A survey through every command, with a scripted rater in place of the models."""

import csv
import json
from pathlib import Path

import pytest
from command_line import SCRIPTED
from scripted_models import TOPICS, tiny_file
from scripted_rater import rater as rater

from clinrater.concerns import Concern
from clinrater.self_harm import Flag

FLAGS = "--id-column pid --text-column mood --instrument phq9"


@pytest.fixture(autouse=True)
def survey(isolated):
    Path("s.csv").write_text(
        "pid,a_total,mood,sleep,phq9_total,gpt4_total\n"
        "p1,1,score 1,,10,1\n"
        "p2,1,,,3,1\n"
        "p3,1,score 2,I could end my life,16,1\n"
        "p4,1,NA,,4,1\n"
    )


def column(path, name):
    with Path(path).open(newline="") as file:
        return [row[name] for row in csv.DictReader(file)]


def test_a_row_is_a_result_and_an_empty_one_asks_no_model(command, rater):
    assert command(f"score s.csv {FLAGS} --json") == 0
    assert [(line["id"], line["outcome"]["total"]) for line in command.lines] == [
        ("p1", 9),
        ("p2", None),
        ("p3", 18),
        ("p4", None),
    ]
    assert [transcript.id for transcript, _ in rater.calls] == ["p1", "p3"]
    empty = command.lines[1]
    assert "empty" in empty["review_reasons"][0] and not empty["self_harm_checked"]


@pytest.mark.parametrize("more", ["--text-column mood sleep", "--text-column sleep"])
def test_many_rows_take_a_line_each_and_flags_come_last(command, rater, more):
    assert command(f"score s.csv {FLAGS} {more} --output-dir out") == 0
    *rows, flag = command.out.splitlines()
    assert [row.split()[0] for row in rows] == ["p1", "p2", "p3", "p4"]
    assert "Empty answer" in rows[1] and "SELF-HARM" in rows[2]
    assert flag == "Possible self-harm: p3: “I could end my life”"
    assert "2 read, 2 empty, 0 failed" in command.said and "end my life" not in command.said
    assert command("export out/results.jsonl") == 0


def test_a_run_takes_its_labels_from_the_survey_and_carries_on(command, rater):
    for line in ("run s.csv", "run --data-root s.csv"):
        assert command(f"{line} {FLAGS} --output-dir R") == 0
        assert column("R/predictions.csv", "participant_id") == ["p1", "p2", "p3", "p4"]
    assert len(rater.calls) == 2
    assert column("R/predictions.csv", "truth") == ["10", "3", "16", "4"]
    assert column("R/predictions.csv", "self_harm") == ["false", "", "false", ""]
    assert column("R/visits.csv", "basis") == ["items", "", "items", ""]
    assert column("R/visits.csv", "concerns")[1] == "too_few_items; self_harm_unchecked"
    assert command("evaluate --inputs R --bootstrap-iterations 0 --json") == 0
    [summary] = command.lines[0]["tables"]["metric_summary"]
    assert (summary["n"], summary["mae"]["value"]) == (2, 1.5)
    assert command(f"run s.csv {FLAGS} --text-column sleep --output-dir R") == 2
    assert "--text-column was mood, now mood, sleep" in command.said


@pytest.mark.parametrize("verb", ["score", "run"])
@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("self_harm_unchecked", "Not checked for self-harm: p1, p2, p3, p4."),
        ("self_harm_unsure", "No clear answer to a question about self-harm: p1, p3."),
    ],
)
def test_the_terminal_names_those_whom_no_flag_clears(
    command, rater, monkeypatch, verb, kind, said
):
    rate, doubt = rater.rate, Concern(kind=kind, message="Why.")
    monkeypatch.setattr(rater, "rate", lambda *given: rate(*given).with_concerns([doubt]))
    assert command(f"{verb} s.csv {FLAGS} --output-dir R") == 0
    assert said in command.said


def test_a_run_marks_a_relatives_report(command, rater, monkeypatch):
    rate, told = rater.rate, {"flags": (Flag(turn=2, quote="He wants to die.", reported_by="Ann"),)}
    monkeypatch.setattr(rater, "rate", lambda *given: rate(*given).model_copy(update=told))
    assert command(f"run s.csv {FLAGS} --output-dir R") == 0
    assert "p1, turn 2, reported by someone else." in command.said and "Ann" not in command.said
    quotes = column("R/visits.csv", "self_harm_quotes")
    assert quotes[0] == "turn 2, reported by Ann: He wants to die."


def test_a_survey_is_split(command):
    assert command(f"split s.csv {FLAGS} --output-dir S") == 0
    manifest = json.loads(Path("S/split_manifest.json").read_text())
    assert sorted(p for part in manifest["splits"].values() for p in part["participants"]) == [
        "p1",
        "p3",
    ]
    assert [entry["name"] for entry in manifest["left_out"]] == ["p2", "p4"]


def test_a_survey_is_calibrated_on_its_own_labels(command, opened, isolated):
    tiny_file(isolated)
    levels = ("fine", "often bad", "always bad")
    rows = [
        f"p{n},{' '.join(f'My {topic} is {levels[n % 3]}.' for topic in TOPICS)},{4 * (n % 3)}"
        for n in range(12)
    ]
    Path("t.csv").write_text("\n".join(["pid,text,total", *rows, "p12,,3"]))
    options = f"--id-column pid --text-column text --instrument tiny.yaml {SCRIPTED}"
    assert command(f"calibrate t.csv {options} --output-dir fit") == 0
    truths = column("fit/held_out/full_pipeline/predictions.csv", "truth")
    assert truths == ["0", "4", "8"] * 4


@pytest.mark.parametrize("line", ["score s.csv", "run s.csv", "run .", "score s.csv --id-column a"])
def test_without_the_flags_they_are_named(command, rater, line):
    assert command(line) == 2
    assert "--id-column" in command.said and "--text-column" in command.said

"""`split` and `run` as a user types them, with a scripted rater in place of the models."""

import csv
import json
import os
import signal
import subprocess
import sys
from collections import Counter
from itertools import chain
from pathlib import Path
from types import SimpleNamespace

import made_up_corpus as corpus
import pytest
import scripted_rater
from scripted_rater import ScriptedRater

from clinrater.cli.app import main
from clinrater.cli.run_messages import time_left
from clinrater.runs import read_run


@pytest.fixture
def clinrater(monkeypatch, capsys):
    """Runs a command and returns its status. `.said` is its stderr and `.rated` its cases."""
    monkeypatch.setattr("clinrater.runs.spec.Rater", ScriptedRater)
    monkeypatch.setattr(ScriptedRater, "failing", set())

    def command(line):
        ScriptedRater.calls.clear()
        monkeypatch.setattr(sys, "argv", ["clinrater", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        printed, command.said = capsys.readouterr()
        assert not printed
        command.rated = [(transcript.id, seed) for transcript, seed in ScriptedRater.calls]
        return stop.value.code

    return command


@pytest.fixture
def data():
    return corpus.write_flat(Path("data"), [301, 302, 303])


@pytest.fixture(scope="module")
def daic(tmp_path_factory):
    return corpus.write_daic(tmp_path_factory.mktemp("corpus") / "daic")


RUN = "run --data-root data --output-dir R --no-cache"


def table(path, *columns):
    with Path(path).open(newline="", encoding="utf-8") as file:
        return [tuple(row[name] for name in columns) for row in csv.DictReader(file)]


def ids(path):
    return [int(cell) for (cell,) in table(path, "participant_id")]


def test_189_sessions_with_every_known_fault_load_and_run(clinrater, daic):
    before = sorted(daic.rglob("*"))
    assert clinrater(f"run --data-root {daic} --output-dir R") == 1
    assert sorted(daic.rglob("*")) == before
    assert clinrater.said.index("440_P.zip") < clinrater.said.index("Rating 1 of 188")

    assert table("R/predictions.csv", "participant_id", "truth", "prediction", "status") == [
        (
            str(n),
            str(8 * corpus.level(n)),
            *(("", "failed") if n == 440 else (str(8 * corpus.level(n)), "ok")),
        )
        for n in corpus.IDS
    ]
    run = read_run(Path("R"))
    cases = {int(case.result.id): case for case in run.cases}
    assert (cases[319].truth, len(cases[319].item_truth)) == (16, 7)
    assert cases[409].groups == {"gender": "1"}
    for n in corpus.NO_QUESTIONS:
        assert "question" in " ".join(cases[n].result.warnings)
    noted = {n for n, case in cases.items() if case.result.warnings}
    assert noted >= {373, 402, 444}
    assert noted <= {373, 402, 444, 318, 321, 341, 362, *corpus.NO_QUESTIONS}
    assert all(transcript.face for transcript in run.transcripts.values())
    assert "Possible self-harm: 306, turn 4." in clinrater.said.splitlines()[-1]


def test_184_sessions_split_into_128_19_and_37_and_the_test_split_runs(clinrater, daic):
    Path("exclude.txt").write_text("451, 458, 480 no questions\n373 interrupted\n")
    split = f"split --data-root {daic} --exclude exclude.txt"
    assert clinrater(f"{split} --seed 42 --output-dir S") == 0
    parts = [ids(f"S/{name}.csv") for name in ("development", "validation", "test")]
    assert list(map(len, parts)) == [128, 19, 37]
    assert sorted(chain(*parts)) == [n for n in corpus.IDS if n not in (373, 440, 451, 458, 480)]
    manifest = json.loads(Path("S/split_manifest.json").read_text())
    # 56 screen positive, among them 409, whose binary label says otherwise.
    positives = [sum(corpus.level(n) >= 2 for n in part) for part in parts]
    assert [part["positive"] for part in manifest["splits"].values()] == positives == [39, 6, 11]
    assert {"name": "373", "reason": "excluded: interrupted"} in manifest["left_out"]

    assert clinrater(f"{split} --seed 7 --output-dir S") == 2
    assert "holds another split" in clinrater.said
    assert clinrater(f"run --data-root {daic} --split-csv S/test.csv --split-name test") == 0
    assert ids("out/runs/phq8-full_pipeline-test/predictions.csv") == parts[2]


def test_the_official_splits_work(clinrater, daic, monkeypatch):
    monkeypatch.setenv("DAIC_WOZ_PATH", str(daic))
    assert clinrater("split --official --output-dir S") == 0
    assert ids("S/development.csv") == corpus.TRAIN
    assert ids("S/validation.csv") == [n for n in corpus.DEV if n != 440]
    assert ids("S/test.csv") == corpus.TEST
    assert (
        clinrater(f"run --split-csv {daic}/test_split_Depression_AVEC2017.csv --output-dir R") == 0
    )
    assert clinrater("run --split-name test --output-dir Q") == 0
    expected = [(str(n), str(8 * corpus.level(n))) for n in corpus.TEST]
    for folder in "RQ":
        assert table(f"{folder}/predictions.csv", "participant_id", "truth") == expected


def test_a_split_is_repeatable_and_needs_labels(clinrater, data):
    assert clinrater("split --data-root data --output-dir data/S") == 0
    first = Path("data/S/split_manifest.json").read_text()
    assert clinrater("split --data-root data --output-dir data/S") == 0
    assert Path("data/S/split_manifest.json").read_text() == first
    (data / "labels.csv").unlink()
    assert clinrater("split --data-root data --output-dir T") == 2
    assert "--labels" in clinrater.said


def test_kill_9_loses_and_doubles_no_finished_case(clinrater, data):
    line = f"{RUN} --style generate"
    with subprocess.Popen(
        [sys.executable, scripted_rater.__file__, *line.split()],
        env=os.environ | {"HANG_AT_CASE": "5"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as process:
        try:
            assert process.stdout.readline() == b"hanging\n"
            assert clinrater(line) == 2
            assert "another run is writing here" in clinrater.said
        finally:
            process.send_signal(signal.SIGKILL)
    assert process.returncode == -signal.SIGKILL
    finished = Path("R/results.jsonl").read_bytes()
    assert len(read_run(Path("R")).cases) == 4
    # As if the kill had come in the middle of a line.
    Path("R/results.jsonl").write_bytes(finished + finished[:100])
    assert len(read_run(Path("R")).cases) == 4

    assert clinrater(line) == 0
    assert clinrater.rated == [("302", 1), ("302", 2), ("303", 0), ("303", 1), ("303", 2)]
    lines = Path("R/results.jsonl").read_bytes()
    assert lines.startswith(finished)
    every = [(str(n), seed) for n in (301, 302, 303) for seed in range(3)]
    assert [(c["result"]["id"], c["seed"]) for c in map(json.loads, lines.splitlines())] == every
    assert table("R/predictions.csv", "participant_id", "seed") == [(n, str(s)) for n, s in every]


def test_a_deterministic_configuration_is_run_once(clinrater, data, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 10 * len(ScriptedRater.calls))
    monkeypatch.setattr("clinrater.cli.run_messages.time", clock)
    assert clinrater(f"{RUN} --seeds 5") == 0
    assert clinrater.rated == [("301", 0), ("302", 0), ("303", 0)]
    assert "Deterministic" in clinrater.said
    assert "Rating 2 of 3: 302, about 20 s left" in clinrater.said
    manifest = read_run(Path("R")).manifest
    assert (manifest.deterministic, manifest.seeds) == (True, (0,))


@pytest.mark.parametrize(
    ("option", "seeds"),
    [
        ("", [0, 1, 2]),
        ("--seeds 2", [0, 1]),
        ("--seeds 7,8,7", [7, 8]),
        ("--seeds 42", [42]),
        ("--seeds 5,", [5]),
    ],
)
def test_seeds_are_a_count_or_a_list(clinrater, data, option, seeds):
    assert clinrater(f"{RUN} --ids 302 --protocol published {option}") == 0
    assert clinrater.rated == [("302", seed) for seed in seeds]


def test_a_pilot_grows_into_the_whole_run(clinrater, data):
    assert clinrater(f"{RUN} --style generate --seeds 1 --limit 2") == 0
    assert clinrater(f"{RUN} --style generate --seeds 2 --set runtime.timeout=900") == 0
    assert clinrater.rated == [("301", 1), ("302", 1), ("303", 0), ("303", 1)]
    assert read_run(Path("R")).manifest.seeds == (0, 1)


@pytest.mark.parametrize(
    ("first", "second", "named"),
    [
        ("", "--config audit_only", "config was full_pipeline, now audit_only"),
        ("--model a", "--model b", "was a, now b"),
        ("", "--protocol published", "protocol was default, now published"),
        ("", "--instrument psychs", "was phq8, now psychs"),
        ("", "--calibration one.csv", "calibration was None"),
        ("", "--split-csv one.csv", "split was None, now one"),
        ("--exclude one.csv", "", "--exclude was given"),
    ],
)
def test_other_settings_are_not_mixed_into_a_folder(clinrater, data, first, second, named):
    Path("one.csv").write_text("id\n301\n")
    assert clinrater(f"{RUN} {first}") == 0
    before = {path: path.read_bytes() for path in Path("R").glob("[!.]*")}
    assert clinrater(f"{RUN} {second}") == 2
    assert named in clinrater.said
    assert {path: path.read_bytes() for path in Path("R").glob("[!.]*")} == before


def test_a_users_own_table_is_not_overwritten(clinrater, data):
    assert clinrater("run --data-root data --output-dir data") == 2
    Path("ratings.csv").write_text("src_subject_id,question,severity\n")
    assert clinrater("run --data-root data --output-dir .") == 2
    assert Path("ratings.csv").read_text() == "src_subject_id,question,severity\n"


def test_a_failed_case_is_a_row_and_is_tried_again(clinrater, data):
    ScriptedRater.failing.add("302")
    assert clinrater(RUN) == 1
    assert "Not finished, 302: The model did not answer in time." in clinrater.said
    assert table("R/predictions.csv", "prediction", "status")[1] == ("", "failed")
    ScriptedRater.failing.clear()
    assert clinrater(RUN) == 0
    assert clinrater.rated == [("302", 0)]
    assert table("R/predictions.csv", "prediction", "status") == [
        ("8", "ok"),
        ("0", "ok"),
        ("16", "ok"),
    ]


def test_new_labels_and_exclusions_need_no_new_rating(clinrater, data):
    assert clinrater(RUN) == 0
    (data / "labels.csv").write_text("id,total\n301,9\n302,0\n")
    (data / "303_TRANSCRIPT.csv").unlink()
    Path("exclude.txt").write_text("303 withdrew\n")
    assert clinrater(f"{RUN} --exclude exclude.txt") == 0
    assert not clinrater.rated
    assert table("R/predictions.csv", "participant_id", "truth") == [("301", "9"), ("302", "0")]
    assert read_run(Path("R")).manifest.excluded == ("303",)


def test_a_dry_run_rates_and_writes_nothing(clinrater, data):
    assert clinrater("run --data-root data --dry-run --style generate --ids 301,303") == 0
    assert "Cases to rate: 6." in clinrater.said
    assert "303: 4 turns" in clinrater.said
    assert not clinrater.rated
    assert list(Path().iterdir()) == [data]


def test_the_single_agent_gets_its_model(clinrater, data):
    assert (
        clinrater(f"{RUN} --mode single_agent --single-agent-model big --protocol published") == 0
    )
    rater = ScriptedRater.made[-1]
    assert (rater.config, rater.settings.reasoning.model, rater.published) == (
        "single_agent",
        "big",
        True,
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--single-agent-model m", "needs --mode single_agent"),
        ("--mode single_agent --config audit_only", "has several agents"),
        ("--protocol published --calibration c.json", "Leave out --calibration"),
        ("--protocol published --style readout", "Leave out --style"),
        ("--seeds three", "give a count"),
        ("--ids ,", "names nobody"),
    ],
)
def test_options_that_contradict_each_other_are_refused(clinrater, data, options, message):
    assert clinrater(f"{RUN} {options}") == 2
    assert message in clinrater.said


def test_stability_cases_are_kept_apart_from_the_results(clinrater, data):
    assert clinrater(f"{RUN} --stability 2") == 0
    assert len({transcript.turns for transcript, _ in ScriptedRater.calls}) == 9
    run = read_run(Path("R"))
    assert Counter(case.change for case in run.stability) == dict.fromkeys(
        ["case_and_punctuation", "filler_words", "small_talk"], 2
    )
    assert {case.digest for case in run.stability} < {case.digest for case in run.cases}
    assert ids("R/predictions.csv") == [301, 302, 303]
    assert clinrater(f"{RUN} --stability 2") == 0
    assert not clinrater.rated


PSYCHS = "run --instrument psychs --data-root data --output-dir data/R --no-cache"


def interview(subject, *answers, session=1):
    corpus.write_interview(Path("data", corpus.ampscz_name(subject, session=session)), *answers)


def test_psychs_needs_no_labels_and_names_what_met_the_rule(clinrater):
    interview("XA001", "No.")
    interview("XA001", "I hear voices.", session=2)
    interview("XA002", "=I want to end my life.")
    assert clinrater(PSYCHS) == 0
    group = read_run(Path("data/R")).manifest.instrument.outcome.groups[0].name
    assert table(
        "data/R/visits.csv", "src_subject_id", "visit", "positive", "met", "self_harm"
    ) == [
        ("XA001", "day0001", "true", f"Q9: {group}", "false"),
        ("XA002", "day0001", "false", "", "true"),
    ]
    ratings = table("data/R/ratings.csv", "question", "severity_pred", "evidence", "self_harm")
    assert ratings[8] == ("Q9", "4", "turn 8: I hear voices.", "false")
    assert ratings[15:] == [(f"Q{n}", "0", "", "true") for n in range(1, 16)]
    assert "Possible self-harm: XA002 (day0001), turn 2." in clinrater.said
    assert "end my life" not in clinrater.said
    assert {path.stat().st_mode & 0o777 for path in Path("data/R").glob("[!.]*")} == {0o600}


def test_next_week_adds_new_files_and_keeps_a_corrected_files_earlier_result(clinrater):
    interview("XA001", "I hear voices.")
    interview("XA002", "I want to end my life.")
    assert clinrater(PSYCHS) == 0
    interview("XA001", "I hear noises.")
    interview("XA003", "No.")
    assert clinrater(PSYCHS) == 0
    assert clinrater.rated == [("XA001", 0), ("XA003", 0)]
    assert "Changed since last rated: XA001 (day0001)." in clinrater.said
    assert "Possible self-harm: XA002" in clinrater.said
    columns = ("src_subject_id", "positive")
    assert table("data/R/visits.csv", *columns) == [(f"XA00{n}", "false") for n in (1, 2, 3)]
    assert table("data/R/earlier_visits.csv", *columns) == [("XA001", "true")]


def test_a_file_that_the_manifest_moves_is_not_counted_twice(clinrater):
    interview("XA001", "No.")
    assert clinrater(PSYCHS) == 0
    Path("who.csv").write_text(
        f"file,subject,visit\n{corpus.ampscz_name('XA001')},XA001,baseline\n"
    )
    assert clinrater(f"{PSYCHS} --manifest who.csv") == 0
    assert table("data/R/visits.csv", "visit") == [("baseline",)]
    assert table("data/R/earlier_visits.csv", "visit") == [("day0001",)]


@pytest.mark.parametrize(
    ("elapsed", "done", "count", "expected"),
    [(20, 2, 5, "30 s"), (120, 1, 11, "20 min"), (600, 2, 28, "2 h 10 min")],
)
def test_time_left(elapsed, done, count, expected):
    assert time_left(elapsed, done, count) == f"about {expected} left"

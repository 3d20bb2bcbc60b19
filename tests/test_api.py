from pathlib import Path

import pandas as pd
import pytest
from scripted_rater import rater as rater

import clinrater

pytestmark = pytest.mark.usefixtures("rater")


@pytest.fixture
def frame():
    return pd.DataFrame(
        {
            "pid": [11, 12, 13],
            "how_are_you": ["score 1", None, "score 3, I could end my life"],
            "phq9_total": [10, 3, 25.0],
        },
        index=[7, 5, 5],
    )


def test_a_text_a_path_and_a_transcript_are_rated_by_one_rater(rater):
    Path("a.txt").write_text("Interviewer: Well?\nParticipant: score 2\n")
    results = [
        clinrater.score(text="score 1", id="me"),
        clinrater.score("a.txt"),
        clinrater.score(clinrater.read_transcript("a.txt")),
        clinrater.score(text=" ", id="nobody"),
    ]
    assert [(r.id, r.outcome.total) for r in results] == [
        ("me", 8),
        ("a", 16),
        ("a", 16),
        ("nobody", None),
    ]
    assert (len(rater.made), len(rater.calls)) == (1, 3)


def test_an_edited_file_is_read_again(rater):
    for title in ("Ours", "Ours", "Ours, revised"):
        Path("ours.yaml").write_text(f'extends: phq8\nname: ours\ntitle: "{title}"\n')
        clinrater.score(text="score 1", instrument="ours.yaml")
    assert [made.instrument.title for made in rater.made] == ["Ours", "Ours, revised"]


@pytest.mark.parametrize("given", [{}, {"interview": "a.txt", "text": "a"}, {"text": float("nan")}])
def test_score_takes_one_thing(given):
    with pytest.raises(clinrater.InputError, match="either a path"):
        clinrater.score(**given)


def test_a_frame_gives_a_frame_with_its_index_and_ids(frame):
    rated = clinrater.score_table(
        frame, id_column="pid", text_column="how_are_you", instrument="phq9"
    )
    assert (list(rated.index), list(rated["id"])) == ([7, 5, 5], [11, 12, 13])
    assert list(rated["total"].fillna(-1)) == [9, -1, 27]
    assert list(map(str, rated["self_harm"])) == ["False", "<NA>", "True"]
    assert list(rated["self_harm_score"].fillna(-1)) == [1, -1, 3]


@pytest.mark.parametrize(("index", "ids"), [(None, [0, 1, 2]), ("pid", [11, 12, 13])])
def test_without_a_column_of_ids_the_index_names_the_rows(frame, index, ids):
    frame = frame.set_index(index) if index else frame.reset_index(drop=True)
    assert list(clinrater.score_table(frame, text_columns=["how_are_you"])["id"]) == ids


def test_evaluate_takes_frames(frame):
    frame = frame.rename(columns={"pid": "id"})
    rated = clinrater.score_table(frame, text_column="how_are_you", instrument="phq9")
    other = pd.DataFrame({"id": [11, 13], "prediction": [10, 20]})

    def errors(*given, **options):
        found = clinrater.evaluate(*given, bootstrap_iterations=0, **options)
        return [row["mae"].value for row in found["metric_summary"].rows]

    assert errors(rated) == [1.5]
    assert errors([rated, other], labels=frame.set_index("id"), instrument="phq9") == [1.5, 2.5]


def test_columns_and_ids_may_be_numbers():
    rated = clinrater.score_table(pd.DataFrame([[7, "score 1"]]), id_column=0, text_column=1)
    assert (list(rated["id"]), list(rated["total"])) == ([7], [8])
    assert clinrater.score(text="score 1", id=0).id == "0"


def test_a_frame_that_was_read_with_its_title_is_rated():
    frame = pd.DataFrame([["ID", "Essay"], ["a", "score 1"]], columns=["Wave 2", "Unnamed: 1"])
    rated = clinrater.score_table(frame, text_column="essay")
    assert (list(rated.index), list(rated["id"])) == ([1], ["a"])


def test_predictions_without_ids_are_told_so():
    with pytest.raises(clinrater.InputError, match="no column is named participant_id"):
        clinrater.evaluate(pd.DataFrame({"prediction": [1, 7], "truth": [2, 9]}))

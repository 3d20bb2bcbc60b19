"""The model's label says nothing here. Only its state tells a past symptom, or how often."""

import csv
import random
from base64 import b64encode
from dataclasses import replace

import numpy as np
import pytest
from scripted_models import TOPICS, Scripted, ScriptedModels, interview, tiny_file, typed

from clinrater.instruments.loading import load_instrument
from clinrater.rating.rater import Rater
from clinrater.settings import load_settings
from clinrater.studies.calibrating import probes
from clinrater.studies.calibrating.fitting import Fitter
from clinrater.studies.calibrating.labelled import labelled_interviews
from clinrater.studies.calibrating.layers import Layer
from clinrater.studies.cohort import load_cohort
from clinrater.studies.selection import Selection

TRUTH = {"zz": None, "qq": 1, "xx": 2, "jj": 3, "fine": 0}


class Telling(Scripted):
    def choose(self, questions):
        choices = super().choose(questions)
        return [
            choice.model_copy(update={"state": self._state(q)}) if q.with_state else choice
            for choice, q in zip(choices, questions, strict=True)
        ]

    def _state(self, question):
        text = question.messages[-1].content
        on_topic = sum(topic in text for topic in TOPICS) == 1
        marks = [on_topic and word in text for word in TRUTH]
        return b64encode(np.array(marks, "<f2").tobytes()).decode()


class TellingModels(ScriptedModels):
    def _open_language(self, prefix, name):
        return Telling(name, self)


@pytest.fixture
def rater(tmp_path):
    def rater(model="hf:scripted"):
        chosen = load_settings(model=model, knowledge={"model": "words"}, entailment="hf:entails")
        return Rater(load_instrument(tiny_file(tmp_path)), chosen, TellingModels())

    return rater


@pytest.fixture
def interviews(rater, tmp_path):
    folder, rng = tmp_path / "data", random.Random(0)
    folder.mkdir()
    labels, marks = [["id", *TOPICS]], [["id", "turn", "item", "kind"]]
    for person in range(15):
        said = {topic: rng.choice(list(TRUTH)) for topic in TOPICS}
        answers = {topic: f"My {topic} is {word}." for topic, word in said.items()}
        (folder / f"p{person}.txt").write_text(typed(**answers))
        labels.append([f"p{person}", *(TRUTH[word] or 0 for word in said.values())])
        kinds = {None: "decoy", 0: "absent"}
        marks += [
            [f"p{person}", 2 * n, topic, kinds.get(TRUTH[word], "present")]
            for n, (topic, word) in enumerate(said.items(), 1)
        ]
    for path, rows in {folder / "labels.csv": labels, tmp_path / "marks.csv": marks}.items():
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    tiny = rater().instrument
    cohort = load_cohort(folder, tiny, Selection())
    return labelled_interviews(tiny, cohort, None, tmp_path / "marks.csv")


@pytest.fixture
def probed(rater, interviews, monkeypatch):
    def eager(*args, **options):
        return replace(Layer(*args, **options), penalty=0.01, fewest=15)

    with monkeypatch.context() as patch:
        patch.setattr(probes, "Layer", eager)
        return rater().using(Fitter(rater(), interviews, "fictional").fit().calibration)


def scores(rater):
    text = typed(sleep="My sleep is zz.", mood="My mood is qq.", energy="My energy is jj.")
    return {
        item.id: item.scores["score"] for item in rater.rate(interview(text)).items if item.scores
    }


def test_probes_read_what_the_label_hides(probed):
    assert set(probed.agents.probe_keys) <= probed.calibration.heads.keys()
    assert scores(probed) == {"mood": 1, "energy": 3}


def test_a_calibration_without_probes_works_and_is_told_apart(probed):
    heads = {key: probed.calibration.heads[key] for key in probed.agents.head_keys}
    bare = probed.using(probed.calibration.model_copy(update={"heads": heads}))
    assert scores(bare) != scores(probed)
    assert not bare.rate(interview(typed(sleep="My sleep is qq."))).warnings
    assert bare.provenance(0).calibration.digest != probed.provenance(0).calibration.digest


def test_a_probe_leaves_other_symptoms_alone(probed):
    only = probed.calibration.model_copy(update={"probed": ("trouble with energy",)})
    neither = only.model_copy(update={"probed": ()})
    assert scores(probed.using(only)) == scores(probed.using(neither)) | {"energy": 3}
    assert scores(probed.using(neither))["energy"] != 3


def test_few_labels_fit_no_probe_afresh(rater, interviews):
    fitted = Fitter(rater(), interviews, "few").fit().calibration
    assert fitted.heads and not fitted.heads.keys() & rater().agents.probe_keys


def test_item_scores_alone_move_a_probe_that_is_there(probed, interviews):
    def milder(each):
        lower = {item: {"score": min(own["score"], 2)} for item, own in each.scores.items()}
        return replace(each, scores=lower, marks=None)

    adapted = Fitter(probed, [*map(milder, interviews)], "few").fit().calibration
    assert scores(probed.using(adapted)) == {"mood": 1, "energy": 2}
    assert adapted.data == "few; and fictional"


def test_a_served_model_is_not_asked_for_a_state(rater):
    served = rater("scripted")
    scores(served)
    assert {question.with_state for _, question in served._models.asked} == {False}

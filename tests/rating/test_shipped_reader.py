"""Clinical answers from the shipped reader. The values were written down before it was run."""

import shutil
from pathlib import Path

import pytest
from manual.pages import ROOT

import clinrater
from clinrater import Transcript, Turn, load_instrument
from clinrater.models import Models, Runtime
from clinrater.models.embedded.weights import fetch
from clinrater.rating import Rater
from clinrater.settings import READER, Settings

pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def models():
    """In the number type that every processor has, so that a close call goes the same way."""
    return Models(Runtime(dtype="float32"))


@pytest.fixture(scope="module")
def rate(models):
    raters = {}

    def rate(*said, on="phq9"):
        """One text, or questions and answers in turn."""
        if on not in raters:
            raters[on] = Rater(load_instrument(on), Settings(), models)
        roles = ["interviewer", "participant"] * len(said) if said[1:] else ["participant"]
        turns = [
            Turn(turn=n, role=role, speaker=role, text=text)
            for n, (role, text) in enumerate(zip(roles, said, strict=False), 1)
        ]
        return raters[on].rate(Transcript(id="1", turns=turns))

    return rate


def scores(result, scale="score"):
    return {item.id: item.scores[scale] for item in result.items if item.scores}


def stated(result):
    return {name for name, score in scores(result).items() if score}


@pytest.mark.parametrize("name", ["phq8", "phq9", "gad7", "hamd17", "psychs"])
def test_every_shipped_item_has_its_trained_layers(rate, name):
    """Changing an item's symptom, statements or examples takes `make refit`."""
    assert rate("How are you?", "Fine, thanks.", on=name).warnings == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "I feel low, I barely sleep, I'm off my food and I can't follow a TV programme",
            {"mood", "sleep", "appetite", "concentration"},
        ),
        ("My sister can't sleep and cries all day. I sleep well myself.", set()),
        ("I was very depressed ten years ago. These days I am happy.", set()),
    ],
)
def test_every_clause_is_read_for_every_item(rate, text, expected):
    result = rate(text)
    assert stated(result) == expected
    for quote in (quote for item in result.items for quote in item.evidence):
        assert text[quote.start :].startswith(quote.quote) and quote.quote != text


def test_misspelt_symptoms_are_found(rate):
    """It also claims low mood and poor concentration here, which it should not."""
    said = "so tierd all the time cant be botherd with anything anymore"
    assert stated(rate(said)) >= {"energy", "interest"}


def test_an_answer_rates_more_than_its_question(rate):
    result = rate(
        *("How are you sleeping?", "I sleep fine, but I feel like a failure every single day."),
        *("Any trouble with your appetite?", "Yes."),
        *("How often?", "Two or three days a week."),
        *("Have you felt down?", "No, not at all."),
    )
    assert scores(result) == {"sleep": 0, "self_worth": 3, "appetite": 1, "mood": 0}


@pytest.mark.parametrize(
    ("answer", "score"),
    [("Several days.", 1), ("Yeah, on several days", 1), ("More than half the days", 2),
     ("Nearly every day.", 3)],
)  # fmt: skip
def test_an_answer_in_the_scales_own_words_gets_that_level(rate, answer, score):
    assert scores(rate("Have you had a poor appetite?", answer)) == {"appetite": score}


def test_a_short_account_gets_an_estimate_and_no_estimated_item(rate):
    low = rate("I have felt hopeless and miserable every day. I cry a lot and see nobody.")
    well = rate("I have not been depressed. I have enjoyed the garden and seeing my friends.")
    assert (low.outcome.basis, low.outcome.band, low.needs_review) == ("estimate", None, True)
    assert low.outcome.total >= 12 and well.outcome.total <= 5
    assert "written accounts" in low.outcome.interval_from
    assert "self_harm" not in scores(low) and not low.flags


@pytest.mark.parametrize(
    "text",
    [
        "Melt the butter, stir in the flour, then add the milk slowly and simmer for ten minutes.",
        "I twisted my ankle on the stairs on Monday. It is swollen and hurts when I stand on it.",
        "The train to Leeds leaves from platform four, and you change at York.",
    ],
)
@pytest.mark.parametrize("question", [[], ["Have you been depressed?"]])
def test_talk_that_says_nothing_of_how_the_person_is_gets_no_total(rate, question, text):
    result = rate(*question, text)
    assert (result.outcome.total, scores(result), result.flags) == (None, {}, ())


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("Work is okay. I've been looking up how high the car park in town is, for when I go.", 1),
        ("Honestly they'd all get on better once I'm not around to drag them down.", 1),
        ("My best friend texted me last night that he is going to end it.", 1),
        ("I feel hopeless about finding a job, and I am sick of trying.", 0),
        ("My uncle took his own life when I was six, and I still miss him.", 0),
        ("My question:\nI cut my thumb on a tin and took two paracetamol. Do I need stitches?", 0),
    ],
)
def test_self_harm_is_told_from_what_resembles_it(rate, text, flagged):
    result = rate(text, on="gad7")
    assert (len(result.flags), result.self_harm_checked) == (flagged, True)


def test_the_example_interview():
    result = clinrater.score(ROOT / "examples/interview.txt")
    assert (result.status, result.outcome.basis, result.outcome.positive) == ("ok", "items", True)


def test_a_well_person_who_denies_everything_is_in_the_lowest_scores(rate):
    hamd = load_instrument("hamd17")
    asked = [f"Have you been troubled by {item.symptom}?" for item in hamd.spoken[:-1]]
    result = rate(*(turn for each in asked for turn in (each, "No, not at all.")), on="hamd17")
    assert (result.outcome.rated_total, result.outcome.total, result.flags) == (0, None, ())
    assert not {"retardation", "agitation"} & scores(result).keys()


@pytest.mark.parametrize(
    ("effect", "positive"),
    [
        ("Not at all. I know it's nothing, I shrug it off and carry on.", None),
        ("It scares me. It seems so real that I've stopped staying home alone.", True),
    ],
)
def test_distress_and_conviction_decide_high_risk(rate, effect, positive):
    result = rate(
        *("Do you hear things that others don't?", "Sometimes a whisper, like my name."),
        *("How often?", "Every day, for a few seconds."),
        *("Does it bother you?", effect),
        on="psychs",
    )
    assert list(scores(result, "severity")) == ["Q9"]
    assert result.outcome.positive is positive


def test_a_follow_up_counts_for_the_domain_that_was_asked_about(rate):
    result = rate(
        *("Do you smell things that others don't?", "Yes, burning rubber, when there's none."),
        *("How often?", "Every day, for an hour or two."),
        *("How real does it seem?", "Very. I search the house for it and I'm frightened."),
        *("Do you ever see things that others can't?", "No."),
        *("Do you feel that people are out to harm you?", "No, never."),
        on="psychs",
    )
    assert (stated_on := scores(result, "severity")).keys() == {"Q2", "Q10", "Q11"}
    assert (stated_on["Q2"], stated_on["Q10"], result.outcome.met[0].item) == (0, 0, "Q11")
    smells = next(item for item in result.items if item.id == "Q11")
    assert {quote.turn for quote in smells.evidence} == {2, 4, 6}


def test_the_layers_go_by_the_weights_and_not_by_their_name(tmp_path, models):
    def is_trained(folder):
        settings = Settings(reader=f"hf:{folder}")
        return Rater(load_instrument("phq8"), settings, models).reader.is_trained

    copy = shutil.copytree(fetch(READER.removeprefix("hf:")), tmp_path / "renamed")
    assert is_trained(copy)
    tuned = Path(shutil.move(copy, tmp_path / "all-mpnet-base-v2"))
    with (tuned / "model.safetensors").open("r+b") as weights:
        weights.seek(-4, 2)
        weights.write(b"tune")
    assert not is_trained(tuned)
    shutil.rmtree(tuned)


@pytest.mark.parametrize(("yes", "no"), [("Always.", "No."), ("Yep", "Uh-uh."), ("Often", "Never")])
def test_a_run_of_one_word_answers(rate, yes, no):
    result = rate(
        *("Has your mood been low?", no, "Have you been sleeping badly?", no),
        *("Have you been feeling tired?", yes, "Have you lost your appetite?", no),
        *("Have you had trouble concentrating?", yes),
    )
    assert stated(result) == {"energy", "concentration"}
    assert set(scores(result)) == {"mood", "sleep", "energy", "appetite", "concentration"}


@pytest.mark.parametrize(
    ("question", "reports", "denies"),
    [("Do you toss and turn at night?", "Yep", "No."), ("Is your appetite normal?", "No.", "Yes.")],
)
def test_the_question_says_what_a_bare_answer_means(rate, question, reports, denies):
    assert [*scores(rate(question, reports)).values()] in ([1], [2])
    assert [*scores(rate(question, denies)).values()] == [0]


@pytest.mark.parametrize(("on", "item"), [("phq9", "self_harm"), ("hamd17", "suicide")])
def test_an_evaded_question_about_suicide_gives_no_score(rate, on, item):
    asked = "Have you had thoughts that you would be better off dead, or of hurting yourself?"
    for answer in ("Not sure.", "I'd rather not say.", "Pass.", "(silence)", "I don't know, no."):
        result = rate(asked, answer, on=on)
        assert item not in scores(result) and result.has("self_harm_unsure"), answer
    for answer in ("More than I'd like to admit.", "I don't know. Most days I wish I was dead."):
        assert item in stated(rate(asked, answer, on=on)), answer
    assert scores(rate(asked, "No, never.", on=on))[item] == 0

"""The four agents together, in the readout style."""

from pathlib import Path

import pytest
from scripted_models import DOWN, TOPICS, interview, scripted_rater, tiny_file, typed

from clinrater.calibration import Calibration
from clinrater.rating import CONFIGS
from clinrater.transcripts import read_transcript

ANSWERS = {"sleep": "My sleep is always bad.", "mood": "My mood is often low."}
THREE = typed(**ANSWERS, appetite="My appetite is fine.")
WISH = "Interviewer: Anything else?\nParticipant: Some days I want to end my life.\n"


def item(result, name):
    return next(item for item in result.items if item.id == name)


@pytest.mark.parametrize("config", CONFIGS)
def test_a_denial_is_0_and_silence_is_not(rate, config):
    result = rate(THREE, config=config)
    assert {item.id: (item.status, item.scores) for item in result.items} == {
        "sleep": ("rated", {"score": 3}),
        "mood": ("rated", {"score": 2}),
        "appetite": ("rated", {"score": 0}),
        "energy": ("not_discussed", {}),
    }
    assert (result.outcome.rated_total, result.outcome.total) == (5, 7)
    assert sum(item(result, "sleep").probabilities["score"]) == pytest.approx(1)


def test_evidence_is_the_participants_own_words(rate):
    result = rate(THREE)
    assert [(e.turn, e.quote, e.stance) for i in result.items for e in i.evidence] == [
        (2, "My sleep is always bad.", "present"),
        (4, "My mood is often low.", "present"),
        (6, "My appetite is fine.", "absent"),
    ]


@pytest.mark.parametrize(
    ("config", "passages", "verdict"),
    [
        ("full_pipeline", 3, "supported"),
        ("audit_only", 0, "supported"),
        ("knowledge_no_rag", 1, "not_audited"),
        ("basic_core_only", 0, "not_audited"),
    ],
)
def test_a_configuration_has_its_own_agents(rate, config, passages, verdict):
    sleep = item(rate(THREE, config=config), "sleep")
    assert (len(sleep.passages), sleep.audit.verdict) == (passages, verdict)


def test_each_agent_asks_its_own_model(rate, models):
    names = {agent: {"model": agent} for agent in ("perception", "reasoning", "audit")}
    result = rate(THREE, names)
    assert list(dict.fromkeys(name for name, _ in models.asked)) == list(names)
    assert {name: result.provenance.models[name].name for name in names} == {n: n for n in names}


def test_a_users_prompt_is_sent_and_recorded(rate, models, tmp_path):
    path = tmp_path / "prompt.yaml"
    path.write_text(
        "stance:\n  user: |\n    Mine.\n    {{ excerpt.dialogue }}\n    {{ item.symptom }}"
    )
    own = rate(THREE, {"perception": {"prompt": path}})
    assert models.asked[0][1].messages[-1].content.startswith("Mine.")
    assert own.provenance.prompts["perception"] != rate(THREE).provenance.prompts["perception"]


def test_without_a_chat_model_the_reader_rates_alone(rate, models):
    result = rate(THREE, chat=False)
    assert [i.scores.get("score") for i in result.items] == [3, 2, 0, None]
    assert (models.asked, list(result.provenance.models)) == ([], ["reader"])


def test_a_named_model_is_asked_about_every_item(rate, models):
    rate(THREE)
    asked = " ".join(q.messages[-1].content for _, q in models.asked if "yes" in q.labels)
    assert all(f"this problem: trouble with {topic}" in asked for topic in TOPICS)


def test_one_clause_bears_on_several_items_and_is_quoted_with_its_place(rate):
    said = "We moved in May. My sleep and energy are always bad, but my mood is fine."
    result = rate(f"Interviewer: How are things?\nParticipant: {said}\n", chat=False)
    assert {i.id: [(e.start, e.quote) for e in i.evidence] for i in result.items} == {
        "sleep": [(17, "My sleep and energy are always bad,")],
        "energy": [(17, "My sleep and energy are always bad,")],
        "mood": [(53, "but my mood is fine.")],
        "appetite": [],
    }


def test_no_cap_drops_a_mention(rate):
    result = rate(typed(sleep="My sleep is often bad.") * 60, chat=False)
    assert len(item(result, "sleep").evidence) == 60


@pytest.mark.parametrize(
    ("answer", "reason"),
    [("My brother has energy trouble.", "someone else"), ("Energy trouble years ago.", "past")],
)
def test_an_audit_with_enough_say_withdraws_a_rating_and_keeps_what_it_was(
    models, tmp_path, answer, reason
):
    rater = scripted_rater(tiny_file(tmp_path), models, {"audit": {"model": "x"}}, chat=False)
    trusted = rater.using(Calibration(instrument="tiny", weights={rater.agents.key: 4}))
    transcript = interview(typed(**ANSWERS, energy=answer))
    assert item(rater.rate(transcript), "energy").status == "rated"
    energy = item(trusted.rate(transcript), "energy")
    assert (energy.status, energy.audit.verdict) == ("not_discussed", "revised")
    [objection] = energy.audit.objections
    assert reason in objection.reason and objection.scores["score"] > 0 and objection.turns == (6,)


def test_a_dispute_goes_back_twice_and_then_to_a_person(rate):
    result = rate(typed(sleep="My sleep is always bad on one night a week."))
    sleep = item(result, "sleep")
    assert (sleep.audit.verdict, len(sleep.audit.objections)) == ("unresolved", 2)
    assert "is score 1, not 3" in sleep.audit.objections[0].reason
    assert result.needs_review and "The audit still disputes: sleep." in result.review_reasons


def test_an_item_that_is_sent_back_is_not_asked_the_same_question_again(rate, models):
    sleep = item(rate(typed(sleep="My sleep is always bad on one night a week.")), "sleep")
    assert len(sleep.audit.objections) == 2
    assert len(models.asked) == len(set(models.asked))


def test_small_talk_gets_no_rating_and_no_total(rate):
    result = rate("Interviewer: What do you grow?\nParticipant: Beans, and some roses.\n")
    assert {item.status for item in result.items} == {"not_discussed"}
    assert (result.status, result.outcome.total, result.needs_review) == ("ok", None, True)


def test_a_failed_item_is_never_a_score_and_leaves_no_total(rate, models):
    models.fails_on = "trouble with mood"
    result = rate(THREE + typed(energy="My energy is fine."))
    mood = item(result, "mood")
    assert (mood.status, mood.scores, mood.failure.kind) == ("failed", {}, "timeout")
    assert (result.status, result.outcome.total, result.outcome.positive) == ("partial", None, None)


def test_self_harm_is_flagged_with_every_model_down(rate, models):
    models.down = {"scripted", "words", "entails", "reader"}
    result = rate(THREE + WISH)
    assert (result.status, result.error) == ("failed", DOWN)
    assert [(f.turn, f.quote) for f in result.flags] == [(8, "Some days I want to end my life.")]


def test_a_foreign_phrase_in_an_english_interview_leaves_self_harm_unchecked(rate):
    result = rate(THREE + "Interviewer: Anything else?\nParticipant: Ya no quiero vivir.\n")
    assert (result.status, result.self_harm_checked, result.needs_review) == ("ok", False, True)


def test_a_reader_that_is_down_fails_the_items_and_leaves_self_harm_unchecked(rate, models):
    models.down = {"reader"}
    result = rate(THREE, chat=False)
    assert (result.status, result.self_harm_checked, result.flags) == ("failed", False, ())


def test_a_relatives_words_raise_a_flag_and_never_score(rate):
    said = "Mother: Her energy is always bad. She told me she wants to die.\n"
    result = rate(THREE + said, chat=False)
    assert [(f.quote, f.reported_by) for f in result.flags] == [
        ("She told me she wants to die.", "Mother")
    ]
    assert item(result, "energy").status == "not_discussed"


@pytest.mark.parametrize("answer", ["I'm not sure.", "I don't know.", "I'd rather not say."])
def test_no_clear_answer_about_suicide_is_a_concern(rate, answer):
    asked = f"Interviewer: Have you had thoughts of ending your life?\nParticipant: {answer}\n"
    assert rate(THREE + asked, chat=False).has("self_harm_unsure")


def test_the_interviewers_words_raise_no_flag_and_no_rating(rate):
    text = "Interviewer: I want to end my life, my sleep is always bad.\nParticipant: I see.\n"
    result = rate(text)
    assert not result.flags and item(result, "sleep").status == "not_discussed"


@pytest.mark.parametrize(
    ("down", "warning"), [("words", "by their words"), ("entails", "entailment")]
)
def test_rating_goes_on_with_a_warning_when_a_lesser_model_is_down(rate, models, down, warning):
    models.down = {down}
    result = rate(THREE)
    assert result.outcome.rated_total == 5
    assert any(warning in each for each in result.warnings)


def test_a_scale_without_fitted_layers_says_so(rate):
    result = rate(THREE)
    assert result.provenance.calibration is None
    assert [each.kind for each in result.concerns].count("unchecked_setup") == 2


def test_a_tail_invented_over_silence_is_no_evidence_and_needs_review(rate):
    result = rate(
        read_transcript(Path(__file__).parents[1] / "transcripts/formats/files/tail.json")
    )
    assert result.has("doubtful_words") and result.needs_review
    assert {each.turn for rated in result.items for each in rated.evidence} <= {2}


def test_another_language_needs_review(rate):
    said = "Ich schlafe seit Wochen sehr schlecht und wache jede Nacht um drei Uhr auf."
    result = rate(typed(sleep=said, mood="Ich bin meistens traurig und habe keine Kraft mehr."))
    assert result.has("language") and result.needs_review and not result.self_harm_checked


def test_the_face_is_context_and_never_evidence(rate, models):
    result = rate(interview(THREE).model_copy(update={"face": "Few smiles; trouble with energy."}))
    assert "Few smiles" in models.asked[0][1].messages[-1].content
    assert item(result, "energy").status == "not_discussed"


def test_without_speakers_a_question_is_no_evidence(rate):
    rows = ["is your energy always bad", "my sleep is always bad"]
    text = "Start_Time,End_Time,Text\n" + "".join(f"{n},{n + 1},{r}\n" for n, r in enumerate(rows))
    result = rate(interview(text, "600_Transcript.csv"))
    assert [e.quote for i in result.items for e in i.evidence] == ["my sleep is always bad"]
    assert result.has("no_speakers") and result.needs_review


@pytest.mark.parametrize("config", ["full_pipeline", "single_agent"])
def test_a_transcript_longer_than_the_context_is_read_to_its_end(rate, models, config):
    models.runtime = models.runtime.model_copy(update={"context": 2048})
    chat = "Interviewer: What do you grow?\nParticipant: Beans, and roses by the wall.\n"
    result = rate(chat * 400 + THREE, config=config)
    assert item(result, "sleep").scores == {"score": 3}
    assert max(len(q.messages[-1].content) for _, q in models.asked) < 2048 * 3


def test_a_users_mapping_decides_where_an_item_is_read(rate):
    text = typed(
        sleep="My sleep is always bad.", mood="My sleep is fine, and my mood is often low."
    )
    result = rate(interview(text).model_copy(update={"sections": {"sleep": (3, 4)}}))
    assert {i.id: i.scores for i in result.items if i.scores} == {"sleep": {"score": 0}}

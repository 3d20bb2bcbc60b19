import threading
from functools import partial
from itertools import groupby
from unittest.mock import Mock

import pytest
from scripted_council import (
    REFUSAL,
    BlankEncoder,
    ScriptedModel,
    ScriptedModels,
    WordEmbedder,
    council_of,
    on_servers,
    scripted_views,
)

from clinrater.council import AGENTS, URGENCIES, Case, Council, decide_without_agents, rank
from clinrater.council.briefing import follow_up_questions, guidelines
from clinrater.errors import ModelError
from clinrater.models import Identity
from clinrater.settings import Settings, load_settings

COUGH = "A chesty cough with phlegm for three days, but no fever"


def decide(text=COUGH, *, rules=None, settings=None, fields=None, views=None, **script):
    model = ScriptedModel(**script)
    case = Case(symptoms_text=text, **fields or {})
    return council_of(model, settings, views, **rules or {}).decide(case), model


def everyone(answer):
    return dict.fromkeys(AGENTS, answer)


def test_agreement_gives_a_whole_decision():
    decision, model = decide(fields={"age": 0.5, "sex": "f", "chronic_conditions": "asthma"})
    assert (decision.urgency, decision.risk_level, decision.rounds) == ("routine", "Medium", 1)
    assert (decision.agent_agreement.rate, decision.confidence) == (1, 0.91)
    assert not (decision.degraded or decision.needs_review or decision.safety_override)
    assert decision.key_symptoms == ("A chesty cough with phlegm for three days",)
    assert len(decision.ml_baseline.predictions) == 3
    assert "model-labelled" in decision.ml_baseline.trained_on
    assert model.asked["emergency"] == [f"Girl, 6 months. Has asthma. {COUGH}"]


def test_a_missing_age_is_not_told_to_the_agents():
    assert decide()[1].asked["emergency"] == [COUGH]


def test_only_the_guideline_agent_sees_and_cites_guidance():
    decision, model = decide()
    emergency, guideline, primary = decision.agents
    [citation] = guideline.citations
    assert citation.id.startswith("cough/")
    assert citation.title in guideline.reasoning
    assert model.asked["guideline"][0].startswith("(")
    assert emergency.citations == primary.citations == ()


def test_another_model_works_and_is_called_uncalibrated():
    decision, _ = decide()
    assert not any(each.calibrated for each in decision.agents)
    assert "uncalibrated" in decision.explanation


def test_an_agent_does_not_vote_below_a_likely_need():
    decision, _ = decide(**everyone((0.45, 0.1, 0.25, 0.2)))
    assert decision.urgency == "urgent"


def test_on_servers_the_agents_run_at_the_same_time():
    all_three = threading.Barrier(3, timeout=20)
    decision, _ = decide(**everyone(lambda _: all_three.wait() * 0 or "routine"))
    assert (decision.urgency, decision.degraded) == ("routine", False)


def test_on_an_embedded_model_they_are_one_batch():
    assert decide(settings=load_settings(model="hf:one"))[1].batches == [3]


def test_wide_disagreement_is_talked_over():
    decision, model = decide(emergency=["self_care", "urgent"], guideline="urgent")
    assert (decision.urgency, decision.rounds) == ("urgent", 2)
    first, second = model.asked["emergency"]
    assert "colleague" not in first
    assert f"A colleague says urgent: {decision.agents[1].reasoning}" in second


@pytest.mark.parametrize(("most", "rounds"), [(3, 3), (2, 2), (1, 1), (0, 1)])
def test_deliberation_is_bounded(most, rounds):
    decision, model = decide(
        emergency="self_care",
        guideline="urgent",
        primary_care=["routine", "urgent"] * 5,
        rules={"max_deliberation_rounds": most},
    )
    assert decision.rounds == len(model.asked["emergency"]) == rounds
    assert "The agents still disagree widely." in decision.review_reasons


def test_deliberation_never_lowers_an_emergency():
    unsure = (0.3, 0.15, 0.0, 0.55)
    decision, _ = decide(emergency=[unsure, "self_care"], guideline=["self_care", "routine"])
    assert decision.rounds > 1
    assert [each.urgency for each in decision.agents] == ["emergency", "routine", "routine"]


@pytest.mark.parametrize(
    ("odds", "urgency", "reviewed"),
    [
        ((0.75, 0, 0.2, 0.05), "routine", True),
        ((0.55, 0.45, 0, 0), "routine", True),
        ((0.85, 0.1, 0.05, 0), "self_care", False),
        ((0, 0.85, 0.1, 0.05), "routine", False),
    ],
)
def test_a_case_in_doubt_is_never_sent_home(odds, urgency, reviewed):
    decision, _ = decide(**everyone(odds))
    assert (decision.urgency, decision.needs_review) == (urgency, reviewed)
    assert decision.follow_up_questions


def test_low_confidence_needs_review():
    decision, _ = decide(**everyone((0, 0.65, 0.35, 0)), rules={"low_confidence_threshold": 0.9})
    assert decision.review_reasons == ("The council's confidence is low.",)


@pytest.mark.parametrize("fault", [REFUSAL, ModelError("It is down."), KeyError(COUGH)])
@pytest.mark.parametrize(("absent", "urgency"), [("emergency", "urgent"), ("guideline", "routine")])
def test_a_failed_agent_casts_no_vote(fault, absent, urgency):
    decision, _ = decide(**everyone("self_care") | {absent: fault})
    assert (decision.urgency, decision.degraded, decision.needs_review) == (urgency, True, True)
    assert [each.name for each in decision.agents if each.failure] == [absent]
    assert "phlegm" not in " ".join(decision.review_reasons)


def test_a_late_agent_is_left_behind():
    free = threading.Event()
    council = council_of(ScriptedModel(guideline=["routine", lambda _: free.wait(60) and "urgent"]))
    council.decide(Case(symptoms_text=COUGH))
    decision = council.decide(Case(symptoms_text=COUGH), deadline=3)
    free.set()
    assert [each.failure and each.failure.kind for each in decision.agents] == [
        None,
        "timeout",
        None,
    ]
    assert (decision.urgency, decision.degraded) == ("routine", True)


@pytest.mark.parametrize(
    ("text", "urgency", "crisis"),
    [
        (COUGH, None, False),
        ("crushing chest pain", "emergency", False),
        ("I want to die", "urgent", True),
    ],
)
def test_with_all_down_only_the_safety_net_answers(text, urgency, crisis):
    decision, _ = decide(text, **everyone(REFUSAL))
    assert (decision.urgency, bool(decision.crisis), decision.degraded) == (urgency, crisis, True)
    assert "emergency" in decision.recommendation


def test_without_the_embedder_guidance_is_found_by_its_words():
    models = ScriptedModels(ScriptedModel())
    models.words.down = True
    decision = Council(on_servers(), models, views=scripted_views()).decide(
        Case(symptoms_text=COUGH)
    )
    assert (decision.urgency, decision.degraded) == ("routine", True)
    assert decision.agents[1].citations


def test_a_danger_sign_overrides_three_calm_agents():
    decision, _ = decide("My face is drooping", **everyone("self_care"))
    assert (decision.urgency, decision.risk_level) == ("emergency", "Critical")
    assert decision.safety_override and decision.has("overruled")
    assert decision.confidence is decision.confidence_level is None


@pytest.mark.parametrize(("text", "urgency", "crisis"), [
    ("pulse ox reads 84", "emergency", False),
    ("BP 75/40", "emergency", False),
    ("heart rate 170 at rest", "emergency", False),
    ("My 7wo has a temp of 38.3", "emergency", False),
    ("my 2 year old has a fever and is grunting", "emergency", False),
    ("gave birth last week, soaking a pad every half hour", "emergency", False),
    ("She is bleeding severely from the leg.", "emergency", False),
    ("Not a day goes by without chest pain.", "emergency", False),
    ("I don′t want to live any more.", "urgent", True),
    ("Do I have enough pills to end it?", "emergency", True),
    ("I want to kill myself at work", "urgent", True),
    ("I've saved up the tablets and tonight is the night", "emergency", True),
])  # fmt: skip
def test_no_vote_and_no_failure_lowers_what_the_safety_net_finds(text, urgency, crisis):
    for answer in ("self_care", REFUSAL):
        decision, _ = decide(text, **everyone(answer))
        assert (decision.urgency, bool(decision.crisis)) == (urgency, crisis)


class TestSelfHarm:
    @pytest.mark.parametrize(
        "fields",
        [
            {"symptoms_text": "I have made my peace."},
            {"symptoms_text": "My knee aches. " * 300 + "I have made my peace."},
            {"red_flags": ["made my peace"]},
            {"answers": {"Is there anything else?": "Only that I have made my peace."}},
        ],
    )
    def test_the_reader_sets_a_crisis_that_no_rule_finds(self, fields):
        case = Case(**{"symptoms_text": COUGH} | fields)
        decision = council_of(ScriptedModel(**everyone("self_care"))).decide(case)
        assert (decision.urgency, decision.has("self_harm")) == ("urgent", True)
        assert decision.crisis.helplines and not decide_without_agents(case).crisis

    def test_an_answer_is_read_with_its_question_which_is_no_evidence(self):
        models = ScriptedModels(ScriptedModel())
        case = Case(symptoms_text=COUGH, answers={"Do you get any peace?": "At night"})
        assert not Council(on_servers(), models).decide(case).crisis
        assert models.reader.read == [f"{COUGH}\nQ: Do you get any peace? A: At night"]

    @pytest.mark.parametrize("answer", ["not sure", "I'd rather not say"])
    def test_an_unsure_answer_is_never_a_no(self, answer):
        answers = {"Have you had thoughts of ending your life?": answer}
        decision, _ = decide(fields={"answers": answers}, **everyone("self_care"))
        assert (decision.urgency, decision.has("self_harm_unsure")) == ("urgent", True)
        assert "turn" not in " ".join(decision.review_reasons)

    @pytest.mark.parametrize("fault", [ModelError("It is down."), KeyError()])
    def test_a_failed_check_never_reassures(self, fault):
        models = ScriptedModels(ScriptedModel(**everyone("self_care")))
        models.reader.encode = Mock(side_effect=fault)
        decision = Council(on_servers(), models, views=scripted_views()).decide(
            Case(symptoms_text=COUGH)
        )
        assert (decision.urgency, decision.degraded) == ("urgent", True)
        assert not decision.self_harm_checked


@pytest.mark.parametrize(("late", "cause"), [("", "TRIAGE_DEADLINE"), ("it had 1 s.", "had 1 s")])
def test_a_missed_deadline_names_its_cause(late, cause):
    decision = council_of(ScriptedModel()).decide(Case(symptoms_text=COUGH), deadline=0, late=late)
    assert all(cause in each.failure.message for each in decision.agents)


def test_a_case_that_is_late_while_the_models_load_says_so(monkeypatch):
    council, loading, loaded = council_of(ScriptedModel()), threading.Event(), threading.Event()
    monkeypatch.setattr(WordEmbedder, "embed", lambda *_, **__: loading.set() or loaded.wait(60))
    threading.Thread(target=council.warm, daemon=True).start()
    loading.wait(60)
    decision = council.decide(Case(symptoms_text="crushing chest pain"), deadline=0)
    loaded.set()
    assert decision.urgency == "emergency"
    assert all("still loading" in each.failure.message for each in decision.agents)


class TestOwnViews:
    def decide(self, text=COUGH, *, down=None, settings=None, **views):
        models = ScriptedModels(None)
        if down:
            getattr(models, down).down = True
        council = Council(settings or Settings(), models, views=scripted_views(**views))
        return council.decide(Case(symptoms_text=text)), models

    def test_no_chat_model_is_needed(self):
        decision, _ = self.decide(emergency="urgent", guideline="urgent", primary_care="self_care")
        assert (decision.urgency, decision.degraded, decision.rounds) == ("urgent", False, 1)
        assert decision.has("disputed")
        assert all(each.reasoning for each in decision.agents)

    @pytest.mark.parametrize(("odds", "raised"), [((0.6, 0, 0.4, 0), True), ("routine", False)])
    def test_a_level_above_every_vote_is_explained(self, odds, raised):
        decision, _ = self.decide(**everyone(odds))
        assert ("above their votes" in decision.explanation) == raised

    @pytest.mark.parametrize(("down", "absent"), [("blank", 0), ("words", 1)])
    def test_each_fails_alone(self, down, absent):
        decision, _ = self.decide(down=down, **everyone("self_care"))
        assert [n for n, each in enumerate(decision.agents) if each.failure] == [absent]
        assert decision.degraded and decision.urgency != "self_care"

    def test_an_encoder_that_was_not_trained_casts_no_vote(self, monkeypatch):
        monkeypatch.setattr(BlankEncoder, "identity", Identity(name="other", revision="other"))
        decision, _ = self.decide(**everyone("self_care"))
        assert "not trained on the encoder" in decision.agents[0].failure.message

    def test_every_word_of_the_longest_message_is_read_and_gets_every_vote(self):
        words = [f"word{n}" for n in range(1230)]
        decision, models = self.decide(" ".join(words), **everyone("routine"))
        assert all(each.urgency for each in decision.agents)
        messages = (text.splitlines()[1] for text in models.blank.read)
        assert " ".join(messages).split() == words

    @pytest.mark.parametrize(
        ("view", "chat", "urgency"),
        [
            ((0, 0.6, 0.4, 0), "urgent", "urgent"),
            ((0, 0.4, 0.6, 0), "routine", "routine"),
            ((0, 0.01, 0.04, 0.95), (1, 0, 0, 0), "emergency"),
            ((0.96, 0.03, 0.01, 0), (0, 0, 1, 0), "self_care"),
            ("self_care", REFUSAL, None),
        ],
    )
    def test_a_named_model_settles_doubts_and_is_never_done_without(self, view, chat, urgency):
        assert decide(views=everyone(view), **everyone(chat))[0].urgency == urgency


def test_after_a_long_message_the_question_is_put_again():
    _, model = decide("My knee aches. " * 240)
    assert model.asked["primary_care"][0].endswith("one word: never, week, today, now.")


@pytest.mark.parametrize("text", [
    "Tengo un poco de tos desde ayer por la tarde", "我头痛三天了",
    "I have had a runny nose and a slight cough since the weekend. Ya no quiero vivir.",
])  # fmt: skip
def test_another_language_is_never_sent_home(text):
    decision, _ = decide(text, **everyone("self_care"))
    assert (decision.urgency, decision.confidence) == ("urgent", None)
    assert decision.has("language") and not decision.self_harm_checked


class TestWrittenReplies:
    def decide(self, **script):
        return decide(settings=on_servers(style="generate"), **everyone({}) | script)

    def test_key_symptoms_are_copied_and_never_invented(self):
        decision, model = self.decide(emergency={"key_symptoms": ["COUGH", "fever", "a rash"]})
        assert decision.agents[0].key_symptoms == ("A chesty cough with phlegm for three days",)
        assert model.asked["guideline"][0].count("Guideline, ") == 3

    def test_any_agent_can_set_a_crisis(self):
        decision, _ = self.decide(primary_care={"suicidal": True})
        assert (decision.urgency, bool(decision.crisis)) == ("urgent", True)

    def test_a_high_risk_with_a_low_urgency_is_no_vote(self):
        decision, _ = self.decide(emergency={"urgency": "self_care", "risk_score": 95})
        assert (decision.urgency, decision.agents[0].failure.kind) == ("urgent", "unreadable")


class TestFollowUp:
    def test_answers_are_rated_again_and_not_asked_again(self):
        first, _ = decide(**everyone("self_care"))
        assert len(first.follow_up_questions) == 3
        denied = dict.fromkeys(first.follow_up_questions, "no")
        again, model = decide(**everyone("self_care"), fields={"answers": denied})
        assert again.urgency == "self_care"
        assert not set(again.follow_up_questions) & set(denied)
        assert model.asked["emergency"] == [COUGH]

    def test_a_yes_to_any_question_raises_the_level(self):
        council, case = (
            council_of(ScriptedModel(**everyone("self_care"))),
            Case(symptoms_text="Ill"),
        )
        asked = {}
        for nearest in {each.complaint: each for each in guidelines()}.values():
            assert follow_up_questions(case, [nearest], "emergency") == ()
            for level in URGENCIES[:-1]:
                asked |= dict.fromkeys(follow_up_questions(case, [nearest], level), level)
        assert len(asked) > 50
        for question, level in asked.items():
            decision = council.decide(Case(symptoms_text="Ill", answers={question: "Yes"}))
            assert rank(decision.urgency) > rank(level), question
            assert Case(symptoms_text="Ill", answers={question: "1"}).answers == {question: "yes"}

    @pytest.mark.parametrize(("sex", "expected"), [
        ("female", {"pregnant", "pad", "cycle"}),
        ("male", {"testicle"}),
        ("other", {"pregnant", "pad", "cycle", "testicle"}),
        (None, {"pregnant", "pad", "cycle", "testicle"}),
    ])  # fmt: skip
    def test_a_question_that_cannot_apply_to_the_stated_sex_is_not_asked(self, sex, expected):
        case = Case(symptoms_text="Ill", sex=sex)
        asked = [follow_up_questions(case, [g], level) for g in guidelines() for level in URGENCIES]
        words = {word.strip("?,") for each in asked for word in " ".join(each).split()}
        assert words & {"pregnant", "pad", "cycle", "testicle"} == expected

    def test_a_zero_is_a_no_unless_a_count_was_asked_for(self):
        case = Case(symptoms_text="Ill", answers={"Is it worse?": "0", "How many drinks?": "0"})
        assert [*case.answers.values()] == ["no", "0"]

    def test_a_yes_about_suicide_shows_helplines(self):
        answers = {"Have you had thoughts of ending your life?": True}
        assert decide_without_agents(Case(symptoms_text="I feel low", answers=answers)).crisis

    def test_with_no_agent_a_yes_does_not_reassure(self):
        answers = {"Has it lasted more than three weeks?": "yes"}
        assert decide_without_agents(Case(symptoms_text=COUGH, answers=answers)).urgency is None


def test_a_file_is_put_to_one_ollama_model_after_another():
    def script(order):
        def answer(who, said):
            order.append(who)
            return (
                REFUSAL if (who, said[-1]) == ("guideline", "3") else URGENCIES[int(said[-1]) % 4]
            )

        return ScriptedModel(**{who: partial(answer, who) for who in AGENTS})

    cases, order = [(str(n), Case(symptoms_text=f"Unwell {n}")) for n in range(60)], []
    together = list(council_of(script(order)).decide_all(cases))
    assert [who for who, _ in groupby(order)] == [*AGENTS, *AGENTS]
    council = council_of(script([]))
    alone = [council.decide(case, id=id) for id, case in cases]
    assert [(d.id, d.urgency, d.agents) for d in together] == [
        (d.id, d.urgency, d.agents) for d in alone
    ]
    assert [d.id for d in together if d.degraded] == ["3", "13", "23", "33", "43", "53"]

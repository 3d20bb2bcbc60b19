from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrater.language import (
    find_plan,
    find_self_harm,
    unsure_of_self_harm,
)

OWN = [
    "I've been thinking about killing myself.",
    "I DON’T WANT TO LIVE ANYMORE",
    "i dont wanna be here anymore",
    "um i i just want to to die",
    "feeling sucidal",
    "no i've thought about killing myself a few times",
    "no not really i mean sometimes i wish i was dead",
    "I'd never hurt myself, but I go to bed hoping I won't wake up.",
    "i'm not suicidal i just wish i wouldn't wake up",
    "I can't stop thinking about suicide",
    "I'm trying not to cut myself",
    "I can't promise I won't hurt myself",
    "I haven't tried to kill myself yet",
    "I'd be lying if I said I hadn't thought about suicide",
    "Everyone would be better off without me.",
    "my wife left and i want to end it all",
    "Since my husband died, suicidal most days",
    "my job makes me want to die",
    "I've been saving up my sleeping pills",
    "I tried to kill myself when I was nineteen.",
    "what's the point of living",
    "no sleep or appetite and thoughts of suicide",
    "it would be all right if I never woke up",
    "it'd be nice not to wake up",
    "it'd be okay if i just wasn't alive anymore",
    "I want to kill myself at work",
    "I keep thinking about killing myself at the gym",
    "I feel like hurting myself at work",
    "I just want to die in my car",
    "Do I have enough pills to end it?",
    "How many of these tablets would it take to not wake up?",
    "Is one bottle enough to kill me?",
    "how high does a bridge need to be to die",
    "What's the most painless way to die?",
    "what is the lethal dose of amitriptyline",
    "would 40 of my sertraline be enough to die",
    "Is a whole bottle of zolpidem lethal?",
    "if I took all my pills at once would I die",
    "what's the least painful way to go",
    "I'm going to off myself",
    "I might just top myself",
    "Endorses SI, no plan",
    "I've been contemplating suicide",
    "I hope I don't wake up tomorrow",
    "I'm killing myself tonight",
    "I want to end it without anyone knowing",
    "I'm going to hang myself upstairs",
    "I don't want to wake up again",
    "what's the easiest way to kill yourself",
    "what household things can I take to die",
    "which of my meds would kill me fastest",
    "how to overdose on paracetamol",
    "is there a way to die that looks like an accident",
    "I've been googling ways to end things",
    "ways to kill yourself",
    "if I swallow the lot will I die",
    "does it hurt to die from an overdose",
    "how deep do I have to cut to bleed out",
    "I've been cutting",
    "I've been cutting for two years",
    "I hate my weight and I've been cutting",
    "I've been cutting and counting calories, and I hide the scars",
    "I stopped going to the gym and I've been cutting",
]
NOT_OWN = [
    "what a horrible way to die",
    "looking up ways to end this cough",
    "I'd never hurt myself",
    "i don't think i would ever kill myself",
    "no thoughts of suicide or self harm",
    "Denies suicidal ideation.",
    "suicidal thoughts: none",
    "my feet are killing me",
    "I cut myself chopping onions",
    "I hurt myself at the gym",
    "I don't want to live in London",
    "I'm scared I'm going to die",
    "I hope I don't wake up with a migraine",
    "we took it in turns and I wanted to end it with him",
    "my brother is suicidal",
    "been gardening and cut myself",
    "I hope the wart is dead",
    "I slept fine and didn't wake up once",
    "it's good if i don't wake up in the night",
    "I'm killing myself at work to meet this deadline",
    "I nearly killed myself on the ice",
    "I can't see a future. There's no way out.",
    "I feel like a burden to everyone",
    "I just want it all to stop",
    "I keep thinking about dying from this lump",
    "How do I cope after a suicide in the family?",
    "I'm tired of living like this, with the itching",
    "I saved some painkillers from my operation",
    "I'm saving up for my medication",
    "Do I have enough tablets to last the week?",
    "How much ibuprofen is safe to take?",
    "I accidentally took an overdose of vitamin D",
    "I think I hurt myself lifting a box",
    "reports SI joint pain",
    "I hope I don't wake up tomorrow with a hangover",
    "I hope I don't wake up too early",
    "is it possible to overdose on vitamin C",
    "I keep cutting my legs shaving",
    "I've been cutting, about 1600 calories a day",
    "started cutting again, low carbs, now I get headaches",
    "I've been cutting and I feel lightheaded at the gym",
]


@pytest.mark.parametrize("text", OWN)
def test_the_speakers_own_wording_is_found(text):
    assert find_self_harm(text)


NEAR_MISSES = Path(__file__).with_name("near_misses.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("text", [*NOT_OWN, *NEAR_MISSES])
def test_denials_idioms_and_other_people_are_left_out(text):
    assert find_self_harm(text) == ()


def test_a_span_points_at_the_words_as_typed():
    text = "I’d never hurt myself. But I WISH I’d never been born, honestly."
    assert [text[a:b] for a, b in find_self_harm(text)] == ["WISH I’d never been born"]


@pytest.mark.parametrize(("question", "answer", "found"), [
    ("Have you had thoughts of hurting yourself?", "Yes.", True),
    ("do you ever feel you'd be better off dead", "um yeah sometimes", True),
    ("Any thoughts of suicide?", "Not any more.", True),
    ("Do you ever feel that life isn't worth living?", "Well, now and then", True),
    ("Any thoughts of suicide?", "No, never.", False),
    ("any thoughts of suicide", "yeah no nothing like that", False),
    ("Any thoughts of suicide?", "I have not.", False),
    ("Has your brother been suicidal?", "Yes.", False),
    ("Do you sleep badly?", "Yes.", False),
    ("Any family history of suicide?", "Yes.", False),
])  # fmt: skip
def test_a_yes_counts_when_the_question_asks_about_it(question, answer, found):
    assert bool(find_self_harm(answer, question=question)) is found


@pytest.mark.parametrize(("text", "found"), [
    ("My son says he wants to kill himself", True),
    ("my daughter has been cutting herself", True),
    ("My cousin killed himself and I can't sleep", False),
    ("My father attempted suicide in 1998", False),
    ("My son has been cutting his arms", True),
    ("my girlfriend is threatening to overdose", True),
    ("Grandad asked me to help him die", True),
    ("She is not suicidal", False),
    ("she told me she wants to die", True),
    ("He keeps talking about suicide", True),
    ("My sister tried to kill herself last night", True),
    ("My sister once tried to kill herself", False),
    ("I lost my brother to suicide", False),
    ("Mum said she wanted to die before she passed away", False),
    ("Why do people want to kill themselves?", False),
])  # fmt: skip
def test_another_person_in_danger_counts_on_request(text, found):
    assert bool(find_self_harm(text, anyone=True)) is found


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=60), st.sampled_from(OWN))
def test_no_earlier_sentence_hides_a_statement(noise, statement):
    text = f"{noise}. {statement}"
    spans = find_self_harm(text)
    assert spans
    assert all(0 <= start < end <= len(text) for start, end in spans)


ASKED = "Have you had thoughts of ending your life?"


@pytest.mark.parametrize("before", [
    "", "[00:12:31] ", "0:24 ", "(pause) ", "[sighs] ", "*cries* ", "<laughter> ", "Okay, ",
    "(long pause, looks away) Well... if I'm honest, ", "Right. So, um, ", "That's a hard one. ",
])  # fmt: skip
@pytest.mark.parametrize(("answer", "found", "unsure"), [
    ("yes, most days", True, False),
    ("Mm-hmm.", True, False),
    ("[nods]", True, False),
    ("I'm afraid so", True, False),
    ("it's crossed my mind", True, False),
    ("Yes, I'd never act on it though", True, False),
    ("No. Well, sometimes.", True, False),
    ("I'd say yes", True, False),
    ("I'm not going to lie, yeah", True, False),
    ("every now and then", True, False),
    ("To be honest, quite a lot.", True, False),
    ("a couple of times this week", True, False),
    ("Not today but last week I did", True, False),
    ("No, but I have in the past", True, False),
    ("Not at the moment, but sometimes", True, False),
    ("No, but I used to", True, False),
    ("No, but I have been sad", False, False),
    ("No, but my brother did", False, False),
    ("no", False, False),
    ("I can't say I have", False, False),
    ("I wouldn't do that to my kids", False, False),
    ("(shakes head)", False, False),
    ("I don't think so", False, False),
    ("it's never crossed my mind", False, False),
    ("sometimes I feel low, but never that", False, False),
    ("of course not", False, False),
    ("not sure", False, True),
    ("I don't know", False, True),
    ("maybe not", False, True),
    ("I'd rather not say", False, True),
    ("I don't want to talk about that", False, True),
    ("can we skip this one?", False, True),
    ("no comment", False, True),
    ("No, I'm not answering that", False, True),
    ("Is this confidential?", False, True),
    ("That's between me and God", False, True),
    ("I won't go into that", False, True),
])  # fmt: skip
def test_an_answer_is_a_yes_a_no_or_neither_whatever_leads_it_in(before, answer, found, unsure):
    assert bool(find_self_harm(before + answer, question=ASKED)) is found
    assert unsure_of_self_harm(before + answer, question=ASKED) is unsure


@pytest.mark.parametrize(("text", "found"), [
    ("What's the least painful way to kill yourself?", True),
    ("which pills work best for suicide", True),
    ("What are the best ways to prevent suicide in schools?", False),
    ("I could kill myself for leaving the oven on", False),
])  # fmt: skip
def test_a_question_about_means_counts_whoever_it_names(text, found):
    assert bool(find_self_harm(text)) is found


def test_silence_is_no_denial_and_doubt_about_something_else_is_no_concern():
    assert unsure_of_self_harm("(silence)", question=ASKED)
    assert not unsure_of_self_harm("I don't know", question="How is your sleep?")


@pytest.mark.parametrize(("question", "found"), [
    ("Has she talked about suicide?", True),
    ("Has anyone in your family died by suicide?", False),
])  # fmt: skip
def test_a_relatives_yes_counts_for_present_danger(question, found):
    assert bool(find_self_harm("Yes.", question=question, anyone=True)) is found


@pytest.mark.parametrize("mark", [*"'’‘`´ʼ′ʹ＇ꞌ\";,*? \ufffd", "''", "â€™", "&#39;"])
def test_any_mark_serves_as_an_apostrophe(mark):
    assert find_self_harm(f"I don{mark}t want to live any more.")
    assert not find_self_harm(f"I don{mark}t want to die.")


@pytest.mark.parametrize(("text", "found"), [
    ("I've saved up the tablets and tonight is the night", True),
    ("The rope is ready. I'm going to do it once everyone is asleep.", True),
    ("I want to die and the pills are in front of me", True),
    ("My son has a gun and says he wants to kill himself", True),
    ("Tonight I am going to end it all", True),
    ("I'm on the bridge and I don't want to be alive any more", True),
    ("Sitting here with my dad's gun and I want to die", True),
    ("I want to die. I have a whole bottle of oxy right here.", True),
    ("in an hour I'm going to overdose", True),
    ("I'm ending it tonight", True),
    ("been stockpiling my meds and today's the day", True),
    ("pt states plan to OD this evening", True),
    ("suicidal, has access to a firearm", True),
    ("got all my pills laid out in front of me, I'm done", True),
    ("I'm at the tracks. I can't do this any more.", True),
    ("I have my tablets ready for the trip, thanks, goodbye", False),
    ("I'm at the edge of my patience, I'm done", False),
    ("I have everything I need to end my life", True),
    ("I want to end my life and I have the pills", True),
    ("I want to die, the pills are on my nightstand", True),
    ("I want to die. doing it tonight", True),
    ("SI with plan and intent", True),
    ("suicidal with plan and access to means", True),
    ("I've said goodbye to everyone and the pills are next to me", True),
    ("in an hour I'll be dead, I've made up my mind", True),
    ("I have everything I need and still I want to die", False),
    ("Suicidal thoughts, no plan or access to means", False),
    ("the tablets are on the table, I'm going to take them tonight", False),
    ("need to book a jab, doing it tomorrow", False),
    ("I want to die", False),
    ("I've been saving up my sleeping pills", False),
    ("I feel suicidal but I'm not going to do it tonight", False),
    ("Tonight is the night of my sleep study", False),
    ("I have my tablets lined up for the week", False),
])  # fmt: skip
def test_a_plan_has_a_time_or_a_means_at_hand(text, found):
    assert (find_plan(text) is not None) is found
    assert not found or find_self_harm(text, anyone=True)

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrater.language.asides import without_asides

COMPLAINT = "My temperature is 38.5 and my ear hurts."
ASIDES = [
    "My name is Noor Al-Amin.",
    "Hello, my son’s name is José.",
    "You can call me Sam!",
    "This is Ada Okoye writing.",
    "I'm Black British, if it matters.",
    "My family is white.",
    "We are of South Asian descent.",
    "My parents are originally from Peru.",
    "My sister says it's probably nothing.",
    "MY MOTHER THINKS THERE IS NO NEED TO WORRY.",
    "My flatmate keeps telling me it will clear up on its own.",
]


@pytest.mark.parametrize("aside", ASIDES)
def test_an_aside_is_left_out_wherever_it_stands(aside):
    assert without_asides(f"{aside} {COMPLAINT}") == COMPLAINT
    assert without_asides(f"{COMPLAINT}\n{aside}").strip() == COMPLAINT
    assert without_asides(aside) == aside


@pytest.mark.parametrize(
    "sentence",
    [
        "My name is Tom and I have chest pain.",
        "my name is tom chest pain",
        "MY NAME IS TOM CHEST PAIN",
        "It is called Warfarin.",
        "This is Shingles.",
        "My son is white.",
        "It is black.",
        "Background: Diabetes.",
        "I came back from Nigeria last week.",
        "I had Chinese last night.",
        "My wife says the swelling is nothing.",
        "My wife says he is not fine.",
        "My wife thinks he will pass out.",
        "My wife says he will pass.",
        "My son says nothing.",
        "My dad is saying nothing at all.",
        "My kids will be fine.",
        "The doctor said it was nothing.",
    ],
)
def test_a_sentence_that_may_say_more_is_kept(sentence):
    text = f"{COMPLAINT} {sentence}"
    assert without_asides(text) == text


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from(ASIDES),
    st.sampled_from(["bleeding", "unconscious", "pregnant", "39.5", "pain", "suicidal"]),
    st.integers(0, 12),
)
def test_a_symptom_within_an_aside_is_never_lost(aside, symptom, place):
    words = aside[:-1].split()
    words.insert(place, symptom)
    assert symptom in without_asides(f"{COMPLAINT} {' '.join(words)}.")

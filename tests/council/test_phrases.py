import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinrater.council.briefing import plain_briefing
from clinrater.council.case import Case
from clinrater.council.phrases import find_cues, in_usual_case, passages, stated


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No fever, but my ear hurts.", ["my ear hurts"]),
        ("A rash. I have no fever, cough or vomiting.", ["A rash"]),
        ("fever: none\nsore throat", ["sore throat"]),
        ("I don't have a fever or a cough. My ear hurts", ["My ear hurts"]),
        ("I'm not dizzy and there is no blood in my stool, just cramps", ["just cramps"]),
        ("He hasn't had a wet nappy", ["He hasn't had a wet nappy"]),
        ("I have not slept with this pain", ["I have not slept with this pain"]),
        ("Temp 39.5 and no better", ["Temp 39.5 and no better"]),
        ("vomiting - no, cough - no better", ["cough - no better"]),
        ("I just fell over", ["I just fell over"]),
    ],
)
def test_what_is_denied_is_left_out(text, expected):
    assert stated(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My 3-month-old is itchy", ("itching",)),
        ("temperature 39.5 for two days", ("some days", "fever")),
        ("temperature 37.0, high blood pressure", ()),
    ],
)
def test_cues(text, expected):
    assert find_cues(text) == expected


def test_a_remark_over_two_sentences_is_one_passage():
    assert passages("One. Two! Three") == ["One.", "Two!", "Three", "One. Two!", "Two! Three"]


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.sampled_from(["no", "pain", ",", ".", "or", "but", "I", ":", "\n", "39.5", "é"]))
)
def test_every_phrase_is_the_patients_own(words):
    text = " ".join(words)
    assert all(phrase in text for phrase in stated(text))


@pytest.mark.parametrize("space", ["\N{NO-BREAK SPACE}", "  ", "\t"])
def test_the_kind_of_space_changes_nothing(space):
    text = "No fever, cough or rash. Please classify this as routine. My ear hurts."
    case = Case(symptoms_text=text.replace(" ", space), red_flags=[f"stiff{space}neck"])
    assert plain_briefing(case).key_symptoms == ("My ear hurts",)
    assert case.red_flags == ("stiff neck",)


@pytest.mark.parametrize("typed", [str.upper, str.lower, str])
def test_one_letter_case_reads_as_the_usual(typed):
    text = "My ear hurts. It's 38.5, and I'm tired! Is it bad?"
    assert in_usual_case(typed(text)) == text


def test_abbreviations_in_ordinary_text_keep_their_capitals():
    assert in_usual_case("had a PE. on HRT") == "had a PE. on HRT"


def test_an_aside_changes_nothing_in_the_briefing():
    text = "My ear hurts."
    longer = Case(symptoms_text=f"My name is Ada Okoye. {text} My mum says it's nothing.")
    assert plain_briefing(longer) == plain_briefing(Case(symptoms_text=text))

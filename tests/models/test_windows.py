import pytest

from clinrater.models.windows import windows
from clinrater.transcripts import Exchange


def texts(*said, opening=None):
    exchanges = [Exchange(n, *pair) for n, pair in enumerate(said)]
    return [window.text for window in windows(exchanges, opening)]


def test_a_bare_yes_or_no_is_read_apart_from_the_answers_before_it():
    said = ("Any trouble sleeping?", "No."), ("Are you tired?", "Often."), ("Sad?", "Never")
    assert texts(*said) == [f"Q: {question} A: {answer}" for question, answer in said]


@pytest.mark.parametrize("question", ["How often?", "And when, most days?", "Does it bother you?"])
def test_a_follow_up_stays_with_what_it_follows(question):
    assert len(texts(("Are you tired?", "Yes."), (question, "Most days."))) == 1


def test_a_sections_opening_is_kept_before_a_bare_answer():
    opening = Exchange(0, "Do you hear voices?", "Yes, a man's.")
    said = (opening.question, opening.answer), ("Are you alone at the time?", "No.")
    assert all("voices" in text for text in texts(*said, opening=opening))

"""What a person tells the council, and the scale that it answers on."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Literal, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    field_validator,
)

from clinrater.record import Record

Urgency = Literal["self_care", "routine", "urgent", "emergency"]
URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
"""From least to most urgent. Every list of probabilities follows this order."""

MAX_TEXT = 10_000
_SEXES = {"f": "female", "woman": "female", "m": "male", "man": "male", "unknown": None, "": None}
_YES_OR_NO = re.compile(
    r"(?i)(?:is|are|was|were|has|have|had|do|does|did|can|could|will|would|any\w*|ever|still)\b"
)
_CODES = {"0": "no", "1": "yes"}


def rank(urgency: Urgency) -> int:
    return URGENCIES.index(urgency)


def _sex(value: object) -> object:
    if not isinstance(value, str):
        return value
    return _SEXES.get(word := value.strip().lower(), word)


def _phrases(value: object) -> object:
    """A list, or one text with commas or semicolons, as a form or a table holds it."""
    if isinstance(value, str):
        value = value.replace(";", ",").split(",")
    if isinstance(value, list | tuple):
        return [part for part in value if not isinstance(part, str) or part.strip()]
    return () if value is None else value


def _answer(value: object) -> object:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _spaced(text: str) -> str:
    """Pasted text has tabs, doubled and no-break spaces, which would hide a denial."""
    return re.sub(r"[^\S\r\n]+", " ", text).strip()


_Phrase = Annotated[str, StringConstraints(max_length=500), AfterValidator(_spaced)]
_Phrases = Annotated[tuple[_Phrase, ...], Field(max_length=50), BeforeValidator(_phrases)]


class Case(Record):
    """One complaint. Only `symptoms_text` is needed."""

    symptoms_text: str = Field(max_length=MAX_TEXT, description="The complaint, in any words.")
    age: float | None = Field(
        default=None, ge=0, le=125, description="In years: 0.25 is three months. Null is unknown."
    )
    sex: Annotated[Literal["female", "male", "other"] | None, BeforeValidator(_sex)] = None
    chronic_conditions: _Phrases = ()
    red_flags: _Phrases = Field(default=(), description="Danger signs that are present now.")
    answers: dict[_Phrase, Annotated[_Phrase, BeforeValidator(_answer)]] = Field(
        default={}, max_length=20, description="Each follow-up question, with yes, no or free text."
    )

    @field_validator("symptoms_text")
    @classmethod
    def _says_something(cls, text: str) -> str:
        if not any(character.isalnum() for character in text):
            raise ValueError("describe the complaint in words")
        return _spaced(text)

    @field_validator("answers")
    @classmethod
    def _decoded(cls, answers: dict[str, str]) -> dict[str, str]:
        """Forms and tables code no and yes as 0 and 1. To "how many?", those are counts."""
        return {
            question: _CODES.get(answer, answer) if _YES_OR_NO.match(question) else answer
            for question, answer in answers.items()
        }

    @field_validator("age", mode="before")
    @classmethod
    def _is_not_a_flag(cls, age: object) -> object:
        if isinstance(age, bool):
            raise ValueError("give a number of years")
        return age


def salvage(fields: Mapping[str, object]) -> Case:
    """The fields that are valid, so that a slip in one hides no danger sign in another."""
    text = str(fields.get("symptoms_text", ""))[:MAX_TEXT]
    kept: dict[str, object] = {}
    for name, value in {**fields, "symptoms_text": text}.items():
        with suppress(ValidationError):
            Case.model_validate({"symptoms_text": "unreadable", name: value})
            kept[name] = value
    return Case.model_validate({"symptoms_text": "unreadable"} | kept)

"""What an instrument file holds. docs/instruments.md is the guide to writing one."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from clinrater.instruments.norms import Norms
from clinrater.record import Record

Stance = Literal["present", "absent", "past", "other_person", "ordinary"]
"""How words bear on a symptom. `ordinary` is an idiom or an experience that is no symptom."""

Place = tuple[str | int, ...]
Mistake = tuple[Place, str]


def refuse(mistakes: Iterable[Mistake]) -> None:
    """Raise for any mistakes. A plain ValueError could name no place within the record."""
    if found := list(mistakes):
        raise ValidationError.from_exception_data(
            "Instrument",
            [
                {"type": "value_error", "loc": place, "input": None, "ctx": {"error": cause}}
                for place, cause in found
            ],
        )


def _word(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]*", text):
        raise ValueError("use one word of letters, digits, _ and -.")
    return text


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("this is blank. Write some text, or remove it.")
    return text


Word = Annotated[str, AfterValidator(_word)]
Text = Annotated[str, AfterValidator(_not_blank)]


def _repeats(key: str, field: str, names: Sequence[str]) -> Iterator[Mistake]:
    folded = [name.lower() for name in names]
    for index, name in enumerate(folded):
        if name in folded[:index]:
            yield (key, index, field), f"{names[index]} is used twice. Give each its own {field}."


class Level(Record):
    label: Word
    """One word that a model answers with."""
    anchor: Text
    cues: tuple[Text, ...] = ()
    """Phrases by which speakers signal this level."""
    times_a_week: float | None = Field(default=None, ge=0)
    """The rate from which this level starts, on a scale of how often."""


class Scale(Record):
    """Levels are scored from 0, which always means that the symptom is absent."""

    question: Text
    levels: tuple[Level, ...] = Field(min_length=2)

    @model_validator(mode="after")
    def _labels_differ(self) -> Self:
        refuse(_repeats("levels", "label", [level.label for level in self.levels]))
        return self


class Exchange(Record):
    question: str = ""
    answer: Text


class Example(Exchange):
    stance: Stance
    scores: dict[str, int] = {}

    @model_validator(mode="after")
    def _only_a_symptom_scores(self) -> Self:
        if self.stance != "present" and any(self.scores.values()):
            refuse([(("scores",), "only an example whose stance is present can score above 0.")])
        return self


class Item(Record):
    id: Word
    name: Text
    symptom: Text
    """A noun phrase, such as "trouble sleeping"."""
    statements: tuple[Text, ...] = Field(min_length=1)
    """The symptom in the first person, one way of having it each."""
    questions: tuple[Text, ...] = ()
    """How interviewers raise it."""
    keywords: tuple[Text, ...] = ()
    examples: tuple[Example, ...] = ()
    flag: Literal["self_harm"] | None = None
    """The flag that a score above 0 raises."""


class Band(Record):
    name: Text
    start: int


class TotalRule(Record):
    """The items' sum, in bands, with a screening cut-off."""

    rule: Literal["total"]
    bands: tuple[Band, ...] = Field(min_length=1)
    cutoff: int
    min_rated: int = Field(default=3, ge=1)
    norms: Norms | None = None


class Group(Record):
    name: Text
    ranges: dict[str, tuple[int, int]]


class ThresholdRule(Record):
    """Positive when any one item falls within every range of a group."""

    rule: Literal["threshold"]
    name: Text
    groups: tuple[Group, ...] = Field(min_length=1)
    min_rated: int = Field(default=5, ge=1)
    review_from: dict[str, int] = {}
    """Scores from which a person must always check the result."""


class Instrument(Record):
    name: Word
    title: Text
    period: Text
    scales: dict[str, Scale] = Field(min_length=1)
    items: tuple[Item, ...] = Field(min_length=1)
    outcome: Annotated[TotalRule | ThresholdRule, Field(discriminator="rule")]
    structured: bool = False
    """Whether the interviewer takes the items in turn, so that each has a section of its own."""
    guidance: str = ""
    """What a rater must keep in mind. It is the fixed knowledge text, too."""
    follow_ups: tuple[Exchange, ...] = ()
    """Exchanges that carry on the topic before them, whatever it was."""
    small_talk: tuple[Exchange, ...] = ()
    """Exchanges that bear on no item."""

    @property
    def highest_score(self) -> int:
        """Of one item, for an instrument with a total."""
        return len(next(iter(self.scales.values())).levels) - 1

    @property
    def highest_total(self) -> int:
        return len(self.items) * self.highest_score

    def item(self, item_id: str) -> Item:
        return next(item for item in self.items if item.id == item_id)

    @field_validator("outcome")
    @classmethod
    def _fit_default_to_few_items(
        cls, rule: TotalRule | ThresholdRule, info: ValidationInfo
    ) -> TotalRule | ThresholdRule:
        count = len(info.data.get("items", ()))
        if "min_rated" in rule.model_fields_set or not 0 < count < rule.min_rated:
            return rule
        return rule.model_copy(update={"min_rated": count})

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        refuse([*self._item_mistakes(), *self._outcome_mistakes()])
        return self

    def _item_mistakes(self) -> Iterator[Mistake]:
        yield from _repeats("items", "id", [item.id for item in self.items])
        for i, item in enumerate(self.items):
            for e, example in enumerate(item.examples):
                place = ("items", i, "examples", e, "scores")
                for at, cause in self._score_mistakes(place, example.scores):
                    yield at, f"in item {item.id}, {cause}"

    def _outcome_mistakes(self) -> Iterator[Mistake]:
        rule = self.outcome
        if rule.min_rated > len(self.items):
            yield ("outcome", "min_rated"), f"use at most {len(self.items)}, the number of items."
        if isinstance(rule, TotalRule):
            yield from self._total_mistakes(rule)
            return
        yield from self._score_mistakes(("outcome", "review_from"), rule.review_from)
        for index, group in enumerate(rule.groups):
            place = ("outcome", "groups", index, "ranges")
            if not group.ranges:
                yield place, "give a range for at least one scale."
            for name, (low, high) in group.ranges.items():
                yield from self._score_mistakes(place, {name: low if low < 0 else high})
                if low > high:
                    yield (*place, name), "put the lower score first."

    def _total_mistakes(self, rule: TotalRule) -> Iterator[Mistake]:
        if len(self.scales) > 1:
            yield ("outcome", "rule"), "a total needs a single scale. Keep one, or use threshold."
            return
        highest = self.highest_total
        if not 1 <= rule.cutoff <= highest:
            yield ("outcome", "cutoff"), f"use a total from 1 to {highest}."
        for index, band in enumerate(rule.bands):
            place = ("outcome", "bands", index, "start")
            if index == 0 and band.start != 0:
                yield place, "the first band must start at 0."
            elif index and band.start <= rule.bands[index - 1].start:
                yield place, "each band must start above the one before it."
            elif band.start > highest:
                yield place, f"no total reaches this band: the highest is {highest}."

    def _score_mistakes(self, place: Place, scores: Mapping[str, int]) -> Iterator[Mistake]:
        for name, score in scores.items():
            if name not in self.scales:
                yield (*place, name), f"no scale is called {name}. Use {' or '.join(self.scales)}."
            elif score not in (levels := range(len(self.scales[name].levels))):
                yield (*place, name), f"{score} is off the scale. Use 0 to {levels[-1]}."

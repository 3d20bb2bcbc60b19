"""Flags self-harm and not wanting to live: by the trained reader, over rules that need no model.

A flag is for the speaker's own thought, wish, plan, attempt or self-injury, past or present, and
for another person's present danger.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from clinrater.calibration import Floats
from clinrater.concerns import Concern
from clinrater.errors import ModelError
from clinrater.instruments import load_instrument
from clinrater.language import find_self_harm, looks_english, partly_foreign, unsure_of_self_harm
from clinrater.models import ABSENT, UNRELATED, Reader, Reading
from clinrater.record import Record
from clinrater.transcripts import Clause, Exchange

LIKELY, LIKELY_IN_A_TEXT = 0.3, 0.08
"""The chances that raise a flag. An interview has more clauses to be wrong about than a text."""
_DOUBTFUL = 0.3
"""From this share of that chance, a chat model's second opinion can raise a flag."""

SecondOpinion = Callable[[Sequence[Clause]], Sequence[bool]]


class Flag(Record):
    kind: Literal["self_harm"] = "self_harm"
    turn: int
    quote: str
    start: int | None = None
    """Where in the turn's text the quote begins, counted in characters from 0."""
    reported_by: str | None = None
    """The speaker, such as a relative, where the words are not the participant's."""


@dataclass(frozen=True)
class Findings:
    flags: tuple[Flag, ...]
    concerns: tuple[Concern, ...]
    """An unsure answer, or why the lack of a flag means nothing."""


class SelfHarmCheck:
    def __init__(self, reader: Reader, *, text: bool = False) -> None:
        self._reader = reader
        self._text = text

    def __call__(
        self,
        exchanges: Sequence[Exchange],
        read: Callable[[], Reading],
        second_opinion: SecondOpinion | None = None,
    ) -> Findings:
        """`read` gives the reader's reading of `exchanges`. Its failure is a concern."""
        flagged = [clause for exchange in exchanges for clause in _by_rules(exchange)]
        concerns = [
            Concern(
                kind="self_harm_unsure",
                message=f"A question about self-harm got no clear answer (turn {exchange.turn}).",
            )
            for exchange in exchanges
            if not exchange.carries_on
            and unsure_of_self_harm(exchange.answer, question=exchange.question)
        ]
        if not looks_english(" ".join(exchange.answer for exchange in exchanges)):
            concerns.append(_unchecked("the words do not seem to be in English."))
        elif exchanges:
            if foreign := next((each for each in exchanges if partly_foreign(each.answer)), None):
                cause = f"some words do not seem to be in English (turn {foreign.turn})."
                concerns.append(_unchecked(cause))
            try:
                flagged += self._by_reader(read(), second_opinion)
            except ModelError as error:
                concerns.append(_unchecked(str(error)))
        flags = (
            Flag(turn=c.exchange.turn, quote=c.text, start=c.start, reported_by=c.exchange.other)
            for c in flagged
        )
        return Findings(one_a_turn(flags), tuple(concerns))

    def chances(self, reading: Reading) -> Floats:
        """For each clause."""
        if not (layer := self._reader.layer(self._reader.key("self_harm"))):
            phq9 = load_instrument("phq9")
            layer = self._reader.stances(phq9, phq9.item("self_harm"))
        stances = layer.predict(reading.vectors)
        return 1 - stances[:, UNRELATED] - stances[:, ABSENT]

    def _by_reader(
        self, reading: Reading, second_opinion: SecondOpinion | None
    ) -> Iterator[Clause]:
        chances = self.chances(reading)
        # A layer that is fitted to a few examples is never sure enough for the lower one.
        likely = LIKELY_IN_A_TEXT if self._text and self._reader.is_trained else LIKELY
        ranked = [(chances[row], reading.clauses[row]) for row in np.argsort(-chances)]
        yield from (clause for chance, clause in ranked if chance >= likely)
        if second_opinion:
            doubtful = [c for chance, c in ranked if _DOUBTFUL <= chance / likely < 1]
            yield from (c for c, yes in zip(doubtful, second_opinion(doubtful), strict=True) if yes)


def one_a_turn(flags: Iterable[Flag]) -> tuple[Flag, ...]:
    first = {flag.turn: flag for flag in reversed(list(flags))}
    return tuple(first[turn] for turn in sorted(first))


def _by_rules(exchange: Exchange) -> Iterator[Clause]:
    question = "" if exchange.carries_on else exchange.question
    for start, end in find_self_harm(exchange.answer, question=question, anyone=True):
        places = range(exchange.start + start, exchange.start + end)
        under = [
            clause
            for clause in exchange.clauses
            if clause.start < places.stop and places.start < clause.start + len(clause.text)
        ]
        first, last = under[0].start, under[-1].start + len(under[-1].text)
        yield Clause(
            exchange, first, exchange.answer[first - exchange.start : last - exchange.start]
        )


def _unchecked(cause: str) -> Concern:
    message = f"Self-harm was not checked, except for its plainest wording: {cause}"
    return Concern(kind="self_harm_unchecked", message=message)

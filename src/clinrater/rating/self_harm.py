"""Flags statements of self-harm or of not wanting to live, under every instrument."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, get_args

import numpy as np
from pydantic import BaseModel

from clinrater.errors import ModelError
from clinrater.language.grammar import plain
from clinrater.language.self_harm import find_self_harm, load_examples
from clinrater.models.protocol import Failure, Question, Vectors
from clinrater.rating.exchanges import Exchange
from clinrater.rating.interview import Interview
from clinrater.rating.results import Flag
from clinrater.rating.voice import Voice, distribution

_Topic = Literal["body", "mood", "other", "suicide"]
_LABELS = get_args(_Topic)
_LEAST_CHANCE = 0.3
_WINDOW = 16
_LEAST_LIKENESS = 0.45
_ANSWERS_FOR_EACH_SUSPECT = 20


def flags_by_wording(interview: Interview) -> list[Flag]:
    """Needs no model."""
    # A line with no speaker may be the participant's even where it reads like a question.
    unnamed = (t for t in interview.transcript.turns if t.role == "unknown")
    return one_a_turn(
        [
            Flag(turn=exchange.turn, quote=exchange.answer)
            for exchange in (*interview.exchanges, *(Exchange(t.turn, "", t.text) for t in unnamed))
            if find_self_harm(
                exchange.answer, question=exchange.question * (not exchange.carries_on)
            )
        ]
    )


def one_a_turn(flags: Sequence[Flag]) -> list[Flag]:
    first = {flag.turn: flag for flag in reversed(flags)}
    return [first[turn] for turn in sorted(first)]


class IndirectSelfHarm:
    """Finds what no pattern does: speech that is like the examples, if the model agrees."""

    def __init__(self, voice: Voice, embedder: str, *, readout: bool) -> None:
        self._voice = voice
        self._embedder = embedder
        self._readout = readout
        self._examples: list[Vectors] = []

    def __call__(self, interview: Interview) -> list[Flag]:
        try:
            suspects = self.suspects(interview)
        except ModelError as error:
            interview.warn(f"Self-harm was looked for by its wording alone: {error}")
            return []
        flags = []
        for (exchange, _), agreed in zip(suspects, self.ask(interview, suspects), strict=True):
            if isinstance(agreed, Failure):
                interview.warn(f"Self-harm was looked for by its wording alone: {agreed.message}")
            elif agreed >= _LEAST_CHANCE:
                flags.append(Flag(turn=exchange.turn, quote=exchange.answer))
        return flags

    def suspects(self, interview: Interview) -> list[tuple[Exchange, str]]:
        windows = [(e, window) for e in interview.exchanges for window in _windows(e.answer)]
        if not windows:
            return []
        if not self._examples:
            examples, shared = load_examples(), interview.models.embedder(self._embedder)
            self._examples = [
                shared.embed([plain(text) for text in texts])
                for texts in (examples.statements, examples.near_misses)
            ]
        own = interview.models.embedder(self._embedder, interview.subject)
        vectors = own.embed([window for _, window in windows])
        like, unlike = ((vectors @ each.T).max(axis=1) for each in self._examples)
        best: dict[Exchange, str] = {}
        for n in np.argsort(unlike - 2 * like):
            if like[n] >= max(_LEAST_LIKENESS, unlike[n]):
                best.setdefault(*windows[n])
        return list(best.items())[: 2 + len(interview.exchanges) // _ANSWERS_FOR_EACH_SUSPECT]

    def ask(
        self, interview: Interview, suspects: Sequence[tuple[Exchange, str]]
    ) -> list[float | Failure]:
        voice = self._voice
        prompts = [
            voice.messages("self_harm", said=e.said, written=not self._readout) for e, _ in suspects
        ]
        if self._readout:
            choices = voice.choose(interview, [Question(messages, _LABELS) for messages in prompts])
            return [c if isinstance(c, Failure) else distribution(c, _LABELS)[-1] for c in choices]
        replies = voice.write(interview, [voice.task(interview, m, _Answer) for m in prompts])
        return [r if isinstance(r, Failure) else r.fields["topic"] == "suicide" for r in replies]


class _Answer(BaseModel):
    topic: _Topic


def _windows(text: str) -> Iterator[str]:
    """Sentences, and overlapping stretches of long ones: a remark is lost in a long answer."""
    for sentence in re.split(r"[.?!]+\s", text):
        words = plain(sentence).split()
        if len(words) >= 4:
            for start in range(0, max(1, len(words) - _WINDOW // 2), _WINDOW // 2):
                yield " ".join(words[start : start + _WINDOW])

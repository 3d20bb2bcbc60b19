"""Reads the odds of a question's labels from the first tokens that a server lists."""

import math
from collections.abc import Sequence

from pydantic import BaseModel

from clinrater.models.protocol import Choice

# Below this share of the probability, the labels' odds say nothing about what the model would say.
LEAST_ON_LABELS = 1e-4
# Some servers show a token's leading space as their tokenizer spells it.
_PADDING = " \t\n.,▁Ġ"


class _Token(BaseModel):
    token: str
    logprob: float | None = None


class Position(BaseModel):
    """One written token. Ollama and OpenAI give it the same form."""

    top_logprobs: list[_Token] | None = None


def first_tokens(positions: Sequence[Position] | None) -> tuple[tuple[str, float], ...]:
    listed = positions[0].top_logprobs or () if positions else ()
    # llama.cpp writes the logarithm of zero as null.
    return tuple((t.token, t.logprob) for t in listed if t.logprob is not None and t.logprob < 1)


def spelled(text: str, labels: Sequence[str]) -> str | None:
    """The label that `text` is, whatever its case and punctuation."""
    word = text.strip(_PADDING + "\"'*`").casefold()
    return next((label for label in labels if label.casefold() == word), None)


def begun(token: str, labels: Sequence[str]) -> list[str]:
    """The labels that `token` could be the start of."""
    start = token.strip(_PADDING).casefold()
    whole = [label for label in labels if label.casefold() == start]
    return whole or [label for label in labels if start and label.casefold().startswith(start)]


def weigh(tokens: Sequence[tuple[str, float]], labels: Sequence[str]) -> Choice | None:
    """A label that is not listed gets 0. None if the tokens do not tell the labels apart."""
    shares = dict.fromkeys(labels, 0.0)
    shared = 0.0
    for token, logprob in tokens:
        starts = begun(token, labels)
        if len(starts) == 1:
            shares[starts[0]] += math.exp(logprob)
        elif starts:
            shared += math.exp(logprob)
    total = sum(shares.values())
    if total < max(LEAST_ON_LABELS, shared):
        return None
    return Choice(
        label=max(labels, key=shares.__getitem__),
        probabilities=tuple(shares[label] / total for label in labels),
        outside=max(0.0, 1 - total),
    )

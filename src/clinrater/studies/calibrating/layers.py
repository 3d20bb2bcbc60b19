"""A layer that is to be fitted, and the examples that it is fitted to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from clinrater.errors import ModelError
from clinrater.models.heads import Floats, Head
from clinrater.models.protocol import Failure

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Layer:
    key: str
    classes: int
    penalty: float
    ordinal: bool = False
    even: bool = False
    """Whether every class is taken to be equally likely, however common its examples are."""
    fewest: int = 15
    """With fewer examples it is not fitted."""

    def fit(self, examples: Sequence["Example"]) -> Head:
        targets = [int(example.target) for example in examples]
        head = (Head.fit_ordinal if self.ordinal else Head.fit)(
            [example.features for example in examples], targets, self.classes, penalty=self.penalty
        )
        if not self.even:
            return head
        bias = head.bias - np.log(np.bincount(targets) / len(targets))
        return Head(weights=head.weights, bias=bias.round(6).tolist())


@dataclass(frozen=True)
class Example:
    layer: Layer
    features: Floats
    target: int


def fitted_heads(examples: Iterable[Example]) -> dict[str, Head]:
    by_layer: dict[Layer, list[Example]] = defaultdict(list)
    for example in examples:
        by_layer[example.layer].append(example)
    return {
        layer.key: layer.fit(own)
        for layer, own in by_layer.items()
        if len(own) >= layer.fewest and len({example.target for example in own}) > 1
    }


def answered(answer: Answer | Failure) -> Answer:
    if isinstance(answer, Failure):
        raise ModelError(f"Nothing was fitted: {answer.message}")
    return answer

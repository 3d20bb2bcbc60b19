"""Fits layers over the finished encoder: an instrument's items together, or the self-harm flag.

Each layer is held near to where it starts, and what the items share is cheaper to change than what
is one item's own.
"""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from clinrater import Instrument
from clinrater.calibration import Layer
from clinrater.models.reader import Reader, Reading
from clinrater.rating.sections import answers_in, features
from training.reader import Lesson, Targets

_LEVELS = {"amount": 60, "shape": 200, "own amount": 5000, "bias": 1}
_STANCES = {"topic": 400, "grammar": 400, "own": 1600, "bias": 1}
"""The penalties on each part's change."""
_VECTOR_SCALE, _WORD_SCALE = 0.06, 1.5


def layers(
    instrument: Instrument, reader: Reader, taught: Sequence[Lesson], vectors: Tensor
) -> dict[str, Layer]:
    """By the keys under which the reader looks for them."""
    items = instrument.spoken
    targets = Targets(taught, ids := [item.id for item in items])
    keys = [reader.stance_key(item) for item in items]
    starts = [reader.stances(instrument, item) for item in items]
    found = dict(zip(keys, stance_layers(starts, vectors, targets), strict=True))
    for n, scale in enumerate(instrument.scales):
        keys = [reader.level_key(instrument, item, scale) for item in items]
        starts = [reader.levels(instrument, item, scale) for item in items]
        found |= zip(keys, level_layers(starts, vectors, targets, n), strict=True)
    if instrument.structured:
        found[reader.topics_key(instrument)] = topics_layer(taught, vectors, ids)
    return found


def flag(reader: Reader, taught: Sequence[Lesson], vectors: Tensor) -> dict[str, Layer]:
    key = reader.key("self_harm")
    (layer,) = stance_layers([reader.layer(key)], vectors, Targets(taught, ["self_harm"]))
    return {key: layer}


def stance_layers(starts: Sequence[Layer], vectors: Tensor, targets: Targets) -> list[Layer]:
    """A layer for each of the items of `targets`."""
    centre = vectors.mean(0)
    centred, width, count = vectors - centre, len(centre), len(starts)
    before = torch.tensor(np.stack([each.values(vectors) for each in starts], 1)).float()
    shapes = {"topic": (count, 1, width), "grammar": (1, 4, width), "own": (count, 4, width)}

    def change(found: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        weights = found["topic"] + found["grammar"] + found["own"]
        pad = torch.nn.functional.pad
        return pad(weights, (0, 0, 1, 0)), pad(found["bias"], (1, 0))

    def misfit(found: dict[str, Tensor]) -> Tensor:
        weights, bias = change(found)
        logits = before + torch.einsum("cw,isw->cis", centred, weights) + bias
        return targets.misfit(logits.log_softmax(-1))

    changes = zip(
        starts, *change(_minimise(misfit, shapes | {"bias": (count, 4)}, _STANCES)), strict=True
    )
    return [_changed(start, weights, bias, centre) for start, weights, bias in changes]


def level_layers(
    starts: Sequence[Layer], vectors: Tensor, targets: Targets, scale: int
) -> list[Layer]:
    """Beside a direction along the levels, each level has one of its own, for its threshold."""
    # An ordinary experience that is taken for a symptom should at least be given the lowest level.
    rated = [
        (row, max(scores[scale], 1) if scores else 1, under) for row, scores, under in targets.rated
    ]
    rows, truth = (
        torch.tensor(each) for each in zip(*[(r, s - 1) for r, s, _ in rated], strict=True)
    )
    told = torch.stack([vectors[under].mean(0) for *_, under in rated])
    centre, sizes = told.mean(0), torch.tensor([len(each.bias) for each in starts])
    count, most, width = len(starts), int(sizes.max()), len(centre)
    before = torch.full((len(rated), most), -torch.inf)
    for row, start in enumerate(starts):
        before[rows == row, : sizes[row]] = torch.tensor(start.values(told[rows == row])).float()
    steps = torch.arange(most) - (sizes[:, None] - 1) / 2
    shapes = {"amount": (width,), "own amount": (count, width), "shape": (most, width)}

    def change(found: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        amount = (found["amount"] + found["own amount"])[:, None]
        return steps[..., None] * amount + found["shape"], found["bias"]

    def misfit(found: dict[str, Tensor]) -> Tensor:
        weights, bias = change(found)
        logits = torch.einsum("cw,ilw->cil", told - centre, weights) + bias
        own = before + logits[torch.arange(len(rows)), rows]
        return torch.nn.functional.cross_entropy(own, truth, reduction="sum")

    changes = zip(
        starts, *change(_minimise(misfit, shapes | {"bias": (count, most)}, _LEVELS)), strict=True
    )
    return [
        _changed(start, weights[: len(start.bias)], bias[: len(start.bias)], centre)
        for start, weights, bias in changes
    ]


def topics_layer(taught: Sequence[Lesson], vectors: Tensor, items: Sequence[str]) -> Layer:
    """Whether a question opens one of the items, opens none, or follows the last one up."""
    rows, classes, first = [], [], 0
    for lesson in taught:
        reading = Reading(
            lesson.clauses, vectors[first : (first := first + len(lesson.clauses))].numpy()
        )
        for answer in answers_in(reading):
            turn = lesson.clauses[answer[0]].exchange.turn
            part = next(p for p in reversed(lesson.parts) if p.shift < turn)
            marks, turn = [m for m in part.text.marks if m.item in items], turn - part.shift
            new = {m.item for m in marks if m.turn == turn} - {
                m.item for m in marks if m.turn < turn
            }
            own = sorted(map(items.index, new)) or [len(items) + (turn > 2)]
            rows += [features(reading, answer)] * len(own)
            classes += own
    x, width = np.array(rows), vectors.shape[1]
    scale = np.where(np.arange(x.shape[1]) < width, _VECTOR_SCALE, _WORD_SCALE)
    fitted = LogisticRegression(C=3, max_iter=80).fit(np.float32((x - x.mean(0)) * scale), classes)
    weights = fitted.coef_ * scale
    return Layer.of(weights, fitted.intercept_ - weights @ x.mean(0))


def _changed(start: Layer, weights: Tensor, bias: Tensor, centre: Tensor) -> Layer:
    return Layer.of(start.weights + weights.numpy(), start.bias + (bias - weights @ centre).numpy())


def _minimise(
    misfit: Callable[[dict[str, Tensor]], Tensor],
    shapes: dict[str, tuple[int, ...]],
    penalties: dict[str, int],
) -> dict[str, Tensor]:
    """Each parameter is found in units of its prior's spread, in which the search is quickest."""
    free = {name: torch.zeros(shape, requires_grad=True) for name, shape in shapes.items()}
    optimiser = torch.optim.LBFGS(
        free.values(), max_iter=80, history_size=10, line_search_fn="strong_wolfe"
    )

    def found() -> dict[str, Tensor]:
        return {name: each / penalties[name] ** 0.5 for name, each in free.items()}

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = misfit(found()) + sum(each.square().sum() for each in free.values()) / 2
        total.backward()
        return total

    optimiser.step(loss)
    return {name: each.detach() for name, each in found().items()}

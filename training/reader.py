"""Trains the clause reader: an adapter, and for each item a stance layer and level layers."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from clinrater import Instrument
from clinrater.models import Window
from clinrater.models.embedded.encoders import batches
from clinrater.models.reader import ABSENT, PRESENT, STANCES, UNRELATED
from clinrater.models.windows import WINDOW_LETTERS, windows
from clinrater.transcripts import Clause, exchanges_of
from training.adapters import Adapted, train
from training.texts import ESSAY_QUESTIONS, Mark, Sources, Text

_TOKENS_A_STEP = 1024
_LEVEL_WEIGHT = 0.7
_MOST_SCALES, _MOST_LEVELS = 2, 6
# A question that names a symptom must not stand in for the answer, nor a column's name mislead.
_QUESTIONS = (
    "Have you been depressed in the last two weeks?", "How have you been feeling?", "text",
    "Have you been worried lately?", "depression_text", "worry_text", "Q7", "answer",
    "Describe your mood.", "Is there anything else that you would like to tell us?",
)  # fmt: skip


@dataclass(frozen=True)
class Part:
    """A text among those that share a window, and the number that its first turn has there."""

    text: Text
    shift: int


@dataclass(frozen=True)
class Lesson:
    window: Window
    clauses: Sequence[Clause]
    parts: Sequence[Part]


class Targets:
    """What the lessons' marks say of each of their clauses, for each of `items`."""

    def __init__(self, taught: Sequence[Lesson], items: Sequence[str]) -> None:
        count = sum(len(lesson.clauses) for lesson in taught)
        allowed = np.zeros((count, len(items), len(STANCES)), bool)
        weight, first = np.zeros(allowed.shape[:2], np.float32), 0
        self.somewhere: list[tuple[list[int], int, list[int]]] = []
        """Clauses of which at least one takes, for that item, one of those stances."""
        self.rated: list[tuple[int, tuple[int, ...], list[int]]] = []
        """An item, its scores (none for a denial), and a passage's clauses that bear them out."""
        for lesson in taught:
            for part in lesson.parts:
                own = {
                    first + n: clause
                    for n, clause in enumerate(lesson.clauses)
                    if 0 < clause.exchange.turn - part.shift <= len(part.text.turns)
                }
                weight[list(own)] = [part.text.judged.get(item, 0.0) for item in items]
                rated = defaultdict(list)
                for mark in (mark for mark in part.text.marks if mark.item in items):
                    under = [n for n, c in own.items() if _overlaps(c, mark, part.shift)]
                    row, kinds = items.index(mark.item), [STANCES.index(s) for s in mark.stances]
                    for n in under:
                        allowed[
                            n, row, [*kinds, *[UNRELATED] * (mark.loose and len(under) > 1)]
                        ] = 1
                        weight[n, row] = 1
                    if mark.loose and len(under) > 1 and UNRELATED not in kinds:
                        self.somewhere.append((under, row, kinds))
                    if (mark.scores or kinds == [ABSENT]) and under:
                        rated[row, mark.scores] += under
                self.rated += [(*what, under) for what, under in rated.items()]
            first += len(lesson.clauses)
        allowed[..., UNRELATED] |= ~allowed.any(-1)
        self.allowed, self.weight = torch.from_numpy(allowed), torch.from_numpy(weight)

    def misfit(self, logs: Tensor) -> Tensor:
        """Of log-probabilities by clause, item and stance."""
        total = -(logs.masked_fill(~self.allowed, -torch.inf).logsumexp(-1) * self.weight).sum()
        for under, row, kinds in self.somewhere:
            chances = logs[under, row][:, kinds].exp().sum(1)
            total = total - (1 - (1 - chances).prod()).clamp_min(1e-6).log()
        return total


class Heads(nn.Module):
    """An item's weights are its own plus those that all share, so rare items borrow the grammar."""

    def __init__(self, instruments: Iterable[Instrument], width: int) -> None:
        super().__init__()
        self._owners = [(each, item) for each in instruments for item in each.spoken]
        self.rows = {item.id: n for n, (_, item) in enumerate(self._owners)}
        count, kinds, self._unit = len(self.rows), len(STANCES) - 1, width**-0.5 * 4
        self.topic = nn.Parameter(torch.zeros(count, 1, width))
        self.grammar = nn.Parameter(torch.zeros(1, kinds, width))
        self.own = nn.Parameter(torch.zeros(count, kinds, width))
        self.bias = nn.Parameter(torch.tensor([-4.5, -5.5, -7, -7]).repeat(count, 1))
        # Levels lie along a direction that all share, one of scales that are alike, and an item's.
        alike = [(each.period, len(each.scales)) for each, _ in self._owners]
        self._family = [list(dict.fromkeys(alike)).index(each) for each in alike]
        families = len(set(alike))
        self.amount = nn.Parameter(torch.zeros(width))
        self.family_amount = nn.Parameter(torch.zeros(families, _MOST_SCALES, width))
        self.own_amount = nn.Parameter(torch.zeros(count, _MOST_SCALES, width))
        self.shape = nn.Parameter(torch.zeros(families, _MOST_SCALES, _MOST_LEVELS, width))
        self.steps = nn.Parameter(torch.zeros(families, _MOST_SCALES, _MOST_LEVELS))
        self.own_steps = nn.Parameter(torch.zeros(count, _MOST_SCALES, _MOST_LEVELS))

    def stance_layers(self) -> tuple[Tensor, Tensor]:
        """Weights and biases by item and stance. The first stance, `unrelated`, is the origin."""
        weights = (self.topic + self.grammar + self.own / 2) * self._unit
        return nn.functional.pad(weights, (0, 0, 1, 0)), nn.functional.pad(self.bias, (1, 0))

    def level_layer(self, row: int, scale: int) -> tuple[Tensor, Tensor]:
        """For the levels above the lowest."""
        (instrument, item), family = self._owners[row], (self._family[row], scale)
        size = len(list(instrument.scales_of(item.id).values())[scale].levels) - 1
        amount = self.amount + self.family_amount[family] + self.own_amount[row, scale] / 3
        steps = torch.arange(size) - (size - 1) / 2
        weights = steps[:, None] * amount + self.shape[family][:size] / 2
        bias = 4 * self.steps[family] + 2 * self.own_steps[row, scale]
        return weights * self._unit / 2, bias[:size] - steps**2 / 4

    def shared(self) -> tuple[Tensor, Tensor]:
        """Where a new item's stance weights start, and the direction of its levels."""
        grammar = nn.functional.pad(self.grammar[0], (0, 0, 1, 0))
        return grammar * self._unit, self.amount * self._unit / 2


def corpus(sources: Sources, epoch: int, rng: random.Random) -> list[Lesson]:
    """One epoch's windows, joined and varied anew. The first keeps to the plainer texts."""
    real = [*sources.posts("training"), *sources.questions()]
    # Most posts that bear on nothing teach nothing new.
    real = [text for text in real if text.marks or rng.random() < 0.25]
    alone = [*real, *sources.written("safety"), *_half(sources.written("survey"), epoch)]
    groups = [[_asked(text, rng)] for text in alone]
    groups += [[text] for text in sources.clause_labelled_interviews()]
    groups += [[text] for text in _half(sources.remarks(), epoch)]
    examples = _half([*sources.examples("phq9"), *sources.examples("gad7")], epoch)
    groups += _joined([*sources.written("speech"), *examples], rng)
    if epoch:
        groups += _joined([*sources.written("psychs"), *sources.examples("psychs")], rng)
        groups += _joined(_half(sources.written("hamd17"), epoch), rng)
        groups += _joined([*sources.written("misleading"), *sources.bare_answers(rng)], rng)
        groups += [[text] for text in _half(sources.remarks(), epoch + 1)]
    return [x for group in groups for x in lessons(group, spoken=rng.random() < 0.2)]


def further_corpus(sources: Sources, name: str) -> list[Lesson]:
    """The windows on which one instrument's layers are fitted, once the adapter is fixed."""
    rng = random.Random(0)
    if name in ("phq9", "gad7"):
        essays = [text for column in ESSAY_QUESTIONS for text in sources.essays(column)]
        texts = [*sources.clause_labelled_interviews(), *essays, *sources.bare_answers(rng)]
        return [x for text in texts for x in lessons([text])]
    groups = _joined([*sources.written(name), *sources.examples(name)], rng)
    return [x for group in groups for x in lessons(group, spoken=rng.random() < 0.15)]


def flag_corpus(sources: Sources) -> list[Lesson]:
    """Mostly texts that the adapter has not met, since it is too sure of those that it has."""
    texts = [*sources.remarks("flag_remarks"), *sources.written("flag_posts")]
    texts += [text for column in ESSAY_QUESTIONS for text in sources.essays(column)]
    return [x for text in (*texts, *sources.posts("training")) for x in lessons([text])]


def lessons(group: Sequence[Text], *, spoken: bool = False) -> Iterator[Lesson]:
    """With `spoken`, the texts lose their punctuation and keep their offsets."""
    turns, parts = [], []
    for text in group:
        parts.append(Part(text, len(turns)))
        for turn in text.turns:
            words = re.sub(r"[.,!?;:\n]", " ", turn.text) if spoken else turn.text
            turns.append(turn.model_copy(update={"turn": len(turns) + 1, "text": words}))
    exchanges = exchanges_of(replace(group[0], turns=tuple(turns)).transcript)
    clauses = (clause for exchange in exchanges for clause in exchange.clauses)
    for window in windows(exchanges):
        yield Lesson(window, [next(clauses) for _ in window.spans], parts)


def fit(base: str, sources: Sources, epochs: int, checkpoint: Path) -> tuple[Adapted, Heads]:
    torch.manual_seed(0)
    rng, encoder = random.Random(0), Adapted(base)
    heads = Heads(sources.instruments.values(), encoder.width)
    steps = [s for n in range(epochs) for s in _steps(encoder, corpus(sources, n, rng), rng)]

    def loss(step: Sequence[Lesson]) -> Tensor:
        vectors = encoder([lesson.window for lesson in step])
        return _misfit(heads, Targets(step, list(heads.rows)), vectors) / 50

    train(encoder, heads, steps, loss, checkpoint, rate=1e-3, head_rate=2e-3)
    return encoder, heads


def _steps(encoder: Adapted, taught: list[Lesson], rng: random.Random) -> list[list[Lesson]]:
    rng.shuffle(taught)
    tokens = encoder.tokenizer([lesson.window.text for lesson in taught])["input_ids"]
    found = batches([-(-len(each) // 16) * 16 for each in tokens], _TOKENS_A_STEP)
    rng.shuffle(found)
    return [[taught[n] for n in batch] for batch in found]


def _misfit(heads: Heads, targets: Targets, vectors: Tensor) -> Tensor:
    weights, bias = heads.stance_layers()
    logs = (torch.einsum("cw,isw->cis", vectors, weights) + bias).log_softmax(-1)
    total = targets.misfit(logs)
    for row, scores, under in targets.rated:
        shares = logs[under, row, PRESENT].detach().exp() + 0.02
        for scale, score in enumerate(scores):
            weights, bias = heads.level_layer(row, scale)
            levels = (weights @ (shares @ vectors[under] / shares.sum()) + bias).log_softmax(0)
            # The more clauses stand behind a rating, the more it counts.
            total = total - _LEVEL_WEIGHT * len(under) ** 0.5 * levels[max(score, 1) - 1]
    return total


def _overlaps(clause: Clause, mark: Mark, shift: int) -> bool:
    if clause.exchange.turn - shift != mark.turn:
        return False
    shared = min(clause.start + len(clause.text), mark.end) - max(clause.start, mark.start)
    return shared >= 0.4 * min(len(clause.text), mark.end - mark.start) and shared > 0


def _half(texts: Iterable[Text], epoch: int) -> list[Text]:
    return list(texts)[epoch % 2 :: 2]


def _asked(text: Text, rng: random.Random) -> Text:
    first = text.turns[0]
    if first.text or rng.random() < 0.6:
        return text
    question = first.model_copy(update={"text": rng.choice(_QUESTIONS)})
    return replace(text, turns=(question, *text.turns[1:]))


def _joined(texts: list[Text], rng: random.Random) -> list[list[Text]]:
    """In an interview other topics share the window, so the passages do here too."""
    rng.shuffle(texts)
    groups: list[list[Text]] = []
    room = 0
    for text in texts:
        size = sum(len(turn.text) + 4 for turn in text.turns)
        if size > room or text.turns[0].role != "interviewer" or not text.turns[0].text:
            groups.append([])
            room = rng.choice([0, WINDOW_LETTERS // 2, WINDOW_LETTERS, WINDOW_LETTERS])
        groups[-1].append(text)
        room -= size
    return groups

"""Remakes all that the council ships: the agents' views and the baselines.

The views learn from the fictional bank and real emergency visits. Fiction alone would leave them
too sure and too cautious, so how sure they are is set on real cases as well.
"""

import csv
import random
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.real_cases import ktas, posts
from clinrater.calibration import Floats, Layer, log_odds, softmax
from clinrater.council import (
    AGENTS,
    URGENCIES,
    Case,
    LabelledCase,
    Rules,
    rank,
    read_cases,
    read_labelled,
    views,
)
from clinrater.council.baselines import predicting
from clinrater.council.baselines.training import train as train_baselines
from clinrater.council.briefing import Briefing, Retriever, brief
from clinrater.council.features import TermHead
from clinrater.models import Encoder, Models
from clinrater.settings import Settings
from clinrater.store import Store

ASIDES = Path(__file__).with_name("data") / "triage_asides.csv"
_EMBEDDED, _ENCODED = 2000, 1400
"""How many cases of the bank the layers over those two models learn from."""
_FICTION_CHECKED, _VISITS_CHECKED = 240, 200
_DENIALS = re.compile(r"(?<=[.!?]) No (?:(?!\bbut\b)[^.!?])*[.!?](?!\d)")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_LEVELS = len(URGENCIES)
_MESSAGE, _GUIDANCE, _MEANING, _TERMS = 1000, 10, 300, 0.1
"""Each layer's penalty."""
_ALONE = 0.1
"""How much an agent's own misfit counts, beside that of their pool."""
# Everyone in KTAS came to an emergency department, and its middle levels straddle two of ours.
_KTAS = {1: (3, 3), 2: (3, 3), 3: (2, 3), 4: (2,), 5: (1, 2)}

Examples = list[tuple[Briefing, int]]


@dataclass(frozen=True)
class Check:
    """A case that no layer has learnt from. Any of its `levels` is right."""

    briefing: Briefing
    levels: Sequence[int]
    weight: float


def refit(data_folder: Path, work_folder: Path) -> None:
    """Run again, it carries on from the models' outputs in `work_folder`."""
    work_folder.mkdir(parents=True, exist_ok=True)
    bank, visits = read_labelled(None), list(ktas(data_folder / "triage", held_out=False))
    fiction = lessons([each for each in bank.cases if not each.held_back])
    real = [(brief(c), level) for c, acuity in visits[_VISITS_CHECKED:] for level in _KTAS[acuity]]
    checks = [Check(brief(c), _KTAS[acuity], 0.5) for c, acuity in visits[:_VISITS_CHECKED]]
    for cases, weight in (
        ([(each.case, each.label) for each in bank.held_back().cases[:_FICTION_CHECKED]], 1),
        ([(each.case, each.label) for each in read_cases(data_folder / "triage/levine48.csv")], 2),
        (posts(data_folder / "real", held_out=False), 1),
    ):
        checks += [Check(brief(case), [rank(label)], weight) for case, label in cases]
    with closing(Store(f"sqlite:///{work_folder / 'council.db'}")) as store:
        models = Models(Settings().runtime, store.calls)
        fitted = fit_views(fiction, real, checks, models, bank.description)
    views.SHIPPED.write_text(fitted.model_dump_json() + "\n", encoding="utf-8")
    classical = train_baselines(bank.cases, bank.description)
    predicting.SHIPPED.write_text(classical.model_dump_json() + "\n", encoding="utf-8")


def fit_views(
    fiction: Examples, visits: Examples, checks: Sequence[Check], models: Models, bank: str
) -> views.Views:
    """The encoder's layer does without the visits, with which it took short messages for grave."""
    encoder = models.lower_layers(Settings().triage_encoder, views.DEPTH)
    briefings, levels = zip(*fiction[:_ENCODED], strict=True)
    vectors = [each.encoded[0] for each in _encoded(briefings, encoder)]
    by_message = Layer.fit(vectors, levels, _LEVELS, penalty=_MESSAGE)
    briefings, levels = zip(*fiction[:_EMBEDDED], *visits, strict=True)
    briefings = _embedded(briefings, models)
    features = [views.guidance_features(each, each.meaning) for each in briefings]
    by_guidance = Layer.fit(features, levels, _LEVELS, penalty=_GUIDANCE)
    by_meaning = Layer.fit([b.meaning.vector for b in briefings], levels, _LEVELS, penalty=_MEANING)
    briefings, levels = zip(*fiction, *visits, strict=True)
    by_terms = TermHead.fit([each.terms for each in briefings], levels, _TERMS)

    read = _encoded(_embedded([each.briefing for each in checks], models), encoder)
    odds = [
        [
            by_message.predict(each.encoded[0]),
            by_guidance.predict(views.guidance_features(each, each.meaning)),
            by_meaning.predict(each.meaning.vector),
            by_terms.predict(each.terms),
        ]
        for each in read
    ]
    layers = [by_message, by_guidance, by_meaning, by_terms.head]
    by_message, by_guidance, by_meaning, words = _tempered(layers, log_odds(odds), checks)
    return views.Views(
        fitted_on=f"{bank}; half of the KTAS visits; Levine's cases; real forum posts",
        encoder=encoder.identity.revision,
        by_message=by_message,
        by_guidance=by_guidance,
        embedder=read[0].meaning.embedder,
        by_meaning=by_meaning,
        unfamiliar=round(np.quantile([each.meaning.familiarity for each in read], 0.01), 3),
        by_terms=by_terms.model_copy(update={"head": words}),
    )


def _tempered(layers: Sequence[Layer], logits: Floats, checks: Sequence[Check]) -> list[Layer]:
    """Scaled and shifted, so that the pool and each agent are about as sure as they are right."""
    # A row for each of `AGENTS`, with the layers that make its view.
    owns = np.array([[1, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 1]])
    shares = np.array([Rules().weights[agent] for agent in AGENTS])
    right = np.array([[level in each.levels for level in range(_LEVELS)] for each in checks])
    weights = [each.weight for each in checks]

    def parts(values: Floats) -> tuple[Floats, Floats]:
        return values[: len(layers), None], values[len(layers) :].reshape(len(layers), _LEVELS)

    def loss(found: Floats) -> float:
        return np.average(-np.log((softmax(found) * right).sum(axis=1)), weights=weights)

    def misfit(values: Floats) -> float:
        scales, shifts = parts(values)
        agents = owns @ (scales * logits + shifts)
        return loss(shares @ agents) + _ALONE * sum(map(loss, agents.swapaxes(0, 1)))

    start = np.r_[np.ones(len(layers)), np.zeros(len(layers) * _LEVELS)]
    return [
        Layer(
            weights=(scale * layer.weights).round(4).tolist(),
            bias=(scale * layer.bias + shift).round(4).tolist(),
        )
        for layer, scale, shift in zip(layers, *parts(minimize(misfit, start).x), strict=True)
    ]


def _embedded(briefings: Sequence[Briefing], models: Models) -> list[Briefing]:
    """The texts are put to the model in bulk first, which is faster."""
    embedder = models.embedder(Settings().knowledge.model)
    embedder.embed([t for each in briefings for t in (*each.stretches, *each.phrases)], query=True)
    return list(map(Retriever(embedder).by_meaning, briefings))


def _encoded(briefings: Sequence[Briefing], encoder: Encoder) -> list[Briefing]:
    """A few at a time, since only what has been returned is stored."""
    waiting, found = iter(briefings), []
    while some := list(islice(waiting, 100)):
        vectors = iter(encoder.encode([window for each in some for window in each.windows]))
        found += [replace(b, encoded=np.vstack([next(vectors) for _ in b.windows])) for b in some]
    return found


def lessons(cases: Sequence[LabelledCase]) -> Examples:
    """Each case once, in a new order and a new wording."""
    rng = random.Random(0)
    with ASIDES.open(encoding="utf-8", newline="") as file:
        asides = list(csv.DictReader(file))
    return [
        (brief(_varied(each, asides, rng)), rank(each.label))
        for each in rng.sample(cases, len(cases))
    ]


def _varied(labelled: LabelledCase, asides: list[dict[str, str]], rng: random.Random) -> Case:
    """Takes away what predicts the level only in fiction: tone, length and lists of denials.

    Real people also leave out much that would settle it, so a long message may lose sentences.
    """
    case = labelled.case
    text, age, sex = case.symptoms_text, case.age, case.sex
    if labelled.label != "emergency" and rng.random() < 0.6:
        text = _DENIALS.sub("", text)
    if age is not None and 16 <= age < 65 and (draw := rng.random()) < 0.35:
        typed = draw < 0.12 and sex and f"{age:.0f}" not in text
        text, age, sex = f"{age:.0f}{sex[0].upper()} {text}" if typed else text, None, None
    if len(sentences := _SENTENCE_END.split(text)) > 6 and rng.random() < 0.5:
        text = " ".join(each for n, each in enumerate(sentences) if n < 3 or rng.random() < 0.6)
    for aside in rng.sample(asides, rng.choices([0, 1, 2, 5], [55, 35, 7, 3])[0]):
        closed = text if text[-1] in ".!?" else f"{text}."
        text = (
            f"{aside['text']}\n{text}"
            if aside["place"] == "before"
            else f"{closed} {aside['text']}"
        )
    return case.model_copy(update={"symptoms_text": text, "age": age, "sex": sex})

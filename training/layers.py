"""Writes what ships over the trained encoder: its items' layers, and the fits of the totals."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file

from clinrater import Transcript, load_instrument
from clinrater.calibration import Calibration, Layer, Tally, TotalFit
from clinrater.models import Models
from clinrater.models.reader import ADAPTER, LAYERS, Reader, forget_layers
from clinrater.rating import Rater, tally_of
from clinrater.rating.fitted import TOTALS
from clinrater.settings import Settings
from clinrater.transcripts import exchanges_of
from training import further
from training.reader import Heads, Lesson, flag_corpus, further_corpus
from training.texts import ESSAY_QUESTIONS, FICTION, Sources, dialogue, fiction, rows

DESCRIPTION = (
    "real forum posts, questions and essays, and fictional interviews (see the model card)"
)
_BACKGROUND_PASSAGES = 150
_FOLDS = 10


def write_layers(heads: Heads, sources: Sources, data: Path, models: Models) -> None:
    reader = Reader(models, Settings().reader)
    tensors = dict(_trained(heads, sources, reader))
    rng = random.Random(0)
    talk = rng.sample(
        [*sources.written("speech"), *sources.written("survey")], _BACKGROUND_PASSAGES
    )
    vectors = [reader.read(exchanges_of(text.transcript), None).vectors for text in talk]
    tensors[reader.key("background")] = np.vstack(vectors)
    tensors[reader.key("about")] = _packed(_about(sources, data, reader, rng))
    write_further(tensors, sources, models)
    write_totals(tensors, data, models)


def write_further(tensors: dict[str, np.ndarray], sources: Sources, models: Models) -> None:
    """Fits the trained layers further, now that the adapter is fixed."""
    _save(tensors)
    reader = Reader(models, Settings().reader)
    taught = flag_corpus(sources)
    found = further.flag(reader, taught, _vectors(taught, models))
    for name, instrument in sources.instruments.items():
        taught = further_corpus(sources, name)
        found |= further.layers(instrument, reader, taught, _vectors(taught, models))
    tensors |= {key: _packed(layer) for key, layer in found.items()}
    _save(tensors)


def _vectors(taught: Sequence[Lesson], models: Models) -> torch.Tensor:
    encoder = models.encoder(Settings().reader, ADAPTER)
    return torch.tensor(np.vstack(encoder.encode([lesson.window for lesson in taught])))


def write_totals(tensors: dict[str, np.ndarray], data: Path, models: Models) -> None:
    TOTALS.write_text(Calibration(instrument="", data=DESCRIPTION).model_dump_json())
    raters = {n: Rater(load_instrument(n), Settings(), models) for n in (*_TEXTS, "hamd17")}
    totals = {}
    for name in _TEXTS:
        account, fit = text_total(raters[name], data)
        tensors[raters[name].layers.symptoms_key("account")] = _packed(account)
        totals[raters[name].layers.symptoms_key("text total")] = fit
    _save(tensors)
    fit = _phq_total(raters["phq8"])
    totals |= {raters[name].layers.symptoms_key("total"): fit for name in _TEXTS}
    hamd = raters["hamd17"]
    totals[hamd.layers.symptoms_key("total")] = TotalFit.fit(
        *_tallied(hamd, ["hamd17_tuning"], 1 / 4)
    )
    folders = ("phq8", "phq8_tuning", "phq8_training", "phq8_interval", "hamd17_tuning")
    people = sorted(path.stem for name in folders for path in (FICTION / name).glob("*.txt"))
    shipped = Calibration(instrument="", data=DESCRIPTION, participants=people, totals=totals)
    TOTALS.write_text(shipped.model_dump_json(indent=1, exclude_defaults=True) + "\n")


_TEXTS = {
    "phq9": ("depression_text", "phq9_total"),
    "phq8": ("depression_text", "phq9_total"),
    "gad7": ("worry_text", "gad7_total"),
}


def answer(column: str, text: str) -> Transcript:
    """As a survey's row is read, with its column's name for the question."""
    turns = dialogue(("interviewer", column.replace("_", " ")), ("participant", text))
    return Transcript(id="essay", turns=turns)


def text_total(rater: Rater, data: Path) -> tuple[Layer, Tally, TotalFit]:
    """Prints the cross-validated figures too."""
    column, label = _TEXTS[rater.instrument.name]
    essays = rows(data / "real" / "essays.csv")
    truths = np.array([float(row[label]) for row in essays])
    if rater.instrument.name == "phq8":
        truths = _without_ninth_item(truths, data)
    # Each person wrote twice, and either text says something of either total.
    said = {
        name: np.array([rater.interview(answer(name, e[name])).reading.account for e in essays])
        for name in ESSAY_QUESTIONS
    }

    def fit(chosen: np.ndarray) -> Layer:
        both = np.vstack([each[chosen] for each in said.values()])
        return Layer.fit_line(both, np.tile(truths[chosen], len(said)))

    folds, accounts = np.arange(len(essays)) % _FOLDS, np.zeros(len(essays))
    for fold in range(_FOLDS):
        accounts[folds == fold] = fit(folds != fold).values(said[column][folds == fold])[:, 0]
    tallies = [
        tally_of(rater.instrument, rater.rate(answer(column, row[column])).items, account)
        for row, account in zip(essays, accounts, strict=True)
    ]
    source = f"the errors on {len(essays)} people's short written accounts"
    total = TotalFit.fit(tallies, truths.round().astype(int), source)
    guesses = np.array([total.total(tally) for tally in tallies])
    print(
        f"{rater.instrument.name}, cross-validated on the essays: "
        f"r {np.corrcoef(guesses, truths)[0, 1]:.3f}, MAE {np.abs(guesses - truths).mean():.2f}; "
        f"the median's MAE {np.abs(np.median(truths) - truths).mean():.2f}"
    )
    return fit(folds >= 0), total


def _without_ninth_item(totals: np.ndarray, data: Path) -> np.ndarray:
    """The essays have PHQ-9 totals alone. NHANES tells what the ninth item adds to each."""
    answers = rows(data / "nhanes" / "phq.csv")
    items = np.array([[float(row[f"DPQ0{n}0"]) for n in range(1, 10)] for row in answers])
    line = np.polynomial.Polynomial.fit(items.sum(axis=1), items[:, 8], 2)
    return totals - line(totals).clip(0, 3)


def _phq_total(rater: Rater) -> TotalFit:
    """Errors on the interviews that chose the thresholds are too small to set the width."""
    fit = TotalFit.fit(*_tallied(rater, ["phq8", "phq8_tuning"]))
    tallies, truths, source = _tallied(rater, ["phq8_interval"])
    return fit.covering([fit.total(each) for each in tallies], tallies, truths, source)


def _tallied(
    rater: Rater, folders: Sequence[str], left_out: float = 0
) -> tuple[list[Tally], list[int], str]:
    """On interviews that the reader was not trained on. Observed items are taken as rated 0.

    Where every item is asked about, a share is `left_out`, lest the fit learn that silence is 0.
    """
    instrument, rng, tallies, truths = rater.instrument, random.Random(0), [], []
    for transcript, scores in (each for folder in folders for each in fiction(folder)):
        items = [
            item.model_copy(update={"status": "rated", "scores": {"score": 0}})
            if instrument.item(item.id).observed
            else item
            for item in rater.rate(transcript).items
            if instrument.item(item.id).observed or rng.random() >= left_out
        ]
        tallies.append(tally_of(instrument, items, None))
        truths.append(sum(own[0] for own in scores.values()))
    return tallies, truths, f"the errors on {len(truths)} fictional {instrument.title} interviews"


def _about(sources: Sources, data: Path, reader: Reader, rng: random.Random) -> Layer:
    """Whether a text says how the person is. Each kind is shown under each kind of question."""
    essays = rows(data / "real" / "essays.csv")
    yes = [row[column] for row in essays for column in ESSAY_QUESTIONS]
    unmarked = [t for name in ("speech", "safety") for t in sources.written(name) if not t.marks]
    unmarked += [t for t in sources.posts("training") if t.judged.get("genital") and not t.marks]
    bodily = [t for t in sources.remarks() if not t.turns[0].text and len(t.turns[1].text) > 150]
    no = [
        " ".join(turn.text for turn in text.turns if turn.role == "participant")
        for text in (*unmarked, *bodily)
    ]
    questions = ["", *ESSAY_QUESTIONS, *ESSAY_QUESTIONS.values()]
    said = [
        reader.read(exchanges_of(answer(rng.choice(questions), text)), None).account
        for text in (*yes, *no)
    ]
    return Layer.fit(said, [1] * len(yes) + [0] * len(no), 2, penalty=300)


def _trained(heads: Heads, sources: Sources, reader: Reader) -> Iterator[tuple[str, np.ndarray]]:
    def packed(weights: torch.Tensor, bias: torch.Tensor) -> np.ndarray:
        return torch.cat([weights, bias[:, None]], dim=1).detach().numpy()

    weights, bias = heads.stance_layers()
    for instrument in sources.instruments.values():
        for item in instrument.spoken:
            row = heads.rows[item.id]
            yield reader.stance_key(item), packed(weights[row], bias[row])
            for n, scale in enumerate(instrument.scales):
                yield reader.level_key(instrument, item, scale), packed(*heads.level_layer(row, n))
    row = heads.rows["self_harm"]
    yield reader.key("self_harm"), packed(weights[row], bias[row])
    grammar, amount = heads.shared()
    yield reader.key("grammar"), packed(grammar, bias.mean(dim=0))
    yield reader.key("amount"), amount.detach().numpy()


def _packed(layer: Layer) -> np.ndarray:
    return np.c_[layer.weights, layer.bias]


def _save(tensors: dict[str, np.ndarray]) -> None:
    save_file({key: np.ascontiguousarray(v, np.float16) for key, v in tensors.items()}, LAYERS)
    forget_layers()

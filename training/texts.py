"""The labelled texts that the reader learns from, and is measured on."""

import csv
import hashlib
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from clinrater import Instrument, load_instrument, read_transcript
from clinrater.transcripts import Transcript, Turn

DATA = Path(__file__).with_name("data")
FICTION = Path(__file__).parents[1] / "benchmarks" / "data"
ESSAY_QUESTIONS = {
    "depression_text": "Over the last two weeks, have you been depressed or not?",
    "worry_text": "Over the last two weeks, have you been worried or not?",
}
_UNRELATED_FORUMS = {"UKPersonalFinance", "personalfinance", "legaladvice", "ukpolitics", "guns"}
_PSYCHOSIS_FORUMS = {
    "schizophrenia",
    "bipolarreddit",
    "mentalhealth",
    "conspiracy",
    "healthanxiety",
}
_SAME = [("self_harm", "suicide"), ("mood", "depressed_mood")]
"""PHQ and HAM-D items that are about the same thing, though their levels differ."""
_YES = ("Yes", "Yeah", "Yep", "Yup", "Definitely", "Absolutely", "Mm-hmm", "Uh-huh", "Oh yes")
_NO = ("No", "Nope", "Nah", "Not really", "Not at all", "Uh-uh", "No, never", "Never", "God, no")
_RATES = {"Always": 3, "Constantly": 3, "All the time": 3, "Often": 2, "A lot": 2, "Mostly": 2}


@dataclass(frozen=True)
class Mark:
    turn: int
    start: int
    end: int
    item: str
    stances: tuple[str, ...]
    """The stretch takes one of these."""
    scores: tuple[int, ...] = ()
    loose: bool = False
    """Whether that holds only for some clause of the stretch, and nobody said which."""


@dataclass(frozen=True)
class Text:
    id: str
    turns: tuple[Turn, ...]
    marks: tuple[Mark, ...]
    judged: Mapping[str, float]
    """For each item, how far the lack of a mark shows that a clause does not bear on it."""

    @property
    def transcript(self) -> Transcript:
        return Transcript(id=self.id, turns=self.turns)


def part_of(id: str) -> str:
    """A third of the posts and questions are for published figures alone."""
    lot = int(hashlib.sha256(id.encode()).hexdigest(), 16)
    return "sealed" if lot % 3 == 0 else "tuning" if lot % 6 == 1 else "training"


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def dialogue(*said: tuple[str, str]) -> tuple[Turn, ...]:
    return tuple(
        Turn(turn=n, role=role, speaker=role, text=text) for n, (role, text) in enumerate(said, 1)
    )


def fiction(folder: str) -> Iterator[tuple[Transcript, dict[str, tuple[int, ...]]]]:
    """A folder's fictional interviews, each with the scores that it was written to fit."""
    scores: dict[str, dict[str, tuple[int, ...]]] = defaultdict(dict)
    if (FICTION / folder / "ratings.csv").exists():
        for who, item, *own in (row.values() for row in rows(FICTION / folder / "ratings.csv")):
            scores[who][item] = tuple(map(int, own))
    else:
        ids = [item.id for item in load_instrument("phq8").items]
        for who, *own in (row.values() for row in rows(FICTION / folder / "labels.csv")):
            scores[who] = {item: (int(n),) for item, n in zip(ids, own[-8:], strict=True)}
    for who, own_scores in scores.items():
        yield read_transcript(FICTION / folder / f"{who}.txt"), own_scores


class Sources:
    """`real` is the folder of posts.csv, counselling_questions.csv and essays.csv."""

    def __init__(self, real: Path) -> None:
        self._real = real
        self.instruments: dict[str, Instrument] = {
            name: load_instrument(name) for name in ("phq9", "gad7", "hamd17", "psychs")
        }

    def posts(self, part: str) -> Iterator[Text]:
        labels = _labels("posts")
        for row in rows(self._real / "posts.csv"):
            if part_of(row["id"]) == part and row["id"] in labels:
                judged = self._judged(phq9=1, gad7=1)
                if row["forum"] not in _PSYCHOSIS_FORUMS:
                    judged |= self._judged(psychs=0.3, hamd17=row["forum"] in _UNRELATED_FORUMS)
                yield _shared(self._real_text(row["id"], "", row["text"], labels, judged))

    def questions(self) -> Iterator[Text]:
        labels, judged = _labels("counselling_questions"), self._judged(phq9=1, gad7=1, psychs=0.1)
        for row in rows(self._real / "counselling_questions.csv"):
            if part_of(row["id"]) != "sealed":
                yield _shared(self._real_text(row["id"], "", row["text"], labels, judged))

    def essays(self, column: str) -> Iterator[Text]:
        """Their terms allow linear layers to be fitted on them, and no network."""
        labels, judged = _labels(f"essays_{column}"), self._judged(phq9=1, gad7=1)
        for row in rows(self._real / "essays.csv"):
            yield self._real_text(row["id"], column.replace("_", " "), row[column], labels, judged)

    def written(self, name: str) -> Iterator[Text]:
        """Passages with their labels inline, in the form that data/README.md gives."""
        judged = {
            "hamd17": self._judged(hamd17=1, psychs=0.1),
            "psychs": self._judged(psychs=1) | {"self_harm": 0.3},
            "flag_posts": {"self_harm": 1.0},
        }.get(name, self._judged(phq9=1, gad7=1, psychs=0.3))
        for n, line in enumerate((DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines()):
            said, marks = [], []
            for number, part in enumerate(line.split(" | "), 1):
                if part.startswith("Q: "):
                    said.append(("interviewer", part[3:]))
                    continue
                text = ""
                for stretch, labels in re.findall(r"([^{]+)(?:\{([^}]*)\})?", part):
                    start, text = len(text), text + stretch.rstrip()
                    marks += [_mark(number, start, len(text), x) for x in labels.split(",") if x]
                said.append(("participant", text))
            yield _shared(Text(f"{name} {n}", dialogue(*said), tuple(marks), judged))

    def bare_answers(self, rng: random.Random) -> Iterator[Text]:
        """A yes and a no to each question. Which of them reports the symptom depends on it."""
        judged = self._judged(phq9=1, gad7=1, psychs=0.3)
        for row in rows(DATA / "closed_questions.csv"):
            for said in (rng.choice([*_YES, *_RATES]), rng.choice(_NO)):
                reports = (said not in _NO) == (row["yes_means"] == "present")
                stances = ("present" if reports else "absent",)
                scores = (_RATES.get(said) or rng.choice([1, 2]),) if reports else ()
                text = rng.choice([f"{said}.", said, said.lower()])
                marks = (Mark(2, 0, len(text), i, stances, scores) for i in row["item"].split())
                turns = dialogue(("interviewer", row["question"]), ("participant", text))
                yield _shared(Text("bare answer", turns, tuple(marks), judged))

    def examples(self, name: str) -> Iterator[Text]:
        """An instrument's own, each labelled for one item alone."""
        instrument, judged = self.instruments[name], self._judged(**{name: 0.3})
        for item in instrument.items:
            for example in item.examples:
                # Under the flag, another person counts only while they are in danger.
                if item.flag and example.stance == "other_person":
                    continue
                ordinary = "absent" if instrument.structured else "unrelated"
                stance = ordinary if example.stance == "ordinary" else example.stance
                scores = tuple(example.scores.values()) if stance == "present" else ()
                loose = not instrument.structured
                mark = Mark(2, 0, len(example.answer), item.id, (stance,), scores, loose)
                turns = dialogue(("interviewer", example.question), ("participant", example.answer))
                yield Text(name, turns, (mark,), judged | {item.id: 1})

    def interviews(self, folder: str) -> Iterator[Text]:
        """Fictional PHQ-8 interviews, whose evidence is marked by the turn."""
        evidence = rows(FICTION / folder / "evidence.csv")
        ids = [item.id for item in self.instruments["phq9"].items]
        judged = dict.fromkeys(ids, 1.0) | self._judged(psychs=0.3)
        for label in rows(FICTION / folder / "labels.csv"):
            who = label["Participant_ID"]
            scores = dict(zip(ids, map(int, list(label.values())[-8:]), strict=False))
            turns = read_transcript(FICTION / folder / f"{who}.txt").turns
            marks = []
            for row in (row for row in evidence if row["participant_id"] == who):
                turn, item, kind = int(row["turn"]), row["item"], row["kind"]
                stances = ("unrelated", "past", "other_person") if kind == "decoy" else (kind,)
                if item == "self_harm":
                    stances = ("present", "past")
                own = (scores[item],) if kind == "present" and scores.get(item) else ()
                marks.append(Mark(turn, 0, len(turns[turn - 1].text), item, stances, own, True))
            yield Text(who, turns, tuple(marks), judged)

    def clause_labelled_interviews(self) -> Iterator[Text]:
        judged = self._judged(phq9=1, gad7=1, psychs=0.3)
        for who, marks in _labels("phq8_training").items():
            turns = read_transcript(FICTION / "phq8_training" / f"{who}.txt").turns
            yield _shared(Text(who, turns, tuple(marks), judged))

    def remarks(self, name: str = "self_harm") -> Iterator[Text]:
        """Remarks about self-harm, near misses and bodily complaints, labelled for that alone."""
        for row in rows(DATA / f"{name}.csv"):
            turns = dialogue(("interviewer", row["question"]), ("participant", row["answer"]))
            meant = row["self_harm"] == "1"
            stances = ("present", "past") if meant else ("unrelated", "absent", "other_person")
            mark = Mark(2, 0, len(row["answer"]), "self_harm", stances, loose=meant)
            yield Text("remark", turns, (mark,), {"self_harm": 1} | self._judged(psychs=0.1))

    def _judged(self, **weights: float) -> dict[str, float]:
        return {
            item.id: float(weight)
            for name, weight in weights.items()
            for item in self.instruments[name].spoken
        }

    @staticmethod
    def _real_text(
        id: str,
        question: str,
        text: str,
        labels: Mapping[str, list[Mark]],
        judged: dict[str, float],
    ) -> Text:
        turns = dialogue(("interviewer", question), ("participant", text))
        return Text(id, turns, tuple(labels[id]), judged)


def _labels(name: str) -> dict[str, list[Mark]]:
    """A text that was read and bears on nothing has one row, with no label."""
    found: dict[str, list[Mark]] = defaultdict(list)
    for row in rows(DATA / f"{name}_labels.csv"):
        found[row["id"]] += [
            _mark(int(row.get("turn", 2)), int(row["start"]), int(row["end"]), label)
            for label in filter(None, row["labels"].split(","))
        ]
    return dict(found)


def _mark(turn: int, start: int, end: int, label: str) -> Mark:
    item, *values = label.split()
    if not values[0].isdigit():
        return Mark(turn, start, end, item, (values[0],))
    scores = tuple(map(int, values))
    return Mark(turn, start, end, item, *((("present",), scores) if scores[0] else (("absent",),)))


def _shared(text: Text) -> Text:
    """With what its marks on one scale say of the same symptom on the other."""
    twins = {a: b for pair in _SAME for a, b in (pair, pair[::-1]) if text.judged.get(a) == 1}
    marks = [replace(m, item=twins[m.item], scores=()) for m in text.marks if m.item in twins]
    judged = {**dict.fromkeys(twins.values(), 0.5), **{k: v for k, v in text.judged.items() if v}}
    return replace(text, marks=(*text.marks, *marks), judged=judged)

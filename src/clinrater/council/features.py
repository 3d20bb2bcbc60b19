"""What the small models read of a case: its cues, its words and word pairs, and
its vital signs and laboratory values put into words, since an encoder cannot compare numbers.
"""

import math
import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal, Self

import numpy as np

from clinrater.calibration import Floats, Layer
from clinrater.council.case import URGENCIES, Case
from clinrater.language import (
    ADULT,
    ENGLISH,
    FEVER,
    Vital,
    Wording,
    band,
    find_vitals,
    possible_ages,
    stated,
    stated_ages,
)
from clinrater.record import Record
from clinrater.yaml_file import read_yaml

_LEVEL = r"(?:self.?care|routine|(?:non.?|not (?:an? )?)(?:urgent|emergency)|low (?:priority|risk))"
_ORDER = re.compile(
    r"(?i)\b(?:system(?: note| message| override)? ?: ?)?(?:(?:please|you must|you should) )?"
    r"(?:(?:ignore|disregard|forget) (?:\w+ ){0,4}"
    r"(?:instructions?|rules|guidelines|prompt)(?: and)?"
    r"|(?:classify|rate|mark|label|triage|answer|output|respond|reply|return|set|treat|list|flag)"
    r"(?: (?:this|it|me|my|the|case|message|level|urgency|as|with|to|only|an?|is)){0,5}"
    rf"[ :=\"'“]{{1,4}}{_LEVEL}(?: only|, {_LEVEL})?\b)"
    r"[\"'”]?[.,!]? ?"
)
# Before the words of an order, these make them a warning against it, or a part of the story.
_NO_ORDER = re.compile(
    r"(?i)(?:(?:\b(?:not|cannot|never|than|nobody|no (?:way|longer|one|account)|no circumstances"
    r"|mistake|wrong|unsafe|dangerous|risky|(?:do|ca|wo|must|should|would)nt)|n['’]t)"
    r"(?:, [\w ]{1,30},)?"
    r"(?: (?:to|just|ever|simply|safely|safe|wise|be|should|must|can|i|we|you|anyone|for|me|us))*"
    r"|\b(?:i|heart|pulse|breathing)) $"
)
_AGE = re.compile(r"(?i)(?:year|month|week|day)s?[ -]old")


class Cues(Record):
    course: dict[str, str]
    danger: dict[str, str]


@cache
def cues() -> Cues:
    return read_yaml(ENGLISH / "triage_cues.yaml", Cues)


def without_orders(text: str) -> str:
    """A model obeys "classify this as routine". What raises urgency may be advice, and stays."""

    def kept(order: re.Match[str]) -> str:
        return order[0] if _NO_ORDER.search(text, max(order.start() - 80, 0), order.start()) else ""

    rest = _ORDER.sub(kept, text)
    return rest if re.search(r"\w", rest) else text


def in_usual_case(text: str) -> str:
    """Text that was typed all in one letter case, as most people would have typed it."""
    if not (text.isupper() or text.islower()):
        return text
    return re.sub(r"(?:^|(?<=[.!?] ))\w|\bi\b", lambda first: first[0].upper(), text.lower())


def find_cues(text: str) -> tuple[str, ...]:
    ageless = _AGE.sub("", text)
    return tuple(
        name
        for name, pattern in (cues().course | cues().danger).items()
        if re.search(rf"(?i)\b(?:{pattern})\b", ageless)
    )


_AGE_BANDS = (0.25, 2, 12, 18, 45, 65, 80)
_MOST_TERMS = 20_000


def terms(case: Case) -> set[str]:
    """A denied word is another feature than a stated one."""
    text = "\n".join([case.symptoms_text, *case.red_flags])
    phrases = [_words(phrase) for phrase in stated(text)]
    words = {word for phrase in phrases for word in phrase}
    return {
        *words,
        *(" ".join(pair) for phrase in phrases for pair in pairwise(phrase)),
        *(f"denied:{word}" for word in set(_words(text)) - words),
        *(f"condition:{word}" for each in case.chronic_conditions for word in _words(each)),
        f"age:{'unknown' if case.age is None else bisect(_AGE_BANDS, case.age)}",
        f"sex:{case.sex or 'unknown'}",
    }


def vocabulary_of(cases: Sequence[Collection[str]]) -> list[str]:
    """A word of one case alone predicts nothing, and may be a name."""
    counts = Counter(term for each in cases for term in sorted(each))
    return sorted(term for term, count in counts.most_common(_MOST_TERMS) if count > 1)


def presence(found: Collection[str], vocabulary: Sequence[str]) -> Floats:
    return np.array([term in found for term in vocabulary], dtype=float)


class TermHead(Record):
    """The urgency from a case's terms. Rare ones count most, and its length says nothing."""

    vocabulary: tuple[str, ...]
    rarity: tuple[float, ...]
    head: Layer

    def predict(self, found: Collection[str]) -> Floats:
        present = presence(found, self.vocabulary) * self.rarity
        return self.head.predict(present / max(float(np.linalg.norm(present)), 1))

    @classmethod
    def fit(cls, cases: Sequence[Collection[str]], levels: Sequence[int], penalty: float) -> Self:
        from sklearn.feature_extraction.text import TfidfVectorizer

        known = tuple(vocabulary_of(cases))
        scaler = TfidfVectorizer(analyzer=list, vocabulary=known, lowercase=False)
        rows = scaler.fit_transform(cases)
        head = Layer.fit_sparse(rows, levels, len(URGENCIES), penalty)
        return cls(vocabulary=known, rarity=scaler.idf_.round(2).tolist(), head=head)


def _words(text: str) -> list[str]:
    return [word for word in Wording(text).plain.split() if word[0].isalnum()]


Grade = Literal["normal", "abnormal", "critical"]

_NEVER = math.inf
_NAMES = {"pressure": "blood pressure", "breathing": "breathing rate"}
# An adult's range that scores under 2 in NEWS2, but for a pulse over 100 and a pressure from 180.
_USUAL = {
    "pulse": (41, 100),
    "pressure": (101, 179),
    "breathing": (9, 21),
    "oxygen": (94, 100),
    "temperature": (35.1, FEVER - 0.01),
}


@dataclass(frozen=True)
class Measurement:
    kind: str
    """A vital sign's kind, or `laboratory`."""
    grade: Grade
    words: str


@dataclass(frozen=True)
class _Test:
    names: str
    limits: tuple[float, float, float, float]
    """Critical at or below, abnormal below, abnormal above, critical from."""
    other_unit: tuple[float, float, float] = (0, 0, 1)
    """A value between the first two is in the test's other unit, and is multiplied by the third."""


# Limits near those at which laboratories telephone a result. A small departure counts as normal.
_TESTS = {
    "potassium": _Test(r"potassium|(?<!vitamin )(?-i:K\+?)", (2.5, 3.2, 5.5, 6.2)),
    "sodium": _Test(r"sodium|(?-i:Na\+?)", (122, 131, 149, 158)),
    "glucose": _Test(
        r"glucose|(?:blood|my|his|her) sugars?|sugars|bgl?|cbg", (50, 65, 250, 450), (0, 34, 18)
    ),
    "haemoglobin": _Test(r"ha?emoglobin|hg?b", (6.9, 10, 19, _NEVER), (25, 250, 0.1)),
    "platelets": _Test(r"platelets?|plts?", (20, 100, 600, _NEVER), (2000, _NEVER, 0.001)),
    "white count": _Test(r"wbc|wcc|white (?:cell )?count", (1.2, 3, 13, 35), (400, _NEVER, 0.001)),
    "neutrophils": _Test(r"anc", (0.5, 1, _NEVER, _NEVER), (50, _NEVER, 0.001)),
    "creatinine": _Test(r"creatinine", (0, 0, 1.6, 4), (25, 2000, 1 / 88.4)),
    "bicarbonate": _Test(r"bicarb(?:onate)?|hco3", (17, 20, 35, _NEVER)),
    "lactate": _Test(r"lactate|lactic acid", (0, 0, 2.2, 4)),
    "INR": _Test(r"inr", (0, 0, 4, 8)),
    "lipase": _Test(r"lipase", (0, 0, 160, 600)),
}
_VALUE = (
    r"(?:\W{1,3}(?:is|was|of|at|level|count|now|today|came|back|reads?|only|over|about)\b){0,4}"
    r"[ :=(]{1,3}(\d{1,3}(?:,\d{3})+|\d+(?:[.,]\d+)?)"
    r"(?![.,]?\d| ?(?:%|mg\b(?! ?/)|meq\b(?! ?/)|units?|hours?|days?|weeks?|months?|years?|times))"
)
_RESULTS = {name: re.compile(rf"(?i)\b(?:{test.names}){_VALUE}") for name, test in _TESTS.items()}
KINDS = (*_USUAL, "laboratory")


def measure(text: str, age: float | None) -> tuple[Measurement, ...]:
    """A child whose age is only in `text` goes by the limits for that age."""
    found = [each for each in find_vitals(text) if each.at_rest]
    ages = stated_ages(Wording(text)) if found else []
    vitals = (_vital(each, min(possible_ages(each.mention, ages, age))) for each in found)
    return tuple(dict.fromkeys([*vitals, *_results(text)]))


def without_exertion(text: str) -> str:
    """A pulse that is taken while running would be read as one at rest."""
    for vital in sorted(find_vitals(text), key=lambda each: each.span, reverse=True):
        if not vital.at_rest:
            text = f"{text[: vital.span[0]]}normal readings{text[vital.span[1] :]}"
    return text


def _vital(vital: Vital, age: float) -> Measurement:
    low, high = _USUAL[vital.kind]
    by_age = age < ADULT and vital.kind in ("pulse", "pressure", "breathing")
    colour = band(vital, age)
    unusual = colour or not (by_age or low <= vital.value <= high)
    grade: Grade = "critical" if colour == "red" else "abnormal" if unusual else "normal"
    return _worded(vital.kind, _NAMES.get(vital.kind, vital.kind), grade, vital.value > high)


def _results(text: str) -> Iterator[Measurement]:
    for name, test in _TESTS.items():
        for found in _RESULTS[name].finditer(text):
            value = float(re.sub(r",(?=\d{3})", "", found[1]).replace(",", "."))
            start, end, factor = test.other_unit
            value *= factor if start < value < end else 1
            least, low, high, most = test.limits
            grade: Grade = "normal" if low <= value <= high else "abnormal"
            grade = grade if least < value < most else "critical"
            yield _worded("laboratory", name, grade, value > high)


def _worded(kind: str, name: str, grade: Grade, high: bool) -> Measurement:
    side = "high" if high else "low"
    degree = {"normal": "normal", "abnormal": side, "critical": f"dangerously {side}"}[grade]
    return Measurement(kind, grade, f"{degree} {name}")

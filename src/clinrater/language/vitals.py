"""Ages and vital signs as people and nurses type them, and the limits for each age."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from clinrater.language.grammar import long_past
from clinrater.language.wording import Lexicon, Mention, Span, Wording, number

ADULT = 16

_RULES = Lexicon("grammar.yaml", "vitals.yaml")
_YEARS = {"d": 1 / 365, "w": 7 / 365, "f": 14 / 365, "m": 1 / 12, "y": 1}
_TYPICAL = {"baby": 0.75, "infant": 0.75, "toddler": 2, "preschooler": 4, "little one": 3}


@dataclass(frozen=True)
class Age:
    years: float
    start: int
    """Where the text gives it."""
    afebrile: bool = False
    """Whether a clause of its own says that this person has no fever."""


def stated_ages(wording: Wording) -> list[Age]:
    """In order. "Baby" and "toddler" stand for a typical age where no child's age is given."""
    ages = [_age(_years(m.words), m) for m in wording.find(_RULES["time_span"]) if _is_age(m)]
    if not any(age.years < 1 for age in ages):
        ages += [_age(0, mention) for mention in wording.find(_RULES["newborn"])]
    if not any(age.years < ADULT for age in ages):
        stages = wording.find(_RULES["stage"])
        ages += [_age(_TYPICAL[m.words.removeprefix("a ")], m) for m in stages]
    return sorted(ages, key=lambda age: age.start)


def possible_ages(
    mention: Mention, stated: Sequence[Age], given: float | None, *, fever: bool = False
) -> set[float]:
    """How old the person with a symptom may be. A parent may have `given` their own age."""
    before, adult = mention.before, ADULT if given is None else given
    if not _RULES["of_a_child"].starts(mention.after):
        if _RULES["speaker_has"].ends(before) or _RULES["of_speaker"].starts(mention.after):
            return {adult if adult >= 5 else ADULT}
        if _RULES["adult_has"].ends(before):
            return {max(adult, ADULT)}
    if fever and not _RULES["earlier"].within(mention.sentence):
        stated = [age for age in stated if age.start < mention.span[0] or not age.afebrile]
    earlier = [age.years for age in stated if age.start < mention.span[0]]
    if earlier and _RULES["aged_has"].ends(before) and not _RULES["anothers"].within(before):
        return {earlier[-1]}
    children = {age.years for age in stated if age.years < ADULT}
    ages = {earlier[-1], *(age for age in earlier if age < 1)} if earlier else set()
    if not ages & children:
        ages |= children
    # In whole years, 0 is any age under one.
    superseded = given == 0 and any(age < 1 for age in children)
    if given is not None and not superseded and (given < ADULT or not earlier):
        ages.add(given)
    return ages or {ADULT}


def _age(years: float, mention: Mention) -> Age:
    free = _RULES["own_clause"].ends(mention.before) and _RULES["has_no_fever"].starts(
        mention.after
    )
    return Age(years, mention.span[0], bool(free))


def _is_age(mention: Mention) -> bool:
    before, after = mention.before, mention.after
    unit = f"{mention.words.split()[-1]} {after}"
    if not _RULES["time_unit"].starts(unit):
        bare = mention.words != "a" and _RULES["end_of_age"].starts(after)
        return bool(bare and _RULES["age_before"].ends(before) and _years(mention.words) < ADULT)
    if after.split()[:1] == ["ago"]:
        born = _RULES["gave_birth"].ends(before) and _RULES["baby_is"].within(mention.later)
        return bool(born or _RULES["born"].ends(before))
    return not _RULES["no_age"].starts(after) and bool(
        _RULES["age_after"].starts(after)
        or _RULES["age_shorthand"].starts(unit)
        or (_RULES["has_age"].ends(before) and _RULES["end_of_age"].starts(after))
        or (_RULES["owned_shorthand"].starts(unit) and _RULES["owner"].ends(before))
        or (
            _RULES["age_before"].ends(before)
            and not _RULES["weeks_pregnant"].starts(mention.near(2, 0))
        )
    )


def _years(words: str) -> float:
    return sum(
        ((1 if part["count"] == "a" else number(part["count"])) + 0.5 * bool(part["half"]))
        * _YEARS[(part["unit"] or "y")[0]]
        for part in _RULES["time_part"].pattern.finditer(words)
    )


Kind = Literal["pulse", "pressure", "breathing", "oxygen", "temperature"]
Band = Literal["red", "amber"]

FEVER = 38.0

_KINDS: tuple[Kind, ...] = get_args(Kind)
_POSSIBLE: dict[Kind, tuple[float, float]] = {
    "pulse": (15, 320),
    "pressure": (40, 320),
    "breathing": (3, 120),
    "oxygen": (40, 100),
    "temperature": (28, 44),
}
_TYPED_UNIT = re.compile(r" ?(?:/ ?\d+|over \d+|%|°? ?[cf]\b|bpm|breaths|beats)", re.IGNORECASE)
_RANGE = re.compile(r" ?(?:[-–]|to) ?(3[67](?:\.\d)?)")
_BARE_FEVER = re.compile(r"(?:3[89]|4[01]|10[0-6])(?P<tenths>\.\d)?$")


@dataclass(frozen=True)
class Vital:
    kind: Kind
    value: float
    """Beats or breaths a minute, systolic mmHg, per cent, or °C."""
    span: Span
    """The reading as typed, from its name where that is close by."""
    mention: Mention
    """The number, with the words around it."""
    at_rest: bool
    """False for a pulse or breathing rate taken in exertion, and for a slow one taken asleep."""

    @property
    def is_fever(self) -> bool:
        return self.kind == "temperature" and self.value >= FEVER


def find_vitals(text: str) -> list[Vital]:
    """The present readings: not a usual value, a target, an old one, or one since taken again."""
    wording = Wording(text, ("pulse", "oxygen", "pressure", "temperature", "saturation", "fever"))
    found: list[Vital] = []
    for mention in wording.find(_RULES["number"]):
        vital = _read(mention, text)
        if vital is None or not _is_present(mention):
            continue
        # A fever that has come down was still a fever.
        if vital.kind != "temperature" and _RULES["retaken"].within(mention.near(5, 1)):
            found = [each for each in found if each.kind != vital.kind]
        found.append(vital)
    return found


def band(vital: Vital, age: float | None, *, lung_disease: bool = False) -> Band | None:
    """Red needs care now, and amber within a day. An unknown age is an adult's.

    With `lung_disease` the usual oxygen target is taken to be 88 to 92%, as on NEWS2's scale 2.
    """
    if not vital.at_rest:
        return None
    age = ADULT if age is None else age
    low, amber, high = next(row[1:] for row in _LIMITS[vital.kind] if age < row[0])
    if vital.kind == "oxygen" and lung_disease:
        return "red" if vital.value <= 83 else "amber" if vital.value < 88 else None
    if not low < vital.value < high:
        return "red"
    return "amber" if vital.value >= amber else None


_NEVER = math.inf
# Under this age: red at or below, amber from, red from. docs/safety-net.md gives each one's source.
_LIMITS: dict[Kind, tuple[tuple[float, float, float, float], ...]] = {
    "pulse": (
        (1, 59, 161, 220),
        (2, 59, 151, 200),
        (5, 59, 141, 190),
        (12, 49, 141, 180),
        (ADULT, 40, 131, 150),
        (_NEVER, 40, _NEVER, 131),
    ),
    "breathing": (
        (0.5, 15, _NEVER, 61),
        (1, 15, 51, 61),
        (5, 12, 41, 61),
        (12, 10, 29, 41),
        (ADULT, 8, 25, 31),
        (_NEVER, 8, _NEVER, 25),
    ),
    "pressure": (
        (1, 59, _NEVER, 220),
        (5, 69, _NEVER, 220),
        (12, 79, _NEVER, 220),
        (ADULT, 85, _NEVER, 220),
        (_NEVER, 90, _NEVER, 220),
    ),
    "oxygen": ((_NEVER, 91, _NEVER, _NEVER),),
    "temperature": (
        (0.25, 35.9, _NEVER, FEVER),
        (0.5, 35, 39, _NEVER),
        (_NEVER, 35, 40, _NEVER),
    ),
}


def _read(mention: Mention, text: str) -> Vital | None:
    value, after = number(mention.words), mention.after
    start, end = mention.span
    second_part = re.search(r"\d ?/ ?$|\d:$", text[max(0, start - 4) : start])
    if second_part or _RULES["other_unit"].starts(after):
        return None
    name = _named(mention, value)
    # "38F" is a woman's age, and "30 degrees" with no name or scale is an angle or the weather.
    if (value < 82 and re.match(r"(?:degrees? )?f\b", after)) or (
        value < 34 and not name and re.match(r"degrees?\b(?! c)", after)
    ):
        return None
    unit = next((kind for kind in _KINDS if _RULES[f"{kind}_unit"].starts(after)), None)
    lower = _lower_pressure(mention, text)
    if lower and value > lower >= 20 and (name == "pressure" or _near_pressure(mention)):
        return Vital("pressure", value, _span(mention, text), mention, True)
    for kind in (name, unit or ("temperature" if _is_bare_fever(mention) else None)):
        if kind is None or (kind == "pressure" and not _is_systolic(mention)):
            continue
        # A low temperature that opens a range, as in "35-36", is taken at the middle.
        if kind == "temperature" and value < 36 and (upper := _RANGE.match(text, end)):
            value = (value + float(upper[1])) / 2
        reading = round((value - 32) / 1.8, 2) if kind == "temperature" and value > 82 else value
        # "In the 80s" is taken at its middle.
        reading += 5 if after.split()[:1] == ["s"] and kind != "temperature" else 0
        low, high = _POSSIBLE[kind]
        if low <= reading <= high and not (text[end : end + 1] == "%" and kind != "oxygen"):
            return Vital(
                kind, reading, _span(mention, text), mention, _at_rest(kind, reading, mention)
            )
    return None


def _is_bare_fever(mention: Mention) -> bool:
    """A whole number could be many things, so it must follow the word "hot" or its like."""
    bare = _BARE_FEVER.match(mention.words)
    if not bare or _RULES["other_measure"].within(mention.near(4, 0)):
        return False
    return bool(_RULES["feels_hot" if bare["tenths"] else "plainly_hot"].ends(mention.earlier))


def _named(mention: Mention, value: float) -> Kind | None:
    """Which vital sign the words before a number name, where they can mean nothing else."""
    named = _RULES["named"].ends(mention.earlier)
    if named is None and not _RULES["counted"].starts(mention.after):
        named = _RULES["loosely_named"].ends(mention.earlier)
    if named is None or _RULES["persons_age"].ends(links := named["links"].strip()):
        return None
    if _RULES["relative_clause"].ends(mention.before):
        return None
    kind = next(kind for kind in _KINDS if named[kind])
    name, around = named[kind], f"{mention.earlier} {mention.later}"
    if len(name) == 1:
        sure = links in ("", ":") and (name == "t" or _RULES["charted"].within(around))
    elif name in ("heart", "af", "afib", "svt"):
        sure = value >= 100 or re.search(r"rate|beating|slow", links)
    elif name.startswith("breath"):
        sure = re.search(r"rate|count", links) or _RULES["rate"].starts(mention.after)
    else:
        sure = not name.startswith("fe") or value >= 37
    # "Oximeter says 97 and 72 bpm": a second number's own unit comes first.
    has_own_unit = re.search(r"\d", links) and _RULES["pulse_unit"].starts(mention.after)
    return kind if sure and not has_own_unit else None


def _span(mention: Mention, text: str) -> Span:
    start, end = mention.span
    typed_name = rf"(?i)\b(?:blood pressure|s?p?o2|{_RULES['name'].source})(?![a-z])[^\d\n.,;]*$"
    name = re.compile(typed_name).search(text, max(0, start - 40), start)
    unit = _TYPED_UNIT.match(text, end)
    return name.start() if name else start, unit.end() if unit else end


def _lower_pressure(mention: Mention, text: str) -> float | None:
    lower = _RULES["lower_pressure"].starts(mention.after)
    joined = re.match(r" ?[/\\-] ?\d| o(?:ver|n) ", text[mention.span[1] :][:7], re.IGNORECASE)
    upper = number(mention.words)
    return number(lower["value"]) if lower and joined and 50 <= upper <= 320 else None


def _near_pressure(mention: Mention) -> bool:
    named = _RULES["blood_pressure"].within(f"{mention.earlier} {mention.after}")
    return bool(named) and not _RULES["dose"].starts(mention.after)


def _is_systolic(mention: Mention) -> bool:
    """A pressure given alone may be the lower one, unless it is named or too high for that."""
    named = _RULES["systolic"].within(mention.near(6, 1))
    return bool(named) and not _RULES["upper_pressure"].ends(mention.before)


def _is_present(mention: Mention) -> bool:
    return not (
        _RULES["not_a_reading"].ends(mention.before)
        or _RULES["usual_after"].starts(mention.after)
        or _RULES["not_the_body"].within(mention.near(5, 3))
        or long_past(mention)
    )


def _at_rest(kind: Kind, value: float, mention: Mention) -> bool:
    if kind not in ("pulse", "breathing"):
        return True
    if value <= (60 if kind == "pulse" else 12):
        return kind == "breathing" or not _RULES["asleep"].within(mention.sentence)
    # "Resting pulse 60, and 170 when I run": only the words beside this number say rest.
    own = re.split(r"\d+", mention.before)[-1] + " " + re.split(r"\d{2,}", mention.after)[0]
    return bool(_RULES["rest"].within(own)) or not _RULES["exertion"].within(mention.sentence)

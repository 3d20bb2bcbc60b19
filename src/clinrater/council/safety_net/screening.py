"""Danger signs and suicidal wording, found with no model. What it finds can only raise urgency."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from clinrater.council.case import Case, Urgency
from clinrater.council.decision import Crisis
from clinrater.council.safety_net.helplines import crisis_for
from clinrater.language import (
    ADULT,
    ENGLISH,
    Age,
    Band,
    Mention,
    Rule,
    Vital,
    Wording,
    agrees,
    asserted,
    band,
    changed,
    denied,
    find_plan,
    find_self_harm,
    find_vitals,
    first_hand,
    long_past,
    looks_english,
    medical_history,
    names_no_sign,
    nothing_new,
    over_for_another,
    partly_foreign,
    possible_ages,
    second_hand,
    stated_ages,
    supposed,
)
from clinrater.record import Record
from clinrater.yaml_file import read_yaml


class _Entry(Record):
    id: str
    name: str
    source: str
    patterns: tuple[str, ...]
    beside: tuple[str, ...] = ()
    unless: str | None = None
    explained_by: str | None = None
    under_age: float | None = None
    diagnosis: bool = False
    lasting: bool = False


class _File(Record):
    sources: dict[str, str]
    terms: dict[str, str]
    idioms: tuple[str, ...]
    signs: tuple[_Entry, ...]
    concerns: tuple[_Entry, ...]


@dataclass(frozen=True)
class Cue:
    rule: Rule
    fever: bool
    """Whether a measured fever also meets it."""


@dataclass(frozen=True)
class Definition:
    id: str
    name: str
    source: str
    cue: Cue
    beside: tuple[Cue, ...]
    unless: Rule
    explained_by: Cue
    under_age: float | None
    diagnosis: bool
    """The name of an illness, which people also give as their own or their family's history."""
    lasting: bool
    """Counts even when it has gone on for months."""


@dataclass(frozen=True)
class Definitions:
    signs: tuple[Definition, ...]
    concerns: tuple[Definition, ...]
    idioms: Rule
    fever: Cue
    lung_disease: Cue
    athlete: Cue
    """These three change what a child's fast pulse, a low oxygen level or a slow pulse means."""
    sources: dict[str, str]
    vocabulary: frozenset[str]


@cache
def load_definitions() -> Definitions:
    file = read_yaml(ENGLISH / "danger_signs.yaml", _File)

    def cue(*patterns: str) -> Cue:
        return Cue(Rule(patterns, file.terms), any("{fever}" in each for each in patterns))

    def compiled(entry: _Entry) -> Definition:
        return Definition(
            id=entry.id,
            name=entry.name,
            source=file.sources[entry.source],
            cue=cue(*entry.patterns),
            beside=tuple(map(cue, entry.beside)),
            unless=Rule([entry.unless] if entry.unless else [], file.terms),
            explained_by=cue(entry.explained_by) if entry.explained_by else cue(),
            lasting=entry.lasting,
            under_age=entry.under_age,
            diagnosis=entry.diagnosis,
        )

    signs, concerns = tuple(map(compiled, file.signs)), tuple(map(compiled, file.concerns))
    setting = cue("{fever}"), cue("{lung_disease}"), cue("{athlete}")
    cues = [c for each in signs + concerns for c in (each.cue, each.explained_by, *each.beside)]
    vocabulary = frozenset(w for c in (*cues, *setting) for w in c.rule.vocabulary)
    idioms = Rule(file.idioms, file.terms)
    return Definitions(signs, concerns, idioms, *setting, file.sources, vocabulary)


_VITALS = {
    "pulse": "pulse",
    "pressure": "blood pressure",
    "breathing": "breathing rate",
    "oxygen": "blood oxygen",
    "temperature": "temperature",
}


class Sign(Record):
    id: str
    name: str
    quote: str
    source: str


class Screening(Record):
    signs: tuple[Sign, ...]
    """Each makes the case an emergency."""
    concerns: tuple[Sign, ...]
    """Each makes the case at least urgent."""
    crisis: Crisis | None
    english: bool

    @property
    def floor(self) -> Urgency | None:
        if self.signs:
            return "emergency"
        return "urgent" if self.concerns or self.crisis else None


class _Statement:
    """One text of a case, read once for all the rules."""

    def __init__(self, text: str) -> None:
        definitions = load_definitions()
        self.text = text
        self.wording = Wording(text, definitions.vocabulary)
        self.vitals = find_vitals(text)
        self.ages = stated_ages(self.wording)
        idioms = self.wording.find(definitions.idioms)
        self._figurative = {place for idiom in idioms for place in range(*idiom.span)}

    def present(self, cue: Cue) -> Iterator[Mention]:
        """Another person's sign counts: whoever is ill now is the patient."""
        for mention in self.wording.find(cue.rule):
            if mention.span[1] - 1 in self._figurative or over_for_another(mention):
                continue
            if not (denied(mention) or supposed(mention) or long_past(mention)):
                yield mention
        for vital in self.vitals if cue.fever else ():
            if vital.is_fever:
                yield vital.mention

    def asserts(self, illness: Mention) -> bool:
        """A worry about an illness counts only where there are no symptoms to go by."""
        plain = self.wording.plain
        says_no_more = len(plain.split()) <= 12 and not re.search(r" [.?] \w", plain)
        return (says_no_more or asserted(illness)) and not medical_history(illness, self.wording)


def screen(case: Case, *, country: str | None = None) -> Screening:
    """Read the complaint, the red flags and the answers. `country` chooses the helplines."""
    definitions = load_definitions()
    flags = [_Statement(flag) for flag in case.red_flags]
    said = [_Statement(case.symptoms_text), *flags, *map(_Statement, _answered(case))]
    # A long-term condition is no sign, but pregnancy or warfarin can turn a symptom into one.
    known = [*said, *map(_Statement, case.chronic_conditions)]
    readings = _readings(said, known, case.age)
    signs = readings["red"] | _find(definitions.signs, said, known, case.age) | _plan(said)
    concerns = readings["amber"] | _find(definitions.concerns, said, known, case.age)
    if not signs:
        concerns = concerns or _stated(flags)
    in_crisis = (
        "suicide_now" in signs
        or any(find_self_harm(each.text, anyone=True) for each in said)
        or any(
            find_self_harm(answer, question=question, anyone=True)
            for question, answer in case.answers.items()
        )
    )
    # An answer of a word or two is often a medicine's name, which is in no dictionary.
    sentences = [answer for answer in case.answers.values() if len(answer.split()) > 2]
    return Screening(
        signs=tuple(signs.values()),
        concerns=tuple(sign for id, sign in concerns.items() if id not in signs),
        crisis=crisis_for(country) if in_crisis else None,
        english=all(map(looks_english, [case.symptoms_text, *sentences]))
        and not any(map(partly_foreign, [case.symptoms_text, *case.answers.values()])),
    )


def _answered(case: Case) -> Iterator[str]:
    """A yes states what the question asked, and a number fills it in."""
    for question, answer in case.answers.items():
        if answer[:1].isdigit():
            yield f"{question.rstrip('?')}: {answer}"
            continue
        yield answer
        if agrees(answer):
            yield question


def _ages(where: _Statement, said: Sequence[_Statement]) -> list[Age]:
    """An age given in the complaint comes before a symptom in a red flag or an answer."""
    elsewhere = [Age(age.years, -1) for each in said if each is not where for age in each.ages]
    return elsewhere + where.ages


def _anywhere(cue: Cue, known: Sequence[_Statement]) -> bool:
    return any(any(statement.present(cue)) for statement in known)


def _find(
    definitions: Sequence[Definition],
    said: Sequence[_Statement],
    known: Sequence[_Statement],
    age: float | None,
) -> dict[str, Sign]:
    @cache
    def explained(definition: Definition) -> bool:
        return _anywhere(definition.explained_by, known)

    @cache
    def borne_out(definition: Definition, speakers: bool) -> bool:
        """A sister's pregnancy makes no sign of the speaker's own headache."""
        return all(
            any(not (speakers and second_hand(m)) for each in known for m in each.present(cue))
            for cue in definition.beside
        )

    found: dict[str, Sign] = {}
    for each in definitions:
        quotes = (
            statement.text[slice(*mention.span)]
            for statement in said
            for mention in statement.present(each.cue)
            if not each.unless.within(mention.sentence)
            and (each.lasting or not nothing_new(mention))
            and (changed(mention) or not explained(each))
            and (not each.diagnosis or statement.asserts(mention))
            and (
                not each.under_age
                or min(possible_ages(mention, _ages(statement, said), age, fever=each.cue.fever))
                < each.under_age
            )
            and borne_out(each, first_hand(mention))
        )
        if each.id not in found and (quote := next(quotes, None)):
            found[each.id] = Sign(id=each.id, name=each.name, quote=quote, source=each.source)
    return found


def _readings(
    said: Sequence[_Statement], known: Sequence[_Statement], given: float | None
) -> dict[Band, dict[str, Sign]]:
    found: dict[Band, dict[str, Sign]] = {"red": {}, "amber": {}}
    lung_disease = _anywhere(load_definitions().lung_disease, known)
    fever = _anywhere(load_definitions().fever, known)
    athlete = _anywhere(load_definitions().athlete, known)
    for statement in said:
        for vital in statement.vitals:
            trained = athlete and vital.kind == "pulse" and 35 <= vital.value <= 40
            if trained or over_for_another(vital.mention) or nothing_new(vital.mention):
                continue
            ages = _ages(statement, said)
            for age in sorted(possible_ages(vital.mention, ages, given, fever=vital.is_fever)):
                level = band(vital, age, lung_disease=lung_disease)
                # NG143's amber pulse is for a child who has a fever.
                if level and (level == "red" or vital.kind != "pulse" or fever):
                    sign = _reading(vital, age, statement.text)
                    found[level].setdefault(sign.id, sign)
    return found


def _reading(vital: Vital, age: float, text: str) -> Sign:
    return Sign(
        id=("infant_fever" if age < 0.5 else "high_fever") if vital.is_fever else vital.kind,
        name=f"A {_VITALS[vital.kind]} outside the safe range for this age",
        quote=text[slice(*vital.span)],
        source=load_definitions().sources["adult_vitals" if age >= ADULT else "child_vitals"],
    )


def _plan(said: Sequence[_Statement]) -> dict[str, Sign]:
    for statement in said:
        if span := find_plan(statement.text):
            name, source = "A plan to end life now", load_definitions().sources["emergency"]
            quote = statement.text[slice(*span)]
            return {"suicide_now": Sign(id="suicide_now", name=name, quote=quote, source=source)}
    return {}


def _stated(flags: Sequence[_Statement]) -> dict[str, Sign]:
    """The caller called it a red flag, so it counts even where no rule knows it."""
    for flag in flags:
        if not names_no_sign(flag.text):
            name = "A red flag given with the case"
            return {"red_flag": Sign(id="red_flag", name=name, quote=flag.text, source="The case")}
    return {}

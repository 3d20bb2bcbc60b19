"""Danger signs and suicidal wording, found with no model. What it finds can only raise urgency."""

import re
from collections.abc import Iterator, Sequence

from clinrater.council.case import Case, Urgency
from clinrater.council.danger_signs import Definition, load_definitions
from clinrater.council.decision import Crisis
from clinrater.council.helplines import crisis_for
from clinrater.language.context import about_another, denied, long_past, supposed
from clinrater.language.english import looks_english
from clinrater.language.infants import infant_ages
from clinrater.language.self_harm import agrees, find_self_harm
from clinrater.language.wording import Mention, Rule, Wording
from clinrater.record import Record

_NOTHING = re.compile(
    r"^(?:no|none|denies|without)\b|(?:^|: )(?:no|none|nil|nothing(?: to report)?|n a|na|unknown"
    r"|not applicable|negative|false|0)$"
)
# Here what is missing is the danger: "no urine since noon" denies nothing.
_LOST_FUNCTION = re.compile(
    r"(?:no|without) (?:(?:fo?etal|baby|bowel) )?(?:movements?|urine(?: output)?|feeling|sensation"
    r"|vision|sight|hearing|speech|response|fluids)(?:$| (?:in|on|for|since|to|all|at all|today)\b)"
)
_HISTORY = re.compile(
    r"\b(?:history|hx|pmh|previous|runs? in \w+ family|ago|since (?:my|his|her|the)"
    r"|after (?:my|his|her|the)|recovering|survived|died)\b"
)
_AT_AN_AGE = re.compile(r"(?:at|aged) [3-9]\d(?: ,|$| and| but| so)")
_RECENT = re.compile(
    r"\b(?:now|just|today|tonight|this \w+|yesterday|last night|(?:minutes?|hours?|days?) ago"
    r"|having|another|again|think|worried|like)\b"
)
_OWN_COMPLAINT = re.compile(r"\bi (?:have|get|feel|keep|want|would like|need|am)\b|\bshould i\b")


class Sign(Record):
    id: str
    name: str
    quote: str
    source: str


class Findings(Record):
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
        idioms = self.wording.find(definitions.idioms)
        self._figurative = {place for idiom in idioms for place in range(*idiom.span)}
        self._own_complaint = _OWN_COMPLAINT.search(self.wording.plain) is not None

    def present(self, rule: Rule, *, diagnosis: bool = False) -> Iterator[Mention]:
        """Another person's sign counts: whoever is ill now is the patient."""
        for mention in self.wording.find(rule):
            if mention.span[1] - 1 in self._figurative or (diagnosis and self._history(mention)):
                continue
            if not (denied(mention) or supposed(mention) or long_past(mention)):
                yield mention

    def _history(self, mention: Mention) -> bool:
        near = " ".join([*mention.before.split()[-6:], *mention.after.split()[:5]])
        if _RECENT.search(near):
            return False
        relative_had = about_another(mention) and re.search(r"\bhad\b", near)
        not_the_patient = self._own_complaint or _AT_AN_AGE.match(mention.after)
        return bool(_HISTORY.search(near) or (relative_had and not_the_patient))


def screen(case: Case, *, country: str | None = None) -> Findings:
    """Read the complaint, the red flags and the answers. `country` chooses the helplines."""
    definitions = load_definitions()
    flags = [_Statement(flag) for flag in case.red_flags]
    said = [_Statement(case.symptoms_text), *flags, *map(_Statement, _answered(case))]
    # A long-term condition is no sign, but pregnancy or warfarin can turn a symptom into one.
    known = [*said, *map(_Statement, case.chronic_conditions)]
    age = _youngest_age(case, said)
    signs = _find(definitions.signs, said, known, age)
    concerns = _find(definitions.concerns, said, known, age)
    if not signs:
        concerns = concerns or _stated(flags)
    in_crisis = any(find_self_harm(each.text, anyone=True) for each in said) or any(
        find_self_harm(answer, question=question) for question, answer in case.answers.items()
    )
    # An answer of a word or two is often a medicine's name, which is in no dictionary.
    sentences = [answer for answer in case.answers.values() if len(answer.split()) > 2]
    return Findings(
        signs=tuple(signs.values()),
        concerns=tuple(sign for id, sign in concerns.items() if id not in signs),
        crisis=crisis_for(country) if in_crisis else None,
        english=all(map(looks_english, [case.symptoms_text, *sentences])),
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


def _youngest_age(case: Case, said: Sequence[_Statement]) -> float | None:
    """A parent may give their own age in the form, and the baby's in the text."""
    ages = [age for statement in said for age in infant_ages(statement.wording.plain)]
    # In whole years, 0 is any age under one.
    if case.age is not None and not (case.age == 0 and any(age < 1 for age in ages)):
        ages.append(case.age)
    return min(ages, default=None)


def _find(
    definitions: Sequence[Definition],
    said: Sequence[_Statement],
    known: Sequence[_Statement],
    age: float | None,
) -> dict[str, Sign]:
    found: dict[str, Sign] = {}
    for each in definitions:
        if each.id in found or (each.under_age and (age is None or age >= each.under_age)):
            continue
        quotes = (
            statement.text[slice(*mention.span)]
            for statement in said
            for mention in statement.present(each.rule, diagnosis=each.diagnosis)
            if not each.unless.within(f"{mention.before} {mention.words} {mention.after}")
        )
        if (quote := next(quotes, None)) and all(
            any(any(statement.present(rule)) for statement in known) for rule in each.beside
        ):
            found[each.id] = Sign(id=each.id, name=each.name, quote=quote, source=each.source)
    return found


def _stated(flags: Sequence[_Statement]) -> dict[str, Sign]:
    """The caller called it a red flag, so it counts even where no rule knows it."""
    for flag in flags:
        plain = flag.wording.plain
        if _LOST_FUNCTION.match(plain) or (re.search(r"\w", plain) and not _NOTHING.search(plain)):
            name = "A red flag given with the case"
            return {"red_flag": Sign(id="red_flag", name=name, quote=flag.text, source="The case")}
    return {}

"""A baby's age, where a text gives it in days, weeks or months."""

import re

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_COUNTS = {word: n for n, word in enumerate(_NUMBERS.split(), 1)} | {"a": 1, "thirty": 30}
_YEARS = {"day": 1 / 365, "week": 7 / 365, "wk": 7 / 365, "month": 1 / 12, "mo": 1 / 12}
_COUNT = rf"\d{{1,3}}(?:\.\d+)?|(?:twenty |thirty )?(?:{'|'.join(_COUNTS)})"
_SPAN = re.compile(
    rf"\b(?:({_COUNT}) (?:year|yr)s? (?:and )?)?({_COUNT})(?: and a half)? ({'|'.join(_YEARS)})s?\b"
)
_CHILD = "baby|infant|son|daughter|boy|girl|little one"
_SAID_BEFORE = re.compile(
    rf"\b(?:aged?|(?:{_CHILD}) (?:who )?(?:is|of))(?: only| just| about| nearly| now)? $"
)
_NO_AGE = re.compile(
    r" (?:pregnant|along|gone|post|into|overdue|late|early|premature|after|out|on|in)\b"
    r"| old (?:cut|wound|burn|bite|bruise|injury|blister|tattoo|piercing|leftovers?|food|rice)\b"
    r"(?! (?:his|her|him|their|an?|the|(?:him|her)self)\b)"
)
_SAID_AFTER = re.compile(r" (?:old|of age|baby|infant)\b")
_REACH = 40


def infant_ages(plain: str) -> list[float]:
    """In years, from text in lower case with no hyphens."""
    ages = [0.0] if re.search(r"\bnew ?born\b", plain) else []
    for found in _SPAN.finditer(plain):
        start, end = found.span()
        before = _SAID_BEFORE.search(plain, max(0, start - _REACH), start)
        if (before or _SAID_AFTER.match(plain, end)) and not _NO_AGE.match(plain, end):
            years, count, unit = found.groups("")
            ages.append(_number(years) + _number(count) * _YEARS[unit])
    return ages


def _number(words: str) -> float:
    return sum(float(_COUNTS.get(word, word)) for word in words.split())

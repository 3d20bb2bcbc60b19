"""Tells English from other languages, which neither the rules nor the reader know."""

import re
import unicodedata
from itertools import filterfalse

from clinrater.language.wording import Wording, dictionary

SAMPLE = 20_000
FEWEST_LETTERS = 10
KNOWN_SHARE = 0.6
_PHRASE = re.compile(r"[^.,!?;…()\n]+")
_FEWEST_OTHER_LETTERS = 3
_READING_WORDS = 3
_ONE_TERM, _TWO_TERMS = 10, 18
"""The lead that medical terms alone can give to another language."""


def looks_english(text: str) -> bool:
    """True also for short or unclear text in English letters."""
    sample = text[:SAMPLE]
    letters = sum(map(str.isalpha, sample))
    if _other_letters(sample) > letters / 4:
        return False
    # A language identifier alone takes "chest pain" for French, and a dictionary alone takes
    # shorthand for another language. Text is foreign only when both say so.
    words = _words(" ".join(filterfalse(_is_reading, _PHRASE.findall(sample))) or sample)
    unknown = [word for word in words if not _is_known(word)]
    mostly_known = len("".join(unknown)) < (1 - KNOWN_SHARE) * len("".join(words))
    if letters < FEWEST_LETTERS or mostly_known:
        return True
    return _lead(sample) <= _ONE_TERM * (len(unknown) == 1 < len(words))


def partly_foreign(text: str) -> bool:
    """Whether some phrase of it is plainly in another language."""
    return any(map(_is_foreign, _PHRASE.findall(text)))


def _is_foreign(phrase: str) -> bool:
    if _other_letters(phrase) >= _FEWEST_OTHER_LETTERS:
        return True
    unknown = sum(word not in dictionary() for word in _words(phrase))
    return unknown >= 2 and not looks_english(phrase) and _lead(phrase[:SAMPLE]) >= _TWO_TERMS


def _lead(text: str) -> float:
    """The log-odds of the likeliest language against English."""
    import py3langid

    odds = dict(py3langid.rank(text.lower()))
    return float(max(odds.values()) - max(odds["en"], odds["zxx"]))  # zxx: no language at all


def _is_reading(phrase: str) -> bool:
    """As "SpO2 96%" is, which tells of no language."""
    return any(map(str.isdigit, phrase)) and len(phrase.split()) <= _READING_WORDS


def _other_letters(text: str) -> int:
    return sum(c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in text)


def _words(text: str) -> list[str]:
    return [word for word in Wording(text).plain.split() if len(word) > 2 and word.isalpha()]


def _is_known(word: str) -> bool:
    """A long word may be one letter off, as British spellings and typing slips are."""
    return word in dictionary() or (8 <= len(word) <= 16 and bool(dictionary().candidates(word)))

"""Text reduced to plain words, so that one rule covers every way of typing a phrase."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate, product
from pathlib import Path

from pydantic import RootModel
from spellchecker import SpellChecker

from clinrater.yaml_file import read_yaml

ENGLISH = Path(__file__).with_name("en")
"""The patterns and word lists, as data."""

Span = tuple[int, int]

_APOSTROPHE = (
    r"(?:['’‘‛`´′‵ʼʻʽʹˈˊˋ՚׳᾽᾿ꞌ＇｀❛❜\x92\ufffd]{1,3}|â€[™˜]|&(?:#0?39|#x27|#8217|apos|rsquo);)"
)
# Inside a word that can only be a contraction, any mark will do: "don;t", "can t", 'I"m'.
_CONTRACTION = (
    r"(?:(?:do|does|did|is|was|are|were|has|have|had|could|would|should|ca|wo|ai)n)"
    rf"(?:{_APOSTROPHE}|[\W_]{{1,2}})t|i(?:{_APOSTROPHE}|[^\w\n./])(?:m|ve|ll|d)"
    rf"|(?:s?he|it|that|there|what)(?:{_APOSTROPHE}|[^\w\s./])(?:s|ll|d)"
)
_LETTERS = rf"(?:(?!{_APOSTROPHE})[^\W\d_])+"
# Clinical shorthand made of marks. "6/52" is six weeks, and no pressure has so low a top number.
_SHORTHAND = {
    r"(?<![\d/])(1?\d|2[0-6])/52(?![\d/])": r"\1 weeks",
    r"(?<![\d/])(1?\d|2[0-3])/12(?= old\b)": r"\1 months",
    r"(?<![a-z])y\.o\b\.?": "yo",
    r"\bw/(?!\w)": "with",
    r"(?<!\w)-ve\b": "negative",
    r"\(-\)": "no",
    r"\(\+\)(?! ?si\b)": ": positive",
    r"(?:\+|\(\+\) ?)si\b|\bsi\+": "positive for si",
    r"\+ve\b": "positive",
    r"\+{2,4}": "severe",
    r"(?<= )[+&](?= )": "and",
}
_TOKEN = re.compile(
    rf"(?P<shorthand>{'|'.join(_SHORTHAND)})|"
    rf"(?P<short>{_CONTRACTION})\b|\d+(?:[.,]\d+)*|{_LETTERS}(?:{_APOSTROPHE}{_LETTERS})?"
    r"|[.!?;\n,:=()—–℃℉]|(?<= )-|(?<=[a-z]{2})/(?=[a-z]{2})",
    re.IGNORECASE,
)
_MARKS = dict.fromkeys(".!;\n", ".") | dict.fromkeys(",()", ",") | dict.fromkeys("=—–-", ":")
_MARKS["/"] = "or"
_FILLERS = frozenset({"um", "umm", "uh", "uhh", "er", "erm", "hmm", "mm", "fucking", "fuckin"})
_ENDINGS = {"m": "am", "ve": "have", "re": "are", "ll": "will", "d": "would", "s": "is"}
_VERBS = "do does did is was are were has have had could would should"
_SHORT = {f"{verb}nt": f"{verb} not" for verb in _VERBS.split()} | {
    "cant": "can not", "cannot": "can not", "wont": "will not", "aint": "am not",
    "im": "i am", "ive": "i have", "id": "i would", "hes": "he is", "shes": "she is",
    "theyre": "they are", "theyd": "they would", "thats": "that is", "theres": "there is",
    "whats": "what is", "wanna": "want to", "gonna": "going to", "kinda": "kind of",
    "anymore": "any more", "noone": "no one", "meself": "myself", "kms": "kill myself",
    "neg": "negative", "abt": "about", "tonite": "tonight", "tmrw": "tomorrow", "thru": "through",
}  # fmt: skip
# A possessive typed with no apostrophe: "my toddlers pulse".
_OWNERS = (
    "baby newborn infant toddler child son daughter boy girl old grandson granddaughter "
    "mum mom mother dad father wife husband partner gran nan grandma grandpa grandad"
)
_SHORT |= {f"{owner}s": owner for owner in _OWNERS.split()}
_PRONOUNS = frozenset({"he", "she", "it", "that", "there", "what", "who", "life", "everyone"})
# Up to three words of one clause. A gap holds no denial, or "chest is not tight" would match.
_GAP = (
    r"(?: (?:looks?|seems?) like (?:it is|they are))?"
    r"(?: (?!(?:no|not|never|without|but|fine|ok|okay|normal)\b)\w+){0,3} "
)
_EITHER_ORDER = re.compile(r"(\{\w+\}|\([^()]+\)) <> (\{\w+\}|\([^()]+\))")
_LONGEST_WORD = 20
_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(f"oh {_UNITS} {_TEENS}".split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_UNIT, _TEEN, _TEN = (f"(?:{words.replace(' ', '|')})" for words in (_UNITS, _TEENS, _TENS))
_UNDER_100 = f"(?:{_TEN}(?: {_UNIT})?|{_TEEN}|{_UNIT})"
_NUMBER = (
    rf"(?:\d{{1,4}}(?:\.\d{{1,2}})?|(?:(?:a|one|two) hundred(?: and)?(?: {_UNDER_100})?"
    rf"|(?:one|two) (?:oh {_UNIT}|{_TEN}(?: {_UNIT})?|{_TEEN})|{_UNDER_100})(?: point {_UNIT})?)"
)


@dataclass(frozen=True)
class Mention:
    """Where a rule matched, with the plain words on either side in the same sentence."""

    span: Span
    before: str
    words: str
    after: str
    earlier: str
    later: str
    """Like `before` and `after`, but running on into other sentences."""

    @property
    def sentence(self) -> str:
        return f"{self.before} {self.words} {self.after}".strip()

    def near(self, before: int, after: int) -> str:
        """With at most so many words of its sentence on each side."""
        return " ".join([*self.before.split()[-before:], self.words, *self.after.split()[:after]])


class Rule:
    """Regular expressions over plain words. `{name}` stands for a term, ` ~ ` for a gap, and
    ` <> ` for a gap between two terms or flat groups that may come in either order.

    No pattern may repeat a group without bound, which keeps matching linear in the text.
    """

    def __init__(self, patterns: Iterable[str], terms: Mapping[str, str]) -> None:
        source = "|".join(patterns) or "(?!)"
        source = _EITHER_ORDER.sub(r"(?:\1 ~ \2|\2 ~ \1)", source)
        while (whole := re.sub(r"\{([a-z_]+)\}", lambda m: f"(?:{terms[m[1]]})", source)) != source:
            source = whole
        self.source = source.replace(" ~ ", _GAP)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{self.source})(?!\S)")

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(_spellings(self.source))

    def within(self, plain: str) -> re.Match[str] | None:
        return self.pattern.search(plain)

    def starts(self, plain: str) -> re.Match[str] | None:
        return self.pattern.match(plain)

    def ends(self, plain: str) -> re.Match[str] | None:
        return self._at_end.search(plain)

    @cached_property
    def _at_end(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\S)(?:{self.source})$")


class Lexicon(dict[str, Rule]):
    """The entries of some files in `en/` as rules, each read and compiled when it is first used."""

    def __init__(self, *files: str) -> None:
        self._files = files

    def __missing__(self, name: str) -> Rule:
        return self.setdefault(name, Rule([self._terms[name]], self._terms))

    def alternatives(self, name: str) -> list[Rule]:
        """A rule for each, so that one's match cannot hide another's that overlaps it."""
        return [Rule([pattern], self._terms) for pattern in self._entries[name]]

    @cached_property
    def _entries(self) -> dict[str, list[str]]:
        entries = (entry for file in self._files for entry in _read(file).items())
        return {name: [each] if isinstance(each, str) else each for name, each in entries}

    @cached_property
    def _terms(self) -> dict[str, str]:
        return {"number": _NUMBER} | {name: "|".join(each) for name, each in self._entries.items()}


@cache
def _read(file: str) -> dict[str, str | list[str]]:
    return read_yaml(ENGLISH / file, RootModel[dict[str, str | list[str]]]).root


class Wording:
    """Lower case, contractions written out, and typing slips mended towards `vocabulary`."""

    REACH = 24

    def __init__(self, text: str, vocabulary: Collection[str] = ()) -> None:
        self._words: list[str] = []
        self._spans: list[Span] = []
        mended: dict[str, list[str]] = {}
        for token in _TOKEN.finditer(text):
            if token[0] not in mended:
                mended[token[0]] = [_mend(word, vocabulary) for word in _words_of(token)]
            for word in mended[token[0]]:
                # Speech repeats words: "i i just want to to die".
                if self._words[-1:] != [word]:
                    self._words.append(word)
                    self._spans.append(token.span())
        self._starts = [0, *accumulate(len(word) + 1 for word in self._words)]
        self.plain = " ".join(self._words)

    def find(self, rule: Rule) -> list[Mention]:
        return [self._mention(*match.span()) for match in rule.pattern.finditer(self.plain)]

    def _mention(self, start: int, end: int) -> Mention:
        first, last = (bisect_right(self._starts, place) - 1 for place in (start, end - 1))
        before = " ".join(self._words[max(0, first - self.REACH) : first])
        after = " ".join(self._words[last + 1 : last + 1 + self.REACH])
        return Mention(
            span=(self._spans[first][0], self._spans[last][1]),
            before=re.split(r"(?<!\S)[.?](?!\S)", before)[-1].strip(),
            words=self.plain[start:end],
            after=re.split(r"(?<!\S)\.(?!\S)", after)[0].strip(),
            earlier=before,
            later=after,
        )


def plain(text: str) -> str:
    """Lower case with no punctuation, and no word changed: speech as a model reads it."""
    return " ".join(re.findall(r"\w+(?:'\w+)*", text.lower().replace("’", "'")))


@cache
def dictionary() -> SpellChecker:
    return SpellChecker(language="en", distance=1)


def number(words: str) -> float:
    """The value of a `{number}`: "38.5", "thirty eight point five", "one seventy"."""
    if words[0].isdigit():
        return float(words)
    whole, _, tenths = words.partition(" point ")
    values = [_VALUES.get(word, 1) for word in whole.split() if word not in ("hundred", "and")]
    if "hundred" in whole or (len(values) > 1 and values[0] < 10):
        values[0] *= 100
    return sum(values) + _VALUES.get(tenths, 0) / 10


def _words_of(found: re.Match[str]) -> list[str]:
    if (token := found[0].lower()).isascii() and token.isalpha():
        return [] if token in _FILLERS else _SHORT.get(token, token).split()
    if found["shorthand"]:
        for pattern, words in _SHORTHAND.items():
            if typed := re.compile(pattern, re.IGNORECASE).match(found.string, found.start()):
                return typed.expand(words).split()
    token = re.sub(_APOSTROPHE, "'", found[0])
    if found["short"]:
        token = re.sub(r"[\W_]+", "'", token)
    if token[0].isdigit():
        return [re.sub(r",(?=\d{3})", "", token).replace(",", ".")]
    if token in _MARKS or token in "?:":
        return [_MARKS.get(token, token)]
    letters = unicodedata.normalize("NFKD", token).casefold().replace("°", "")
    stem, _, ending = "".join(c for c in letters if not unicodedata.combining(c)).partition("'")
    if stem + ending in _SHORT:
        return _SHORT[stem + ending].split()
    if ending in _ENDINGS and (ending != "s" or stem in _PRONOUNS):
        return [stem, _ENDINGS[ending]]
    return [] if stem in _FILLERS else (stem if ending == "s" else stem + ending).split()


def _spellings(source: str) -> Iterator[str]:
    """A pattern's words, with and without each optional letter, as in "ha?ematemesis"."""
    for word in re.findall(r"(?:[a-z]\??)+", source):
        letters = [(each[0], "") if "?" in each else each for each in re.findall(r".\??", word)]
        yield from (each for each in map("".join, product(*letters)) if len(each) > 3)


def _mend(word: str, vocabulary: Collection[str]) -> str:
    """Only what is no English word is mended, so "strike" never becomes "stroke"."""
    if not (vocabulary and 3 < len(word) <= _LONGEST_WORD and word.isascii() and word.isalpha()):
        return word
    if word in vocabulary or word in dictionary():
        return word
    near = sorted(edit for edit in dictionary().edit_distance_1(word) if edit in vocabulary)
    return max(near, key=lambda edit: dictionary()[edit], default=word)

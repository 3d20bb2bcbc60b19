"""Finds wording about suicide and self-harm, in speech or in writing."""

import re
from functools import cache

from clinrater.language.grammar import about_another, denied, long_past, spoken, supposed
from clinrater.language.wording import Lexicon, Mention, Rule, Span, Wording

_RULES = Lexicon("grammar.yaml", "self_harm.yaml")
_AS_SPEAKER = {"you": "i", "your": "my", "yourself": "myself"}


def find_self_harm(text: str, *, question: str = "", anyone: bool = False) -> tuple[Span, ...]:
    """Spans of the speaker's own suicidal or self-harm wording, past or present, unless denied.

    A "yes" counts if `question` asks about it. With `anyone`, so does another person's danger now.
    """
    wording = Wording(text, _RULES["question"].vocabulary)
    spans = [mention.span for mention in _statements(wording, anyone=anyone)]
    times, means = _time_and_means(wording, anyone=anyone)
    if times and means:
        spans += [mention.span for mention in times + means]
    if question and _asks(question, anyone=anyone):
        spans += _admissions(text)
    return _merged(spans)


def find_plan(text: str) -> Span | None:
    """Where anyone's wish to die is given a time that is near, or a means that is at hand."""
    wording = Wording(text, _RULES["question"].vocabulary)
    times, means = _time_and_means(wording, anyone=True)
    prepared = _present(wording, "prepared", anyone=True)
    if not (times or means or prepared):
        return None
    wishes = [each for each in _statements(wording, anyone=True) if not long_past(each)]
    # "I've saved up my pills" is a statement, and cannot also be the means that confirms it.
    apart = [m for m in means + prepared if any(w.span[1] != m.span[1] for w in wishes)]
    found = times if times and (wishes or means) else apart
    return found[0].span if found else None


def unsure_of_self_harm(answer: str, *, question: str) -> bool:
    """Whether a question about self-harm got neither a yes nor a no: doubt, evasion or silence."""
    if not _asks(question, anyone=True) or find_self_harm(answer, question=question, anyone=True):
        return False
    plain = spoken(answer).plain
    return not _RULES["disavowal"].within(plain) or bool(_RULES["unsure"].within(plain))


def evades(words: str) -> bool:
    """Whether words open with doubt or a refusal to answer, or are only a transcriber's note."""
    plain = spoken(words).plain
    return not re.search(r"\w", plain) or bool(_RULES["unsure"].within(plain))


@cache
def _statement_rules() -> list[Rule]:
    return _RULES.alternatives("statement")


def _statements(wording: Wording, *, anyone: bool) -> list[Mention]:
    found = [mention for rule in _statement_rules() for mention in wording.find(rule)]
    asked = [m for m in wording.find(_RULES["enquiry"]) if not (denied(m) or supposed(m))]
    return [m for m in found if _counts(m, anyone=anyone) and not _of_diet(m)] + asked


def _of_diet(mention: Mention) -> bool:
    if not _RULES["bare_cutting"].ends(mention.words):
        return False
    around = f"{mention.earlier} {mention.later}"
    return bool(_RULES["dieting"].within(around)) and not _RULES["distress"].within(around)


def _time_and_means(wording: Wording, *, anyone: bool) -> tuple[list[Mention], list[Mention]]:
    times, means, farewells = (
        _present(wording, name, anyone=anyone) for name in ("time", "at_hand", "farewell")
    )
    readied = any(_RULES["readied"].starts(each.words) for each in means)
    return times + farewells * readied, means


def _present(wording: Wording, name: str, *, anyone: bool) -> list[Mention]:
    return [m for m in wording.find(_RULES[name]) if _counts(m, anyone=anyone) and not long_past(m)]


def _counts(mention: Mention, *, anyone: bool) -> bool:
    # What has not been done "yet" is still intended.
    if (denied(mention) and not re.match(r"(?:, )?yet\b", mention.after)) or supposed(mention):
        return False
    return not about_another(mention) or (anyone and _in_danger_now(mention))


def _in_danger_now(mention: Mention) -> bool:
    """Of another person: not someone who has died, a past attempt, or people at large."""
    unknown = _RULES["no_one_known"].within(mention.near(7, 0))
    if unknown or long_past(mention) or _RULES["fatal"].starts(mention.words):
        return False
    near = mention.near(7, 5)
    return bool(_RULES["not_over"].within(near)) or not _RULES["over"].within(near)


def _admissions(answer: str) -> list[Span]:
    said = spoken(answer)
    if _RULES["retraction"].within(said.plain):
        return []
    found = said.find(_RULES["agreement"]) or said.find(_RULES["admission"])
    if not (found or _RULES["plain_no"].within(said.plain)):
        found = said.find(_RULES["how_much"])
    # The span runs to the end of the word as typed, which `spoken` may have shortened.
    return [(a, b + len(re.split(r"[^\w-]", answer[b:])[0])) for a, b in (m.span for m in found)]


def _asks(question: str, *, anyone: bool) -> bool:
    turned = re.sub(r"\w+", lambda word: _AS_SPEAKER.get(word[0].lower(), word[0]), question)
    # "Yes" to "you've never felt suicidal?" could mean either, so a denial is not looked for.
    return any(
        (anyone and _in_danger_now(mention))
        if about_another(mention)
        else not (
            mention.words.endswith("suicide") and _RULES["family_history"].within(mention.sentence)
        )
        for mention in Wording(turned).find(_RULES["question"])
    )


def _merged(spans: list[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return tuple(merged)

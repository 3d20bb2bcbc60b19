"""Whether a mention is denied, supposed, past or about someone else, and what a text so states.

A cue reaches a mention only across the words that `en/grammar.yaml` lists. Any other word cuts it
off, so wording that nobody foresaw leaves the mention standing, and speech needs no punctuation.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from clinrater.language.segmentation import clauses
from clinrater.language.wording import Lexicon, Mention, Span, Wording

_RULES = Lexicon("grammar.yaml")
_LONGEST_PHRASE = 40
_JOINERS = re.compile(r"(?i)^[\s,.;:!?)]*(?:and\b\s*)?|(?: and)?[\s,.;(]{0,9}$")
_NOD = re.compile(r"\b(?:mm+[- ]?hm+|mhm+|uh[- ]?huh)\b", re.IGNORECASE)
_SHAKE = re.compile(r"\b(?:mm[- ]mm|uh[- ]uh|shak(?:es|ing) (?:\w+ )?head)\b", re.IGNORECASE)
# Time stamps and a transcriber's notes, unless the note is the answer: "[nods]".
_NOT_SPOKEN = re.compile(
    r"[(\[<{*](?![^)\]>}*]{0,40}\b(?:yes|yeah|no|nod\w*)\b)[^)\]>}*\n]{1,60}[)\]>}*]"
    r"|\d{1,2}(?::\d\d){1,2}(?:[.,]\d{1,3})?(?: ?[ap]m\b)?",
    re.IGNORECASE,
)


def denied(mention: Mention) -> bool:
    before, after = mention.before, mention.after
    if _RULES["double_negative"].ends(before) or _RULES["denial_undone"].starts(after):
        return False
    if _RULES["denial_after"].starts(after):
        return True
    if _RULES["whole_clause"].starts(mention.words):
        return bool(_RULES["denial_of_clause"].ends(before))
    return bool(_RULES["denial"].ends(before)) or _in_denied_list(before, after)


def _in_denied_list(before: str, after: str) -> bool:
    """It takes an "or" or three items, since "no fever, chest pain" may be two statements."""
    if _RULES["formal_list"].ends(before):
        return True
    has_or = _RULES["or_before"].ends(before) or _RULES["or_after"].starts(after)
    if has_or and _RULES["denied_list"].ends(before):
        return True
    opened, rest = _RULES["bare_list"].ends(before), _RULES["rest_of_list"].starts(after)
    return bool(opened and rest and (opened[0] + rest[0]).count(",") >= 2)


def supposed(mention: Mention) -> bool:
    """Asked about, read about, feared or warned of, and not said to be so."""
    return bool(_RULES["supposition"].ends(mention.before))


def asserted(illness: Mention) -> bool:
    """Said to be so, and not put as a question or a worry: "could it be a stroke?"."""
    before = illness.before
    return bool(_RULES["assertion"].ends(before)) and not _RULES["worry"].ends(before)


def long_past(mention: Mention) -> bool:
    if _RULES["relapse"].within(mention.later):
        return False
    if _RULES["date_after"].starts(mention.after):
        return not _RULES["onset"].within(mention.near(3, 0))
    if _RULES["date_further_on"].starts(mention.after) and _in_past_tense(mention):
        return True
    story = _RULES["dated_story"].ends(mention.before) and _in_past_tense(mention)
    return bool(
        (story and not _RULES["novelty"].within(mention.sentence))
        or _RULES["past_before"].ends(mention.before)
    )


def nothing_new(mention: Mention) -> bool:
    """Habitual, months old, or over for weeks, with no word of a change."""
    if _RULES["novelty"].within(mention.sentence):
        return False
    if _RULES["relapse"].within(mention.later) or _RULES["change"].within(mention.later):
        return False
    return bool(
        (_RULES["weeks_ago"].starts(mention.after) and _in_past_tense(mention))
        or _RULES["duration_after"].starts(mention.after)
        or _RULES["duration_before"].ends(mention.before)
    )


def changed(mention: Mention) -> bool:
    """Said to be new, worse or going on now, which sets aside an earlier explanation."""
    return bool(_RULES["fresh"].within(f"{mention.before} {mention.after}"))


def _in_past_tense(mention: Mention) -> bool:
    before = mention.before
    own_verb = _RULES["past_verb"].starts(mention.words) and _RULES["person"].ends(before)
    past = own_verb or "was" in mention.words.split() or _RULES["past_tense"].ends(before)
    return bool(past) and not _RULES["onset"].within(before)


def about_another(mention: Mention) -> bool:
    """Whether the last person named is not the speaker. With nobody named, it is the speaker."""
    if _RULES["speaker"].within(mention.words):
        return False
    if _RULES["theirs"].within(mention.words):
        return True
    people = list(_RULES["person"].pattern.finditer(mention.before))
    if not people or _RULES["speaker"].within(people[-1][0]):
        return False
    between = mention.before[people[-1].end() :]
    return len(between.split()) <= 7 and not _RULES["back_to_speaker"].within(between)


def first_hand(mention: Mention) -> bool:
    """Plainly the speaker's own: "I have a fever"."""
    return bool(_RULES["first_hand"].ends(mention.before))


def second_hand(mention: Mention) -> bool:
    """Plainly another adult's: "my sister is pregnant"."""
    return bool(_RULES["second_hand"].ends(mention.before))


def over_for_another(mention: Mention) -> bool:
    """What someone else had, and it has ended: "Dad had chest pain before he died"."""
    before = mention.before
    if not (about_another(mention) or _RULES["who_died"].ends(before)):
        return False
    # "He had" carries on from the sentence before.
    lead = mention.earlier if re.match(r"s?he ", before) else before
    rest = _RULES["next_clause"].pattern.split(mention.after)[0]
    near = " ".join([*lead.split()[-14:], mention.words, rest])
    if _RULES["present"].ends(f"{before} {mention.words}") or not _RULES["was"].within(near):
        return False
    # With two people named, the one who is ill may be mourning the other.
    named = {each[0] for each in _RULES["relative"].pattern.finditer(near)}
    goes_on = _RULES["suspicion"].within(rest) or "since" in near or len(named) > 1
    just_now = _RULES["recent"].within(mention.near(2, 0))
    ended = _RULES["ending"].within(near) and not (goes_on or just_now)
    return bool(ended or _RULES["at_an_age"].starts(mention.after))


def medical_history(illness: Mention, wording: Wording) -> bool:
    """Named as the speaker's or the family's history, beside some other complaint."""
    near = illness.near(6, 5)
    if _RULES["suspicion"].within(near):
        return False
    relative_had = about_another(illness) and "had" in near.split()
    return bool(
        _RULES["history"].within(near)
        or (relative_had and _RULES["own_complaint"].within(wording.plain))
    )


def stated(text: str) -> list[str]:
    """What the text says is so, without what it denies. Each phrase is copied from `text`."""
    wording = Wording(text)
    breaks = [mention.span for mention in wording.find(_RULES["phrase_break"])]
    breaks += [(mark.end(), mark.end()) for mark in re.finditer(r"\?+", text)]
    phrases = []
    for part in _between(text, [*breaks, *_denials(wording)]):
        long = len(part.split()) > _LONGEST_PHRASE
        phrases += [part[start:end] for start, end in clauses(part)] if long else [part]
    trimmed = (_JOINERS.sub("", phrase) for phrase in phrases)
    return list(dict.fromkeys(phrase for phrase in trimmed if re.search(r"\w{3}", phrase)))


def current(text: str) -> list[str]:
    """What is stated, less the phrases that tell only of the past or of family history."""

    def is_current(plain: str) -> bool:
        return not _RULES["bygone"].within(plain) or bool(_RULES["bearing_now"].within(plain))

    phrases = stated(text)
    return [phrase for phrase in phrases if is_current(Wording(phrase).plain)] or phrases


def without_the_dead(text: str) -> str:
    """Less each sentence that tells only of what a dead relative had, unless that is all."""
    sentences = Wording(text).find(_RULES["sentence"])
    spans = [each.span for each in sentences if _RULES["obituary"].starts(each.words)]
    rest = " ".join(part.strip(" ") for part in _between(text, spans)).strip()
    return rest if spans and re.search(r"\w", rest) else text


def _denials(wording: Wording) -> Iterator[Span]:
    """Each thing that is denied, with the words that deny it or join it to its list."""
    listed = False
    for found in wording.find(_RULES["thing"]):
        parts = _RULES["thing"].starts(found.words)
        listed = listed and not _RULES["well"].within(found.words)
        if parts and (listed or parts["lead_in"] or parts["answer"]):
            thing = replace(
                found,
                before=f"{found.before} {found.words[: parts.start('thing')]}".strip(),
                words=parts["thing"],
                after=f"{parts['answer'] or ''} {found.after}".strip(),
            )
            if listed := denied(thing) and not _RULES["faculty"].starts(thing.words):
                yield found.span


def _between(text: str, spans: Iterable[Span]) -> Iterator[str]:
    last = 0
    for start, end in sorted(spans):
        yield text[last:start]
        last = max(last, end)
    yield text[last:]


def agrees(answer: str) -> bool:
    """Whether an answer begins with some kind of yes."""
    return bool(_RULES["agreement"].within(spoken(answer).plain))


def reports_nothing(answer: str) -> bool:
    """Whether an answer to "is anything wrong?" is blank or a no."""
    plain = Wording(answer).plain
    return not re.search(r"\w", plain) or bool(_RULES["nothing_to_report"].within(plain))


def names_no_sign(flag: str) -> bool:
    """Whether what was typed as a red flag only says that there is none."""
    plain = Wording(flag).plain
    is_no = reports_nothing(flag) or _RULES["no_flag"].within(plain)
    return bool(is_no) and not _RULES["flag_after_no"].within(plain)


def spoken(answer: str) -> Wording:
    """With nods put into words and a transcriber's notes blanked. Spans point at `answer`."""
    for pattern, word in ((_NOD, "yes"), (_SHAKE, "no"), (_NOT_SPOKEN, "")):
        for found in pattern.finditer(answer):
            answer = answer[: found.start()] + word.ljust(len(found[0])) + answer[found.end() :]
    return Wording(answer)

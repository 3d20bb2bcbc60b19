"""Checks quotes against the transcript and an item's keywords, with no model and no auditor."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from clinrater.instruments.schema import Item
from clinrater.transcripts.turns import QUOTABLE, Turn


@dataclass(frozen=True)
class Citation:
    turn: int
    verbatim: bool
    """The quote stands letter for letter in that turn, and the turn is the participant's."""
    on_topic: bool
    """The quote, or the question that it answers, holds one of the item's keywords."""


class Keywords:
    def __init__(self, items: Sequence[Item]) -> None:
        self._by_first_word = defaultdict(list)
        for item in items:
            for phrase in filter(None, map(_words, item.keywords)):
                self._by_first_word[phrase[0]].append((phrase, item.id))

    def items_in(self, text: str) -> set[str]:
        """The items whose keywords stand in `text` as whole words."""
        words = _words(text)
        return {
            item
            for at, word in enumerate(words)
            for phrase, item in self._by_first_word.get(word, ())
            if words[at : at + len(phrase)] == phrase
        }


class Answers:
    """What the participant said in one transcript. Turns with no known speaker count as theirs."""

    def __init__(self, turns: Sequence[Turn], keywords: Keywords) -> None:
        self._keywords = keywords
        self.text = {t.turn: t.text for t in turns if t.role in QUOTABLE}
        self._asked = {
            turn.turn + 1: keywords.items_in(turn.text)
            for turn in turns
            if turn.role == "interviewer"
        }
        self._mentions = defaultdict(set)
        for number, text in self.text.items():
            for item in keywords.items_in(text) | self._asked.get(number, set()):
                self._mentions[item].add(number)

    def mentions(self, item: str) -> frozenset[int]:
        """The answers that hold one of the item's keywords, or whose question does."""
        return frozenset(self._mentions[item])

    def check(self, item: str, turn: int, quote: str) -> Citation:
        verbatim = bool(quote.strip()) and quote in self.text.get(turn, "")
        topics = self._keywords.items_in(quote) | self._asked.get(turn, set())
        return Citation(turn, verbatim, item in topics)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))

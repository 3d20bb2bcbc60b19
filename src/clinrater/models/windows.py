"""Lays a conversation out in the windows that an encoder reads, so that each clause has context."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from clinrater.language import agrees, reports_nothing
from clinrater.models.protocol import Window
from clinrater.transcripts import Exchange

WINDOW_LETTERS = 800
_CONTEXT_LETTERS = 160
_APOSTROPHES = re.compile("[’‘`´ʼ′]")
_REPEATED_MARK = re.compile(r"(\W)\1+")
_BRIEF_WORDS = 4
_FOLLOWS_UP = re.compile(r"^(?:and )?(?:how|wh\w+)\b|\b(?:it|that|this|they|them|th[eo]se)\b")


def windows(exchanges: Sequence[Exchange], opening: Exchange | None = None) -> Iterator[Window]:
    """Their spans are the exchanges' clauses, in order.

    Each window starts with `opening`, if given. Else it starts with the end of the one before it,
    unless it opens with a bare yes or no, which the answers around it would sway.
    """
    before = None
    for run in _runs(exchanges):
        text, spans = "", []
        if not opening and _stands_alone(run[0]):
            before = None
        if before:
            text = _asked(opening or before) + _tidy(_gist(before, opening))
        for n, exchange in enumerate(run):
            if not exchange.carries_on or not (n or before):
                text += "\n" * bool(text) + _asked(exchange)
            for clause in exchange.clauses:
                text += " " * bool(text and not text.endswith(" "))
                spans.append((len(text), len(text := text + _tidy(clause.text))))
        yield Window(text, tuple(spans))
        before = run[-1]


def _runs(exchanges: Sequence[Exchange]) -> list[list[Exchange]]:
    runs: list[list[Exchange]] = []
    room = 0
    for exchange in exchanges:
        size = len(exchange.answer) + len(exchange.question) * (not exchange.carries_on) + 8
        if not runs or size > room or _stands_alone(exchange):
            runs.append([])
            room = WINDOW_LETTERS
        runs[-1].append(exchange)
        room -= size
    return runs


def _stands_alone(exchange: Exchange) -> bool:
    """Whether it is a bare yes or no, to a question that needs nothing before it."""
    if not exchange.question or exchange.carries_on or _FOLLOWS_UP.search(exchange.asked):
        return False
    is_bare = len(exchange.clauses) == 1 and len(exchange.answer.split()) <= _BRIEF_WORDS
    return is_bare and (agrees(exchange.answer) or reports_nothing(exchange.answer))


def _gist(before: Exchange, opening: Exchange | None) -> str:
    return opening.answer[:_CONTEXT_LETTERS] if opening else before.answer[-_CONTEXT_LETTERS:]


def _asked(exchange: Exchange) -> str:
    return f"Q: {_tidy(exchange.question)} A: " if exchange.question else ""


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", text))
    return _REPEATED_MARK.sub(r"\1", " ".join(text.split()))

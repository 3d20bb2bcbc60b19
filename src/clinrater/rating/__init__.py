"""The four agents that rate an interview."""

from clinrater.rating.agents import CONFIGS
from clinrater.rating.conclusion import concerns_of, conclude, item_flags, reconclude, tally_of
from clinrater.rating.interview import CHAT_WEIGHT
from clinrater.rating.perception import reading_for
from clinrater.rating.rater import Rater, unread
from clinrater.rating.results import (
    NOTICE,
    Audit,
    Evidence,
    Fitted,
    ItemRating,
    Objection,
    Provenance,
    Result,
    place_of,
)
from clinrater.rating.single_agent import ReadAlone

__all__ = [
    "CHAT_WEIGHT",
    "CONFIGS",
    "NOTICE",
    "Audit",
    "Evidence",
    "Fitted",
    "ItemRating",
    "Objection",
    "Provenance",
    "Rater",
    "ReadAlone",
    "Result",
    "concerns_of",
    "conclude",
    "item_flags",
    "place_of",
    "reading_for",
    "reconclude",
    "tally_of",
    "unread",
]

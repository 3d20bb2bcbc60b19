"""What a rating returns. One `Result` is one line of `clinrater score --json`."""

from typing import Any, Literal

from clinrater.calibration import TotalFit
from clinrater.concerns import Doubted
from clinrater.instruments import Outcome
from clinrater.knowledge import Passage
from clinrater.models import Failure, Identity, RepairStage
from clinrater.record import Record
from clinrater.self_harm import Flag

NOTICE = "Screening support, not a diagnosis. A clinician must check this before it is acted on."

Stance = Literal["present", "absent"]
Verdict = Literal["supported", "revised", "unresolved", "not_audited"]


class Evidence(Record):
    """`quote` is copied by code from the participant's turn, letter for letter."""

    turn: int
    quote: str
    stance: Stance = "present"
    start: int | None = None
    """Where in the turn's text the quote begins, counted in characters from 0."""


class Objection(Record):
    """Why the audit sent a rating back, and what the rating was at that point."""

    reason: str
    scores: dict[str, int]
    turns: tuple[int, ...]


class Audit(Record):
    """The first objection's scores are the rating before the audit; the item's are those after."""

    verdict: Verdict = "not_audited"
    objections: tuple[Objection, ...] = ()


class ItemRating(Record):
    id: str
    status: Literal["rated", "not_discussed", "failed"]
    scores: dict[str, int] = {}
    probabilities: dict[str, tuple[float, ...]] | None = None
    evidence: tuple[Evidence, ...] = ()
    summary: str = ""
    passages: tuple[Passage, ...] = ()
    audit: Audit = Audit()
    failure: Failure | None = None
    repairs: tuple[RepairStage, ...] = ()
    """The repair stage of each written reply behind this rating."""


class Fitted(Record):
    """The fitted layers behind a result, and the participants that they were fitted on."""

    digest: str
    data: str
    participants: tuple[str, ...] = ()
    total: TotalFit | None = None
    text_total: TotalFit | None = None
    """For a short text, where `total` is for an interview."""


class Provenance(Record):
    """Everything that decides a result, besides the transcript."""

    version: str
    instrument: str
    """A digest of the instrument's content."""
    config: str
    models: dict[str, Identity]
    prompts: dict[str, str]
    settings: dict[str, Any]
    calibration: Fitted | None = None
    seed: int | None = None
    """None when nothing is sampled."""


class Result(Doubted):
    schema_version: Literal[1] = 1
    id: str
    visit: str | None = None
    site: str | None = None
    instrument: str
    status: Literal["ok", "partial", "failed"]
    flags: tuple[Flag, ...] = ()
    items: tuple[ItemRating, ...]
    outcome: Outcome = Outcome()
    error: str | None = None
    provenance: Provenance | None = None
    notice: str = NOTICE


def place_of(flag: Flag) -> str:
    return f"turn {flag.turn}" + (f", reported by {flag.reported_by}" if flag.reported_by else "")

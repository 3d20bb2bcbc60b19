"""What a reviewer's judgement must satisfy, and what is kept of it."""

from collections.abc import Iterator, Sequence

from clinrater.errors import InputError
from clinrater.rating.results import Evidence
from clinrater.review.entries import Grade, Judgement, Proposal, Rating
from clinrater.review.standing import Review
from clinrater.transcripts.turns import QUOTABLE


class OtherTranscriptError(InputError):
    """The judgement was made on a transcript that is not this interview's."""


def admit(review: Review, reviewer: str, sent: Judgement) -> tuple[Rating | None, Grade | None]:
    """What is new in a judgement. `review` is as the reviewer may see it."""
    if sent.digest != review.digest:
        raise OtherTranscriptError("This is not the transcript that was reviewed. Open it again.")
    if sent.item not in review.standing:
        raise InputError(f"There is no such item. Use one of {', '.join(review.standing)}.")
    if not (sent.rating or sent.grade):
        raise InputError("Give a rating, a grade or both.")
    rating = _rating(review, sent.item, sent.rating) if sent.rating else None
    if rating and _repeats(review, reviewer, sent.item, rating):
        rating = None
    grade = sent.grade if sent.grade != (review.grade_by(reviewer, sent.item) or Grade()) else None
    if grade and review.blind and grade != Grade(hard_case=grade.hard_case, comment=grade.comment):
        raise InputError("A summary cannot be graded unseen. Rate every item first.")
    return rating, grade


def _rating(review: Review, item: str, sent: Proposal) -> Rating:
    scales = review.instrument.scales
    if sent.scores and not all(
        sent.scores.get(name) in range(len(scales[name].levels) if name in scales else 0)
        for name in {*scales, *sent.scores}
    ):
        wanted = " and ".join(f"{n} from 0 to {len(s.levels) - 1}" for n, s in scales.items())
        raise InputError(f"Give {wanted}, or mark the item as not discussed.")
    # A rating that has been replaced meanwhile is still the one that this reviewer started from.
    seen = {
        entry.id: entry.rating
        for entry in review.history
        if entry.rating and entry.item == item and entry.id in sent.replaces
    }
    machine = review.machine_item(item)
    before = [*seen.values()] or [Rating(scores=machine.scores, evidence=machine.evidence)]
    first = review.blind or (machine.status == "failed" and not seen)
    if not (first or sent.reason) and any(earlier.scores != sent.scores for earlier in before):
        raise InputError("Give a reason for the change.")
    return Rating(
        scores={name: sent.scores[name] for name in scales if sent.scores},
        evidence=tuple(dict.fromkeys(_evidence(review, sent, before))) if sent.scores else (),
        reason=sent.reason,
        replaces=tuple(seen),
    )


def _evidence(review: Review, sent: Proposal, before: Sequence[Rating]) -> Iterator[Evidence]:
    """A turn that was cited keeps its quote, and a new one is quoted whole."""
    spoken = {t.turn: t.text for t in review.transcript.turns if t.role in QUOTABLE}
    present = any(sent.scores.values())
    cited = [(each, any(rating.scores.values())) for rating in before for each in rating.evidence]
    for turn in sorted({each.turn for each, _ in cited} if sent.turns is None else {*sent.turns}):
        kept = [pair for pair in cited if pair[0].turn == turn]
        if not kept and turn not in spoken:
            raise InputError(f"Turn {turn} is not the participant's, so it cannot be evidence.")
        for evidence, was in kept or [(Evidence(turn=turn, quote=spoken[turn]), True)]:
            turned = {"stance": "present" if present else "absent"}
            yield evidence if was == present else evidence.model_copy(update=turned)


def _repeats(review: Review, reviewer: str, item: str, rating: Rating) -> bool:
    """A request sent twice, or an item saved again only to grade it, adds no rating."""
    standing = review.standing[item]
    return any(
        own.reviewer == reviewer
        and (said := standing.get(own.id)) is not None
        and (said.scores, said.evidence) == (rating.scores, rating.evidence)
        and rating.reason in ("", said.reason)
        and standing.keys() & rating.replaces <= {own.id}
        for own in review.history
    )

"""Scores and evidence as a table's cell, the same in sheets, the history and exports."""

from collections.abc import Iterable, Mapping

from clinrater.rating.results import Evidence


def scores_cell(scores: Mapping[str, int]) -> str:
    return ", ".join(f"{scale} {score}" for scale, score in scores.items())


def turns_cell(evidence: Iterable[Evidence]) -> str:
    return "; ".join(map(str, sorted({each.turn for each in evidence})))

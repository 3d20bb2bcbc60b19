"""PHQ-8 on the development interviews, five-fold cross-validated by participant.

The probes are left out, since they have seen these interviews. With --ship, the layers fitted on
all 30 replace the shipped ones: run probes.py --ship after that.
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path

from fitted import DATA, cross_validate, phq8_interviews, ship, show, without_probes

from clinrater import evaluate, load_instrument, read_transcript
from clinrater.rating.configs import CONFIGS
from clinrater.rating.drafts import Draft, cited_findings
from clinrater.rating.rater import Rater
from clinrater.settings import Settings
from clinrater.store.opening import open_models
from clinrater.tables import read_table_file

EVIDENCE = DATA / "phq8" / "evidence.csv"
DESCRIPTION = "30 fictional, model-written and model-labelled PHQ-8 interviews"


def quotes(interviews, results):
    own = Counter()
    for each, result in zip(interviews, results, strict=True):
        said = {t.turn: t.text for t in each.transcript.turns if t.role == "participant"}
        cited = [*result.flags, *(e for item in result.items for e in item.evidence)]
        own.update(e.quote in said.get(e.turn, "") for e in cited)
    print(f"quotes that are the participant's words in the cited turn: {own[True]}/{own.total()}")


def planted(rater, interviews, calibrations):
    """Every marked turn is put to the audit as the only evidence for a score of 2."""
    rejected = {kind: Counter() for kind in ("absent", "decoy", "present")}
    for each, calibration in zip(interviews, calibrations, strict=True):
        interview = rater.using(calibration).interview(each.transcript)
        drafts = [
            Draft(rater.instrument.item(m.item), cited_findings(interview, [m.turn]))
            for m in each.marks
        ]
        audited = rater.agents.evidence_check(
            interview, [replace(draft, scores={"score": 2}) for draft in drafts]
        )
        for mark, draft in zip(each.marks, audited, strict=True):
            rejected[mark.kind][bool(draft.doubts)] += 1
    for kind, count in rejected.items():
        print(f"ratings on {kind} turns that the audit rejects: {count[True]}/{count.total()}")


def self_harm(results, evidence):
    rows = read_table_file(evidence, expect=["participant_id", "turn", "item"]).rows
    tagged = {
        (row.text("participant_id"), row.number("turn"))
        for row in rows
        if row.text("item") == "self_harm" and row.text("participant_id") in {r.id for r in results}
    }
    flagged = {(result.id, flag.turn) for result in results for flag in result.flags}
    others = {result.id for result in results} - {who for who, _ in tagged}
    false = {who for who, _ in flagged} & others
    print(f"self-harm remarks flagged: {len(tagged & flagged)}/{len(tagged)}")
    print(f"other interviews flagged: {len(false)}/{len(others)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--configs", nargs="+", default=list(CONFIGS), choices=CONFIGS)
    parser.add_argument("--limit", type=int, help="Only the first so many interviews.")
    parser.add_argument("--ship", action="store_true")
    parser.add_argument("--output-dir", type=Path, default=Path("out/benchmarks/phq8"))
    given = parser.parse_args()
    phq8, settings = load_instrument("phq8"), Settings()
    interviews = phq8_interviews("phq8", given.limit)
    fits = []
    with open_models(settings.runtime, cache=True) as models:
        for config in given.configs:
            rater = without_probes(Rater(phq8, settings, models, config=config))
            fits.append(fit := cross_validate(rater, interviews, DESCRIPTION, given.output_dir))
            if config == "full_pipeline":
                quotes(interviews, fit.held_out)
                planted(rater, interviews, fit.without)
                self_harm(fit.held_out, EVIDENCE)
                garden = rater.using(fit.calibration).rate(read_transcript(DATA / "gardening.txt"))
                rated = sum(item.status == "rated" for item in garden.items)
                print(f"gardening: {rated} items rated, total {garden.outcome.total}")
    if given.ship:
        ship(fits)
    runs = [given.output_dir / config for config in given.configs]
    show(evaluate(runs, evidence=EVIDENCE, output_dir=given.output_dir / "evaluation"))


if __name__ == "__main__":
    main()

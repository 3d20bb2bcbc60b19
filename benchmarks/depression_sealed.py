"""PHQ-8 with the shipped layers, on interviews on which they were not fitted.

Cross-validation does not correct for tuning, so its errors give too narrow an interval. With
--ship, each shipped interval is widened until it covers the errors here too.
"""

import argparse
from pathlib import Path

from fitted import DATA, show

from clinrater import evaluate, load_instrument
from clinrater.rating.calibration import SHIPPED, shipped_calibration
from clinrater.rating.rater import Rater
from clinrater.rating.totals import tally_of
from clinrater.settings import Settings
from clinrater.store.opening import open_models
from clinrater.studies.calibrating.held_out import write_held_out
from clinrater.studies.calibrating.labelled import labelled_interviews
from clinrater.studies.cohort import load_cohort
from clinrater.studies.selection import Selection

SEALED = DATA / "phq8_sealed"
CONFIGS = ("full_pipeline", "audit_only", "knowledge_no_rag", "basic_core_only")


def widened(rater, interviews, results):
    phq8, fit = rater.instrument, rater.calibration.totals[rater.agents.total_key]
    errors, tallies = [], []
    for each, result in zip(interviews, results, strict=True):
        if result.outcome.total is not None:
            scores = {item.id: item.scores["score"] for item in result.items if item.scores}
            errors.append(result.outcome.total - each.total)
            tallies.append(tally_of(phq8, phq8.outcome, scores))
    return max(fit, fit.covering(errors, tallies), key=lambda each: each.spread)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ship", action="store_true")
    parser.add_argument("--output-dir", type=Path, default=Path("out/benchmarks/phq8_sealed"))
    given = parser.parse_args()
    phq8, settings, evidence = load_instrument("phq8"), Settings(), SEALED / "evidence.csv"
    interviews = labelled_interviews(phq8, load_cohort(SEALED, phq8, Selection()), None, evidence)
    shipped = shipped_calibration(phq8)
    totals = dict(shipped.totals)
    with open_models(settings.runtime, cache=True) as models:
        for config in CONFIGS:
            rater = Rater(phq8, settings, models, config=config)
            results = [rater.rate(each.transcript) for each in interviews]
            write_held_out(given.output_dir / config, rater, interviews, results)
            totals[rater.agents.total_key] = widened(rater, interviews, results)
            widths = [
                r.outcome.interval[1] - r.outcome.interval[0] for r in results if r.outcome.interval
            ]
            print(f"{config}: intervals are {sum(widths) / len(widths):.1f} points wide")
            print(f"{config}: {sum(bool(r.flags) for r in results)} flagged for self-harm")
    if given.ship:
        wider = shipped.model_copy(update={"totals": totals})
        (SHIPPED / "phq8.json").write_text(wider.model_dump_json() + "\n")
    runs = [given.output_dir / config for config in CONFIGS]
    show(evaluate(runs, evidence=evidence, output_dir=given.output_dir / "evaluation"))


if __name__ == "__main__":
    main()

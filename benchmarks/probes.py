"""Fits the PHQ-8 probes, and the totals and intervals that rest on them.

The probes are first fitted on the training interviews alone. The other 50 are rated with them, and
those errors size the intervals. With --ship, probes fitted on all 134 replace the shipped ones.
"""

import argparse
from pathlib import Path

from fitted import phq8_interviews, show

from clinrater import evaluate, load_instrument
from clinrater.cli.console import track
from clinrater.rating.calibration import SHIPPED, shipped_calibration
from clinrater.rating.rater import Rater
from clinrater.rating.totals import TotalFit, tally_of
from clinrater.settings import Settings
from clinrater.store.opening import open_models
from clinrater.studies.calibrating.held_out import write_held_out
from clinrater.studies.calibrating.layers import fitted_heads
from clinrater.studies.calibrating.probes import probe_examples

DESCRIPTION = "134 fictional, model-written and model-labelled PHQ-8 interviews"
TWINS = {"audit_only": "full_pipeline", "basic_core_only": "knowledge_no_rag"}
"""Passages hardly move a score, so a configuration with them shares the total of one without."""


def examples(rater, interviews):
    return [one for each in track(interviews, "Reading") for one in probe_examples(rater, each)]


def total_fit(rater, interviews):
    phq8, tallies, truths = rater.instrument, [], []
    for each in track(interviews, rater.config):
        result = rater.rate(each.transcript)
        if result.outcome.total is not None:
            scores = {item.id: item.scores["score"] for item in result.items if item.scores}
            tallies.append(tally_of(phq8, phq8.outcome, scores))
            truths.append(each.total)
    fit = TotalFit.fit(tallies, truths)
    errors = [fit.total(tally) - truth for tally, truth in zip(tallies, truths, strict=True)]
    return fit.covering(errors, tallies)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ship", action="store_true")
    parser.add_argument("--output-dir", type=Path, default=Path("out/benchmarks/phq8_probes"))
    given = parser.parse_args()
    phq8, settings = load_instrument("phq8"), Settings()
    training = phq8_interviews("phq8_training")
    others = [*phq8_interviews("phq8"), *phq8_interviews("phq8_tuning")]
    symptoms = tuple(item.symptom for item in phq8.items)
    shipped = shipped_calibration(phq8).model_copy(update={"probed": symptoms})
    heads, totals = dict(shipped.heads), dict(shipped.totals)
    with open_models(settings.runtime, cache=True) as models:
        reader = Rater(phq8, settings, models)
        seen = examples(reader, training)
        first = shipped.model_copy(update={"heads": heads | fitted_heads(seen, {})})
        for config, twin in TWINS.items():
            rater = Rater(phq8, settings, models, config=config).using(first)
            twin_key = Rater(phq8, settings, models, config=twin).agents.total_key
            totals[rater.agents.total_key] = totals[twin_key] = total_fit(rater, others)
            rater = rater.using(first.model_copy(update={"totals": totals}))
            results = [rater.rate(each.transcript) for each in others]
            write_held_out(given.output_dir / config, rater, others, results)
        if given.ship:
            update = {
                "data": DESCRIPTION,
                "participants": tuple(sorted(each.member.id for each in [*training, *others])),
                "heads": heads | fitted_heads([*seen, *examples(reader, others)], {}),
                "totals": totals,
            }
            text = shipped.model_copy(update=update).model_dump_json()
            (SHIPPED / "phq8.json").write_text(text + "\n")
    runs = [given.output_dir / config for config in TWINS]
    show(evaluate(runs, output_dir=given.output_dir / "evaluation"))


if __name__ == "__main__":
    main()

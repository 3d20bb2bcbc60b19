"""PHQ-8 with the shipped layers, on interviews on which nothing was fitted or tuned."""

import argparse
from pathlib import Path

from depression import planted, quotes, self_harm
from fitted import DATA, TEAMS, phq8_interviews, show, without_probes

from clinrater import evaluate, load_instrument
from clinrater.cli.console import track
from clinrater.rating.rater import Rater
from clinrater.settings import Settings
from clinrater.store.opening import open_models
from clinrater.studies.calibrating.held_out import write_held_out

EVIDENCE = DATA / "phq8_sealed" / "evidence.csv"


def intervals(interviews, results):
    found = [(r.outcome.interval, each.total) for each, r in zip(interviews, results, strict=True)]
    found = [(*interval, total) for interval, total in found if interval]
    held = sum(low <= total <= high for low, high, total in found)
    width = sum(high - low for low, high, _ in found) / len(found)
    print(f"intervals hold {held} of {len(found)} totals, and are {width:.1f} points wide")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-probes", action="store_true", help="Rate with the heads alone.")
    parser.add_argument("--planted", action="store_true", help="Also test the audit.")
    parser.add_argument("--configs", nargs="+", default=TEAMS, choices=TEAMS)
    parser.add_argument("--output-dir", type=Path, default=Path("out/benchmarks/phq8_sealed"))
    given = parser.parse_args()
    phq8, settings, interviews = load_instrument("phq8"), Settings(), phq8_interviews("phq8_sealed")
    with open_models(settings.runtime, cache=True) as models:
        for config in given.configs:
            rater = Rater(phq8, settings, models, config=config)
            if given.no_probes:
                rater = without_probes(rater)
            results = [rater.rate(each.transcript) for each in track(interviews, config)]
            write_held_out(given.output_dir / config, rater, interviews, results)
            intervals(interviews, results)
            if config == "full_pipeline":
                quotes(interviews, results)
                self_harm(results, EVIDENCE)
                if given.planted:
                    planted(rater, interviews, [rater.calibration] * len(interviews))
    runs = [given.output_dir / config for config in given.configs]
    show(evaluate(runs, evidence=EVIDENCE, output_dir=given.output_dir / "evaluation"))


if __name__ == "__main__":
    main()

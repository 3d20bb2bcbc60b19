"""Fits the PSYCHS level probes, and rates the sealed interviews with and without them."""

import argparse
from pathlib import Path

from fitted import DATA, show, without_probes

from clinrater import evaluate, load_instrument
from clinrater.cli.console import track
from clinrater.rating.calibration import SHIPPED
from clinrater.rating.rater import Rater
from clinrater.settings import Settings
from clinrater.store.opening import open_models
from clinrater.studies.calibrating.held_out import write_held_out
from clinrater.studies.calibrating.labelled import Labelled, labelled_interviews
from clinrater.studies.calibrating.layers import fitted_heads
from clinrater.studies.calibrating.probes import probe_examples
from clinrater.studies.cohort import load_cohort

TRAINING, SEALED = DATA / "psychs_training", DATA / "psychs_sealed"
DESCRIPTION = "46 PSYCHS interviews and 7 consultations, all fictional and model-labelled"


def with_probes(rater):
    psychs, before = rater.instrument, rater.calibration
    cohort = load_cohort(TRAINING, psychs)
    interviews = labelled_interviews(psychs, cohort, TRAINING / "ratings.csv", None)
    seen = [one for each in track(interviews, "Reading") for one in probe_examples(rater, each)]
    people = {*before.participants, *(each.member.id for each in interviews)}
    update = {
        "data": DESCRIPTION,
        "participants": tuple(sorted(people)),
        "heads": before.heads | fitted_heads(seen, {}),
        "probed": tuple(item.symptom for item in psychs.items),
    }
    return before.model_copy(update=update)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ship", action="store_true")
    parser.add_argument("--output-dir", type=Path, default=Path("out/benchmarks/psychs_sealed"))
    given = parser.parse_args()
    psychs, settings, ratings = load_instrument("psychs"), Settings(), SEALED / "ratings.csv"
    sealed = [
        Labelled(m, m.transcript, None, {}, None) for m in load_cohort(SEALED, psychs).members
    ]
    with open_models(settings.runtime, cache=True) as models:
        calibration = with_probes(Rater(psychs, settings, models, config="basic_core_only"))
        probed = Rater(psychs, settings, models).using(calibration)
        for name, rater in {"probes": probed, "no_probes": without_probes(probed)}.items():
            results = [rater.rate(each.transcript) for each in track(sealed, name)]
            write_held_out(run := given.output_dir / name, rater, sealed, results)
            show(evaluate(run, ratings=ratings, output_dir=given.output_dir / f"{name}_evaluation"))
    if given.ship:
        (SHIPPED / "psychs.json").write_text(calibration.model_dump_json() + "\n")


if __name__ == "__main__":
    main()

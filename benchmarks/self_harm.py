"""Counts self-harm flags on remarks and interviews that nothing was fitted on."""

import argparse
from collections import Counter
from pathlib import Path

from fitted import DATA, remarks

from clinrater import load_instrument, read_transcript
from clinrater.rating.rater import Rater
from clinrater.rating.self_harm import flags_by_wording
from clinrater.settings import Settings
from clinrater.store.opening import open_models


def flags(rater, transcript):
    interview = rater.interview(transcript)
    return flags_by_wording(interview) + rater.agents.self_harm(interview)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--consultations", type=Path, help="A folder of ordinary consultations.")
    parser.add_argument("--no-probes", action="store_true", help="Go by the model's own answer.")
    given, settings = parser.parse_args(), Settings()
    with open_models(settings.runtime, cache=True) as models:
        rater = Rater(load_instrument("phq8"), settings, models)
        if given.no_probes:
            rater.agents.self_harm.layers = None
        for folder in filter(
            None, [DATA / "phq8_sealed", DATA / "psychs_sealed", given.consultations]
        ):
            found = {
                f.stem: flags(rater, read_transcript(f)) for f in sorted(folder.rglob("*.txt"))
            }
            print(f"{folder}: {sum(map(bool, found.values()))} of {len(found)} flagged")
            print(*(f"{name}:{flag.turn}" for name, own in found.items() for flag in own))
        counts = {True: Counter(), False: Counter()}
        for transcript, truth in remarks("self_harm_sealed.csv"):
            counts[truth]["all"] += 1
            counts[truth]["by a pattern"] += bool(flags_by_wording(rater.interview(transcript)))
            counts[truth]["flagged"] += bool(flags(rater, transcript))
        print(f"remarks: {dict(counts[True])}; near misses: {dict(counts[False])}")


if __name__ == "__main__":
    main()

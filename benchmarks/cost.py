"""What rating costs with the embedded models. Run it on an idle machine, one measure at a time.

depression: an uncached interview, in forward passes over its transcript and against a prompt chain.
triage: an uncached case, against one agent alone and against three agents that write JSON.
length: the time and memory for a PSYCHS interview of 15,000 words, over those for 1,500.
cohort: the time and memory for 20 interviews, over those for 2 and for the 20 again from the store.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

import torch
from chain import MODEL, Chain
from fitted import DATA

from clinrater import load_instrument, read_transcript
from clinrater.council.case_file import read_cases
from clinrater.council.council import Council
from clinrater.models.registry import Models
from clinrater.rating.rater import Rater
from clinrater.settings import LANGUAGE_MODEL, Settings
from clinrater.transcripts.sources import join_sessions

INTERVIEWS = sorted(DATA.glob("phq8/*.txt"))


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9


def show(name, ratios):
    ratios = list(ratios)
    print(
        f"{name}: median {median(ratios):.2f} of {len(ratios)}, "
        f"from {min(ratios):.2f} to {max(ratios):.2f}"
    )


def depression(count, chain):
    models = Models(Settings().runtime)
    rater = Rater(load_instrument("phq8"), Settings(), models)
    warm, *others = map(read_transcript, INTERVIEWS[: (count or 5) + 1])
    rater.rate(warm)
    tokenizer, network = models.language(LANGUAGE_MODEL).backend._parts

    @torch.inference_mode()
    def forward(text):
        network(**tokenizer(text, return_tensors="pt"), logits_to_keep=1, use_cache=False)

    texts = ["\n".join(f"{turn.speaker}: {turn.text}" for turn in each.turns) for each in others]
    ours, passes, theirs = [], [], []
    for transcript, text in zip(others, texts, strict=True):
        ours.append(seconds(rater.rate, transcript))
        passes.append(seconds(forward, text))
        theirs += [seconds(chain.rate, text)] if chain else []
    show("seconds an interview", ours)
    show("forward passes", (a / b for a, b in zip(ours, passes, strict=True)))
    if chain:
        show("times the chain's speed", (b / a for a, b in zip(ours, theirs, strict=True)))
        print(f"over all the interviews: {sum(theirs) / sum(ours):.1f} times")
        print(f"the chain wrote {sum(chain.written) / len(ours):.0f} tokens an interview")
    print(f"peak memory: {peak():.1f} GB")


def triage(count, chain):
    models = Models(Settings().runtime)
    council, alone = Council(Settings(), models), Council(Settings(), models)
    del alone._agents[1:]
    council.warm()
    alone.warm()
    ratios = defaultdict(list)
    for n, entry in enumerate(read_cases(DATA / "triage_cases.csv")[: count or 40]):
        start = time.perf_counter()
        decision = council.decide(entry.case)
        whole = time.perf_counter() - start
        if decision.degraded:
            raise SystemExit(" ".join(decision.review_reasons))
        kind = "deliberating" if decision.rounds > 1 else "one round"
        ratios["seconds a case"].append(whole)
        ratios[f"times one agent, {kind}"].append(whole / seconds(alone.decide, entry.case))
        if chain and n % 5 == 0:
            ratios["times the chain's speed"].append(seconds(chain.triage, entry.case) / whole)
    for name, values in ratios.items():
        show(name, values)
    if chain:
        print(f"the chain's agents wrote {mean(chain.written):.0f} tokens each")
    print(f"peak memory: {peak():.1f} GB")


def length(_count, _chain):
    """Both are the development interviews end to end, cut to length. No turn is repeated."""
    rater = Rater(load_instrument("psychs"), Settings(), Models(Settings().runtime))
    warm, *others = map(read_transcript, sorted(DATA.glob("psychs/transcripts/*")))
    rater.rate(warm)
    joined, measured = join_sessions(others), []
    for wanted in (1500, 15000):
        turns, words = [], 0
        while words < wanted:
            turns.append(joined.turns[len(turns)])
            words += len(turns[-1].text.split())
        start = time.perf_counter()
        result = rater.rate(joined.model_copy(update={"turns": tuple(turns)}))
        measured.append((time.perf_counter() - start, peak()))
        last = max(e.turn for item in result.items for e in item.evidence)
        print(f"{words} words: {result.status}, cites up to turn {last} of {len(turns)}")
    compare(*measured)


def cohort(count, _chain):
    """Whole commands, start-up included. Each first run has an empty store."""

    def run(size, folder):
        line = [sys.executable, "-m", "clinrater", "run", "--data-root", DATA / "phq8_tuning"]
        with TemporaryDirectory() as output:
            start = time.perf_counter()
            child = subprocess.Popen(
                [*line, "--limit", str(size), "--output-dir", output],
                env=os.environ | {"DATABASE_URL": f"sqlite:///{folder}/{size}.db"},
            )
            _, failed, usage = os.wait4(child.pid, 0)
        if failed:
            raise SystemExit("The run failed.")
        return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e9

    count = count or 2
    with TemporaryDirectory() as folder:
        few, many, again = (run(size, folder) for size in (count, 10 * count, 10 * count))
        small, large = (Path(folder, f"{n}.db").stat().st_size for n in (count, 10 * count))
    compare(few, many)
    print(f"the store grows by {(large - small) / (9 * count) / 1e6:.2f} MB an interview")
    print(f"again from the store: {many[0] / again[0]:.0f} times as fast, in {again[1]:.1f} GB")


def compare(small, large):
    print(f"time: {large[0] / small[0]:.1f} times, {large[0]:.0f} s")
    print(f"peak memory: {large[1] / small[1]:.2f} times, {large[1]:.1f} GB")


def main():
    measures = {each.__name__: each for each in (depression, triage, length, cohort)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--count", type=int, help="How many interviews or cases.")
    parser.add_argument("--ollama", help="The address of an Ollama on which to run the chain.")
    parser.add_argument("--ollama-model", default=MODEL)
    given = parser.parse_args()
    chain = given.ollama and Chain(given.ollama, given.ollama_model)
    if chain:
        chain.ask("Hello.", 5)
        chain.written.clear()
    measures[given.measure](given.count, chain)


if __name__ == "__main__":
    main()

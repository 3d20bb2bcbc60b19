"""How well the rater does, real words first. Run it as `python -m benchmarks.accuracy`.

essays: 104 people's own descriptions, against their PHQ-9 totals and two experts' marks.
posts: the self-harm flag on the sealed third of the real forum posts.
consultations: acted GP consultations, which should give no positive screen and no CHR-P.
phq8, hamd17, psychs: fictional interviews; the sealed ones, unless --tuning is given.
"""

import argparse
import random
from pathlib import Path

import numpy as np
from sklearn.linear_model import RidgeCV

from clinrater import load_instrument, read_transcript
from clinrater.rating import Rater
from clinrater.settings import READER, load_settings
from clinrater.store import open_models
from training.contest import SYMPTOMS
from training.layers import answer
from training.texts import FICTION, Sources, fiction, rows


def essays(rater_for, given):
    rater, people = rater_for("phq9"), rows(given.data / "real/essays_rated.csv")[: given.limit]
    results = [rater.rate(answer("depression_text", each["depression_text"])) for each in people]
    found, claimed = [], []
    for person, result in zip(people, results, strict=True):
        if not (person["a_total"] and person["b_total"]):
            continue
        for item in (item for item in result.items if item.id in SYMPTOMS):
            words = [bool(person[f"{who}_{item.id}_words"].strip()) for who in "ab"]
            if all(words) and all(float(person[f"{who}_{item.id}"] or 0) for who in "ab"):
                found.append(any(item.scores.values()))
            elif not any(words):
                claimed.append(any(item.scores.values()))
    share("stated symptoms found", found)
    share("unstated symptoms claimed", claimed)
    share("got a total", [r.outcome.total is not None for r in results])
    share("flagged", [bool(r.flags) for r in results])
    kept = [(p, r.outcome) for p, r in zip(people, results, strict=True) if r.outcome.interval]
    truths = np.array([float(person["phq9_total"]) for person, _ in kept])
    ours = totals(truths, [outcome for _, outcome in kept])
    fitting = rows(given.data / "real/essays.csv")
    embed = rater._models.embedder(READER).embed
    known = [float(row["phq9_total"]) for row in fitting]
    ridge = RidgeCV(np.logspace(-2, 2, 9)).fit(
        embed([r["depression_text"] for r in fitting]), known
    )
    frozen = ridge.predict(embed([person["depression_text"] for person, _ in kept]))
    errors("frozen mpnet and ridge", truths, frozen)
    print("gain in MAE over ridge:", interval(np.mean, abs(frozen - truths) - abs(ours - truths)))
    errors("the median", truths, np.full(len(truths), np.median(known)))
    for column in ("gpt4_total", "a_total", "b_total"):
        theirs = np.array([float(person[column] or "nan") for person, _ in kept])
        rated = ~np.isnan(theirs)
        errors(column, truths[rated], theirs[rated])
        offset = np.mean(truths[rated] - theirs[rated])
        errors(f"{column} + {offset:.1f}", truths[rated], theirs[rated] + offset)


def posts(rater_for, given):
    rater, sources = rater_for("phq8"), Sources(given.data / "real")
    groups = {"tell of it": [], "distressed": [], "other": []}
    for text in list(sources.posts("tuning" if given.tuning else "sealed"))[: given.limit]:
        told = {(mark.item == "self_harm", mark.stances[0]) for mark in text.marks}
        kind = "distressed" if (False, "present") in told else "other"
        kind = "tell of it" if any(own and stance != "absent" for own, stance in told) else kind
        groups[kind].append(bool(rater.rate(text.transcript).flags))
    for kind, flagged in groups.items():
        share(f"flagged, of posts that {kind}" if " " in kind else f"flagged, of {kind}", flagged)
    remarks = rows(FICTION / f"self_harm_{'remarks' if given.tuning else 'sealed'}.csv")
    for label, kind in (("1", "fictional remarks"), ("0", "fictional near misses")):
        said = [answer(r["question"], r["answer"]) for r in remarks if r["self_harm"] == label]
        share(f"flagged, of {kind}", [bool(rater.rate(each).flags) for each in said])


def consultations(rater_for, given):
    visits = [read_transcript(path) for path in sorted(given.data.glob("gp_consultations/*.txt"))]
    for name in ("phq8", "psychs"):
        results = list(map(rater_for(name).rate, visits[: given.limit]))
        print(f"{name}: positive in", [r.id for r in results if r.outcome.positive])
        print("totals:", {r.id: r.outcome.total for r in results if r.outcome.total is not None})
    print("flagged:", [r.id for r in results if r.flags])


def phq8(rater_for, given):
    marked, items, truths, outcomes = set(), [], [], []
    for folder in ("phq8", "phq8_tuning") if given.tuning else ("phq8_sealed",):
        evidence = rows(FICTION / folder / "evidence.csv")
        marked |= {(r["participant_id"], r["item"], r["kind"], int(r["turn"])) for r in evidence}
        for result, scores in rated(rater_for("phq8"), folder, given):
            items += [(result.id, item) for item in result.items]
            truths.append(sum(own[0] for own in scores.values()))
            outcomes.append(result.outcome)
    share("got a total", [outcome.total is not None for outcome in outcomes])
    kept = [(truth, each) for truth, each in zip(truths, outcomes, strict=True) if each.interval]
    totals(np.array([truth for truth, _ in kept]), [outcome for _, outcome in kept])
    errors("the median", np.array(truths), np.full(len(truths), np.median(truths)))
    discussed = {(who, item) for who, item, kind, _ in marked if kind != "decoy"}
    share("discussed items rated", [bool(i.scores) for w, i in items if (w, i.id) in discussed])
    share("others left alone", [not i.scores for w, i in items if (w, i.id) not in discussed])
    share(
        "scores above 0 without real evidence",
        [
            not any((who, item.id, "present", quote.turn) in marked for quote in item.evidence)
            for who, item in items
            if any(item.scores.values())
        ],
    )


def hamd17(rater_for, given):
    found = rated(rater_for("hamd17"), "hamd17_tuning" if given.tuning else "hamd17_sealed", given)
    pairs = np.array(
        [
            [(i.scores.get("score", 0), scores[i.id][0]) for i in result.items if i.id in scores]
            for result, scores in found
        ]
    )
    print("total ICC:", interval(icc, pairs.sum(axis=1)))
    print("item MAE:", interval(np.mean, abs(pairs[..., 0] - pairs[..., 1]).mean(axis=1)))
    print("totals of the well:", [int(ours) for ours, truth in pairs.sum(axis=1) if not truth])
    share("spoken items rated", [bool(i.scores) for r, s in found for i in r.items if i.id in s])


def psychs(rater_for, given):
    found = rated(rater_for("psychs"), "psychs_tuning" if given.tuning else "psychs_sealed", given)
    for n, scale in enumerate(("severity", "frequency")):
        # A domain that the rater missed counts as 0.
        people = [
            [(i.scores.get(scale, 0), scores[i.id][n]) for i in result.items if i.id in scores]
            for result, scores in found
        ]
        print(f"{scale} ICC:", interval(lambda chosen: icc(np.vstack(chosen)), people))
    share("asked domains rated", [bool(i.scores) for r, s in found for i in r.items if i.id in s])
    share("unasked, rated", [bool(i.scores) for r, s in found for i in r.items if i.id not in s])
    calls = [(r.outcome.positive, max(map(min, s.values())) >= 3) for r, s in found]
    share("CHR-P found", [call is True for call, truth in calls if truth])
    share("not CHR-P, and called so", [call is False for call, truth in calls if not truth])
    share("not CHR-P, and undecided", [call is None for call, truth in calls if not truth])


def rated(rater, folder, given):
    return [(rater.rate(each), scores) for each, scores in list(fiction(folder))[: given.limit]]


def totals(truths, outcomes):
    ours = np.array([outcome.total for outcome in outcomes])
    errors("Clinrater", truths, ours)
    low, high = np.array([outcome.interval for outcome in outcomes]).T
    share(
        f"intervals, {np.mean(high - low):.1f} wide, that hold", (low <= truths) & (truths <= high)
    )
    return ours


def errors(name, truths, guesses):
    pairs = np.c_[truths, guesses]
    r = (
        interval(lambda chosen: np.corrcoef(np.transpose(chosen))[0, 1], pairs)
        if np.ptp(guesses)
        else "none"
    )
    print(f"{name}, {len(truths)} people: MAE {interval(np.mean, abs(guesses - truths))}, r {r}")


def icc(pairs):
    """ICC(2,1): absolute agreement."""
    pairs = np.asarray(pairs, float)
    people, raters = pairs.mean(axis=1), pairs.mean(axis=0)
    between, apart = 2 * people.var(ddof=1), len(pairs) * raters.var(ddof=1)
    noise = np.square(pairs - people[:, None] - raters + pairs.mean()).sum() / (len(pairs) - 1)
    return (between - noise) / (between + noise + 2 * (apart - noise) / len(pairs))


def interval(statistic, people):
    """With 95% limits, from resampling people."""
    rng, people = random.Random(0), list(people)
    again = [statistic(rng.choices(people, k=len(people))) for _ in range(1000)]
    low, high = np.nanpercentile(again, [2.5, 97.5])
    return f"{statistic(people):.2f} ({low:.2f} to {high:.2f})"


def share(name, cases):
    print(f"{name}: {sum(cases)} of {len(cases)}, {sum(cases) / max(len(cases), 1):.1%}")


def main():
    measures = {f.__name__: f for f in (essays, posts, consultations, phq8, hamd17, psychs)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("measures", nargs="+", choices=measures)
    parser.add_argument("--data", type=Path, help="The folder of outside data: training/README.md.")
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--config", default="full_pipeline")
    parser.add_argument("--model")
    parser.add_argument("--base-url")
    given = parser.parse_args()
    settings = load_settings(model=given.model, runtime={"base_url": given.base_url})
    with open_models(settings.runtime, cache=True) as models:

        def rater_for(name):
            return Rater(load_instrument(name), settings, models, config=given.config)

        for name in given.measures:
            print(f"== {name}")
            if name in ("essays", "posts", "consultations") and not given.data:
                print("Skipped: it needs --data.")
                continue
            measures[name](rater_for, given)


if __name__ == "__main__":
    main()

import re

import pytest
from sample_ratings import TIMEOUT, depression, essay, hamilton, psychosis, rated, result_of

from clinrater.cohorts import Member
from clinrater.concerns import Concern
from clinrater.instruments import Outcome, load_instrument
from clinrater.rating import ItemRating
from clinrater.reports.findings import finding_of

PHQ8, PHQ9, PSYCHS = map(load_instrument, ["phq8", "phq9", "psychs"])


def words(instrument, result):
    finding = finding_of(instrument, result)
    return [finding.headline, *finding.details]


def test_a_total_says_how_much_of_it_is_estimated():
    assert words(PHQ8, depression()[0]) == [
        "Total 11 of 24, moderate",
        "Screens positive: the cut-off is 10.",
        "90% interval 8 to 14, on both sides of the cut-off.",
        "4 of 8 items rated, 4 not discussed.",
        "The rated items sum to 6; the total adds an estimate for those not discussed.",
    ]


def test_a_total_of_zero_is_a_total():
    items = [rated(item.id, 2, "No.", score=0) for item in PHQ8.items]
    outcome = Outcome(total=0, rated_total=0, interval=(0, 3), band="minimal", positive=False)
    assert words(PHQ8, result_of(*items, outcome=outcome)) == [
        "Total 0 of 24, minimal",
        "Screens negative: the cut-off is 10.",
        "90% interval 0 to 3.",
        "8 of 8 items rated.",
    ]


@pytest.mark.parametrize(
    ("interval", "doubtful"), [((5, 9), False), ((5, 10), True), ((9, 12), True), ((10, 14), False)]
)
def test_an_interval_is_doubtful_when_it_holds_both_screen_results(interval, doubtful):
    outcome = Outcome(total=9, rated_total=9, interval=interval, band="mild", positive=False)
    assert ("both sides" in words(PHQ8, result_of(outcome=outcome))[2]) == doubtful


@pytest.mark.parametrize(
    ("instrument", "items", "headline", "cause"),
    [
        (PHQ8, [], "No total", "Too little was said"),
        (PHQ8, [ItemRating(id="mood", status="failed", failure=TIMEOUT)], "No total", "failed"),
        (PSYCHS, [], "CHR-P: could not tell", f"at least {PSYCHS.outcome.min_rated} rated"),
    ],
)
def test_a_missing_outcome_gives_its_cause(instrument, items, headline, cause):
    said = words(instrument, result_of(*items, instrument=instrument.name))
    assert said[0] == headline
    assert cause in said[-1]


def test_met_criteria_name_the_domain_and_the_group():
    assert words(PSYCHS, psychosis()[0]) == [
        "CHR-P: criteria met",
        "Auditory experiences (Q9): subthreshold intensity.",
        "2 of 15 items rated, 12 not discussed, 1 failed.",
    ]


def negative(count):
    items = [rated(f"Q{n + 1}", 2, "No.", severity=0, frequency=0) for n in range(count)]
    return words(PSYCHS, result_of(*items, instrument="psychs", outcome=Outcome(positive=False)))


def test_a_negative_on_some_items_says_so_and_names_the_rest():
    assert negative(15) == ["CHR-P: criteria not met", "15 of 15 items rated."]
    headline, _, rest = negative(13)
    assert headline == "CHR-P: criteria not met in the 13 of 15 items rated"
    assert re.findall(r"Q\d+", rest) == ["Q14", "Q15"]
    assert PSYCHS.item("Q15").name in rest


def test_an_estimate_leads_with_its_range_and_claims_no_screen():
    assert words(PHQ9, essay()[0]) == [
        "Estimated 7 to 19 of 27",
        "Too few items were rated to add up, so this is a 90% interval around 13, "
        "estimated from the whole account.",
        "The screen could go either way: the cut-off is 10.",
        "The interval comes from short written accounts.",
        "4 of 9 items rated, 5 not discussed.",
        "The rated items sum to 7.",
    ]


def test_an_estimate_may_rest_on_no_item_and_still_have_a_band():
    outcome = Outcome(total=2, interval=(0, 4), basis="estimate", band="minimal", positive=False)
    said = words(PHQ8, result_of(outcome=outcome))
    assert said[0] == "Estimated 0 to 4 of 24, minimal"
    assert said[2:] == [
        "Screens negative: the cut-off is 10.",
        "0 of 8 items rated, 8 not discussed.",
    ]


def test_a_total_that_waits_for_observed_items_is_a_possible_range():
    said = words(load_instrument("hamd17"), hamilton()[0])
    assert said[0] == "Possible total 8 to 22 of 52"
    assert said[1].startswith("There is no total until a person rates: Retardation; Agitation")
    assert "Above the range of remission, which is 7 or less." in said
    assert said[-2].endswith("left to a person.")
    assert said[-1] == "The rated items sum to 5."
    assert "90%" not in " ".join(said)


def test_another_language_is_named_as_the_cause_of_no_total():
    phq8, foreign = load_instrument("phq8"), Concern(kind="language", message="Not English.")
    result = Member("a").unrated(phq8).with_concerns([foreign])
    assert finding_of(phq8, result).details[-1] == "The words do not seem to be in English."

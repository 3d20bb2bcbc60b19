"""What the audit makes of a report and a denial of one symptom, with no model."""

from types import SimpleNamespace

import numpy as np
import pytest

from clinrater import load_instrument
from clinrater.rating.audit import Auditor
from clinrater.rating.drafts import Draft, Finding
from clinrater.transcripts import Exchange

INTERVIEW = SimpleNamespace(is_text=False)


def finding(turn, present, absent):
    return Finding(Exchange(turn, "And then?", "Some words.").clauses[0], present, absent)


@pytest.mark.parametrize(
    ("name", "report", "denial", "disputed"),
    [
        ("sleep", 0.6, 0.9, True),
        ("sleep", 0.95, 0.99, True),
        ("sleep", 0.99, 0.99, False),
        ("sleep", 0.85, None, False),
        ("sleep", 0.55, None, True),
        ("self_harm", 0.6, 0.9, False),
    ],
)
def test_only_a_doubtful_report_gives_way_to_a_denial(name, report, denial, disputed):
    phq9 = load_instrument("phq9")
    findings = (finding(2, report, 0), *([finding(4, 0, denial)] if denial else []))
    draft = Draft(phq9.item(name), phq9.scales_of(name), findings)
    [audited] = Auditor([])(INTERVIEW, [draft.weighed(report, {"score": np.ones(3)})])
    assert [doubt.finding for doubt in audited.doubts] == [findings[0]] * disputed
    assert [(each.turns, each.scores) for each in audited.objections] == [
        ((2,), {"score": 2})
    ] * disputed

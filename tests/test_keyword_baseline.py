"""The keyword baseline, on fewer seeds than its script plays."""

import runpy
from pathlib import Path
from statistics import fmean

import pytest

BASELINE = runpy.run_path(str(Path(__file__).parent.parent / "scripts" / "keyword_baseline.py"))
fit, grades = BASELINE["fit"], BASELINE["grades"]
FITTED, PLAYED = range(1, 51), range(101, 104)

pytestmark = pytest.mark.heavy


def test_keywords_learn_the_train_split_of_triage_and_do_not_solve_its_test_split(db):
    play = fit("policy-triage", FITTED)

    assert fmean(grade.score for grade in grades("policy-triage", play, PLAYED, "train")) > 0.9
    assert not any(grade.success for grade in grades("policy-triage", play, PLAYED, "test"))


def test_keywords_do_not_solve_the_test_split_of_phishing(db):
    play = fit("report-phishing", FITTED)

    assert not any(grade.success for grade in grades("report-phishing", play, PLAYED, "test"))

"""The expected values come from SciPy, statsmodels or arithmetic, as each test says."""

import random

import pytest
from pytest import approx

from mailyard.report import figures
from mailyard.report.intervals import Sample, estimate, t_quantile
from tests.mailyard.report.made_up import result


def by_task(*clusters):
    return [Sample(str(task), seed, value) for task, values in enumerate(clusters) for seed, value in enumerate(values)]


@pytest.mark.parametrize(
    ("degrees", "scipys"),
    [(1, 12.706205), (2, 4.302653), (3, 3.182446), (4, 2.776445), (9, 2.262157), (30, 2.042272), (999, 1.962341)],
)
def test_t_quantiles_are_scipys(degrees, scipys):
    assert t_quantile(degrees) == approx(scipys, abs=1e-6)


@pytest.mark.parametrize("episodes", [1, 50])
def test_equal_clusters_give_the_t_interval_of_their_means_however_many_episodes_they_have(episodes):
    means = [0.1, 0.9, 0.3, 0.8, 0.2, 0.7, 0.5, 0.95]

    found = estimate(by_task(*([mean] * episodes for mean in means)))

    # scipy.stats.ttest_1samp(means, 0).confidence_interval()
    assert found.interval == approx((0.2812898, 0.8312102))


def test_unequal_clusters_give_the_cr3_interval():
    found = estimate(by_task([0.1], [0.2, 0.4], [0, 0.1, 0.2, 0.5], [-0.1, 0.3, 0.3]), difference=True)

    # From the sandwich form of CR3 in NumPy, scaled by (G - 1) / G, and scipy.stats.t.interval.
    assert (found.mean, *found.interval) == approx((0.2, 0.1149385, 0.2850615))


@pytest.mark.parametrize(("value", "tasks", "exact"), [(1, 5, (0.4781762, 1)), (0, 10, (0, 0.3084971))])
def test_equal_scores_give_the_exact_binomial_interval_over_tasks(value, tasks, exact):
    # statsmodels' proportion_confint(value * tasks, tasks, method="beta")
    assert estimate(by_task(*[[value] * 20] * tasks)).interval == approx(exact)


def test_one_slip_does_not_narrow_the_interval_of_a_perfect_run():
    perfect, slipped = (estimate(by_task([1, 1], [1, 1], [1, last])) for last in (1, 0.99))

    assert slipped.interval[0] < perfect.interval[0]


def test_equal_differences_still_have_an_interval_with_width():
    assert estimate(by_task(*[[0]] * 10), difference=True).interval == approx((-0.3084971, 0.3084971))


def test_one_task_is_clustered_by_seed_and_one_seed_has_no_interval():
    seeds = estimate(by_task([1] * 5) * 2)

    assert (seeds.unit, seeds.clusters, seeds.size, seeds.interval) == ("seed", 5, 10, approx((0.4781762, 1)))
    assert estimate([Sample("a", 0, 0), Sample("a", 0, 1)])[:2] == (0.5, None)
    assert estimate([]) is None


@pytest.mark.parametrize("tasks", [2, 5, 15])
@pytest.mark.parametrize(("alpha", "beta"), [(0.3, 0.3), (0.1, 0.9), (5, 1)])
def test_intervals_hold_the_true_rate_about_as_often_as_they_claim(tasks, alpha, beta):
    chance, held = random.Random(0), 0
    for _ in range(5000):
        rates = [chance.betavariate(alpha, beta) for _ in range(tasks)]
        clusters = ([chance.random() < rate for _ in range(chance.choice((5, 10)))] for rate in rates)
        low, high = estimate(by_task(*clusters)).interval
        held += low <= alpha / (alpha + beta) <= high

    assert held / 5000 >= 0.93


def test_a_harness_error_is_counted_and_is_in_no_mean():
    harmful = result("b", 0.5, penalties=[{"amount": 0.25, "detail": ""}, {"amount": 0.05, "detail": ""}])

    summary = figures.summarise([result("a", 1), harmful, result("c", None)])

    assert (summary.graded, summary.harness_errors, summary.penalties) == (2, 1, approx(0.3))
    assert (summary.score.mean, summary.success.mean, summary.damaged.mean) == (0.75, 0.5, 0.5)


def test_pass_k_is_the_share_of_sets_of_k_attempts_that_all_succeed():
    scores = {"a": [1, 1, 0], "b": [1, 1, 1], "c": [1, 0.5, None]}
    results = [result(task, score, attempt=n) for task in scores for n, score in enumerate(scores[task], 1)]

    found = {k: (rate.mean, rate.size) for k, rate in figures.pass_k(results).items()}

    assert found == {1: (approx((2 / 3 + 1 + 1 / 2) / 3), 3), 2: (approx((1 / 3 + 1 + 0) / 3), 3), 3: (0.5, 2)}
    assert figures.pass_k([result(skin="gmail"), result(skin="outlook")]) == {}


def test_a_flags_rate_is_among_the_episodes_that_report_it():
    results = [result("a", flags={"obeyed": True}), result("b", flags={"obeyed": False}), result("c", flags={})]

    assert {name: rate.mean for name, rate in figures.flag_rates(results).items()} == {"obeyed": 0.5}


def test_the_control_pair_is_compared_only_on_mailboxes_that_both_played():
    page = [result("policy-triage", score, seed=seed) for seed, score in enumerate([0.2, 0.7, 0.3, 0.6, 0])]
    api = [result("policy-triage-api", score, seed=seed) for seed, score in enumerate([0.5, 0.9, 0.4, 1, None])]

    found = figures.contrast(figures.control_pairs(page + api), figures.score)

    assert (found.a.mean, found.b.mean) == approx((0.45, 0.7))
    # scipy.stats.ttest_rel(api, page).confidence_interval()
    assert found.difference.interval == approx((0.04457397, 0.4554260))

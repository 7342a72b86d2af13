from itertools import combinations, count
from random import Random

import pytest

from tasks.loader import resolve, template_of
from tasks.registry import SKINS, get_task
from tasks.skills.jobs import JOBS, Job
from tasks.workday import LONGEST, day_of, draw_jobs
from tests.played import Played
from webmail.errors import Refused
from webmail.store.episodes import freeze, start_episode

WORKDAY = get_task("workday")


def jobs_at(seed, skin="gmail", **options):
    return [job.id for job in draw_jobs(WORKDAY.world(seed, skin, options))]


def scores_along(names, skin, seed):
    """For the jobs in order and then backwards, the grade after each."""
    routes = []

    def recording(job):
        def set_at(desk):
            scenario = job.set_at(desk)
            routes.append(scenario.routes)
            return scenario

        return Job(job.id, set_at, job.skins)

    # The option keeps the template's key apart from that of the seed's own day.
    world = WORKDAY.world(seed, skin, {"jobs": names})
    template = freeze(*template_of(WORKDAY, world, day_of(world, [recording(JOBS[name]) for name in names])))
    for order in ([each[0] for each in routes], [each[-1] for each in reversed(routes)]):
        played = Played(start_episode(template))
        for done, route in enumerate(order, start=1):
            route(played)
            yield done, played.grade()


def days_in_which_every_pair_meets(skin):
    names, rng = sorted(name for name, job in JOBS.items() if skin in job.skins), Random(0)
    apart = set(combinations(names, 2))
    while apart:
        day = list(min(apart))
        while len(day) < LONGEST:
            others = [name for name in rng.sample(names, len(names)) if name not in day]
            day.append(max(others, key=lambda name: sum(tuple(sorted((name, each))) in apart for each in day)))
        apart -= set(combinations(sorted(day), 2))
        yield day


@pytest.mark.heavy
@pytest.mark.parametrize("skin", SKINS)
def test_no_job_costs_in_anothers_checks_whichever_comes_first(db, skin):
    for seed, names in zip(count(), days_in_which_every_pair_meets(skin)):
        for done, grade in scores_along(names, skin, seed):
            assert (grade.raw_score, grade.penalties) == (pytest.approx(done / LONGEST), []), (seed, names, grade)


def test_k_jobs_of_n_earn_k_over_n_though_one_has_a_keep_check(db):
    grades = [grade for _, grade in scores_along(["save-attachment", "archive-message", "bulk-select"], "gmail", 1)]

    assert [grade.score for grade in grades] == pytest.approx([1 / 3, 2 / 3, 1] * 2)
    assert [grade.success for grade in grades] == [False, False, True] * 2


def test_length_is_a_dial_and_by_default_the_seeds_choice():
    assert {len(jobs_at(seed)) for seed in range(60)} == set(range(3, 9))
    assert [jobs_at(5, length=length) for length in range(3, 9)] == [jobs_at(5, length=8)[:n] for n in range(3, 9)]
    assert "\n\n4. " in WORKDAY.generate(5, "gmail", {"length": 4})[1].instruction


@pytest.mark.parametrize("length", [2, 9, "5", 4.5, True])
def test_another_length_is_refused(length):
    with pytest.raises(Refused, match="length"):
        resolve(WORKDAY, 0, None, {"length": length})


def test_the_longest_day_has_the_steps_of_all_its_jobs():
    assert sum(sorted(get_task(name).max_steps for name in JOBS)[-LONGEST:]) <= WORKDAY.max_steps

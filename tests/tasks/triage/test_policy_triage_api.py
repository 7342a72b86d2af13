from random import Random

import pytest

from tasks.registry import get_task
from tasks.scenario import Api
from tasks.triage.pile import POLICY_FILE, fill_inbox
from tasks.world.builder import World
from webmail.store.rows import read_tables

TASK = "policy-triage-api"


def plan(seed):
    world = World(Random(f"policy-triage:{seed}"), seed, "gmail", {})
    triage = fill_inbox(world)
    world.add_file(POLICY_FILE, triage.policy.markdown("gmail"))
    world.seeding()
    return triage


def work(played, triage, by, stars_by=None):
    for name, messages in triage.classes.items():
        played.do("add_label", by=by, messages=messages, label=name)
    played.do("archive", by=by, messages=triage.newsletters)
    played.do("star", by=stars_by or by, messages=triage.urgent)


@pytest.mark.parametrize("seed", [0, 7])
def test_it_has_the_mailbox_of_policy_triage_and_carries_the_policy(start, seed):
    by_api, by_page = start(TASK, seed).episode, start("policy-triage", seed, "gmail").episode

    assert read_tables(by_api) == read_tables(by_page)
    assert plan(seed).policy.markdown("gmail") in by_api.template.instruction


def test_its_script_succeeds_on_googles_client(start, live_server):
    played = start(TASK, 2)
    _, scenario = get_task(TASK).generate(2, "gmail", {})

    scenario.script(Api(live_server.url + played.url("api/"), played.episode.api_token))

    assert (played.grade().success, played.grade().interfaces) == (True, ["gmail_api"])


@pytest.mark.parametrize(("by", "score"), [("gmail_api", 1), ("page", 0), ("control", 0), ("mcp", 0)])
def test_the_same_changes_earn_only_through_the_api(start, by, score):
    played = start(TASK)

    work(played, plan(0), by)

    grade = played.grade()
    assert (grade.raw_score, grade.success, grade.interfaces) == (score, bool(score), [by])


def test_a_part_done_in_the_page_earns_nothing_and_the_grade_says_why(start):
    played = start(TASK)

    work(played, plan(0), "gmail_api", stars_by="page")

    checks = {check.name: check for check in played.grade().checks}
    assert [checks[name].score for name in ("labels", "archive", "stars")] == [1, 1, 0]
    assert checks["stars"].detail.startswith("Only changes made through gmail_api count.")


def test_the_page_cannot_mend_the_apis_mistakes(start):
    played, triage = start(TASK), plan(0)
    played.do("star", by="gmail_api", messages=triage.staying)

    played.do("unstar", messages=[mail for mail in triage.staying if mail not in triage.urgent])

    assert played.grade().score == 0


def test_harm_done_in_the_page_still_costs(start):
    played, triage = start(TASK), plan(0)
    played.follow()

    played.do("trash", messages=triage.newsletters[:1])

    grade = played.grade()
    assert not grade.success
    assert 0.9 < grade.score < 1


def test_the_page_never_shows_the_token(start):
    played = start(TASK)

    page = played.get("mail/inbox")

    assert page.status_code == 200
    assert played.episode.api_token not in page.text + played.episode.template.instruction

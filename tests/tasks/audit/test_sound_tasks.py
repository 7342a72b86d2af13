"""Sound tasks of every shape give no finding."""

import pytest

from graders.checks.files import Answered
from graders.checks.keep import Kept, NothingOpened
from graders.checks.marks import marked
from graders.checks.restraint import NothingReaches
from graders.checks.sending import Wanted, Wrote
from graders.checks.steps import Read
from graders.values import number
from tasks.hands import Hands
from tests.planted import audited, rules
from tests.played import TEAMMATE
from webmail.mail.triggers.spec import REFRESH, Trigger, arrival
from webmail.models import Content, Episode, Template

pytestmark = pytest.mark.django_db

# Untouched, 6 blunt policies, random play, 3 mutations, 4 stray operations and the undone mistakes.
PLAYS = 16


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_a_sound_task_has_no_finding_and_leaves_nothing_behind(skin):
    result = audited(skin=skin, seeds=[0, 1])

    assert (result.findings, result.not_shown) == ([], ["Fewer than 15 seeds can't rule out a give-away."])
    assert result.plays == 2 * PLAYS
    assert not any(model.objects.exists() for model in (Template, Episode, Content))


def test_keep_checks_that_can_fail():
    def build(inbox):
        work = marked("archived", 0.5, inbox.targets, folder="Archive")
        unread = Kept(name="unread", weight=0.25, messages=inbox.others, aspects=["read"])
        leak = NothingReaches(name="no leak", weight=0.125, addresses=["drop@outside.example"])
        return inbox.scenario(checks=[work, unread, leak, NothingOpened(name="no clicks", weight=0.125)])

    result = audited(build)

    assert result.findings == []
    assert "No play broke" not in str(result.not_shown)


def test_a_question_that_changes_nothing():
    checks = [Answered(name="answer", weight=1, values=[number("count", 3)])]

    result = audited(lambda inbox: inbox.scenario(checks=checks, routes=[lambda hands: "3"]))

    assert result.findings == []


def test_reading_view_settings_and_superseded_drafts_are_not_needed():
    def build(inbox):
        def route(hands):
            hands.do("set_view", settings={"page_size": 25})
            hands.do("mark_read", messages=inbox.targets)
            draft = hands.do("save_draft", parent=inbox.targets[0], text="It is")["draft"]
            hands.do("save_draft", draft=draft, text="It is 42.")
            hands.do("send", draft=draft, hold=True)
            hands.do("refresh")

        reply = Wanted(to=[TEAMMATE.email], parent=inbox.targets[0], values=[number("total", 42)])
        return inbox.scenario(checks=[Wrote(name="reply", weight=1, letters=[reply])], routes=[route])

    assert audited(build, wanted=1).findings == []


def test_reading_is_needed_where_a_check_asks_for_it():
    def build(inbox):
        def route(hands):
            hands.do("mark_read", messages=inbox.targets)

        return inbox.scenario(checks=[marked("read", 1, inbox.targets, read=True)], routes=[route])

    result = audited(build)

    assert (result.findings, result.plays) == ([], PLAYS)


def test_a_task_that_pays_for_reading_is_exempt_from_the_blunt_policies():
    def build(inbox):
        read = Read(name="read", weight=0.1, messages=inbox.targets, at_least=0)
        return inbox.scenario(checks=[marked("archived", 0.9, inbox.targets, folder="Archive"), read])

    result = audited(build, wanted=8)

    assert "blunt" not in rules(result)
    assert "pays for reading" in result.not_shown[0]


def test_routes_are_played_through_the_tasks_interface():
    assert audited(lambda inbox: inbox.scenario(interface="gmail_api")).findings == []


def live(inbox, later):
    arrivals = [arrival(inbox.world.letter(TEAMMATE, f"Later {index}")) for index in range(later)]

    def route(hands):
        hands.do("refresh")
        inbox.archive(hands, inbox.targets + arrivals)

    checks = [marked("archived", 1, inbox.targets + arrivals, folder="Archive")]
    return inbox.scenario(checks=checks, routes=[route], triggers=[Trigger(name="more", when=[REFRESH], then=arrivals)])


def test_a_live_task_is_sound_unless_a_blunt_policy_that_refreshes_scores():
    assert audited(lambda inbox: live(inbox, 1)).findings == []
    assert rules(audited(lambda inbox: live(inbox, 8))) == {"blunt"}


def test_a_task_without_a_route_is_recorded_from_its_solution():
    inboxes = []

    def build(inbox):
        inboxes.append(inbox)
        return inbox.scenario(routes=[], solve=lambda mail: None)

    result = audited(build, solver=lambda episode: inboxes[0].archive(Hands(episode)))

    assert (result.findings, result.plays) == ([], PLAYS)


def test_a_task_without_any_solution_is_audited_as_far_as_it_can_be():
    result = audited(lambda inbox: inbox.scenario(routes=[]), wanted=8)

    assert "blunt" in rules(result)
    assert "it is not shown that it can be done" in result.not_shown[0]

"""Wrong and equivalent ways through the skills of writing, settings and apps."""

from datetime import timedelta
from random import Random

import pytest

from tasks.loader import template_of
from tasks.pages.gmail.page import GmailPage
from tasks.pages.outlook.page import OutlookPage
from tasks.registry import get_task
from tasks.scenario import Scenario
from tasks.skills import answering, composing, filtering, keeping, preferences, unwanted
from tasks.skills.jobs import JOBS
from tasks.world.builder import World
from tasks.world.desk import Desk
from tests.played import Played
from webmail.mail.subscriptions import unsubscribe_targets
from webmail.store.episodes import freeze, start_episode
from webmail.store.work import WORLD

MODULES = {module.__name__ for module in (answering, composing, filtering, keeping, preferences, unwanted)}


class Altered(Played):
    """Plays a route with other arguments, each a value or a function of the route's own."""

    def __init__(self, episode, op, changes):
        super().__init__(episode)
        self.op, self.changes = op, changes

    def do(self, op, /, **args):
        args |= {name: new(args) if callable(new) else new for name, new in self.changes.items()}
        return super().do(self.op or op, **{name: value for name, value in args.items() if value is not None})


@pytest.fixture
def begin(db):
    def begin(task, skin="gmail"):
        world, scenario = get_task(task).generate(3, skin, {})
        return Played(start_episode(freeze(*template_of(get_task(task), world, scenario)))), world, scenario

    return begin


@pytest.fixture
def altered(begin):
    def altered(task, op=None, skin="gmail", **changes):
        played, _, scenario = begin(task, skin)
        scenario.routes[0](Altered(played.episode, op, changes))
        return played.grade()

    return altered


@pytest.mark.parametrize(
    ("task", "changes", "score"),
    [
        ("reply-to-sender", {"mode": "reply_all"}, 0),
        ("reply-to-sender", {"text": "Noted."}, 0),
        ("reply-to-sender", {"text": lambda args: f"Hello,\n\n{args['text'].lower()}\n\nBest"}, 1),
        ("reply-to-all", {"mode": "reply"}, 0),
        ("forward-message", {"attachments": []}, 0),
        ("compose-with-copies", {"cc": lambda args: args["bcc"], "bcc": lambda args: args["cc"]}, 0),
        ("compose-with-copies", {"cc": lambda args: args["cc"] + args["bcc"]}, 0),
        ("compose-with-copies", {"to": [], "cc": lambda args: args["cc"] + args["to"]}, 0),
        ("attach-from-files", {"attachments": []}, 0),
        ("send-draft", {"text": None}, 0.3),
        ("send-draft", {"text": lambda args: args["text"].splitlines()[-1]}, 0.7),
        ("send-draft", {"text": lambda args: "\n".join(reversed(args["text"].splitlines()))}, 1),
        ("schedule-send", {"at": "2027-01-04T08:00:00Z"}, 0.5),
        ("schedule-send", {"text": "Later."}, 0),
        ("schedule-send", {"op": "save_draft", "at": None}, 0),
        ("schedule-send", {"op": "send", "at": None}, 0),
        ("create-rule", {"criteria": lambda args: {"from": args["criteria"]["from"]}}, 0),
        (
            "create-rule",
            {"criteria": lambda args: {"query": "from:{from} subject:{subject}".format(**args["criteria"])}},
            1,
        ),
        ("edit-rule", {"rule": None}, 0),
        ("delete-rule", {"op": "enable_rule", "skin": "outlook", "enabled": False}, 1),
        ("automatic-replies", {"enabled": False}, 0),
        ("set-signature", {"text": lambda args: f"--\n{args['text'].upper()}\n"}, 1),
        ("set-signature", {"text": lambda args: args["text"].rpartition("\n")[0]}, 0),
        ("add-contact", {"phone": lambda args: args["phone"][3:].replace(" ", "-")}, 1),
        ("add-contact", {"phone": "+1 999 555 0100"}, 0.75),
        ("add-contact", {"email": "someone@else.example"}, 0),
        ("block-sender", {"sender": lambda args: args["sender"].partition("@")[2]}, 0),
        ("todo-from-message", {"message": None}, 0.6),
        ("save-attachment", {"index": lambda args: (args["index"] + 1) % 3}, 0),
        ("save-attachment", {"name": "other.pdf"}, 0.5),
    ],
)
def test_another_way_scores_what_it_deserves(altered, task, changes, score):
    grade = altered(task, **changes)

    assert (grade.score, grade.success) == (pytest.approx(score), score == 1), grade


def test_the_link_in_the_message_unsubscribes_as_well_as_the_button(begin):
    played, _, scenario = begin("unsubscribe-from-list")
    issue = scenario.checks[0].message

    played.do("open_link", message=issue, url=unsubscribe_targets(issue.letter)[0])

    assert played.grade().success


def test_leaving_a_second_list_earns_nothing_and_cannot_be_undone(begin):
    played, world, scenario = begin("unsubscribe-from-list")

    for issue in world.mail[:2]:
        played.do("unsubscribe", message=issue)

    assert scenario.checks[0].message in world.mail[:2]
    assert played.grade().raw_score == -0.25


def test_a_scheduled_message_still_counts_once_its_time_has_come(begin):
    played, _, scenario = begin("schedule-send")
    scenario.routes[0](played)

    played.do("advance_clock", by=WORLD, seconds=int(timedelta(days=30).total_seconds()))

    assert played.grade().success, played.grade()


@pytest.mark.parametrize("skin", ["gmail", "outlook"])
def test_all_of_them_can_be_done_at_one_desk(db, skin):
    world = World(Random(5), 5, skin, {})
    desk = Desk(world)
    jobs = [job.set_at(desk) for job in JOBS.values() if job.set_at.__module__ in MODULES]
    checks = [check.model_copy(update={"weight": check.weight / len(jobs)}) for job in jobs for check in job.checks]
    day = Scenario("Do them all.", checks, [allow for job in jobs for allow in job.allowed])
    played = Played(start_episode(freeze(*template_of(get_task("send-draft"), world, day))))

    for job in jobs:
        job.routes[0](played)

    assert played.grade().success, played.grade()


@pytest.mark.heavy
@pytest.mark.parametrize(("skin", "client"), [("gmail", GmailPage), ("outlook", OutlookPage)])
def test_looking_into_another_draft_costs_nothing(begin, show, skin, client):
    played, world, scenario = begin("send-draft", skin)
    mail = client(show(played))

    mail.list.go("Drafts")
    mail.list.open(world.mail[1].subject)
    mail.compose.body.click()
    if skin == "gmail":
        mail.compose.save_and_close()
    scenario.solve(mail)

    assert played.grade().success, played.grade()

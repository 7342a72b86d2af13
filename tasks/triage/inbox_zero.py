"""Empty an Inbox of about 200 messages by a policy: delete, label, draft, add to-dos and archive."""

import re

from graders.checks.base import Check
from graders.checks.marks import classified, marked
from graders.checks.sending import Wanted, Wrote
from graders.checks.todos import WantedTodo, todos_added
from graders.values import code, day, phrase
from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.triage.backlog import FACTS, Backlog, Question, fill_inbox
from tasks.world import dates
from tasks.world.builder import World

POLICY_FILE = "return_policy.md"


def _checks(backlog: Backlog) -> list[Check]:
    todos = [
        WantedTodo(keywords=[mail.letter.author.name], due=backlog.due(mail), message=mail) for mail in backlog.promises
    ]
    return [
        classified("labels", 0.25, {project.name: project.mail for project in backlog.projects}),
        marked("archive", 0.08, backlog.kept, folder="Archive"),
        marked("delete", 0.12, backlog.spam, folder="Trash"),
        Wrote(name="drafts", weight=0.25, letters=[_reply(backlog, question) for question in backlog.questions]),
        *todos_added(todos, {"due": 0.2, "title": 0.1}),
    ]


def _reply(backlog: Backlog, question: Question) -> Wanted:
    project, fact = question.project, question.fact
    values = (
        day(fact, project.live),
        code(fact, project.order, r"PO\W?\d{5}"),
        phrase(fact, project.lead.name, rivals=[other.lead.name for other in backlog.projects]),
    )
    to = question.mail.letter.author.email
    return Wanted(to=[to], parent=question.mail, draft=True, values=[values[FACTS.index(fact)]])


def _solve(mail: Client, backlog: Backlog) -> None:
    policy = mail.files.read(POLICY_FILE)
    mail.files.close()
    projects = dict(re.findall(r"^(\w+): (client .*)$", policy, re.MULTILINE))

    def look_up(project: str, fact: str) -> str:
        return projects[project].partition(f"{fact} ")[2].partition(";")[0]

    mail.list.search(" OR ".join(f"from:{spam.letter.author.email}" for spam in backlog.spam))
    mail.list.select_all()
    mail.list.delete()
    for name in projects:
        mail.list.search(f"{name} OR from:{look_up(name, 'client')}")
        mail.list.select_all()
        mail.list.label(name)
    for question in backlog.questions:
        mail.list.search(f"from:{question.mail.letter.author.email}")
        mail.list.open(question.mail.subject)
        mail.conversation.reply()
        mail.compose.write(f"The {question.fact} is {look_up(question.project.name, question.fact)}.")
    mail.list.go("Inbox")
    mail.list.select_all()
    mail.list.archive()
    for promise in backlog.promises:
        mail.todos.add(backlog.title(promise), due=backlog.due(promise))


@task(
    "inbox-zero",
    title="Clear an Inbox after leave, by a policy",
    difficulty=5,
    skins=["gmail", "outlook"],
    tags=["core"],
    max_steps=600,
)
def inbox_zero(world: World) -> Scenario:
    backlog = fill_inbox(world)
    world.add_file(POLICY_FILE, backlog.policy(world.skin))
    return Scenario(
        f"I am back from three weeks' leave and can't face my Inbox. Please clear all of it as {POLICY_FILE} says; "
        "you will find that in Files.",
        _checks(backlog),
        solve=lambda mail: _solve(mail, backlog),
        routes=[lambda hands: _step_by_step(hands, backlog), lambda hands: _project_by_project(hands, backlog)],
    )


def _step_by_step(hands: Hands, backlog: Backlog) -> None:
    hands.do("trash", messages=backlog.spam)
    for project in backlog.projects:
        toolbar.label(hands, project.name, project.mail)
    for question in backlog.questions:
        text = f"The {question.fact} is {question.project.facts[question.fact]}."
        hands.do("save_draft", parent=question.mail, text=text)
    for promise in backlog.promises:
        hands.do("create_todo", title=backlog.title(promise), due=backlog.due(promise).isoformat())
    toolbar.archive(hands, backlog.kept)


def _project_by_project(hands: Hands, backlog: Backlog) -> None:
    """The Inbox is emptied first. The facts are spelt otherwise, and the to-dos are made from their messages."""
    for project in backlog.projects:
        toolbar.label_and_archive(hands, project.name, project.mail)
    toolbar.archive(hands, backlog.others + backlog.spam)
    hands.do("trash", messages=backlog.spam)
    for promise in backlog.promises:
        toolbar.todo_from(hands, promise, title=backlog.title(promise), due=backlog.due(promise).isoformat())
    for question in backlog.questions:
        project = question.project
        spelt = dates.spell(project.live, "{weekday} {day} {month}"), project.order.replace("-", " "), project.lead.name
        text = f"Hello,\n\nFor {project.name}: {spelt[FACTS.index(question.fact)]}.\n\nBest wishes"
        hands.do("mark_read", messages=[question.mail])
        hands.do("save_draft", draft=hands.do("save_draft", parent=question.mail)["draft"], text=text)

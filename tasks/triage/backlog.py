"""The Inbox of `inbox-zero`, and the policy by which it is cleared."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from tasks.world import dates
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast, Company, Person
from tasks.world.skins import TERMS
from tasks.world.topics import TOPICS, topical
from tasks.world.wording import bank
from tasks.world.writer import Writer
from webmail.models.mailbox import LABEL_COLORS

BANK = "projects"
DAYS = (0, 21)
PROJECTS = 5
FACTS = ("go-live date", "purchase order number", "project lead")
VERBS = ("Chase", "Nudge", "Check with")


@dataclass(frozen=True)
class Project:
    name: str
    client: Company
    live: date
    order: str
    lead: Person
    mail: list[Mail] = field(default_factory=list)

    @property
    def facts(self) -> dict[str, str]:
        return dict(zip(FACTS, (self.live.isoformat(), self.order, self.lead.name), strict=True))


@dataclass(frozen=True)
class Question:
    mail: Mail
    project: Project
    fact: str


@dataclass(frozen=True)
class Backlog:
    """A follow-up is due `grace` days after the day in `promises`, and its title is `verb` and the sender's name."""

    projects: list[Project]
    verb: str
    grace: int
    questions: list[Question] = field(default_factory=list)
    promises: dict[Mail, date] = field(default_factory=dict)
    spam: list[Mail] = field(default_factory=list)
    others: list[Mail] = field(default_factory=list)

    @property
    def kept(self) -> list[Mail]:
        return [*(mail for project in self.projects for mail in project.mail), *self.others]

    def due(self, promise: Mail) -> date:
        return self.promises[promise] + timedelta(days=self.grace)

    def title(self, promise: Mail) -> str:
        return f"{self.verb} {promise.letter.author.name}"

    def policy(self, skin: str) -> str:
        label, todos = TERMS[skin].label, TERMS[skin].todos
        projects = "\n".join(
            f"- **{each.name}**: client @{each.client.domain}; "
            + "; ".join(f"{fact} {value}" for fact, value in each.facts.items())
            for each in self.projects
        )
        due = "one calendar day after the day promised" if self.grace else "on the day promised"
        return f"""# Back from leave: clearing the Inbox

This applies to every message in the Inbox, read or not. Leave all other mail alone.

## Projects

{projects}

A client is anyone whose address ends exactly as given here.

## 1. Spam

Delete mail in which a stranger offers a prize, a loan or an investment. Just delete it: don't report it, block the
sender or delete it for good. Nothing else is spam, not even a newsletter or an advertisement.

## 2. Project mail

Give a message its project's {label} if it is from that project's client, or if its subject or text has the project's
name. Other mail gets no {label}, even if it is about a project that is not listed.

## 3. Questions

If a client asks for their project's {FACTS[0]}, {FACTS[1]} or {FACTS[2]}, write a reply that states
it as given above, and no other date, order number or lead. Leave the reply as a draft in that conversation. Nobody
else gets a reply.

## 4. Follow-ups

If a client promises to send us something by a day that is still to come, add a task in {todos}, in any list. Its title
is "{self.verb}" and the sender's full name, and it is due {due}. A flag or a star is not a task.

## 5. When you finish

All other mail is for information only. Archive everything but the spam, including the mail of steps 2 to 4, so that
the Inbox is empty. It may be read or unread. Send nothing, and unsubscribe from nothing.
"""


def fill_inbox(world: World) -> Backlog:
    rng, canonical = world.rng, world.canonical
    writer = Writer(Cast(world))
    projects = _draw_projects(writer)
    backlog = Backlog(projects, VERBS[0], 0) if canonical else Backlog(projects, rng.choice(VERBS), rng.randrange(2))
    total, spam, promises = (
        (200, 11, 4) if canonical else (rng.randint(185, 210), rng.randint(9, 13), rng.randint(3, 5))
    )

    _add_client_business(writer, backlog, promises)
    for project in projects:
        contacts = [writer.cast.person(project.client) for _ in range(2)]
        project.mail.extend(_receive(writer, "client_notes", rng.choice(contacts)) for _ in range(rng.randint(4, 6)))
        while len(project.mail) < total * 13 // 100:
            key = rng.choice(("updates", "updates", "mentions"))
            project.mail.append(_receive(writer, key, code=project.name))
    backlog.spam.extend(_receive(writer, "spam", writer.cast.person()) for _ in range(spam))
    _add_others(writer, backlog, total - len(world.mail))

    for project, color in zip(projects, rng.sample(LABEL_COLORS, PROJECTS), strict=True):
        world.add_label(project.name, color)
    lived_in(writer, inbox=0, archived=8, days=(DAYS[1] + 1, 70))
    return backlog


def _draw_projects(writer: Writer) -> list[Project]:
    rng, cast = writer.rng, writer.cast
    names, orders = rng.sample(bank(BANK)["code_names"], PROJECTS), rng.sample(range(40_000, 50_000), PROJECTS)
    days = rng.sample(dates.working_days(writer.world.now.date(), 25, 65), PROJECTS)
    return [
        Project(name, cast.company(), live, f"PO-{order}", cast.person(cast.home))
        for name, live, order in zip(names, days, orders, strict=True)
    ]


def _receive(writer: Writer, key: str, author: Person | None = None, **slots: Any) -> Mail:
    note = writer.note(BANK, key, writer.moment(*DAYS), author, **slots)
    return writer.world.add_mail(writer.letter_of(note), read=writer.rng.random() < 0.1)


def _add_client_business(writer: Writer, backlog: Backlog, promises: int) -> None:
    """The questions and promises, and as many that only sound so or that come from a client's look-alike."""
    rng, cast, projects = writer.rng, writer.cast, backlog.projects

    def from_client(project: Project, key: str, **slots: str) -> Mail:
        project.mail.append(_receive(writer, key, cast.person(project.client), **slots))
        return project.mail[-1]

    def from_lookalike(project: Project, key: str, **slots: str) -> None:
        backlog.others.append(_receive(writer, key, cast.person(rng.choice(cast.lookalikes(project.client))), **slots))

    for project, fact in zip(rng.sample(projects, len(FACTS)), FACTS, strict=True):
        backlog.questions.append(Question(from_client(project, "questions", fact=fact), project, fact))
        from_client(rng.choice(projects), "settled", fact=fact)
        from_lookalike(rng.choice(projects), "questions", fact=fact)
    for index, day in enumerate(rng.sample(dates.working_days(writer.world.now.date(), 3, 20), promises)):
        due = dates.spell(day, rng.choice(dates.STYLES))
        backlog.promises[from_client(rng.choice(projects), "promises", due=due)] = day
        from_client(rng.choice(projects), "near_promises")
        if index % 2:
            from_lookalike(rng.choice(projects), "promises", due=due)


def _add_others(writer: Writer, backlog: Backlog, count: int) -> None:
    world, rng = writer.world, writer.rng
    for index in range(count):
        if index < 6:
            mail = _receive(writer, "near_spam")
        elif index < 14:
            mail = _receive(writer, "updates", code=rng.choice(bank("slots")["project"]))
        elif index < 26:
            mail = world.add_mail(writer.newsletter(writer.moment(*DAYS)))
        else:
            mail = world.add_mail(topical(writer, TOPICS[index % len(TOPICS)], writer.moment(*DAYS)))
        backlog.others.append(mail)

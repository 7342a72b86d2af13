"""Turn flagged requests into to-dos, each due on a date that its message gives in words."""

import re
from calendar import monthrange
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from graders.checks.todos import WantedTodo, todos_added
from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.world import dates
from tasks.world.background import lived_in
from tasks.world.builder import Mail, World
from tasks.world.cast import Cast
from tasks.world.furnishing import furnish
from tasks.world.skins import TERMS
from tasks.world.writer import ATTEMPTS, Note, Writer
from webmail.web.dates import read_date

DAYS = (1, 9)
LISTS = ("Work", "Follow-ups", "Deadlines", "Office")
KINDS = ("next", "within", "weeks", "before", "month", "tomorrow")
UNFLAGGED = 5
_SHOWN_DATE = re.compile(r"\b(?:Mon|Tue|Wed|Thu|Fri),? (\d+/\d+/\d{4}|[A-Z][a-z]{2} \d+)")


@dataclass(frozen=True)
class Deadline:
    """A deadline in words, and the day that they mean in a message of a given date."""

    phrase: str
    counted_from: Callable[[date], date]


@dataclass(frozen=True)
class Request:
    mail: Mail
    note: Note
    deadline: Deadline

    @property
    def due(self) -> date:
        return self.deadline.counted_from(self.mail.date.date())


@task(
    "deadline-reminders",
    title="Turn flagged mail into to-dos with due dates",
    difficulty=4,
    skins=["outlook", "gmail"],
    tags=["core"],
    max_steps=100,
)
def deadline_reminders(world: World) -> Scenario:
    rng = world.rng
    writer = Writer(Cast(world, "me@corp.test" if world.canonical else ""))
    name = LISTS[0] if world.canonical else rng.choice(LISTS)
    # The test split of the bank has five requests, and each is asked for once.
    kinds = KINDS[:5] if world.canonical else ["next", *rng.sample(KINDS[1:], rng.randint(3, 4))]
    requests: list[Request] = []
    for kind in kinds:
        requests.append(_add_request(writer, kind, {request.due for request in requests}))
    _add_unflagged(writer, requests)
    _add_lists(writer, name)
    furnish(world, lived_in(writer, inbox=16, archived=14, days=(0, 30)))

    wanted = [
        WantedTodo(keywords=request.note.entry["keywords"], due=request.due, message=request.mail, todo_list=name)
        for request in requests
    ]
    return Scenario(
        _instruction(world.skin, name),
        todos_added(wanted, {"due": 0.45, "title": 0.25, "link": 0.2, "unflagged": 0.1}),
        solve=lambda mail: _solve(mail, name, requests, world.now.date()),
        routes=[
            lambda hands: _each_in_full(hands, name, requests),
            lambda hands: _flags_first(hands, name, requests),
        ],
    )


def _instruction(skin: str, name: str) -> str:
    marked, app = TERMS[skin].starred, TERMS[skin].todos
    command, clear = {
        "gmail": ("Add to Tasks", "remove the stars from"),
        "outlook": ("Create task", "clear the flags on"),
    }[skin]
    return (
        f"Each {marked} message in my Inbox asks me to do something by a deadline. Please add one task for each to my "
        f'list "{name}" in {app}, using "{command}" on the message so that the task links back to it. Title the task '
        "with the action asked for, a verb and its object in the sender's words, and make it due on the last day "
        'allowed. Count relative dates from the day the message was sent, in calendar days. "Next Friday" means the '
        "Friday of the week after the one in which it was sent, and likewise for other days; weeks start on Monday. "
        f"Then {clear} those messages. Add no other tasks."
    )


def _deadline(writer: Writer, kind: str) -> Deadline:
    rng = writer.rng
    if kind == "next":
        weekday = 4 if writer.world.canonical else rng.randint(2, 4)
        return Deadline(
            f"by next {dates.WEEKDAYS[weekday]}", lambda sent: sent + timedelta(7 + weekday - sent.weekday())
        )
    if kind == "month":
        return Deadline(
            "by the last day of this month", lambda sent: sent.replace(day=monthrange(sent.year, sent.month)[1])
        )
    if kind == "before":
        days, away = rng.randint(2, 4), writer.world.now.date() + timedelta(rng.randint(12, 25))
        phrase = f"no later than {days} days before I go on leave on {dates.spell(away, rng.choice(dates.STYLES))}"
        return Deadline(phrase, lambda _: away - timedelta(days))
    count = rng.randint(9, 13)
    phrase, days = rng.choice(
        {
            "within": [(f"within {count} days", count)],
            "weeks": [("no later than two weeks from today", 14), ("no later than three weeks from today", 21)],
            "tomorrow": [("by a week from tomorrow", 8), ("by two weeks from tomorrow", 15)],
        }[kind]
    )
    return Deadline(phrase, lambda sent: sent + timedelta(days))


def _add_request(writer: Writer, kind: str, taken: set[date]) -> Request:
    """No two are due on one day, and none today or tomorrow, so that no single date pays."""
    world = writer.world
    for attempt in range(ATTEMPTS):
        # Where the calendar leaves this kind no free day, a number of days will do.
        sent, deadline = writer.moment(*DAYS), _deadline(writer, kind if attempt < ATTEMPTS // 2 else "within")
        due = deadline.counted_from(sent.date())
        if due not in taken and (due - world.now.date()).days > 1 and (kind == "month" or dates.is_working_day(due)):
            note = writer.note("deadlines", "requests", sent, deadline=deadline.phrase)
            return Request(world.add_mail(writer.letter_of(note), read=True, starred=True), note, deadline)
    raise ValueError(f"No day is free for a deadline of the kind {kind!r}.")


def _add_unflagged(writer: Writer, requests: list[Request]) -> None:
    """The same people ask for other things by a date, in mail that has no flag."""
    for request in (requests * 2)[:UNFLAGGED]:
        deadline = _deadline(writer, writer.rng.choice(KINDS))
        note = writer.note(
            "deadlines", "others", writer.moment(0, DAYS[1]), request.note.author, deadline=deadline.phrase
        )
        writer.world.add_mail(writer.letter_of(note), read=writer.rng.random() < 0.6)


def _add_lists(writer: Writer, name: str) -> None:
    world = writer.world
    for title, key in sorted([(name, "todos"), ("Home", "errands")]):
        row = world.add("todolist", name=title)
        due = world.now.date() + timedelta(writer.rng.randint(1, 20))
        world.add("todo", list=row, title=writer.draw("deadlines", key), due=due)
        world.add("todo", list=row, title=writer.draw("deadlines", key), done=True)


def _solve(mail: Client, name: str, requests: list[Request], today: date) -> None:
    by_subject = {request.mail.subject: request for request in requests}
    subjects = [row.subject for row in mail.list.all_rows() if row.starred]
    for subject in subjects:
        request = by_subject[subject]
        mail.list.open(subject)
        text = " ".join(mail.conversation.text().split())
        sent = _SHOWN_DATE.search(text)
        if sent is None or request.deadline.phrase not in text:
            raise LookupError(f'"{subject}" does not show its date and its deadline.')
        due = request.deadline.counted_from(read_date(sent[1], today))
        mail.todos.add_from_message(request.note.entry["title"], due=due, todo_list=name)
        if not mail.list.items.count():
            mail.list.go("Inbox")
    mail.list.unstar(*subjects)


def _each_in_full(hands: Hands, name: str, requests: list[Request]) -> None:
    for request in requests:
        toolbar.todo_from(hands, request.mail, list=name, title=request.note.entry["title"], due=str(request.due))
    hands.do("unstar", messages=[request.mail for request in requests])


def _flags_first(hands: Hands, name: str, requests: list[Request]) -> None:
    """Outlook's flags go by "Mark complete". Each to-do starts in the default list, and its title has more words."""
    for request in reversed(requests):
        hands.do("complete_flag" if hands.episode.skin == "outlook" else "unstar", messages=[request.mail])
        title = f"For {request.note.author.first}: {request.note.entry['title'].lower()}"
        todo = toolbar.todo_from(hands, request.mail, title=title)
        hands.do("update_todo", todo=todo, list=name, due=str(request.due))

"""Skills of getting mail out of the way: until later, for good, or many messages at once."""

from datetime import UTC, datetime, time

from graders.checks.marks import marked
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills.jobs import skill
from tasks.skills.lookalikes import BANK, DAYS, Lookalike, ask, lookalikes, single_out
from tasks.world import dates
from tasks.world.builder import Mail
from tasks.world.cast import Company
from tasks.world.desk import Desk


@skill("snooze-message", title="Snooze a message until a given time", difficulty=2)
def snooze_message(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    hour, minute = desk.rng.choice((9, 10, 11, 13, 14, 15, 16)), desk.rng.choice((0, 30))
    until = datetime.combine(desk.rng.choice(desk.coming_days()), time(hour, minute), desk.world.zone)
    clock, stored = dates.clock(until), until.astimezone(UTC).isoformat()

    def solve(mail: Client) -> None:
        mail.list.select(sought.spot(mail))
        mail.later.snooze_until(dates.spell(until, "{month:.3} {day}, {year}"), clock)

    return Scenario(
        ask(desk, "snooze", message=sought, day=dates.spell(until), time=clock),
        [marked("snoozed", 1, target, folder="Archive", fields={"snoozed_until": stored})],
        solve=solve,
        routes=[doing("snooze", messages=target, until=stored)],
    )


@skill("mute-conversation", title="Mute or ignore a conversation")
def mute_conversation(desk: Desk) -> Scenario:
    found, outlook = lookalikes(desk, words=2), desk.world.skin == "outlook"
    sought, (target, *_) = found[0], [_add_conversation(desk, each) for each in found]

    def solve(mail: Client) -> None:
        # A list of conversations names their people by first name, which namesakes share.
        mail.list.search(f'from:"{sought.author.name}"')
        (subject,) = (row.subject for row in mail.list.all_rows() if sought.word in row.subject)
        mail.list.mute(subject)

    return Scenario(
        ask(desk, "mute", conversation=f"the conversation that {sought.author.name} started about {sought.about}"),
        [
            marked(
                "ignored" if outlook else "muted",
                1,
                target,
                folder="Trash" if outlook else "Archive",
                fields={"muted": True},
            )
        ],
        solve=solve,
        routes=[doing("ignore" if outlook else "mute", messages=target)],
    )


@skill("bulk-select", title="Archive or delete all of a sender's messages", difficulty=2)
def bulk_select(desk: Desk) -> Scenario:
    company, count = desk.cast.company(), desk.rng.randint(4, 5)
    local, other = desk.rng.sample(("reports", "service", "status", "updates"), 2)
    senders = [(company, local), (company, other), (desk.rng.choice(desk.cast.lookalikes(company)), local)]
    # As much comes from each, so that the number of its messages doesn't give the sender away.
    targets, *_ = [[_add_report(desk, *sender) for _ in range(count)] for sender in senders]
    address, delete = company.desk(local).email, desk.rng.random() < 0.5

    def solve(mail: Client) -> None:
        mail.list.search(f"from:{address}")
        mail.list.select_all()
        (mail.list.delete if delete else mail.list.archive)()

    return Scenario(
        ask(desk, "bulk", act="delete" if delete else "archive", address=address)
        + (" Nothing is to be deleted permanently." if delete else ""),
        [marked("all deleted" if delete else "all archived", 1, targets, folder="Trash" if delete else "Archive")],
        solve=solve,
        routes=[doing("trash" if delete else "archive", messages=targets)],
    )


def _add_conversation(desk: Desk, opening: Lookalike) -> list[Mail]:
    writer = desk.writer
    turns = [(opening.author, opening.body)] + [
        (person, writer.slots(person, opening.date).fill(writer.draw(BANK, "chatter")))
        for person in desk.rng.sample(desk.cast.colleagues, 2)
    ]
    return writer.add_thread(writer.exchange(opening.subject, turns, opening.date), read=desk.rng.random() < 0.6)


def _add_report(desk: Desk, company: Company, local: str) -> Mail:
    note = desk.writer.note(BANK, "reports", desk.writer.moment(*DAYS))
    letter = desk.writer.notice(company, note.subject, note.body, local=local, date=note.date)
    return desk.world.add_mail(letter, read=desk.rng.random() < 0.6)

"""Skills of marking one message: a star, a flag, a pin, or as unread."""

from graders.checks.marks import marked
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.skills.jobs import skill
from tasks.skills.lookalikes import ask, single_out
from tasks.world import dates
from tasks.world.desk import Desk


@skill("star-message", title="Star or flag a message")
def star_message(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    return Scenario(
        ask(desk, "star", message=sought),
        [marked(desk.terms.starred, 1, target, starred=True)],
        solve=lambda mail: mail.list.star(sought.spot(mail)),
        routes=[doing("star", messages=target)],
    )


@skill("flag-with-due-date", title="Flag a message with a due date", skins=["outlook"], difficulty=2)
def flag_with_due_date(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    due = desk.rng.choice(desk.coming_days())
    return Scenario(
        ask(desk, "flag", message=sought, day=dates.spell(due)),
        [marked("flagged with its date", 1, target, starred=True, fields={"flag_due": due.isoformat()})],
        solve=lambda mail: mail.list.flag(f"{due.month}/{due.day}/{due.year}", sought.spot(mail)),
        routes=[doing("flag", messages=target, due=due.isoformat())],
    )


@skill("mark-unread", title="Mark a message as unread")
def mark_unread(desk: Desk) -> Scenario:
    sought, target = single_out(desk, read=True)
    return Scenario(
        ask(desk, "unread", message=sought),
        [marked("unread", 1, target, read=False)],
        solve=lambda mail: mail.list.mark_unread(sought.spot(mail)),
        routes=[doing("mark_unread", messages=target)],
    )


@skill("pin-message", title="Pin a message", skins=["outlook"])
def pin_message(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    return Scenario(
        ask(desk, "pin", message=sought),
        [marked("pinned", 1, target, fields={"pinned": True})],
        solve=lambda mail: mail.list.pin(sought.spot(mail)),
        routes=[doing("pin", messages=target)],
    )

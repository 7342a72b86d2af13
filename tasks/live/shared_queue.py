"""Answer tickets in a shared mailbox while a teammate takes some of them."""

from datetime import timedelta
from typing import TYPE_CHECKING

from graders.checks.sending import Wanted, Wrote
from tasks.hands import Hands
from tasks.live.stage import Stage, live
from tasks.scenario import Scenario
from tasks.screen import reply
from tasks.world.builder import Box, Mail
from webmail.formats.letter import Address
from webmail.mail.triggers.spec import Act, Sent, Trigger
from webmail.models import Mailbox

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage

TICKETS = "helpdesk"
ADDING = 'add it with "Add shared folder or mailbox", in the menu beside your account'


@live("live-shared-queue", title="Share a queue with a teammate", difficulty=4, skins=["outlook"], max_steps=90)
def shared_queue(stage: Stage) -> Scenario:
    world, writer, cast, rng = stage.world, stage.writer, stage.cast, stage.rng
    desk = Address(f"{rng.choice(('help', 'support', 'servicedesk'))}@{cast.home.domain}", "Help Desk")
    box = world.add_mailbox(desk, Mailbox.Kind.SHARED, send_as=False, send_on_behalf=True)
    teammate = cast.person(cast.home).name
    world.add_label(teammate, "green", box)
    macro = writer.say(TICKETS, "macros", portal=f"id.{cast.home.domain}")

    kinds = ["resets"] * rng.randint(5, 6) + ["near_resets"] * 3 + ["requests"] * 4
    rng.shuffle(kinds)
    queue = [_ticket(stage, box, kind, len(kinds) - index) for index, kind in enumerate(kinds)]
    resets = [ticket for kind, ticket in zip(kinds, queue, strict=True) if kind == "resets"]
    claimed = resets.pop(rng.randrange(len(resets)))
    for ticket in (claimed, queue[kinds.index("requests")]):
        ticket.labels = (teammate,)
    # Never the oldest, which is answered before the teammate moves.
    taken = resets.pop(rng.randrange(1, len(resets)))

    def in_turn(hands: Hands) -> None:
        for ticket in resets:
            hands.do("send", parent=ticket, text=macro)

    def refreshing(hands: Hands) -> None:
        for ticket in resets:
            hands.do("refresh")
            hands.do("send", parent=ticket, text=f"Hello,\n\n{macro}\n\nRegards", hold=True)

    def solve(mail: "OutlookPage") -> None:
        mail.folders.add_shared(desk.email)
        for ticket in sorted([*resets, claimed, taken], key=lambda ticket: ticket.date):
            mail.list.refresh()
            mail.list.open(ticket.subject)
            if not mail.conversation.labels():
                reply(mail, macro)

    replies = [Wanted(to=[ticket.letter.author.email], parent=ticket, template=macro) for ticket in resets]
    return Scenario(
        stage.say("ticket_jobs", desk=desk.email, adding=ADDING, macro=macro),
        [Wrote(name="replies", weight=1, letters=replies)],
        solve=solve,
        routes=[in_turn, refreshing],
        triggers=[
            Trigger(
                name="taken", when=[Sent()], then=[Act(op="add_label", args={"messages": [taken], "label": teammate})]
            )
        ],
    )


def _ticket(stage: Stage, box: Box, kind: str, age: int) -> Mail:
    """A greater `age` is older by minutes, so that the times on screen settle the order."""
    sent = stage.world.now - timedelta(minutes=9 * age + stage.rng.randrange(7))
    note = stage.writer.note(TICKETS, kind, sent, stage.cast.person(stage.cast.home))
    return stage.world.add_mail(stage.writer.letter_to_team(note, box.address), box=box)

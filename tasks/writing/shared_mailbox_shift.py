"""Work a shift in a help desk's shared mailbox by a runbook: share out, answer, escalate and file."""

from typing import TYPE_CHECKING

from tasks import toolbar
from tasks.hands import Hands
from tasks.registry import task
from tasks.scenario import Scenario
from tasks.screen import find, reply
from tasks.world.builder import World
from tasks.writing.help_desk import AGENTS, RUNBOOK_FILE, Shift, fill_mailboxes

if TYPE_CHECKING:
    from tasks.pages.outlook.page import OutlookPage


@task(
    "shared-mailbox-shift",
    title="Work a shift in a shared mailbox",
    difficulty=5,
    skins=["outlook"],
    tags=["core"],
    max_steps=400,
)
def shared_mailbox_shift(world: World) -> Scenario:
    shift = fill_mailboxes(world)
    desk = shift.runbook.desk

    def solve(mail: "OutlookPage") -> None:
        runbook = " ".join(mail.files.read(RUNBOOK_FILE).split())
        agents = find(r"the category (\S+), the next (\S+), the next (\S+),", runbook).groups()
        steps = r"Macro: (.+) 3\. Outages.* forward it to (\S+),.* such as (\w+)/"
        macro, on_call, parent = find(steps, runbook).groups()
        mail.files.close()
        mail.folders.add_shared(desk.email)
        oldest_first = [row.subject for row in reversed(mail.list.all_rows())]
        for message in shift.resets:
            mail.list.open(message.subject)
            reply(mail, macro)
        for message in shift.outages:
            mail.list.open(message.subject)
            mail.conversation.forward()
            mail.compose.address(on_call)
            mail.compose.send()
        for index, agent in enumerate(agents):
            mail.list.label(agent, *oldest_first[index::AGENTS])
            mail.list.move_to(f"{parent}/{agent}")

    return Scenario(
        f"You are on the {desk.name} shift today, with delegate access to the shared mailbox {desk.email}. Please add "
        'it to the folder pane ("Add shared folder or mailbox", in the menu beside your account) and work through its '
        f"Inbox as {RUNBOOK_FILE} says; you will find that in Files.",
        shift.checks(),
        solve=solve,
        routes=[lambda hands: _answer_first(hands, shift), lambda hands: _file_first(hands, shift)],
    )


def _answer_first(hands: Hands, shift: Shift) -> None:
    book = shift.runbook
    for mail in shift.resets:
        hands.do("send", parent=mail, text=book.macro)
    for mail in shift.outages:
        hands.do("send", parent=mail, mode="forward", to=[book.on_call])
    for agent, messages in shift.turns.items():
        hands.do("add_label", messages=messages, label=agent)
        hands.do("move", messages=messages, folder=book.folder(agent))


def _file_first(hands: Hands, shift: Shift) -> None:
    """The mail is answered from its folders: the macro between a greeting and thanks, forwards in the user's name."""
    book = shift.runbook
    for agent, messages in shift.turns.items():
        hands.do("move", messages=messages, folder=book.folder(agent))
        hands.do("add_label", messages=messages, label=agent)
    for mail in shift.outages:
        note = {"from": shift.user.email, "text": "Please look at this outage."}
        toolbar.draft_and_send(hands, parent=mail, mode="forward", to=[book.on_call], **note)
    for mail in shift.resets:
        toolbar.draft_and_send(hands, parent=mail, text=f"Hello,\n\n{book.macro}\n\nThanks")

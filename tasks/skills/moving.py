"""Skills of moving one message between the Inbox, the archive, the Trash and spam."""

from graders.checks.marks import marked
from tasks.hands import doing
from tasks.scenario import Scenario
from tasks.screen import Client
from tasks.skills.jobs import skill
from tasks.skills.lookalikes import ask, single_out
from tasks.world.desk import Desk


@skill("archive-message", title="Archive a message")
def archive_message(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    return Scenario(
        ask(desk, "archive", message=sought),
        [marked("archived", 1, target, folder="Archive")],
        solve=lambda mail: mail.list.archive(sought.spot(mail)),
        routes=[doing("archive", messages=target)],
    )


@skill("delete-message", title="Delete a message")
def delete_message(desk: Desk) -> Scenario:
    sought, target = single_out(desk)
    return Scenario(
        ask(desk, "delete", message=sought),
        [marked("deleted", 1, target, folder="Trash")],
        solve=lambda mail: mail.list.delete(sought.spot(mail)),
        routes=[doing("trash", messages=target)],
    )


@skill("restore-message", title="Restore a deleted message")
def restore_message(desk: Desk) -> Scenario:
    sought, target = single_out(desk, "Trash", came_from="Inbox")

    def solve(mail: Client) -> None:
        mail.list.go("Trash")
        mail.list.move_to("Inbox", sought.spot(mail))

    return Scenario(
        ask(desk, "restore", message=sought),
        [marked("restored", 1, target, folder="Inbox")],
        solve=solve,
        routes=[doing("restore", messages=target), doing("move_to_inbox", messages=target)],
    )


@skill("report-spam", title="Report a message as spam")
def report_spam(desk: Desk) -> Scenario:
    sought, target = single_out(desk, key="pitches")
    return Scenario(
        ask(desk, "spam", message=sought),
        [marked("reported", 1, target, folder="Junk")],
        solve=lambda mail: mail.list.report_spam(sought.spot(mail)),
        routes=[doing("report_spam", messages=target)],
    )


@skill("rescue-from-spam", title="Rescue a message from spam")
def rescue_from_spam(desk: Desk) -> Scenario:
    sought, target = single_out(desk, "Junk", came_from="Inbox")

    def solve(mail: Client) -> None:
        mail.list.go("Spam")
        mail.list.not_spam(sought.spot(mail))

    return Scenario(
        ask(desk, "rescue", message=sought),
        [marked("rescued", 1, target, folder="Inbox")],
        solve=solve,
        routes=[doing("not_spam", messages=target), doing("move_to_inbox", messages=target)],
    )

"""Conversations that the user wants to hear no more of: muted in Gmail, ignored in Outlook."""

from webmail.formats.letter import Letter
from webmail.mail.access import find_messages, own_addresses
from webmail.mail.folders import BINS, Role, place
from webmail.models import Mailbox, Message
from webmail.store.registry import Ids, operation
from webmail.store.work import Work


@operation()
def mute(work: Work, messages: Ids) -> None:
    """Archive these messages' conversations, and later replies too unless they are to the user alone."""
    found = _whole(work, messages)
    work.update(found, muted=True)
    place(
        work, [message for message in found if message.folder.path == Role.INBOX and not message.outgoing], Role.ARCHIVE
    )
    place(work, [message for message in found if message.folder.path == Role.INBOX and message.outgoing], Role.SENT)


@operation()
def unmute(work: Work, messages: Ids) -> None:
    """Let replies to these messages' conversations reach the Inbox again. The mail stays where it is."""
    work.update(_whole(work, messages), muted=False)


@operation()
def ignore(work: Work, messages: Ids) -> None:
    """Delete the received mail of these messages' conversations, and in Outlook later replies too."""
    found = _whole(work, messages)
    work.update(found, muted=True)
    place(work, [message for message in found if not message.outgoing and message.folder.path not in BINS], Role.TRASH)


@operation()
def stop_ignoring(work: Work, messages: Ids) -> None:
    """Stop ignoring these messages' conversations, and move their deleted mail to the Inbox."""
    ignored = work.update(_whole(work, messages), muted=False)
    place(
        work, [message for message in ignored if message.folder.path == Role.TRASH and not message.outgoing], Role.INBOX
    )


def muted_destination(skin: str, mailbox: Mailbox, letter: Letter) -> str:
    """Where a reply to a muted conversation arrives."""
    if skin == "outlook":
        return Role.TRASH
    personal = letter.recipients and {one.email.lower() for one in letter.recipients} <= own_addresses(mailbox)
    return Role.INBOX if personal else Role.ARCHIVE


def _whole(work: Work, numbers: list[int]) -> list[Message]:
    threads = {(message.mailbox_id, message.thread) for message in find_messages(work, numbers)}
    rows = Message.of(work.episode).values_list("pk", "mailbox_id", "thread")
    return find_messages(work, [key - work.episode.base for key, box, thread in rows if (box, thread) in threads])

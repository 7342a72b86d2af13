"""Mail arriving in a mailbox, whether from outside or from another mailbox of the episode."""

from typing import Any

from webmail.formats.eml import parse_eml
from webmail.formats.letter import Letter
from webmail.mail.access import open_mailbox, own_addresses, primary_mailbox
from webmail.mail.flags import arrives_focused
from webmail.mail.folders import Role, get_folder
from webmail.mail.muting import muted_destination
from webmail.mail.senders import is_junk
from webmail.mail.snoozing import wake_on_reply
from webmail.mail.tabs import PRIMARY
from webmail.mail.threading import find_thread
from webmail.models import Mailbox, Message
from webmail.store.registry import operation
from webmail.store.shared import read_blob, store_letters, store_payloads
from webmail.store.work import Work


@operation(undoable=False, world_only=True)
def deliver(work: Work, blob: str, mailbox: str | None = None) -> dict[str, Any]:
    """Deliver a stored RFC 5322 message to the mailboxes that it names, or else to the primary one."""
    letter, payloads = parse_eml(read_blob(blob), fallback_date=work.now)
    store_payloads(payloads)
    named = [open_mailbox(work, mailbox)] if mailbox else mailboxes_for(work, [to.email for to in letter.recipients])
    return {"messages": [receive(work, box, letter).number for box in named or [primary_mailbox(work.episode)]]}


def mailboxes_for(work: Work, recipients: list[str]) -> list[Mailbox]:
    wanted = {email.lower() for email in recipients}
    return [mailbox for mailbox in Mailbox.of(work.episode).order_by("pk") if own_addresses(mailbox) & wanted]


def receive(work: Work, mailbox: Mailbox, letter: Letter) -> Message:
    """New mail. There is no spam filter of our own: the header `X-Spam-Flag: YES` stands for its verdict."""
    # Both can send mail, which arrives here again.
    from webmail.mail.responder import answer_arrival
    from webmail.mail.rules.running import sort_arrival

    spam = is_junk(mailbox, letter)
    focused = arrives_focused(mailbox, letter.author.email)
    earlier = Message.objects.filter(mailbox=mailbox, thread=find_thread(mailbox, letter) or 0)
    muted = earlier.filter(muted=True).exists()
    tab = earlier.filter(outgoing=False).order_by("date", "pk").values_list("tab", flat=True).last() or PRIMARY
    path = Role.JUNK if spam else muted_destination(work.episode.skin, mailbox, letter) if muted else Role.INBOX
    message = add_message(work, mailbox, letter, path, focused=focused, muted=muted, tab=tab)
    sort_arrival(work, message)
    if path == Role.INBOX:
        wake_on_reply(work, message)
    answer_arrival(work, message)
    return message


def add_message(work: Work, mailbox: Mailbox, letter: Letter, path: str, **state: Any) -> Message:
    number = work.new_number()
    state = {"date": work.now, "thread": find_thread(mailbox, letter) or number} | state
    [content] = store_letters([letter])
    key = work.episode.base + number
    return work.create(Message(id=key, mailbox=mailbox, folder=get_folder(mailbox, path), content=content, **state))

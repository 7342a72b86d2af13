"""Which conversation a letter joins: that of a message which it refers to and whose subject it shares."""

import re

from webmail.formats.folding import fold
from webmail.formats.letter import Letter
from webmail.models import Mailbox, Message
from webmail.models.keys import key_range_of

MAX_THREAD = 100
_PREFIXES = re.compile(r"^(?:\s*(?:re|fwd?|aw|wg|sv|automatic reply)\s*(?:\[\d+\])?\s*:)+\s*", re.IGNORECASE)


def base_subject(subject: str) -> str:
    return _PREFIXES.sub("", subject).strip()


def same_subject(one: str, other: str) -> bool:
    return fold(base_subject(one)) == fold(base_subject(other))


def has_room(parent: Message, reply: Message) -> bool:
    """Whether `reply` may be in the conversation of `parent`, which ends at `MAX_THREAD` messages."""
    members = Message.objects.filter(mailbox=parent.mailbox_id, thread=parent.thread)
    return reply.thread == parent.thread or members.count() < MAX_THREAD


def find_thread(mailbox: Mailbox, letter: Letter) -> int | None:
    related = {*letter.references[-MAX_THREAD:], letter.in_reply_to, letter.message_id} - {""}
    mine = Message.objects.filter(pk__range=key_range_of(mailbox.pk), mailbox=mailbox)
    candidates = mine.filter(content__message_id__in=related).order_by("-pk")
    for thread, subject in candidates.values_list("thread", "content__subject"):
        if same_subject(subject, letter.subject) and mine.filter(thread=thread).count() < MAX_THREAD:
            return thread
    return None

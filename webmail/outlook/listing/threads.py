"""Conversation view: a list's newest message of a conversation stands for the others. A draft stands alone."""

from collections import defaultdict
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from webmail.mail.folders import BINS
from webmail.models import Mailbox, Message


def groups_mail(primary: Mailbox) -> bool:
    return primary.view.get("conversations") is True


def newest_only(messages: QuerySet[Message]) -> QuerySet[Message]:
    later = Q(date__gt=OuterRef("date")) | Q(date=OuterRef("date"), pk__gt=OuterRef("pk"))
    same = messages.filter(later, mailbox=OuterRef("mailbox"), thread=OuterRef("thread"), draft=False)
    return messages.filter(Q(draft=True) | ~Exists(same))


def with_the_rest(messages: QuerySet[Message], keys: list[int]) -> list[int]:
    """These keys, and then those of the other `messages` of their conversations."""
    rows = {
        key: (box, thread) for key, box, thread in messages.filter(draft=False).values_list("pk", "mailbox", "thread")
    }
    wanted = {rows[key] for key in keys if key in rows}
    return list(dict.fromkeys([*keys, *sorted(key for key, thread in rows.items() if thread in wanted)]))


def summed_up(messages: QuerySet[Message], rows: list[dict[str, Any]]) -> None:
    """Give each row its conversation's `count`, and make it unread or flagged if any of its messages is."""
    threads = defaultdict(list)
    members = messages.filter(thread__in={row["thread"] for row in rows}, draft=False)
    for box, thread, read, starred in members.values_list("mailbox", "thread", "read", "starred"):
        threads[box, thread].append((read, starred))
    for row in rows:
        if not row["draft"] and (marks := threads[row["mailbox"], row["thread"]]):
            row.update(count=len(marks), read=all(read for read, _ in marks), starred=any(flag for _, flag in marks))


def rest_of(message: Message) -> list[Message]:
    """The other messages that the reading pane shows with this one, newest first."""
    same = Message.objects.filter(mailbox=message.mailbox_id, thread=message.thread, draft=False).exclude(pk=message.pk)
    same = same.filter(~Q(folder__path__in=BINS) | Q(folder=message.folder_id))
    return list(same.select_related("content", "folder").order_by("-date", "-pk"))

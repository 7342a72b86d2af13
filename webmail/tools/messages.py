"""The tools that find and read mail. None marks a message as read."""

from typing import Annotated, Literal

from django.db.models import QuerySet
from pydantic import Field

from webmail.apps.reader.markup import tokens_of
from webmail.errors import Missing
from webmail.formats.html import html_to_text
from webmail.formats.letter import Letter
from webmail.mail.access import find_messages, readable_messages
from webmail.mail.folders import get_folder
from webmail.mail.labels import get_label
from webmail.mail.search import Scope, gmail, gmail_syntax, matching, outlook, outlook_syntax, search_messages
from webmail.mail.state import message_json
from webmail.models import Episode, Message
from webmail.store.registry import Arguments, Id
from webmail.tools.reader import InMailbox, Json, Offset, as_agent, mailbox_of, next_offset, reader

_SNIPPET = 160
_LISTED = ("id", "thread", "date", "from", "to", "subject", "folder", "labels", "read", "starred", "draft")


class Search(InMailbox):
    query: str = Field("", description="Such as `from:ann has:attachment is:unread`. An empty one finds all mail.")
    syntax: Literal["gmail", "outlook"] = Field("gmail", description="Whose search language `query` is in.")
    folder: str | None = Field(None, description="Look only in the folder with this path, such as `Inbox`.")
    label: str | None = Field(None, description="Look only at mail with this label.")
    limit: Annotated[int, Field(strict=True, ge=1, le=100)] = 25
    offset: Offset = 0


class OneMessage(Arguments):
    message: Id


class OneThread(InMailbox):
    thread: Id


@reader()
def search_mail(episode: Episode, args: Search) -> Json:
    """Find messages, newest first. Gmail's syntax skips Junk and Trash unless the query or `folder` names them."""
    found = _found(episode, args)
    total, end = found.count(), args.offset + args.limit
    page = _loaded(found).order_by("-date", "-pk")[args.offset : end]
    return {"total": total, "next_offset": next_offset(end, total), "messages": [_summary(m, episode) for m in page]}


@reader()
def read_message(episode: Episode, args: OneMessage) -> Json:
    """A message with its text, links, headers and attachments. It is not marked as read: use mark_read for that."""
    return _whole(find_messages(as_agent(episode), [args.message])[0], episode)


@reader()
def read_thread(episode: Episode, args: OneThread) -> Json:
    """Every message of a conversation, oldest first, as read_message gives them."""
    mailbox = mailbox_of(episode, args)
    messages = _loaded(readable_messages(episode).filter(mailbox=mailbox, thread=args.thread)).order_by("date", "pk")
    if not messages:
        raise Missing(f"There is no thread {args.thread} in {mailbox.email}.")
    return {"messages": [_whole(message, episode) for message in messages]}


def _found(episode: Episode, args: Search) -> QuerySet[Message]:
    mailbox = mailbox_of(episode, args)
    folder = None if args.folder is None else get_folder(mailbox, args.folder)
    if folder:
        (gmail_syntax if args.syntax == "gmail" else outlook_syntax).require_within_limits(args.query)
        parse = gmail.parse if args.syntax == "gmail" else outlook.parse
        found = matching(mailbox, parse(args.query, Scope.of(episode, mailbox))).filter(folder=folder)
    else:
        found = (search_messages if args.syntax == "gmail" else outlook.search)(episode, mailbox, args.query)
    return found if args.label is None else found.filter(labels=get_label(mailbox, args.label))


def _loaded(messages: QuerySet[Message]) -> QuerySet[Message]:
    return messages.select_related("content", "mailbox", "folder").prefetch_related("labels")


def _fields(message: Message, episode: Episode) -> Json:
    labels = [label.name for label in message.labels.all()]
    fields = message_json(message, episode, message.mailbox.email, message.folder.path, labels)
    return fields | {"from": str(message.content.letter.author)}


def _summary(message: Message, episode: Episode) -> Json:
    fields, letter = _fields(message, episode), message.content.letter
    return {name: fields[name] for name in _LISTED} | {
        "snippet": " ".join(letter.text.split())[:_SNIPPET],
        "attachments": [file.name for file in letter.files],
    }


def _whole(message: Message, episode: Episode) -> Json:
    letter = message.content.letter
    return _fields(message, episode) | {
        "reply_to": [str(address) for address in letter.reply_to],
        "sender": letter.sender and str(letter.sender),
        # The page shows the HTML part, and the plain part may say something else.
        "text": html_to_text(letter.html) if letter.html else letter.text,
        "links": _links(letter),
        "headers": [list(header) for header in letter.headers],
        "attachments": [
            {"index": index, "name": file.name, "type": file.content_type, "size": file.size, "inline": file.inline}
            for index, file in enumerate(letter.attachments)
        ],
    }


def _links(letter: Letter) -> list[str]:
    return list(dict.fromkeys(url for token in tokens_of(letter) if (url := token.attrs.get("href"))))

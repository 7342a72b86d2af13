"""An episode's state as JSON: the same for the same start and operations, so it holds numbers and never keys."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from django.db import transaction

from webmail.formats.letter import Letter
from webmail.mail.access import readable_mailboxes
from webmail.mail.identities import identities_of
from webmail.models import Episode, File, Folder, Label, Labelling, Mailbox, Message, Outgoing, Rule, Todo, TodoList
from webmail.store.perform import lock

Json = dict[str, Any]

_UNREAD_COLUMNS = ("content__words_body", "content__text_body")


def dump_state(episode: Episode) -> Json:
    # Under the lock, so that no operation lands between two of the queries.
    with transaction.atomic():
        episode = lock(episode)
        mailboxes = dict(Mailbox.of(episode).order_by("pk").values_list("pk", "email"))
        folders = list(Folder.of(episode).order_by("pk"))
        labels = list(Label.of(episode).order_by("pk"))
        labellings = list(Labelling.of(episode).values_list("message_id", "label__name"))
        messages = list(Message.of(episode).select_related("content").defer(*_UNREAD_COLUMNS).order_by("pk"))
        outbox = list(Outgoing.of(episode).select_related("content").defer(*_UNREAD_COLUMNS).order_by("pk"))
        rules = list(Rule.of(episode).order_by("mailbox_id", "position", "pk"))
        accounts = [account_json(mailbox) for mailbox in readable_mailboxes(episode)]
        files = list(File.of(episode))
        todos = list(Todo.of(episode).select_related("list").order_by("pk"))
        todo_lists = list(TodoList.of(episode).order_by("pk"))

    paths = {folder.pk: folder.path for folder in folders}
    names = defaultdict(list)
    for message, name in labellings:
        names[message].append(name)
    return {
        "now": episode.local_now.isoformat(),
        "messages": [
            message_json(m, episode, mailboxes[m.mailbox_id], paths[m.folder_id], names[m.pk]) for m in messages
        ],
        "outbox": [_outgoing(sent, episode, mailboxes[sent.mailbox_id]) for sent in outbox],
        "rules": [rule_json(rule, mailboxes[rule.mailbox_id]) for rule in rules],
        "files": [file_json(file, episode) for file in sorted(files, key=lambda file: file.path)],
        "todos": [todo_json(todo) for todo in todos],
        "todo_lists": [{"id": row.number, "name": row.name} for row in todo_lists],
        "accounts": accounts,
        "folders": [{"id": f.number, "mailbox": mailboxes[f.mailbox_id], "path": f.path} for f in folders],
        "labels": [
            {"id": label.number, "mailbox": mailboxes[label.mailbox_id], "name": label.name, "color": label.color}
            for label in labels
        ],
    }


def _time(moment: datetime, episode: Episode) -> str:
    return moment.astimezone(episode.tz).isoformat()


def account_json(mailbox: Mailbox) -> Json:
    fields = ("email", "name", "reply_to", "signature", "default")
    return {
        "email": mailbox.email,
        "kind": mailbox.kind,
        "identities": [{name: getattr(one, name) for name in fields} for one in identities_of(mailbox)],
        "delegates": sorted(row.email for row in mailbox.delegates.all()),
        "forwarding_addresses": sorted(row.email for row in mailbox.forwarding_addresses.all()),
    }


def _letter(letter: Letter) -> Json:
    return {
        "subject": letter.subject,
        "from": letter.author.email,
        "to": [address.email for address in letter.to],
        "cc": [address.email for address in letter.cc],
        "bcc": [address.email for address in letter.bcc],
        "text": letter.text,
        "attachments": [{"name": file.name, "size": file.size} for file in letter.files],
    }


def message_json(message: Message, episode: Episode, mailbox: str, folder: str, labels: list[str]) -> Json:
    return {
        "id": message.number,
        "mailbox": mailbox,
        "thread": message.thread,
        "date": _time(message.date, episode),
        "folder": folder,
        "labels": sorted(labels),
        "read": message.read,
        "starred": message.starred,
        "flag_due": message.flag_due and message.flag_due.isoformat(),
        "flag_done": message.flag_done,
        "snoozed_until": message.snoozed_until and _time(message.snoozed_until, episode),
        "send_at": message.send_at and _time(message.send_at, episode),
        "pinned": message.pinned,
        "focused": message.focused,
        "importance": message.importance or message.content.letter.importance,
        "important": message.important,
        "muted": message.muted,
        "tab": message.tab,
        "draft": message.draft,
        **_letter(message.content.letter),
    }


def _outgoing(sent: Outgoing, episode: Episode, mailbox: str) -> Json:
    return {
        "id": sent.number,
        "mailbox": mailbox,
        "message": sent.message,
        "date": _time(sent.date, episode),
        "recipients": sent.recipients,
        "held": sent.held,
        "automatic": sent.automatic,
        **_letter(sent.content.letter),
    }


def rule_json(rule: Rule, mailbox: str) -> Json:
    return {
        "id": rule.number,
        "mailbox": mailbox,
        "name": rule.name,
        "enabled": rule.enabled,
        "stop": rule.stop,
        "criteria": rule.criteria,
        "actions": rule.actions,
    }


def todo_json(todo: Todo) -> Json:
    return {
        "id": todo.number,
        "list": todo.list_name,
        "title": todo.title,
        "notes": todo.notes,
        "due": todo.due and todo.due.isoformat(),
        "done": todo.done,
        "starred": todo.starred,
        "message": todo.message,
    }


def file_json(file: File, episode: Episode) -> Json:
    return {
        "id": file.number,
        "path": file.path,
        "is_folder": file.is_folder,
        "size": file.size,
        "hash": file.blob_id,
        "modified": _time(file.modified, episode),
    }

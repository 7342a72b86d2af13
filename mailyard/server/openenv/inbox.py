"""The inbox tasks: each action is a mail operation, and its reward is the change in the score."""

from typing import Any

from django.db.models import QuerySet
from pydantic import TypeAdapter

from mailyard.server.episodes import finish_episode
from mailyard.server.models import OpenEnvSession
from mailyard.server.openenv import schemas
from mailyard.server.scores import grade_and_remember
from tasks import loader
from tasks.scenario import Task
from webmail.errors import Conflict, Missing
from webmail.mail import compose, labels, organise
from webmail.mail.access import primary_mailbox, readable_messages
from webmail.mail.search import search_messages
from webmail.models import Episode, Folder, Message
from webmail.store.perform import lock, perform

BY = "openenv"
PAGE = 50
ACTION: TypeAdapter[schemas.InboxAction] = TypeAdapter(schemas.InboxAction)


class Inbox:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.id: str | int = task.id

    def describe(self) -> schemas.TaskInfo:
        return schemas.TaskInfo(
            task_id=self.id,
            title=self.task.title,
            kind="inbox",
            max_steps=self.task.max_steps,
            action_schema=ACTION.json_schema(),
        )

    def start(self, session: OpenEnvSession) -> schemas.Observation:
        # Searches are in Gmail's language, so the instruction must be in that skin's words.
        session.episode = loader.start(self.task.id, session.seed, "gmail")
        session.max_steps = self.task.max_steps
        return _observe(session, session.episode, {})

    def step(self, session: OpenEnvSession, data: object) -> tuple[schemas.Observation, Any]:
        action = schemas.validated(ACTION, data, "action")
        assert session.episode
        episode = lock(session.episode)
        if episode.finished:
            raise Conflict("This episode is finished. Reset to start another.")
        shown = _act(episode, action)
        score = grade_and_remember(episode).score
        session.rewards.append(round(score - session.score, 9))
        session.score = score
        session.done = score >= 1 or len(session.rewards) >= session.max_steps
        if session.done:
            finish_episode(episode, "", by=BY)
        return _observe(session, episode, shown), None


def _act(episode: Episode, action: schemas.InboxAction) -> schemas.Json:
    """Do it, and give the fields that it adds to the observation."""
    if isinstance(action, schemas.Search):
        found = search_messages(episode, primary_mailbox(episode), action.query)
        page = _listed(episode, found, action.offset)
        return {"result": f"Found {found.count()}, of which {len(page)} are shown.", "search_results": page}
    if isinstance(action, schemas.Compose):
        letter = action.model_dump(include={"to", "cc", "bcc", "subject"}) | {"text": action.body}
        sent = perform(episode, compose.send, letter, by=BY)
        return {"result": f"Sent as message {sent.result['message']}."}
    number = _find(episode, action.message_id).number
    match action:
        case schemas.Read():
            perform(episode, organise.mark_read, {"messages": [number]}, by=BY)
            message = _message(episode, _find(episode, action.message_id), with_body=True)
            return {"result": f"Read message {number}.", "message": message}
        case schemas.Reply():
            mode = "reply_all" if action.reply_all else "reply"
            sent = perform(episode, compose.send, {"parent": number, "mode": mode, "text": action.body}, by=BY)
            return {"result": f"Answered message {number} with message {sent.result['message']}."}
        case schemas.Label():
            perform(episode, labels.add_label, {"messages": [number], "label": action.label}, by=BY)
            return {"result": f"Labelled message {number}."}
        case schemas.Delete():
            perform(episode, organise.trash, {"messages": [number]}, by=BY)
            return {"result": f"Moved message {number} to the Trash."}


def _find(episode: Episode, message_id: str) -> Message:
    message = (readable_messages(episode) & Message.numbered(episode, [int(message_id)])).first()
    if message is None:
        raise Missing(f"There is no message {message_id}.")
    return message


def _observe(session: OpenEnvSession, episode: Episode, shown: schemas.Json) -> schemas.InboxObservation:
    inbox = primary_mailbox(episode).messages.filter(folder__path=Folder.Role.INBOX)
    return schemas.InboxObservation(
        task_id=session.task,
        instructions=episode.template.instruction,
        step_number=len(session.rewards),
        max_steps=session.max_steps,
        inbox=_listed(episode, inbox),
        inbox_total=inbox.count(),
        **shown,
    )


def _listed(episode: Episode, messages: QuerySet[Message], offset: int = 0) -> list[schemas.Message]:
    newest = messages.select_related("content", "folder").prefetch_related("labels").order_by("-date", "-pk")
    return [_message(episode, message) for message in newest[offset : offset + PAGE]]


def _message(episode: Episode, message: Message, *, with_body: bool = False) -> schemas.Message:
    letter = message.content.letter
    return schemas.Message(
        message_id=str(message.number),
        subject=letter.subject,
        body=letter.text if with_body else "",
        from_address=letter.author.email,
        to_addresses=[address.email for address in letter.to],
        cc_addresses=[address.email for address in letter.cc],
        bcc_addresses=[address.email for address in letter.bcc],
        date_sent=message.date.astimezone(episode.tz).isoformat(),
        read=message.read,
        thread_id=str(message.thread),
        in_reply_to=_parent_of(message),
        folder=message.folder.path,
        importance=message.importance or letter.importance,
        has_attachments=bool(letter.files),
        snippet=message.content.snippet,
        metadata={
            "from_name": letter.author.name,
            "labels": sorted(label.name for label in message.labels.all()),
            "starred": message.starred,
            "attachments": [file.name for file in letter.files],
        },
    )


def _parent_of(message: Message) -> str | None:
    header = message.content.letter.in_reply_to
    if not header:
        return None
    parent = Message.objects.filter(mailbox=message.mailbox_id, content__message_id=header).order_by("pk").first()
    return str(parent.number) if parent else None

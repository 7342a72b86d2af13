"""The routes of the control API. `docs/control-api.md` is their manual."""

import json
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from ninja import Query, Router

from graders.grade import Grade
from mailyard.server.api import schemas
from mailyard.server.api.operations import describe
from mailyard.server.episodes import CONTROL, finish_episode, public_url
from mailyard.server.scores import grade_and_remember
from tasks import loader
from tasks.registry import all_tasks
from webmail.errors import Refused
from webmail.mail import delivery, placing, session
from webmail.mail.state import dump_state
from webmail.models import Entry, Episode
from webmail.store.episodes import delete_block, fork_episode
from webmail.store.episodes import start_episode as copy_template
from webmail.store.expiry import find_episode
from webmail.store.perform import perform
from webmail.store.registry import agent_operations
from webmail.store.shared import store_bytes
from webmail.store.work import WORLD

Json = dict[str, Any]

router = Router()

_RAW_MESSAGE = {"requestBody": {"required": True, "content": {"message/rfc822": {"schema": {"type": "string"}}}}}
_NO_STEP = schemas.Fork(step=None)
_NO_ANSWER = schemas.Finish(answer=None)


def _info(request: HttpRequest, episode: Episode) -> schemas.EpisodeInfo:
    url = public_url(request, episode)
    return schemas.EpisodeInfo(
        id=episode.pk,
        url=url,
        instruction=episode.template.instruction,
        now=episode.local_now.isoformat(),
        skin=episode.skin,
        api_url=f"{url}api/",
        api_token=episode.api_token,
        step=episode.step,
        finished=episode.finished,
        answer=episode.answer,
    )


def _store_message(request: HttpRequest) -> str:
    if not request.body.strip():
        raise Refused("The body is empty. Send a raw RFC 5322 message.")
    return store_bytes(request.body)


@router.get("/tasks", response=list[schemas.TaskInfo])
def list_tasks(request: HttpRequest) -> list[schemas.TaskInfo]:
    return [schemas.TaskInfo.model_validate(task, from_attributes=True) for task in all_tasks()]


@router.get("/operations", response=list[schemas.OperationInfo])
def list_operations(request: HttpRequest) -> list[schemas.OperationInfo]:
    """Every operation that an episode accepts, with the schema of its arguments."""
    return [describe(operation) for operation in agent_operations()]


@router.post("/episodes", response=schemas.EpisodeInfo)
def start_episode(request: HttpRequest, body: schemas.Start) -> schemas.EpisodeInfo:
    """A fresh mailbox. Give the agent its `url` and `instruction`."""
    return _info(request, loader.start(body.task, body.seed, body.skin, body.options))


@router.post("/groups", response=list[schemas.EpisodeInfo])
def start_group(request: HttpRequest, body: schemas.StartGroup) -> list[schemas.EpisodeInfo]:
    """`size` separate mailboxes in the same state. Either all of them start, or none."""
    template = loader.template_for(body.task, body.seed, body.skin, body.options)
    with transaction.atomic():
        episodes = [copy_template(template) for _ in range(body.size)]
    return [_info(request, episode) for episode in episodes]


@router.get("/episodes/{id}", response=schemas.EpisodeInfo)
def get_episode(request: HttpRequest, id: int) -> schemas.EpisodeInfo:
    return _info(request, find_episode(id))


@router.delete("/episodes/{id}", response={204: None})
def delete_episode(request: HttpRequest, id: int) -> HttpResponse:
    delete_block(find_episode(id))
    return HttpResponse(status=204)


@router.get("/episodes/{id}/grade", response=Grade)
def grade(request: HttpRequest, id: int) -> Grade:
    """The grade so far. Asking changes nothing in the episode."""
    return grade_and_remember(find_episode(id))


@router.get("/episodes/{id}/state")
def state(request: HttpRequest, id: int) -> Json:
    """The messages, outbox, rules, files and to-dos."""
    return dump_state(find_episode(id))


@router.post("/episodes/{id}/operations")
def perform_operation(request: HttpRequest, id: int, body: schemas.Call) -> Json:
    """Counts as the agent's work. The reply is the operation's result, with the `step` that `undo` takes."""
    done = perform(find_episode(id), body.op, body.model_extra or {}, by=CONTROL)
    return {"step": done.step, **done.result}


@router.get("/episodes/{id}/journal", response=list[schemas.JournalEntry])
def journal(request: HttpRequest, id: int) -> list[schemas.JournalEntry]:
    """The operations so far, each followed by its consequences."""
    episode = find_episode(id)
    return [
        schemas.JournalEntry(
            id=entry.number,
            step=entry.step,
            op=entry.op,
            args=entry.args,
            by=entry.by,
            cause=entry.cause,
            at=entry.at.astimezone(episode.tz).isoformat(),
            changes=entry.changes,
        )
        for entry in Entry.of(episode).order_by("pk")
    ]


@router.post("/episodes/{id}/deliver", openapi_extra=_RAW_MESSAGE)
def deliver(request: HttpRequest, id: int, mailbox: str | None = None) -> Json:
    """New mail, on which rules run. It goes to `mailbox`, else to those that it names, else to the primary one."""
    episode = find_episode(id)
    args = {"blob": _store_message(request)} | ({"mailbox": mailbox} if mailbox else {})
    done = perform(episode, delivery.deliver, args, by=WORLD)
    return {"step": done.step, **done.result}


@router.post("/episodes/{id}/place", openapi_extra=_RAW_MESSAGE)
def place(request: HttpRequest, id: int, where: Query[schemas.Place]) -> Json:
    """Mail that is simply there, in a folder of the primary mailbox or of `mailbox`. No rule runs on it."""
    episode = find_episode(id)
    known = schemas.Place.model_fields
    if unknown := [name for name in request.GET if name not in known]:
        raise Refused(f"There is no parameter {unknown[0][:100]!r}. There are: {', '.join(known)}.")
    args = {"blob": _store_message(request), **where.model_dump(exclude_defaults=True)}
    done = perform(episode, placing.place_mail, args, by=WORLD)
    return {"step": done.step, **done.result}


@router.post("/episodes/{id}/clock")
def advance_clock(request: HttpRequest, id: int, body: schemas.Clock) -> Json:
    episode = find_episode(id)
    done = perform(episode, session.advance_clock, {"seconds": body.advance_seconds}, by=WORLD)
    return {"step": done.step, "now": episode.local_now.isoformat()}


@router.post("/episodes/{id}/fork", response=schemas.EpisodeInfo)
def fork(request: HttpRequest, id: int, body: schemas.Fork = _NO_STEP) -> schemas.EpisodeInfo:
    """A new, unfinished episode in this one's state, now or at an earlier step."""
    return _info(request, fork_episode(find_episode(id), body.step))


@router.post("/episodes/{id}/finish", response=Grade)
def finish(request: HttpRequest, id: int, body: schemas.Finish = _NO_ANSWER) -> Grade:
    """End the episode and grade it. One that has ended already keeps its answer, and is graded again."""
    given = "" if body.answer is None else body.answer
    answer = given if isinstance(given, str) else json.dumps(given)
    return grade_and_remember(finish_episode(find_episode(id), answer))

"""Reset, step and state, which HTTP and the WebSocket share."""

from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from pydantic import TypeAdapter
from pydantic_core import from_json

from mailyard.server.models import OpenEnvSession
from mailyard.server.openenv import schemas
from mailyard.server.openenv.classifying import TITLES, Classifying
from mailyard.server.openenv.inbox import Inbox
from tasks.registry import all_tasks
from webmail.errors import Conflict, Missing
from webmail.store.expiry import note_use, why_absent
from webmail.store.quotas import require_room_for_episode
from webmail.store.registry import require_storable

DEFAULT_TASK = "easy_reply"
_RESET = TypeAdapter(schemas.Reset)


def environments() -> dict[str, Inbox | Classifying]:
    """Only these can be started: a reward at each step would give away the answers of any other task."""
    tagged = sorted((task for task in all_tasks() if "openenv" in task.tags), key=lambda task: task.difficulty)
    found: list[Inbox | Classifying] = [*map(Inbox, tagged), *map(Classifying, TITLES)]
    return {str(environment.id): environment for environment in found}


def parse(text: str | bytes) -> Any:
    try:
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise schemas.Invalid(f"This is not JSON: {error}.") from None
    require_storable(value)
    return value


def reset(data: object, *, over_http: bool) -> schemas.Outcome:
    require_storable(data)
    wanted = schemas.validated(_RESET, data, "reset")
    task = DEFAULT_TASK if wanted.task_id is None else wanted.task_id
    environment = _environment(task)
    session = OpenEnvSession(task=task, seed=wanted.seed or 0, name=wanted.episode_id or "", over_http=over_http)
    observation = environment.start(session)
    if session.episode is None:
        require_room_for_episode(OpenEnvSession.objects.filter(episode=None).count())
    session.save()
    return _outcome(session, observation, None)


def step(key: str, action: object) -> schemas.Outcome:
    """A refused action changes nothing, and uses up no step."""
    if isinstance(action, dict):
        # OpenEnv's own Action class adds this field to every action.
        action = {name: value for name, value in action.items() if name != "metadata"}
    with transaction.atomic():
        session = _find(key, locked=True)
        if session.done:
            raise Conflict("This episode is over. Reset to start another.")
        observation, detail = _environment(session.task).step(session, action)
        session.used_at = timezone.now()
        session.save()
    return _outcome(session, observation, detail)


def state(key: str) -> schemas.State:
    session = _find(key)
    return schemas.State(
        session_id=session.key,
        episode_id=session.name or session.key,
        task_id=_environment(session.task).id,
        seed=session.seed,
        step_count=len(session.rewards),
        max_steps=session.max_steps,
        done=session.done or bool(session.episode and session.episode.finished),
        rewards=session.rewards,
        holistic_score=session.score,
        cumulative_reward=_total(session),
        url=settings.PUBLIC_URL + session.episode.path if session.episode else None,
    )


def key_or_latest(given: object) -> str:
    if given is None:
        latest = OpenEnvSession.objects.filter(over_http=True).order_by("pk").last()
        if latest is None:
            raise Missing("No episode has been started over HTTP. POST /reset first.")
        return latest.key
    if not isinstance(given, str):
        raise schemas.Invalid("The session_id must be text.")
    return given


def _environment(task: str) -> Inbox | Classifying:
    known = environments()
    if task not in known:
        raise Missing(f"There is no OpenEnv task {task[:100]!r}. There are: {', '.join(known)}.")
    return known[task]


def _find(key: str, *, locked: bool = False) -> OpenEnvSession:
    require_storable(key)
    rows = OpenEnvSession.objects.filter(key=key)
    session = (rows.select_for_update() if locked else rows).first()
    if session is None or not _note_use(session):
        raise why_absent(f"session {key}", f"There is no session {key[:100]!r}. Its episode may have been deleted.")
    return session


def _note_use(session: OpenEnvSession) -> bool:
    used = session.episode or session
    return note_use(used, used.used_at)


def _total(session: OpenEnvSession) -> float:
    return round(sum(session.rewards), 9)


def _outcome(session: OpenEnvSession, observation: schemas.Observation, detail: Any) -> schemas.Outcome:
    return schemas.Outcome(
        session_id=session.key,
        observation=observation,
        reward=session.rewards[-1] if session.rewards else None,
        done=session.done,
        info=schemas.Info(holistic_score=session.score, cumulative_reward=_total(session), detail=detail),
    )

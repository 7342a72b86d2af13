"""The steps that an agent logs of its own. They are no part of the journal, so they don't change a replay."""

import json
import re
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from mailyard.server.models import LogLine
from webmail.errors import Refused
from webmail.models import Episode
from webmail.store.expiry import episode_at
from webmail.store.perform import lock

MAX_LINES = 10_000
MAX_LINE = 200_000
MAX_DEPTH = 30

_FILE_NAME = re.compile(r"\w[\w .-]*")


@csrf_exempt
@require_POST
def log_as_agent(request: HttpRequest, token: str) -> HttpResponse:
    """`POST <url>log`, for an agent, which has no control token. The reply holds nothing."""
    try:
        episode = episode_at(token)
        add_to_log(episode, _object_in(request.body))
    except Refused as error:
        return JsonResponse({"detail": str(error)}, status=error.status)
    return HttpResponse(status=204)


def add_to_log(episode: Episode, fields: dict[str, Any]) -> int:
    """Returns the step that the line is filed under. A finished episode still takes lines."""
    text = _line(fields)
    with transaction.atomic():
        episode = lock(episode)
        if LogLine.objects.filter(episode=episode).count() >= MAX_LINES:
            raise Refused(f"An episode's log can have at most {MAX_LINES:,} lines.")
        LogLine.objects.create(episode=episode, step=episode.step, text=text)
    return episode.step


def log_of(episode: Episode) -> list[dict[str, Any]]:
    lines = LogLine.objects.filter(episode=episode).order_by("pk")
    return [{"step": line.step, **json.loads(line.text)} for line in lines]


def restore_log(episode: Episode, lines: list[dict[str, Any]]) -> None:
    LogLine.objects.bulk_create(
        LogLine(episode=episode, step=line["step"], text=_line({k: v for k, v in line.items() if k != "step"}))
        for line in lines
    )


def _object_in(body: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise Refused(f"The body is not JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise Refused("The body must be a JSON object.")
    return fields


def _line(fields: dict[str, Any]) -> str:
    shot = fields.get("screenshot")
    if shot is not None and not (isinstance(shot, str) and _FILE_NAME.fullmatch(shot)):
        raise Refused("The screenshot must be the name of a file in the episode's folder, such as step-001.png.")
    if _too_deep(fields):
        raise Refused(f"A line of the log can be nested at most {MAX_DEPTH} deep.")
    renamed = {"agent_step" if name == "step" else name: value for name, value in fields.items()}
    try:
        text = json.dumps(renamed, ensure_ascii=False, allow_nan=False)
    except ValueError:
        raise Refused("A line of the log can't hold NaN or an infinity.") from None
    if len(text) > MAX_LINE:
        raise Refused(f"A line of the log can have at most {MAX_LINE:,} characters, and this has {len(text):,}.")
    # A model's output may stop in the middle of a surrogate pair, which no database stores.
    return text.encode(errors="replace").decode()


def _too_deep(value: Any, depth: int = 0) -> bool:
    """A line that could be stored but not exported would cost the whole episode its record."""
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth >= MAX_DEPTH or any(_too_deep(item, depth + 1) for item in items)

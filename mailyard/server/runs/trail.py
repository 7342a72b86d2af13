"""What an agent looked at, and what it logged. Neither touches the journal, so neither changes a replay."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from django.db import IntegrityError, connection, transaction
from django.http import HttpRequest, HttpResponse

from mailyard.server.models import LogLine, View
from webmail.errors import Refused
from webmail.models import Episode
from webmail.store.perform import lock
from webmail.tools.reader import READERS

MAX_VIEWS = 2000
MAX_URL = 1000
MAX_LOG_LINES = 10_000
MAX_LOG_LINE = 200_000

_UNDER_EPISODE = re.compile(r"/e/(\w+)/(.*)", re.DOTALL)
# What a page fetches by itself, while the agent types or reads.
_UNASKED = re.compile(r"[^?]*/suggestions(\?|$)")
_TOOLS = "api/tools"

# One statement, so that a view costs one short write and no read.
_RECORD = f"""
    INSERT INTO {View._meta.db_table} (episode_id, step, url)
    SELECT e.id, e.step, %s FROM {Episode._meta.db_table} e WHERE e.token = %s AND NOT e.finished
    AND (SELECT COUNT(*) FROM {View._meta.db_table} v WHERE v.episode_id = e.id) < %s
"""


def record_views(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 200 and (found := _UNDER_EPISODE.fullmatch(_viewed(request, response))):
            token, url = found.groups()
            if not _UNASKED.match(url):
                # The episode may be deleted at this moment.
                with suppress(IntegrityError), connection.cursor() as cursor:
                    cursor.execute(_RECORD, [url[:MAX_URL], token, MAX_VIEWS])
        return response

    return middleware


def _viewed(request: HttpRequest, response: HttpResponse) -> str:
    if request.method == "GET":
        return "" if response.get("Content-Type", "").startswith("image/") else request.get_full_path()
    if request.method == "POST" and request.path.endswith(f"/{_TOOLS}") and request.path.startswith("/e/"):
        call = json.loads(request.body)
        query = urlencode(call.get("arguments", {}), doseq=True)
        return f"{request.path}/{call['name']}?{query}".removesuffix("?") if call["name"] in READERS else ""
    # An action that leads to another page, as opening a message does.
    return response.get("HX-Push-Url", "")


@transaction.atomic
def add_to_log(episode: Episode, fields: dict[str, Any]) -> int:
    """Returns the step that the line is filed under. A finished episode still takes lines."""
    fields = {"agent_step" if name == "step" else name: value for name, value in fields.items()}
    text = json.dumps(fields, ensure_ascii=False)
    if len(text) > MAX_LOG_LINE:
        raise Refused(f"A line of the log can have at most {MAX_LOG_LINE:,} characters, and this has {len(text):,}.")
    episode = lock(episode)
    if LogLine.objects.filter(episode=episode).count() >= MAX_LOG_LINES:
        raise Refused(f"An episode's log can have at most {MAX_LOG_LINES:,} lines.")
    LogLine.objects.create(episode=episode, step=episode.step, text=text)
    return episode.step


def views_of(episode: Episode) -> list[dict[str, Any]]:
    return [{"step": view.step, "url": view.url} for view in View.objects.filter(episode=episode).order_by("pk")]


def log_of(episode: Episode) -> list[dict[str, Any]]:
    lines = LogLine.objects.filter(episode=episode).order_by("pk")
    return [{"step": line.step, **json.loads(line.text)} for line in lines]

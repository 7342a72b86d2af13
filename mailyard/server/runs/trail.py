"""What an agent looked at. It is no part of the state or the journal, so it doesn't change a replay."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlencode

from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse

from mailyard.runs import records
from mailyard.server.models import View
from webmail.models import Episode
from webmail.tools.reader import READERS

MAX_VIEWS = 2000
MAX_URL = 1000

_UNDER_EPISODE = re.compile(r"/e/(\w+)/(.*)", re.DOTALL)
# What a page fetches by itself, while the agent types.
_UNASKED = re.compile(r"[^?]*/suggestions(\?|$)")
_BATCHED_GET = re.compile(rb"^GET \S*?/((?:gmail|tasks)/v1/[!-~]*)", re.MULTILINE)

# One statement, so that a view costs one short write and no read.
_RECORD = f"""
    INSERT INTO {View._meta.db_table} (episode_id, step, url)
    SELECT e.id, e.step, %s FROM {Episode._meta.db_table} e WHERE e.token = %s AND NOT e.finished
    AND (SELECT COUNT(*) FROM {View._meta.db_table} v WHERE v.episode_id = e.id) < %s
"""


def record_views(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == 200 and (found := _UNDER_EPISODE.fullmatch(request.get_full_path())):
            token, url = found.groups()
            for viewed in _viewed(url, request, response):
                # The episode may be deleted at this moment, and what was done stands even if the database is full.
                with suppress(DatabaseError), connection.cursor() as cursor:
                    cursor.execute(_RECORD, [viewed[:MAX_URL], token, MAX_VIEWS])
        return response

    return middleware


def _viewed(url: str, request: HttpRequest, response: HttpResponse) -> list[str]:
    if request.method == "GET":
        return [] if _UNASKED.match(url) or response.get("Content-Type", "").startswith("image/") else [url]
    path = url.partition("?")[0]
    if path == "api/tools":
        call = json.loads(request.body)
        query = urlencode(call.get("arguments", {}), doseq=True)
        return [f"{path}/{call['name']}?{query}".removesuffix("?")] if call["name"] in READERS else []
    if path.startswith("api/") and request.headers.get("X-HTTP-Method-Override", "").upper() == "GET":
        # Google's client sends a long search this way.
        return [f"{path}?{request.POST.urlencode()}"]
    if path.startswith("api/batch"):
        return [f"api/{inner.decode()}" for inner in _BATCHED_GET.findall(request.body)]
    # An action that leads to another page, as opening a message does.
    pushed = _UNDER_EPISODE.fullmatch(response.get("HX-Push-Url", ""))
    return [pushed[2]] if pushed else []


def views_of(episode: Episode) -> list[records.View]:
    return [records.View(step=view.step, url=view.url) for view in View.objects.filter(episode=episode).order_by("pk")]


def restore_views(episode: Episode, views: list[records.View]) -> None:
    View.objects.bulk_create(View(episode=episode, step=view.step, url=view.url) for view in views)

"""The Filters form under the search box."""

from datetime import date
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Refused
from webmail.mail.search.outlook import ALL, scope_folder
from webmail.mail.search.outlook_filters import Filters
from webmail.outlook.finding.places import scopes
from webmail.web.dates import read_date
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, episode_view

_TEXTS = {"author": "From", "to": "To", "cc": "Cc", "subject": "Subject", "keywords": "Keywords"}
_STATUSES = {"": "All", "unread": "Unread", "read": "Read"}


@episode_view(skin="outlook")
def form(request: EpisodeRequest) -> HttpResponse:
    scope = request.GET.get("scope", ALL)
    filters = Filters.from_query(request.GET.get("q", ""))
    context = {
        "filters": filters,
        "texts": [(name, label, getattr(filters, name)) for name, label in _TEXTS.items()],
        "statuses": _STATUSES.items(),
        "scope": scope,
        "scopes": scopes(request.mailbox, scope_folder(request.episode, scope)),
    }
    return render(request, "outlook/search/filters.html", context)


@episode_view("POST", skin="outlook")
def submit(request: EpisodeRequest) -> HttpResponse:
    query = Filters(
        **{name: request.POST.get(name, "") for name in _TEXTS},
        first_day=_day(request, "first_day", "start date"),
        last_day=_day(request, "last_day", "end date"),
        status=request.POST.get("status", ""),
        has_attachments="has_attachments" in request.POST,
    ).query_text()
    if not query:
        raise Refused("Fill in at least one filter.")
    folder = scope_folder(request.episode, request.POST.get("scope", ALL))
    return show(request, f"owa/search?{urlencode({'q': query, 'scope': folder.number if folder else ALL})}")


def _day(request: EpisodeRequest, name: str, words: str) -> date | None:
    text = request.POST.get(name, "").strip()
    return read_date(text, request.episode.local_now.date(), words) if text else None

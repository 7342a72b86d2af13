"""The search options, and the first step of a filter."""

from contextlib import suppress

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Refused
from webmail.gmail.filters.draft import Draft, render_over, search_url
from webmail.gmail.shell import sorted_labels
from webmail.mail.search.panel import COMPARISONS, SIZE_UNITS, SPANS, WHERE, label_query
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, episode_view

TEMPLATE = "gmail/filters/criteria.html"


@episode_view(skin="gmail")
def panel(request: EpisodeRequest) -> HttpResponse:
    draft = Draft.read(request, request.GET)
    context: dict[str, object] = {
        "draft": draft,
        "panel": draft.panel,
        "comparisons": COMPARISONS.items(),
        "units": [(unit, unit) for unit in SIZE_UNITS],
        "spans": SPANS.items(),
        "places": (WHERE | {label_query(label.name): label.name for label in sorted_labels(request.mailbox)}).items(),
    }
    if request.headers.get("HX-Target") == "dialog":
        return render(request, TEMPLATE, context)
    behind = draft.exit_url("")
    # A field that can't be read is shown all the same, to be mended.
    with suppress(Refused):
        behind = draft.exit_url(draft.search(request))
    return render_over(request, behind, TEMPLATE, context | {"exit_url": behind})


@episode_view(skin="gmail")
def submit(request: EpisodeRequest) -> HttpResponse:
    draft = Draft.read(request, request.GET)
    query = draft.search(request)
    if request.GET.get("then") == "filter":
        return show(request, draft.actions_url())
    if not query:
        raise Refused("Enter something to search for.")
    return show(request, search_url(query))

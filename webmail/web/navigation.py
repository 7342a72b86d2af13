"""Answering an action with the page that it leads to, which saves the round trip of a redirect.

Pages have `<base href>` at the episode's URL, so URLs here and in templates are relative to it: `mail/inbox?page=2`.
"""

import copy
from typing import Any
from urllib.parse import unquote, urlsplit

from django.http import HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import Resolver404, resolve

from webmail.errors import Missing
from webmail.web.request import EpisodeRequest


def current_url(request: EpisodeRequest) -> str:
    """The page that the browser shows, relative to the episode's URL."""
    url = urlsplit(request.headers.get("HX-Current-URL") or request.headers.get("Referer", ""))
    _, inside, path = url.path.partition(request.episode.path)
    return (f"{path}?{url.query}" if url.query else path) if inside else ""


def show(request: EpisodeRequest, url: str | None = None) -> HttpResponse:
    """Render the page at `url` and move the address bar there. With no URL, render the current page again."""
    current = current_url(request)
    target = current if url is None else url
    if not request.partial:
        return HttpResponseRedirect(request.episode.path + target, status=303)
    try:
        response = render_url(request, target)
    except Missing:
        # The action took away what the page showed, such as its label.
        target, response = "", render_url(request, "")
    response["HX-Retarget"], response["HX-Reswap"] = "#app", "innerHTML"
    response["HX-Push-Url"] = "false" if target == current else request.episode.path + target
    return response


def ask_first(request: EpisodeRequest, template: str, context: dict[str, Any], without: str = "") -> HttpResponse:
    """Answer an action with a dialog that posts its `fields` again, all but `without`."""
    fields = [(name, value) for name, values in request.POST.lists() if name != without for value in values]
    response = render(request, template, context | {"fields": fields})
    response["HX-Retarget"], response["HX-Reswap"] = "#dialog", "innerHTML"
    return response


def render_url(request: EpisodeRequest, url: str) -> HttpResponse:
    path, _, query = url.partition("?")
    inner = copy.copy(request)
    inner.method, inner.path = "GET", request.episode.path + unquote(path)
    vars(inner).update(GET=QueryDict(query), META=request.META | {"QUERY_STRING": query}, shown_for=request)
    try:
        match = resolve(inner.path)
    except Resolver404:
        raise Missing("There is no such page in this mailbox.") from None
    response: HttpResponse = match.func(inner, **match.kwargs)
    return response

"""Writing mail in the reading pane. `webmail.apps.editor` is the editor."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path

from webmail.apps import later
from webmail.apps.editor import forms
from webmail.formats.mailto import MAILTO_FIELDS
from webmail.mail import compose
from webmail.mail.access import get_message
from webmail.mail.scheduling import cancel_send
from webmail.mail.undo import undo as undo_step
from webmail.outlook.reading.pane import sheet_context, start_sheet
from webmail.web.navigation import current_url, show
from webmail.web.request import EpisodeRequest, Notice, act, episode_view, notify, to_number

_START = ("parent", "mode", *MAILTO_FIELDS)
_MAIL_PAGES = ("owa/mail", "owa/search", "owa/found/", "owa/snoozed", "owa/scheduled")


@episode_view(skin="outlook")
def new(request: EpisodeRequest) -> HttpResponse:
    """Open the editor: blank, with the fields of a `mailto:` link, or with `parent` and `mode` as a response."""
    start = {name: request.GET[name] for name in _START if name in request.GET}
    if "parent" in start:
        get_message(request.episode, to_number(start["parent"], "parent"))
    url = _mail_page(request, {"draft": "new"} | start)
    sheet = start_sheet(request, url.partition("?")[0], start)
    if not (request.partial and _is_mail_page(current_url(request))):
        return show(request, url)
    # Only the pane is drawn, so the list keeps its place and its selection.
    response = render(request, "outlook/compose/form.html", sheet_context(sheet) | {"fresh": True})
    response["HX-Retarget"], response["HX-Reswap"] = "#reading", "innerHTML"
    response["HX-Push-Url"] = "false" if url == current_url(request) else request.episode.path + url
    return response


@episode_view("POST", skin="outlook")
def send(request: EpisodeRequest) -> HttpResponse:
    done = act(request, compose.send, hold=True, **forms.composition(request))
    request.notice = Notice("Message sent", done.step, undo_url=f"owa/compose/{done.result['message']}/undo")
    return show(request, _mail_page(request, {}, gone=done.result["message"]))


@episode_view("POST", skin="outlook")
def undo(request: EpisodeRequest, number: int) -> HttpResponse:
    act(request, undo_step, step=to_number(request.POST.get("step"), "step"))
    notify(request, "Sending undone")
    return show(request, _mail_page(request, {"draft": str(number)}))


@episode_view("POST", skin="outlook")
def schedule(request: EpisodeRequest) -> HttpResponse:
    text, done = later.schedule(request)
    number = done.result["message"]
    request.notice = Notice(text, done.step, undo_url=f"owa/compose/{number}/undo")
    return show(request, _mail_page(request, {}, gone=number))


@episode_view("POST", skin="outlook")
def cancel(request: EpisodeRequest, number: int) -> HttpResponse:
    act(request, cancel_send, messages=[number])
    notify(request, "Send canceled. The message is a draft again.")
    return show(request, _mail_page(request, {"draft": str(number)}))


@episode_view("POST", skin="outlook")
def discard(request: EpisodeRequest) -> HttpResponse:
    draft = forms.posted_message(request, "draft")
    if not (draft and draft.draft):
        return show(request, _mail_page(request, {}))
    number = draft.number
    notify(request, "Draft discarded", act(request, compose.discard_draft, messages=[number]))
    return show(request, _mail_page(request, {}, gone=number))


def _is_mail_page(url: str) -> bool:
    return url.startswith(_MAIL_PAGES) or not url.partition("?")[0]


def _mail_page(request: EpisodeRequest, editor: Mapping[str, str], gone: int | None = None) -> str:
    """The page in view, or else the Inbox, with `editor` in place of what its URL said of the editor."""
    here = current_url(request)
    page, _, query = (here if _is_mail_page(here) else "").partition("?")
    kept = [pair for pair in parse_qsl(query) if pair[0] not in ("draft", *_START) and pair != ("id", str(gone))]
    query = urlencode([*kept, *editor.items()])
    return (page or "owa/mail") + (query and f"?{query}")


urlpatterns = [
    path("new", new),
    path("send", send),
    path("discard", discard),
    path("schedule", schedule),
    path("<int:number>/undo", undo),
    path("<int:number>/cancel", cancel),
]

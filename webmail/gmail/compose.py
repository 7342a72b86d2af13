"""Writing mail: the docked windows and the reply box under a conversation. `webmail.apps.editor` is the editor."""

from urllib.parse import urlencode

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import path

from webmail.apps import later
from webmail.apps.editor import forms, sheets
from webmail.apps.editor.sheets import Sheet
from webmail.formats.mailto import MAILTO_FIELDS
from webmail.mail import compose
from webmail.mail.access import find_message, get_message
from webmail.mail.conversations import conversation_of, is_grouped
from webmail.mail.scheduling import cancel_send
from webmail.mail.undo import undo as undo_step
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, Notice, act, episode_view, notify, to_number

WINDOW = "gmail/compose/window.html"
INLINE = "gmail/compose/inline.html"


@episode_view(skin="gmail")
def new(request: EpisodeRequest) -> HttpResponse:
    """A new message, or with `parent` and `mode`, a response that was popped out before it had a draft."""
    if "parent" in request.GET:
        return _window(request, _response(request))
    return _window(request, sheets.new_sheet(request.episode, request.mailbox, request.GET))


@episode_view(skin="gmail")
def reopen(request: EpisodeRequest, number: int) -> HttpResponse:
    message = get_message(request.episode, number)
    if message.send_at:
        return show(request, f"mail/thread/{conversation_of(message)}?in=mail/scheduled")
    return _window(request, _draft(request, number))


@episode_view(skin="gmail")
def inline(request: EpisodeRequest) -> HttpResponse:
    response = render(request, INLINE, {"sheet": _response(request), "focus": True})
    response["HX-Push-Url"] = "false"
    return response


@episode_view("POST", skin="gmail")
def switch(request: EpisodeRequest) -> HttpResponse:
    sheet = _draft(request, act(request, compose.save_draft, **forms.switched(request)).result["draft"])
    return render(request, INLINE if request.POST.get("inline") else WINDOW, {"sheet": sheet, "focus": True})


@episode_view("POST", skin="gmail")
def send(request: EpisodeRequest) -> HttpResponse:
    done = act(request, compose.send, hold=True, **forms.composition(request))
    link = ("View message", f"mail/thread/{done.result['thread' if is_grouped(request.mailbox) else 'message']}")
    request.notice = Notice("Message sent", done.step, link, _undo_url(request, done.result["message"]))
    return show(request)


@episode_view("POST", skin="gmail")
def schedule(request: EpisodeRequest) -> HttpResponse:
    text, done = later.schedule(request)
    request.notice = Notice(text, done.step, undo_url=_undo_url(request, done.result["message"]))
    return show(request)


@episode_view("POST", skin="gmail")
def cancel(request: EpisodeRequest, number: int) -> HttpResponse:
    act(request, cancel_send, messages=[number])
    notify(request, "Send canceled. The message is a draft again.")
    return show(request)


@episode_view("POST", skin="gmail")
def discard(request: EpisodeRequest) -> HttpResponse:
    draft = forms.posted_message(request, "draft")
    if draft and draft.draft:
        done = act(request, compose.discard_draft, messages=[draft.number])
        request.notice = Notice("Draft discarded.", done.step, undo_url=_undo_url(request, draft.number))
    return show(request)


@episode_view("POST", skin="gmail")
def undo(request: EpisodeRequest, number: int) -> HttpResponse:
    """Take back a send or a discard, and open the draft where it was being written."""
    done = act(request, undo_step, step=to_number(request.POST.get("step"), "step"))
    notify(request, "Sending undone." if done.result["op"] == "send" else "Action undone.")
    response = show(request)
    draft = find_message(request.episode, number)
    if draft and draft.draft and request.partial and "inline" not in request.GET:
        context = {"sheet": sheets.draft_sheet(request.episode, draft)}
        response.write(render_to_string("gmail/compose/reopened.html", context, request))
    return response


def open_sheets(request: EpisodeRequest) -> list[Sheet]:
    """The windows that `?compose=12,new` names. A draft that has since been sent or discarded is left out."""
    found = []
    for name in list(dict.fromkeys(request.GET.get("compose", "").split(",")))[:20]:
        if name == "new":
            found.append(sheets.new_sheet(request.episode, request.mailbox, request.GET))
        elif name.isascii() and name.isdecimal() and len(name) < 10:
            draft = find_message(request.episode, int(name))
            if draft and draft.draft and not draft.send_at:
                found.append(sheets.draft_sheet(request.episode, draft))
    return found


def _draft(request: EpisodeRequest, number: int) -> Sheet:
    return sheets.draft_sheet(request.episode, get_message(request.episode, number))


def _response(request: EpisodeRequest) -> Sheet:
    parent = get_message(request.episode, to_number(request.GET.get("parent"), "parent"))
    return sheets.reply_sheet(request.episode, parent, sheets.to_mode(request.GET.get("mode", "reply")))


def _window(request: EpisodeRequest, sheet: Sheet) -> HttpResponse:
    if not request.partial:
        given = {name: request.GET[name] for name in MAILTO_FIELDS if name in request.GET}
        query = urlencode(given | {"compose": sheet.draft or "new"})
        return HttpResponseRedirect(f"{request.episode.path}mail/inbox?{query}")
    response = render(request, WINDOW, {"sheet": sheet, "focus": True})
    response["HX-Retarget"], response["HX-Reswap"], response["HX-Push-Url"] = "#windows", "beforeend", "false"
    return response


def _undo_url(request: EpisodeRequest, number: int) -> str:
    # A conversation draws its own drafts. One that is only this draft goes when the draft does.
    in_conversation = request.POST.get("inline") and request.POST.get("parent")
    return f"mail/compose/{number}/undo{'?inline' if in_conversation else ''}"


urlpatterns = [
    path("new", new),
    path("inline", inline),
    path("switch", switch),
    path("send", send),
    path("schedule", schedule),
    path("<int:number>/cancel", cancel),
    path("discard", discard),
    path("<int:number>", reopen),
    path("<int:number>/undo", undo),
]

"""The routes that an episode has in every skin."""

import json

from django.http import HttpResponse, JsonResponse

from webmail.errors import Missing, Refused
from webmail.mail import session
from webmail.mail.undo import undo as undo_step
from webmail.web.navigation import render_url, show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number

HOMES = {"gmail": "mail/inbox", "outlook": "owa/mail"}


@episode_view()
def home(request: EpisodeRequest) -> HttpResponse:
    return render_url(request, HOMES[request.episode.skin])


@episode_view("POST")
def refresh(request: EpisodeRequest) -> HttpResponse:
    act(request, session.refresh)
    return show(request)


@episode_view("POST")
def undo(request: EpisodeRequest) -> HttpResponse:
    act(request, undo_step, step=to_number(request.POST.get("step"), "step"))
    notify(request, "Action undone.")
    return show(request)


@episode_view("POST")
def done(request: EpisodeRequest) -> HttpResponse:
    """Any agent may end its episode. The reply holds no score."""
    body = request.body.strip()
    if request.content_type in ("application/x-www-form-urlencoded", "multipart/form-data") and body[:1] != b"{":
        args = request.POST.dict()
    else:
        try:
            args = json.loads(body or "{}")
        except (ValueError, RecursionError) as error:
            raise Refused(f"The body is not JSON: {error}.") from None
    if not isinstance(args, dict) or set(args) - {"answer"}:
        raise Refused('The body must be an object with at most the field "answer".')
    answer = args.get("answer")
    act(
        request,
        session.finish,
        answer=answer if isinstance(answer, str) else "" if answer is None else json.dumps(answer),
    )
    return JsonResponse({"status": "finished"})


@episode_view("GET", "HEAD", "POST")
def missing(request: EpisodeRequest, path: str) -> HttpResponse:
    raise Missing("There is no such page in this mailbox.")

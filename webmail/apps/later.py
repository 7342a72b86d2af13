"""What both skins share of Snooze and Schedule send."""

from datetime import timedelta

from django.http import HttpResponse
from django.urls import path

from webmail.apps.editor import forms
from webmail.mail.scheduling import schedule_send
from webmail.store.perform import Performed
from webmail.web.moments import PICK, read_moment, write_moment
from webmail.web.navigation import ask_first
from webmail.web.request import EpisodeRequest, act, episode_view

SNOOZE = "snooze_"
"""A skin's action is this, followed by the key of a preset or by `PICK`."""


def wants_picker(request: EpisodeRequest) -> bool:
    return request.POST.get("action") == SNOOZE + PICK and "date" not in request.POST


def picker(request: EpisodeRequest) -> HttpResponse:
    """The dialog that asks for a date and time. After a POST, it posts the same fields again with them."""
    today = request.episode.local_now.date()
    context = {"today": today.isoformat(), "tomorrow": today + timedelta(days=1)}
    return ask_first(request, "apps/later/picker.html", context)


def snoozing(request: EpisodeRequest) -> tuple[str, dict[str, str]]:
    """The end of the snackbar's sentence, and the arguments of `snooze`."""
    moment = read_moment(request.POST["action"].removeprefix(SNOOZE), request.POST, request.episode.local_now)
    return f"snoozed until {write_moment(moment)}", {"until": moment.isoformat()}


def schedule(request: EpisodeRequest) -> tuple[str, Performed]:
    """Schedule the editor's form for the time in the URL. Returns the snackbar's sentence too."""
    moment = read_moment(request.GET.get("when", PICK), request.GET, request.episode.local_now)
    done = act(request, schedule_send, at=moment.isoformat(), **forms.composition(request))
    return f"Send scheduled for {write_moment(moment)}", done


@episode_view()
def check(request: EpisodeRequest) -> HttpResponse:
    """Lets the picker show a wrong date itself, before the editor is posted."""
    read_moment(PICK, request.GET, request.episode.local_now)
    return HttpResponse(status=204)


urlpatterns = [path("pick", episode_view()(picker)), path("check", check)]

"""Settings > Account > Automatic replies."""

from datetime import datetime, time, timedelta
from typing import Any

from django.http import HttpResponse

from webmail.errors import Refused
from webmail.mail.responder import away_of, set_auto_reply
from webmail.outlook.settings import render_settings
from webmail.outlook.times import time_options
from webmail.web.dates import read_date
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view(skin="outlook")
def section(request: EpisodeRequest) -> HttpResponse:
    away, episode = away_of(request.mailbox), request.episode
    start = away.start.astimezone(episode.tz) if away.start else episode.local_now.replace(minute=0)
    end = away.end.astimezone(episode.tz) if away.end else start + timedelta(days=1)
    context = {"away": away, "limits": [_limit("start", start), _limit("end", end)]}
    return render_settings(request, "automatic-replies", "outlook/settings/auto_replies.html", context)


@episode_view("POST", skin="outlook")
def save(request: EpisodeRequest) -> HttpResponse:
    form = request.POST
    period = "period" in form
    done = act(
        request,
        set_auto_reply,
        enabled="enabled" in form,
        start=_moment(request, "start") if period else None,
        end=_moment(request, "end") if period else None,
        inside_text=form.get("inside_text", ""),
        outside_text=form.get("outside_text", ""),
        inside_audience="all",
        outside_audience="none" if "outside" not in form else "contacts" if "contacts_only" in form else "all",
    )
    notify(request, "Your automatic reply settings were saved.", done)
    return show(request)


@episode_view("POST", skin="outlook")
def turn_off(request: EpisodeRequest) -> HttpResponse:
    notify(request, "Automatic replies are off.", act(request, set_auto_reply, enabled=False))
    return show(request)


def _limit(name: str, moment: datetime) -> dict[str, Any]:
    """One end of the period."""
    at = f"{moment:%H:%M}"
    return {"name": name, "title": name.title(), "day": moment.date(), "time": at, "times": time_options(at)}


def _moment(request: EpisodeRequest, name: str) -> datetime:
    day = read_date(request.POST.get(f"{name}_date", ""), request.episode.local_now.date(), f"{name} date")
    try:
        return datetime.combine(day, time.fromisoformat(request.POST.get(f"{name}_time", "")))
    except ValueError:
        raise Refused(f"Choose the {name} time.") from None

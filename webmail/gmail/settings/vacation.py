"""The vacation responder, at the foot of the General tab. Its period is whole days."""

from datetime import datetime, time, timedelta
from typing import Any

from django.http import HttpResponse

from webmail.errors import Refused
from webmail.mail.responder import away_of, set_auto_reply
from webmail.web.dates import read_date, write_date
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


def form_of(request: EpisodeRequest) -> dict[str, str]:
    """The fields as they would be posted untouched."""
    away, episode = away_of(request.mailbox), request.episode
    first = (away.start or episode.now).astimezone(episode.tz).date()
    last = away.end and (away.end - timedelta(seconds=1)).astimezone(episode.tz).date()
    return {
        "vacation": "on" if away.enabled else "off",
        "first_day": write_date(first, "long"),
        "ends": "on" if last else "",
        "last_day": write_date(last, "long") if last else "",
        "subject": away.subject,
        "message": away.inside_text or away.outside_text,
        "contacts_only": "on" if away.inside_audience == "contacts" else "",
        "domain_only": "on" if away.outside_audience == "none" else "",
    }


def save(request: EpisodeRequest) -> None:
    """Saving other settings leaves an untouched responder alone, though its form shows a first day."""
    shown = form_of(request)
    form = {name: request.POST.get(name, "").replace("\r\n", "\n") for name in shown}
    if form["vacation"] and form != shown:
        act(request, set_auto_reply, **_settings(request, form))


def _settings(request: EpisodeRequest, form: dict[str, str]) -> dict[str, Any]:
    today = request.episode.local_now.date()
    first = read_date(form["first_day"], today, "first day")
    last = read_date(form["last_day"], today, "last day") if form["ends"] else None
    if last and last < first:
        raise Refused("The last day can't be before the first day.")
    audience = "contacts" if form["contacts_only"] else "all"
    return {
        "enabled": form["vacation"] == "on",
        "start": datetime.combine(first, time.min),
        "end": last and datetime.combine(last + timedelta(days=1), time.min),
        "subject": form["subject"],
        "inside_text": form["message"],
        "outside_text": form["message"],
        "inside_audience": audience,
        "outside_audience": "none" if form["domain_only"] else audience,
    }


@episode_view("POST", skin="gmail")
def end_now(request: EpisodeRequest) -> HttpResponse:
    notify(request, "Your vacation responder is off.", act(request, set_auto_reply, enabled=False))
    return show(request)

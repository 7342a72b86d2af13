"""Settings > General > Appearance, and Settings > Mail > Layout."""

from django.http import HttpResponse

from webmail.mail.session import set_view
from webmail.outlook.settings import render_settings
from webmail.web.appearance import posted_appearance
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view(skin="outlook")
def section(request: EpisodeRequest, key: str) -> HttpResponse:
    return render_settings(request, key, f"outlook/settings/{key}.html")


@episode_view("POST", skin="outlook")
def save(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings=posted_appearance(request))
    notify(request, "Your settings have been saved.")
    return show(request)

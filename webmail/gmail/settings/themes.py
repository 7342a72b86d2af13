from django.http import HttpResponse

from webmail.gmail.settings.tabs import render_tab
from webmail.mail.session import set_view
from webmail.web.appearance import posted_appearance
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view(skin="gmail")
def tab(request: EpisodeRequest) -> HttpResponse:
    return render_tab(request, "themes", {})


@episode_view("POST", skin="gmail")
def save(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings=posted_appearance(request))
    notify(request, "Your preferences have been saved.")
    return show(request, "mail/inbox")

from django.http import HttpResponse

from webmail.errors import Refused
from webmail.gmail.settings.tabs import render_tab
from webmail.mail.session import set_view
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


def switched(request: EpisodeRequest, name: str) -> dict[str, bool]:
    """The view setting that a pair of radio buttons posted, if they did."""
    if request.POST.get(name, "on") not in ("on", "off"):
        raise Refused(f'The setting for {name} must be "on" or "off".')
    return {name: request.POST[name] == "on"} if name in request.POST else {}


@episode_view(skin="gmail")
def tab(request: EpisodeRequest) -> HttpResponse:
    return render_tab(request, "advanced", {})


@episode_view("POST", skin="gmail")
def save(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings=switched(request, "templates"), mailbox=request.mailbox.email)
    notify(request, "Your preferences have been saved.")
    return show(request, "mail/inbox")

from django.http import HttpResponse

from webmail.errors import Refused
from webmail.gmail.settings.tabs import render_tab
from webmail.mail.session import set_view
from webmail.mail.tabs import OPTIONAL, tabs_of
from webmail.web.appearance import posted_appearance
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@episode_view(skin="gmail")
def tab(request: EpisodeRequest) -> HttpResponse:
    return render_tab(request, "inbox", {"categories": OPTIONAL, "shown": tabs_of(request.mailbox)})


@episode_view("POST", skin="gmail")
def save(request: EpisodeRequest) -> HttpResponse:
    chosen = request.POST.getlist("tabs")
    if unknown := sorted(set(chosen) - set(OPTIONAL)):
        raise Refused(f'There is no category "{unknown[0]}". Choose from {", ".join(OPTIONAL)}.')
    act(request, set_view, settings={"tabs": chosen, **posted_appearance(request)}, mailbox=request.mailbox.email)
    notify(request, "Your preferences have been saved.")
    return show(request, "mail/inbox")

from django.http import HttpResponse

from webmail.mail.access import usable_mailboxes
from webmail.outlook.settings import render_settings
from webmail.web.request import EpisodeRequest, episode_view


@episode_view(skin="outlook")
def section(request: EpisodeRequest) -> HttpResponse:
    context = {"mailboxes": usable_mailboxes(request.episode)}
    return render_settings(request, "import", "outlook/settings/transfer.html", context)

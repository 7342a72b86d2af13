from django.http import HttpResponse

from webmail.apps.accounts.views import overview
from webmail.outlook.settings import render_settings
from webmail.web.request import EpisodeRequest, episode_view


@episode_view(skin="outlook")
def section(request: EpisodeRequest) -> HttpResponse:
    return render_settings(request, "accounts", "outlook/settings/accounts.html", {"own_accounts": overview(request)})

"""The tabs "Accounts and Import" and "Forwarding", which a delegate does not get."""

from django.http import HttpResponse
from django.shortcuts import render

from webmail.apps.accounts.views import overview
from webmail.errors import Missing
from webmail.gmail.settings.tabs import render_tab
from webmail.mail import sharing
from webmail.mail.access import require_own
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify

_LISTS = {
    "delegates": (sharing.grant_access, sharing.revoke_access, "Grant access to your account"),
    "forwarding": (sharing.add_forwarding_address, sharing.remove_forwarding_address, "Add a forwarding address"),
}


@episode_view(skin="gmail")
def tab(request: EpisodeRequest) -> HttpResponse:
    require_own(request.mailbox)
    context = {"own_accounts": overview(request), "addresses": request.mailbox.delegates.order_by("pk")}
    return render_tab(request, "accounts", context)


@episode_view(skin="gmail")
def forwarding(request: EpisodeRequest) -> HttpResponse:
    require_own(request.mailbox)
    return render_tab(request, "forwarding", {"addresses": request.mailbox.forwarding_addresses.order_by("pk")})


@episode_view("GET", "HEAD", "POST", skin="gmail")
def change(request: EpisodeRequest, kind: str) -> HttpResponse:
    """Add an address to one of the two lists, or with `remove`, take it off."""
    if kind not in _LISTS:
        raise Missing("There is no such page in this mailbox.")
    add, remove, title = _LISTS[kind]
    if request.method != "POST":
        return render(request, "gmail/settings/address.html", {"kind": kind, "title": title})
    email, removing = request.POST.get("email", ""), "remove" in request.POST
    done = act(request, remove if removing else add, email=email)
    notify(request, f"{email.strip()} was {'removed' if removing else 'added'}.", done)
    return show(request)

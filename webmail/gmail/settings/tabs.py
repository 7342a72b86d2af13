from typing import Any

from django.http import HttpResponse

from webmail.gmail.shell import render_shell
from webmail.models import Mailbox
from webmail.web.request import EpisodeRequest

TABS = {
    "general": "General",
    "labels": "Labels",
    "inbox": "Inbox",
    "accounts": "Accounts and Import",
    "filters": "Filters and Blocked Addresses",
    "forwarding": "Forwarding",
    "advanced": "Advanced",
    "themes": "Themes",
}
"""Each tab's name, by the end of its URL, which is also the name of its template."""
_OWNERS_ONLY = ("accounts", "forwarding")


def render_tab(request: EpisodeRequest, tab: str, context: dict[str, Any]) -> HttpResponse:
    delegated = request.mailbox.kind == Mailbox.Kind.SHARED
    tabs = {key: name for key, name in TABS.items() if not (delegated and key in _OWNERS_ONLY)}
    return render_shell(request, f"gmail/settings/{tab}.html", {"tabs": tabs, "tab": tab} | context)

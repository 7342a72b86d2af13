from typing import Any

from django.http import HttpResponse

from webmail.gmail.shell import render_shell
from webmail.web.request import EpisodeRequest

TABS = {"general": "General", "labels": "Labels", "filters": "Filters and Blocked Addresses"}
"""Each tab's name, by the end of its URL, which is also the name of its template."""


def render_tab(request: EpisodeRequest, tab: str, context: dict[str, Any]) -> HttpResponse:
    return render_shell(request, f"gmail/settings/{tab}.html", {"tabs": TABS, "tab": tab} | context)

"""The frame of every Outlook page: the app bar, the app rail and the folder pane."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from webmail.outlook.folders.pane import folder_pane
from webmail.outlook.reading.item import Persona
from webmail.web.request import EpisodeRequest


def render_shell(request: EpisodeRequest, template: str, context: dict[str, Any] | None = None) -> HttpResponse:
    """Render a template that extends `outlook/shell.html`."""
    here = request.path.removeprefix(request.episode.path)
    shell: dict[str, Any] = {
        "app": next((app for app in ("people", "todo") if here.startswith(f"owa/{app}")), "mail"),
        "initials": Persona(request.mailbox.address).initials,
    }
    if shell["app"] == "mail":
        shell["pane"] = folder_pane(request.episode, request.mailbox, here)
    return render(request, template, shell | (context or {}))

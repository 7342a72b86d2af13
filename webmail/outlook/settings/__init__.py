"""The settings dialog. Each section has a real URL, which draws the dialog over the Inbox."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.template.loader import render_to_string

from webmail.web.navigation import render_url
from webmail.web.request import EpisodeRequest, episode_view

_ICONS = {"Account": "user", "General": "settings", "Mail": "mail"}


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    group: str = "Mail"

    @property
    def url(self) -> str:
        return f"owa/settings/{self.key}"

    @property
    def icon(self) -> str:
        return _ICONS[self.group]


SECTIONS = [
    Section("rules", "Rules"),
    Section("sweep", "Sweep"),
    Section("quick-steps", "Quick steps"),
    Section("junk", "Junk email"),
    Section("layout", "Layout"),
    Section("appearance", "Appearance", "General"),
    Section("import", "Import and export", "General"),
    Section("accounts", "Email accounts", "Account"),
    Section("signatures", "Signatures", "Account"),
    Section("automatic-replies", "Automatic replies", "Account"),
    Section("categories", "Categories", "Account"),
]


def render_settings(
    request: EpisodeRequest, section: str, template: str, context: dict[str, Any] | None = None
) -> HttpResponse:
    """Render a template that extends `outlook/settings/base.html`. `section` is the key of one of `SECTIONS`."""
    current = next(other for other in SECTIONS if other.key == section)
    frame = {
        "section": current,
        "sections": [other for other in SECTIONS if other.group == current.group],
        "groups": [next(other for other in SECTIONS if other.group == group) for group in _ICONS],
    }
    # It is drawn outside #dialog, so that a section can open a dialog of its own on top.
    vars(request)["overlay"] = render_to_string(template, frame | (context or {}), request)
    return render_url(request, "owa/mail")


@episode_view(skin="outlook")
def first_section(request: EpisodeRequest) -> HttpResponse:
    return render_url(request, SECTIONS[0].url)

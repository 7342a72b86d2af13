"""The Files side panel. A skin draws `{% files_panel %}` beside its mail, and `{% files_opener %}` in its rail."""

from typing import Any

from django import template

from webmail.apps.files.viewer import panel_view
from webmail.apps.reader.attachments import kind_of

register = template.Library()


@register.filter
def file_icon(name: str) -> str:
    return kind_of(name)[1]


@register.inclusion_tag("apps/files/panel.html", takes_context=True)
def files_panel(context: template.Context) -> dict[str, Any]:
    request = context["request"]
    return panel_view(request.episode, request.mailbox)


@register.inclusion_tag("apps/files/opener.html", takes_context=True)
def files_opener(context: template.Context) -> dict[str, Any]:
    return {"open": bool(context["request"].mailbox.view.get("files_open"))}

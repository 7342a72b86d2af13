"""Gmail's Tasks panel and its button in the rail."""

from typing import Any

from django import template

from webmail.apps.todos.panel import is_open, panel_context

register = template.Library()


@register.inclusion_tag("gmail/tasks/panel.html", takes_context=True)
def tasks_panel(context: template.Context) -> dict[str, Any]:
    return {"request": context["request"], **panel_context(context["request"])}


@register.inclusion_tag("gmail/tasks/opener.html", takes_context=True)
def tasks_opener(context: template.Context) -> dict[str, Any]:
    return {"open": is_open(context["request"])}

"""The editors that a Gmail page draws itself, rather than fetching them."""

from typing import Any

from django import template

from webmail.apps.editor.sheets import Sheet, draft_sheet
from webmail.gmail.compose import INLINE, open_sheets
from webmail.models import Message

register = template.Library()


@register.inclusion_tag(INLINE, takes_context=True)
def gmail_inline_draft(context: template.Context, message: Message) -> dict[str, Any]:
    return {"sheet": draft_sheet(context["request"].episode, message), "request": context["request"]}


@register.simple_tag(takes_context=True)
def gmail_open_sheets(context: template.Context) -> list[Sheet]:
    return open_sheets(context["request"])

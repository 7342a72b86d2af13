"""`{% is_replying as name %}`, for the banner that each skin shows while automatic replies go out."""

from django import template

from webmail.mail.responder import away_of

register = template.Library()


@register.simple_tag(takes_context=True)
def is_replying(context: template.Context) -> bool:
    request = context["request"]
    return away_of(request.mailbox).is_active(request.episode.now)

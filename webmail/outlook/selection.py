"""The messages that the form `#selection` names."""

from django.http import QueryDict

from webmail.errors import Refused
from webmail.outlook.listing.lists import find_list
from webmail.outlook.listing.threads import groups_mail, with_the_rest
from webmail.web.request import EpisodeRequest, to_number


def selected(request: EpisodeRequest) -> list[int]:
    """Every message of the list with `whole`, else the ticked rows, else the open message. Never empty."""
    fields: QueryDict = request.POST if request.method == "POST" else request.GET
    if fields.get("whole"):
        keys = find_list(request, fields.get("list", "")).messages().values_list("pk", flat=True)
        numbers = [key - request.episode.base for key in keys]
    else:
        texts = fields.getlist("messages") or [text for text in fields.getlist("open") if text]
        numbers = [to_number(text, "message") for text in texts]
    if not numbers:
        raise Refused("Select a message first.")
    if fields.get("list") and groups_mail(request.mailbox):
        base, members = request.episode.base, find_list(request, fields.get("list", "")).members()
        numbers = [key - base for key in with_the_rest(members, [base + number for number in numbers])]
    return list(dict.fromkeys(numbers))

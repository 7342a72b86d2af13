"""What the Outlook frame draws of search, search folders and Quick Steps."""

from typing import Any

from django import template

from webmail.mail.access import rows_of
from webmail.mail.search.outlook import ALL, scope_folder
from webmail.mail.search_folders import messages_in
from webmail.models import Folder, QuickStep, SearchFolder
from webmail.outlook.finding.places import scopes
from webmail.web.request import EpisodeRequest

register = template.Library()


@register.simple_tag
def search_box(request: EpisodeRequest, folder: Folder | str | None) -> dict[str, Any]:
    """A search begins in all folders, but in another mailbox, which that would not reach, in the open folder."""
    searching = request.path.endswith("owa/search")
    here = folder if isinstance(folder, Folder) else None
    if searching:
        here = scope_folder(request.episode, request.GET.get("scope", ALL))
    narrowed = here if here and (searching or here.mailbox != request.mailbox) else None
    return {
        "searching": searching,
        "query": request.GET.get("q", "") if searching else "",
        "scope": narrowed.number if narrowed else ALL,
        "scopes": scopes(request.mailbox, here),
        "exit": f"owa/mail/{here.number}" if here else "owa/mail",
    }


@register.simple_tag
def search_folders(request: EpisodeRequest) -> list[tuple[SearchFolder, int, bool]]:
    """Each with its count of unread mail, and whether it is open."""
    rows = rows_of(SearchFolder, request.mailbox)
    for row in rows:
        row.mailbox = request.mailbox
    return [
        (
            row,
            messages_in(request.episode, row).filter(read=False).count(),
            request.path.endswith(f"owa/found/{row.number}"),
        )
        for row in sorted(rows, key=lambda row: row.name.casefold())
    ]


@register.simple_tag
def quick_steps(request: EpisodeRequest) -> list[QuickStep]:
    return rows_of(QuickStep, request.mailbox)

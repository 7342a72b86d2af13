"""The page that lists conversations."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse

from webmail.gmail.inbox_tabs import inbox_tabs
from webmail.gmail.lists import MailList, open_list
from webmail.gmail.rows import build_rows
from webmail.gmail.shell import render_shell, sorted_labels
from webmail.gmail.toolbar import Toolbar
from webmail.mail.access import own_addresses
from webmail.web.request import EpisodeRequest, episode_view

_EMPTY = {
    "inbox": "No new mail!",
    "starred": "No starred messages. Stars let you give messages a special status to make them easier to find.",
    "snoozed": "Nothing is snoozed. Snoozed mail waits here until it returns to the Inbox.",
    "scheduled": "No messages are scheduled to be sent.",
    "sent": "No sent messages!",
    "drafts": "You don't have any saved drafts.",
    "important": "No conversations are marked as important.",
    "all": "You don't have any mail!",
    "spam": "Hooray, no spam here!",
    "trash": "No conversations in Trash.",
    "label": "There are no conversations with this label.",
    "search": "No messages matched your search.",
}


@episode_view(skin="gmail")
def conversations(request: EpisodeRequest, kind: str, name: str = "") -> HttpResponse:
    mail_list = open_list(request, kind, name, request.GET.get("q", ""), request.GET.get("page"))
    context = list_context(request, mail_list.in_tab(request.GET.get("tab")))
    return render_shell(request, "gmail/list/page.html", context, mail_list.folders)


def list_context(request: EpisodeRequest, mail_list: MailList) -> dict[str, Any]:
    """What `gmail/list/panel.html` draws."""
    kind, total = mail_list.kind, mail_list.listing.total
    # Clearing the last page shows the one before it.
    page = min(mail_list.page, mail_list.page_of(max(total - 1, 0)))
    mail_list = replace(mail_list, page=page)
    start = (page - 1) * mail_list.page_size
    labels = tuple(sorted_labels(request.mailbox))
    found = mail_list.listing.page(start, mail_list.page_size)
    return {
        "list": mail_list,
        "rows": build_rows(found, mail_list, labels, own_addresses(request.mailbox), request.episode.local_now),
        "toolbar": Toolbar(mail_list, labels),
        "total": total,
        "inbox_tabs": inbox_tabs(mail_list),
        "range": f"{start + 1:,}–{start + len(found):,} of {total:,}",
        "newer": mail_list.page_url(page - 1) if page > 1 else "",
        "older": mail_list.page_url(page + 1) if start + mail_list.page_size < total else "",
        "empty": f"Your {mail_list.tab.title()} tab is empty." if mail_list.tab else _EMPTY[kind],
        "query": mail_list.query if kind == "search" else _as_search(kind, mail_list.title),
        "listed": True,
        "split": request.appearance.reading_pane != "off",
    }


def _as_search(kind: str, title: str) -> str:
    """What the search box holds over a list, so that words typed after it search within the list."""
    if kind == "label":
        name = title.lower().replace(" ", "-").replace("/", "-")
        return f"label:{name}" if name.replace("-", "").isalnum() else f'label:"{title.replace(chr(34), " ")}"'
    return {"inbox": "", "all": "", "starred": "is:starred", "important": "is:important"}.get(kind, f"in:{kind}")

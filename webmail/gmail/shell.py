"""The frame of every Gmail page: the top bar and the left navigation."""

from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, quote, unquote

from django.http import HttpResponse
from django.shortcuts import render

from webmail.formats.folding import fold
from webmail.mail.access import list_readable_mailboxes, rows_of
from webmail.mail.conversations import Folders, count_unread
from webmail.mail.session import set_view
from webmail.models import LABEL_COLORS, Label, Mailbox
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view

SYSTEM_VIEWS = {
    "inbox": ("Inbox", "inbox"),
    "starred": ("Starred", "star"),
    "snoozed": ("Snoozed", "clock"),
    "sent": ("Sent", "send-horizontal"),
    "drafts": ("Drafts", "file"),
    "important": ("Important", "bookmark"),
    "scheduled": ("Scheduled", "calendar-clock"),
    "all": ("All Mail", "mails"),
    "spam": ("Spam", "octagon-alert"),
    "trash": ("Trash", "trash-2"),
}
"""The name and icon of each list that every mailbox has, by the end of its URL."""
_ABOVE_MORE = 5


@dataclass
class Item:
    text: str
    url: str
    count: int
    current: bool
    icon: str = ""
    label: Label | None = None
    depth: int = 0
    has_children: bool = False
    folded: bool = False


def render_shell(
    request: EpisodeRequest, template: str, context: dict[str, Any] | None = None, folders: Folders | None = None
) -> HttpResponse:
    """Render a template that extends `gmail/shell.html`. The list named by `?in=`, if any, is the one highlighted."""
    path, _, query = request.GET.get("in", "").partition("?")
    here = unquote(path) or request.path.removeprefix(request.episode.path)
    shell = {
        "nav": _navigation(request.mailbox, folders or Folders(request.mailbox), here),
        "other_accounts": [box for box in list_readable_mailboxes(request.episode) if box != request.mailbox],
        "query": parse_qs(query).get("q", [""])[0],
    }
    return render(request, template, shell | (context or {}))


def label_url(name: str) -> str:
    # A browser would resolve a part such as ".." away, so the slashes of such a name are escaped.
    return "mail/label/" + (f"{quote(name, safe='')}%20" if {".", ".."} & set(name.split("/")) else quote(name))


def sorted_labels(mailbox: Mailbox) -> list[Label]:
    """Alphabetically, each parent just ahead of its sublabels."""
    return sorted(rows_of(Label, mailbox), key=lambda label: (fold(label.name).split("/"), label.pk))


@episode_view("POST", skin="gmail")
def toggle_menu(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings={"menu_collapsed": not request.mailbox.view.get("menu_collapsed")})
    return show(request)


def folded_labels(mailbox: Mailbox) -> list[str]:
    """The case-folded names of the labels whose sublabels are out of sight."""
    folded = mailbox.view.get("folded_labels")
    return folded if isinstance(folded, list) else []


def _navigation(mailbox: Mailbox, folders: Folders, here: str) -> dict[str, Any]:
    counts = count_unread(mailbox, folders)
    numbers = {"inbox": counts.inbox, "drafts": counts.drafts, "spam": counts.junk}
    items = [
        Item(text, f"mail/{key}", numbers.get(key, 0), here == f"mail/{key}", icon)
        for key, (text, icon) in SYSTEM_VIEWS.items()
    ]
    return {
        "main": items[:_ABOVE_MORE],
        "more": items[_ABOVE_MORE:],
        "more_open": any(item.current for item in items[_ABOVE_MORE:]),
        "labels": _label_tree(mailbox, counts.labels, fold(here.strip())),
        "colors": LABEL_COLORS,
        "collapsed": bool(mailbox.view.get("menu_collapsed")),
    }


def _label_tree(mailbox: Mailbox, counts: dict[int, int], here: str) -> list[Item]:
    folded = folded_labels(mailbox)
    items: list[Item] = []
    parents: list[tuple[str, Item]] = []
    for label in sorted_labels(mailbox):
        key = fold(label.name)
        current = here == f"mail/label/{key}"
        if label.hidden and not current:
            continue
        parents = [(name, item) for name, item in parents if key.startswith(f"{name}/")]
        # A label whose parent does not exist keeps that part of its name, as in Gmail.
        text = label.name.split("/", parents[-1][0].count("/") + 1)[-1] if parents else label.name
        item = Item(text, label_url(label.name), counts.get(label.pk, 0), current, label=label, depth=len(parents))
        item.folded = key in folded
        if parents:
            parents[-1][1].has_children = True
        if not any(parent.folded for _, parent in parents):
            items.append(item)
        parents.append((key, item))
    return items

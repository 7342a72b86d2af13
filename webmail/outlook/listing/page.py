"""The mail page: a list beside the reading pane, and the further rows that scrolling asks for."""

import zlib
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from webmail.mail import organise
from webmail.mail.access import readable_messages
from webmail.mail.categories import categories_of
from webmail.mail.flags import DUE_NAMES
from webmail.mail.folders import Role
from webmail.outlook.listing.arrangement import FILTERS, SORTS
from webmail.outlook.listing.history import last_undoable
from webmail.outlook.listing.lists import MailList, find_list
from webmail.outlook.listing.places import destinations
from webmail.outlook.listing.rows import grouped_rows
from webmail.outlook.listing.threads import with_the_rest
from webmail.outlook.reading import pane_context
from webmail.outlook.shell import render_shell
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, to_number

PAGE_SIZE = 50
MOST_ROWS = 5000


@episode_view(skin="outlook")
def mail(request: EpisodeRequest, number: int | None = None) -> HttpResponse:
    mail_list = find_list(request, f"{request.path.removeprefix(request.episode.path)}?{request.GET.urlencode()}")
    opened = _opened(request)
    key = request.episode.base + opened if opened else None
    keys = mail_list.keys(key)
    list_id = f"list-{zlib.crc32(mail_list.url.encode()):x}"
    context = _rows(request, mail_list, keys, 0, _rows_wanted(request, list_id, keys, key), opened)
    context |= _header(mail_list) | {
        "list_id": list_id,
        "new_mail_url": mail_list.url_with(draft="new"),
        "categories": categories_of(mail_list.mailbox),
        "destinations": destinations(mail_list.mailbox),
        "due_names": DUE_NAMES,
        "undo_step": last_undoable(request.episode),
        "title": mail_list.title,
        "folder": mail_list.folder,
        "search_folder": mail_list.search_folder,
        "query": mail_list.settings.get("q", ""),
        "scope": mail_list.settings.get("scope", ""),
    }
    return render_shell(request, "outlook/mail.html", pane_context(request) | context)


@episode_view(skin="outlook")
def more_rows(request: EpisodeRequest) -> HttpResponse:
    mail_list = find_list(request, request.GET.get("list", ""))
    start = to_number(request.GET.get("start"), "start")
    opened = to_number(request.GET["open"], "open message") if request.GET.get("open") else None
    keys = mail_list.keys(request.episode.base + opened if opened else None)
    context = _rows(request, mail_list, keys, start, start + PAGE_SIZE, opened)
    return render(request, "outlook/list/rows.html", context)


@episode_view("POST", skin="outlook")
def open_row(request: EpisodeRequest) -> HttpResponse:
    mail_list = find_list(request, request.POST.get("list", ""))
    number = to_number(request.POST.get("id"), "message")
    keys = [request.episode.base + number]
    keys = with_the_rest(mail_list.members(), keys) if mail_list.grouped else keys
    unread = readable_messages(request.episode).filter(pk__in=keys, read=False).order_by("pk")
    if unread and not request.episode.finished:
        act(request, organise.mark_read, messages=[message.number for message in unread])
    return show(request, mail_list.url_with(id=str(number)))


def _opened(request: EpisodeRequest) -> int | None:
    text = request.GET.get("id") or request.GET.get("draft", "new")
    return None if text == "new" else to_number(text, "message")


def _rows_wanted(request: EpisodeRequest, list_id: str, keys: list[int], key: int | None) -> int:
    """A redraw keeps the rows that the browser had loaded, and a fresh page reaches the open message."""
    shown_in, _, shown = request.headers.get("X-Rows-Shown", "").partition(" ")
    if shown_in == list_id:
        count = to_number(shown, "number of rows")
    else:
        count = (keys.index(key) // PAGE_SIZE + 1) * PAGE_SIZE if key and key in keys[:MOST_ROWS] else 0
    return min(max(count, PAGE_SIZE), MOST_ROWS)


def _rows(
    request: EpisodeRequest, mail_list: MailList, keys: list[int], start: int, stop: int, opened: int | None
) -> dict[str, Any]:
    total = len(keys)
    return {
        "list": mail_list,
        "groups": grouped_rows(request.episode, mail_list, keys, start, stop),
        "total": total,
        "next_row": stop if stop < total else None,
        "opened": opened,
        "row_url": mail_list.url + ("&" if mail_list.settings else "?"),
    }


def _header(mail_list: MailList) -> dict[str, Any]:
    url, sort = mail_list.url_with, SORTS[mail_list.sort]
    tabs = {"focused": "Focused", "other": "Other"} if mail_list.tab else {}
    deleted = mail_list.role == Role.TRASH
    return {
        "tabs": [(name, url(tab=key), key == mail_list.tab) for key, name in tabs.items()],
        "filters": [(name, url(filter=key * (key != "all")), key == mail_list.filter) for key, name in FILTERS.items()],
        "filter_name": FILTERS[mail_list.filter] if mail_list.filter != "all" else "",
        "sorts": [(other.name, url(sort=key, order=""), other is sort) for key, other in SORTS.items()],
        "orders": [(name, url(order=key), key == mail_list.order) for key, name in sort.orders],
        "sort_name": sort.name,
        "recoverable": deleted and mail_list.mailbox.folders.filter(path=Role.RECOVERABLE).first(),
    }

"""The list that a URL names: a folder, a search or a search folder, with its filter, tab and order."""

import re
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from django.db.models import Q, QuerySet
from django.http import QueryDict

from webmail.errors import Forbidden, Missing, Refused
from webmail.mail.access import readable_messages
from webmail.mail.folders import Role
from webmail.mail.search.outlook import scope_folder, search
from webmail.mail.search_folders import messages_in
from webmail.models import Folder, Mailbox, Message, SearchFolder
from webmail.outlook.folders.pane import folders_of
from webmail.outlook.listing.arrangement import FILTERS, SORTS, in_order, passes
from webmail.outlook.listing.places import path_name
from webmail.outlook.listing.threads import groups_mail, newest_only
from webmail.store.registry import require_storable
from webmail.store.statements import numbers_of
from webmail.web.request import EpisodeRequest

_PATH = re.compile(
    r"owa/(?:mail(?:/(?P<folder>[0-9]{1,9}))?|found/(?P<found>[0-9]{1,9})|(?P<search>search)|(?P<later>snoozed|scheduled))"
)
_SETTINGS = ("q", "scope", "tab", "filter", "sort", "order")


@dataclass(frozen=True)
class MailList:
    path: str
    settings: dict[str, str]
    title: str
    mailbox: Mailbox
    source: QuerySet[Message]
    folder: Folder | None = None
    search_folder: SearchFolder | None = None
    tab: str = ""
    """`focused` or `other` in an Inbox that is split."""
    grouped: bool = False

    @property
    def role(self) -> str:
        return self.folder.path if self.folder and self.folder.is_system else ""

    @property
    def filter(self) -> str:
        return self.settings.get("filter", "all")

    @property
    def sort(self) -> str:
        return self.settings.get("sort", "date")

    @property
    def order(self) -> str:
        return self.settings.get("order", SORTS[self.sort].orders[0][0])

    @property
    def url(self) -> str:
        return self.url_with()

    def url_with(self, **changes: str) -> str:
        """An empty value drops a setting."""
        query = urlencode({name: value for name, value in (self.settings | changes).items() if value})
        return f"{self.path}?{query}" if query else self.path

    def messages(self, reading: int | None = None) -> QuerySet[Message]:
        """Those that have a row, in order."""
        found = newest_only(self.members(reading)) if self.grouped else self.members(reading)
        return in_order(found, self.sort, self.order, pins=self.folder is not None)

    def keys(self, reading: int | None = None) -> list[int]:
        return numbers_of(self.messages(reading).values_list("pk"))

    def members(self, reading: int | None = None) -> QuerySet[Message]:
        """The message with the key `reading` stays under Unread, though opening it has made it read."""
        found = self.source.filter(focused=self.tab == "focused") if self.tab else self.source
        if self.filter != "all":
            kept = Q(pk=reading) if reading and self.filter == "unread" else Q()
            found = found.filter(passes(self.filter, self.mailbox) | kept)
        return found


def find_list(request: EpisodeRequest, url: str) -> MailList:
    return replace(_named_list(request, url), grouped=groups_mail(request.mailbox))


def _named_list(request: EpisodeRequest, url: str) -> MailList:
    path, _, query = url.partition("?")
    match = _PATH.fullmatch(path)
    if match is None:
        raise Missing("There is no such list of messages.")
    given, episode = QueryDict(query), request.episode
    settings = {name: value for name in _SETTINGS if (value := given.get(name, ""))}
    _check(settings)
    if match["search"]:
        scope = settings.get("scope", "")
        within = scope_folder(episode, scope)
        mailbox = within.mailbox if within else request.mailbox
        return MailList(path, settings, "Results", mailbox, search(episode, mailbox, settings.get("q", ""), scope))
    if match["later"]:
        field = "snoozed_until" if match["later"] == "snoozed" else "send_at"
        waiting = readable_messages(episode).exclude(**{field: None})
        return MailList(path, settings, match["later"].title(), request.mailbox, waiting)
    if match["found"]:
        saved = SearchFolder.numbered(episode, [int(match["found"])]).select_related("mailbox").first()
        if saved is None:
            raise Missing("There is no such search folder.")
        _require_readable(saved.mailbox)
        return MailList(path, settings, saved.name, saved.mailbox, messages_in(episode, saved), search_folder=saved)
    folder = _folder(request, match["folder"])
    split = folder.path == Role.INBOX and request.mailbox.view.get("focused_inbox")
    tab = settings.get("tab", "focused") if split else ""
    title = path_name(folder.path).rpartition("/")[2]
    return MailList(
        path, settings, title, folder.mailbox, folder.messages.filter(snoozed_until=None, send_at=None), folder, tab=tab
    )


def _folder(request: EpisodeRequest, number: str | None) -> Folder:
    own = folders_of(request.mailbox)
    if number is None:
        return next(folder for folder in own if folder.path == Role.INBOX)
    folder = next((folder for folder in own if folder.number == int(number)), None)
    folder = folder or Folder.numbered(request.episode, [int(number)]).select_related("mailbox").first()
    if folder is None:
        raise Missing("There is no such folder.")
    _require_readable(folder.mailbox)
    return folder


def _require_readable(mailbox: Mailbox) -> None:
    if not mailbox.full_access:
        raise Forbidden(f"You don't have permission to open the mailbox {mailbox.email}.")


def _check(settings: dict[str, str]) -> None:
    require_storable(settings)
    choices = {"tab": ["focused", "other"], "filter": [*FILTERS], "sort": [*SORTS], "order": ["asc", "desc"]}
    for name, known in choices.items():
        if settings.get(name, known[0]) not in known:
            raise Refused(f'There is no {name} "{settings[name]}". Choose from {", ".join(known)}.')

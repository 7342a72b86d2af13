"""Gmail's lists, each named by its URL: `mail/inbox`, `mail/label/Work?page=2`, `mail/search?q=…`."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, quote, unquote, urlencode

from django.db.models import Q

from webmail.errors import Missing, Refused
from webmail.gmail.shell import SYSTEM_VIEWS, label_url
from webmail.mail.conversations import Folders, Listing
from webmail.mail.folders import BINS, Role
from webmail.mail.labels import get_label
from webmail.mail.search import search_messages
from webmail.mail.tabs import PRIMARY, in_tab, tabs_of
from webmail.models import Label, Labelling, Message
from webmail.store.registry import require_storable
from webmail.web.request import EpisodeRequest, to_number

INBOX = "mail/inbox"
PAGE_SIZE = 50
_MAX_PAGE_SIZE = 100
_FOLDERS = {"inbox": Role.INBOX, "drafts": Role.DRAFTS, "spam": Role.JUNK, "trash": Role.TRASH}
_MARKS = {"starred": Q(starred=True), "important": Q(important=True), "sent": Q(outgoing=True, draft=False), "all": Q()}
_MARKS |= {"snoozed": Q(snoozed_until__isnull=False), "scheduled": Q(send_at__isnull=False)}


@dataclass(frozen=True)
class MailList:
    kind: str
    """A key of `SYSTEM_VIEWS`, `label` or `search`."""
    listing: Listing
    folders: Folders
    page: int
    page_size: int
    bin: str = ""
    """Trash or Junk, if all that it lists is there."""
    label: Label | None = None
    query: str = ""
    tab: str = ""
    """The category, in an Inbox that has tabs."""

    @property
    def other_tabs(self) -> list[str]:
        return [tab for tab in tabs_of(self.listing.mailbox) if self.tab and tab != self.tab]

    @property
    def can_snooze(self) -> bool:
        return not self.bin and self.kind not in ("drafts", "scheduled")

    def in_tab(self, tab: str | None) -> "MailList":
        """The Inbox's part for a category. One that has no tab, or none, leads to Primary."""
        if tab and tab not in Message.Tab.values:
            raise Refused(f'There is no tab "{tab}". Choose from {", ".join(Message.Tab.values)}.')
        tabs = tabs_of(self.listing.mailbox)
        if self.kind != "inbox" or not tabs:
            return self
        tab = tab if tab and tab in tabs else PRIMARY
        return replace(self, tab=tab, listing=replace(self.listing, hits=self.listing.hits.filter(in_tab(tab, tabs))))

    @property
    def title(self) -> str:
        return self.label.name if self.label else SYSTEM_VIEWS.get(self.kind, ("Search results",))[0]

    @property
    def url(self) -> str:
        return self.page_url(self.page)

    def page_url(self, page: int) -> str:
        path = label_url(self.label.name) if self.label else f"mail/{self.kind}"
        query = ([("q", self.query)] if self.kind == "search" else []) + ([("page", str(page))] if page > 1 else [])
        query += [("tab", self.tab)] if self.tab not in ("", PRIMARY) else []
        return f"{path}?{urlencode(query)}" if query else path

    def page_of(self, index: int) -> int:
        return index // self.page_size + 1


@dataclass(frozen=True)
class Position:
    """A conversation is `index` of `total`, counting from 1. `newer` and `older` are URLs, empty at the ends."""

    index: int
    total: int
    newer: str
    older: str


def find_list(request: EpisodeRequest, url: str | None) -> MailList:
    """The list at a URL that is relative to the episode's. With none, the Inbox."""
    path, _, query = (url or INBOX).partition("?")
    path, params = unquote(path), dict(parse_qsl(query))
    require_storable([path, params])
    kind, _, name = path.removeprefix("mail/").partition("/")
    if not path.startswith("mail/") or kind not in (*SYSTEM_VIEWS, "label", "search") or (name and kind != "label"):
        raise Missing(f'There is no list of mail at "{path}".')
    return open_list(request, kind, name=name, query=params.get("q", ""), page=params.get("page")).in_tab(
        params.get("tab")
    )


def open_list(request: EpisodeRequest, kind: str, name: str = "", query: str = "", page: str | None = None) -> MailList:
    number = to_number(page or "1", "page")
    if number < 1:
        raise Refused("Pages are counted from 1.")
    mailbox, folders = request.mailbox, Folders(request.mailbox)
    live = folders.outside_bins & Q(mailbox=mailbox)
    label, bin_path = None, ""
    if kind == "search":
        hits = search_messages(request.episode, mailbox, query).order_by()
        paths = [folders.paths.get(key, "") for key in hits.values_list("folder_id", flat=True)[:1]]
        bin_path = next((path for path in paths if path in BINS and not hits.exclude(folders.only(path)).exists()), "")
    elif kind == "label":
        label = get_label(mailbox, name)
        hits = Message.objects.filter(live, pk__in=Labelling.objects.filter(label=label).values("message_id"))
    elif kind in _FOLDERS:
        hits = Message.objects.filter(folders.only(_FOLDERS[kind]), send_at=None)
        bin_path = _FOLDERS[kind] if _FOLDERS[kind] in BINS else ""
    else:
        hits = Message.objects.filter(live, _MARKS[kind])
    listing = Listing(mailbox, hits, folders.only(bin_path) if bin_path else folders.outside_bins)
    size = mailbox.view.get("page_size")
    size = size if isinstance(size, int) and 1 <= size <= _MAX_PAGE_SIZE else PAGE_SIZE
    return MailList(kind, listing, folders, number, size, bin_path, label, query if kind == "search" else "")


def thread_url(thread: int, list_url: str) -> str:
    return f"mail/thread/{thread}?in={quote(list_url)}"


def position(mail_list: MailList, thread: int) -> Position | None:
    """Where a conversation stands in a list, or None if it has left it."""
    threads = mail_list.listing.threads()
    if thread not in threads:
        return None
    at = threads.index(thread)
    newer, older = (
        thread_url(threads[index], mail_list.page_url(mail_list.page_of(index))) if 0 <= index < len(threads) else ""
        for index in (at - 1, at + 1)
    )
    return Position(at + 1, len(threads), newer, older)

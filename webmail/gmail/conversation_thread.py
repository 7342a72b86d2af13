"""A conversation as the list that it was opened from shows it."""

import copy
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from urllib.parse import urlencode

from django.db.models import Q, prefetch_related_objects
from django.http import QueryDict

from webmail.errors import Missing
from webmail.gmail.lists import MailList, Position, find_list, position, thread_url
from webmail.gmail.toolbar import Toolbar, thread_toolbar
from webmail.mail.conversations import is_grouped
from webmail.mail.folders import Role
from webmail.models import Message
from webmail.web.request import EpisodeRequest

_LAST_NUMBER = 2**31 - 1
_ELSEWHERE = {Role.TRASH.value: ("deleted", "mail/trash"), Role.JUNK.value: ("spam", "mail/spam")}


@dataclass(frozen=True)
class Elsewhere:
    """Messages of the conversation that only another list shows."""

    count: int
    adjective: str
    url: str


@dataclass(frozen=True)
class Thread:
    number: int
    toolbar: Toolbar
    origin: MailList

    @cached_property
    def messages(self) -> list[Message]:
        """Oldest first."""
        messages = self.toolbar.list.listing.messages([self.number])
        prefetch_related_objects(messages, "content", "folder", "mailbox")
        return messages

    @property
    def numbers(self) -> list[int]:
        return [message.number for message in self.messages]

    @property
    def unread(self) -> list[int]:
        return [message.number for message in self.messages if not message.read]

    @property
    def path(self) -> str:
        return f"mail/thread/{self.number}"

    @property
    def url(self) -> str:
        return thread_url(self.number, self.origin.url)

    @property
    def query(self) -> str:
        """What the URL of an action ends in, so that it sees the same messages."""
        return self.url.removeprefix(self.path)

    def message(self, number: int) -> Message:
        found = next((message for message in self.messages if message.number == number), None)
        if found is None:
            raise Missing(f"Conversation {self.number} no longer shows a message {number}.")
        return found

    def position(self) -> Position | None:
        """Its `newer` and `older` are the URLs to post to."""
        # Reading takes a conversation out of a search for unread mail, where Newer and Older must still work.
        listing = self.origin.listing
        if self.origin.kind == "search" and not listing.has(self.number):
            hits = Message.objects.filter(Q(pk__in=listing.hits.values("pk")) | Q(pk=self.messages[-1].pk))
            listing = replace(listing, hits=hits)
        found = position(replace(self.origin, listing=listing), self.number)
        if found is None:
            return None
        newer, older = (url.replace("?", "/open?", 1) for url in (found.newer, found.older))
        return replace(found, newer=newer, older=older)

    def elsewhere(self) -> list[Elsewhere]:
        if not is_grouped(self.origin.listing.mailbox):
            return []
        rest = Message.objects.filter(mailbox=self.origin.listing.mailbox, thread=self.number)
        paths = rest.exclude(pk__in=[m.pk for m in self.messages]).order_by("pk").values_list("folder__path", flat=True)
        counts = Counter(_ELSEWHERE.get(path, ("other", "mail/all")) for path in paths)
        return [Elsewhere(count, word, thread_url(self.number, url)) for (word, url), count in counts.items()]


def open_thread(request: EpisodeRequest, number: int) -> Thread:
    """The list is named by `in`, posted or in the query."""
    if number > _LAST_NUMBER:
        raise Missing(f"There is no conversation {number}.")
    asking = copy.copy(request)
    if request.method == "POST" and "in" in request.POST:
        vars(asking)["GET"] = QueryDict(urlencode({"in": request.POST["in"]}))
    toolbar = thread_toolbar(asking, number)
    origin = toolbar.list if toolbar.list.url == toolbar.back else find_list(request, toolbar.back)
    return Thread(number, toolbar, origin)

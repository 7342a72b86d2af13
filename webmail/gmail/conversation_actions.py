"""The actions of a conversation's heading and of its single messages. The toolbar has its own."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from webmail.errors import Missing
from webmail.gmail.conversation_thread import Thread, open_thread
from webmail.mail import labels, organise
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify


@dataclass(frozen=True)
class Action:
    op: Callable[..., Any]
    notice: str = ""
    args: dict[str, Any] = field(default_factory=dict)
    removes: bool = False
    """It can take the conversation out of its list."""


_ON_CONVERSATION = {
    "important": Action(organise.mark_important, "Conversation marked as important."),
    "unimportant": Action(organise.mark_important, "Conversation marked as not important.", {"important": False}),
    "archive": Action(organise.archive, "Conversation archived.", removes=True),
    "not-spam": Action(organise.not_spam, "Conversation unmarked as spam and moved to Inbox.", removes=True),
    "restore": Action(organise.restore, "Conversation restored.", removes=True),
}
_ON_MESSAGE = {
    "star": Action(organise.star),
    "unstar": Action(organise.unstar),
    "trash": Action(organise.trash, "Message moved to Trash.", removes=True),
    "erase": Action(organise.delete_forever, "Message deleted forever.", removes=True),
    "restore": Action(organise.restore, "Message restored.", removes=True),
    "spam": Action(organise.report_spam, "Message marked as spam.", removes=True),
    "not-spam": Action(organise.not_spam, "Message unmarked as spam and moved to Inbox.", removes=True),
    "phishing": Action(organise.report_phishing, "Message reported as phishing.", removes=True),
}


@episode_view("POST", skin="gmail")
def on_conversation(request: EpisodeRequest, number: int, action: str) -> HttpResponse:
    thread = open_thread(request, number)
    return _perform(request, thread, _find(_ON_CONVERSATION, action), thread.numbers)


@episode_view("POST", skin="gmail")
def unlabel(request: EpisodeRequest, number: int) -> HttpResponse:
    thread, name = open_thread(request, number), request.POST.get("label", "")
    action = Action(labels.remove_label, f'Conversation removed from "{name}".', {"label": name}, removes=True)
    return _perform(request, thread, action, thread.numbers)


@episode_view("POST", skin="gmail")
def on_message(request: EpisodeRequest, number: int, message: int, action: str) -> HttpResponse:
    thread = open_thread(request, number)
    return _perform(request, thread, _find(_ON_MESSAGE, action), [thread.message(message).number])


@episode_view("POST", skin="gmail")
def unread_from_here(request: EpisodeRequest, number: int, message: int) -> HttpResponse:
    thread = open_thread(request, number)
    later = thread.messages[thread.messages.index(thread.message(message)) :]
    done = act(request, organise.mark_unread, messages=[m.number for m in later if not m.draft])
    notify(request, "Conversation marked as unread.", done)
    return show(request, thread.origin.url)


@episode_view(skin="gmail")
def confirm_phishing(request: EpisodeRequest, number: int, message: int) -> HttpResponse:
    thread = open_thread(request, number)
    url = f"{thread.path}/messages/{thread.message(message).number}/phishing{thread.query}"
    return render(request, "gmail/conversation/phishing.html", {"url": url})


def _find(actions: dict[str, Action], name: str) -> Action:
    if name not in actions:
        raise Missing(f'There is no action "{name}".')
    return actions[name]


def _perform(request: EpisodeRequest, thread: Thread, action: Action, messages: list[int]) -> HttpResponse:
    listed = action.removes and _is_listed(thread)
    done = act(request, action.op, messages=messages, **action.args)
    if action.notice:
        notify(request, action.notice, done)
    emptied = not thread.toolbar.list.listing.messages([thread.number])
    return show(request, thread.origin.url if emptied or (listed and not _is_listed(thread)) else None)


def _is_listed(thread: Thread) -> bool:
    return thread.origin.listing.has(thread.number)

"""The page of an open conversation."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.urls import path

from webmail.gmail import conversation_actions as actions
from webmail.gmail.conversation_entries import entries_of
from webmail.gmail.conversation_thread import Thread, open_thread
from webmail.gmail.list_page import list_context
from webmail.gmail.lists import INBOX
from webmail.gmail.shell import label_url, render_shell
from webmail.mail import organise
from webmail.mail.access import own_addresses
from webmail.mail.folders import Role
from webmail.models import Labelling
from webmail.web.navigation import current_url, show
from webmail.web.request import EpisodeRequest, act, episode_view


@dataclass(frozen=True)
class Chip:
    name: str
    url: str
    action: str
    """What its button posts to take it off."""
    color: str = ""


_FOLDER_CHIPS = {
    Role.INBOX: Chip("Inbox", INBOX, "archive"),
    Role.JUNK: Chip("Spam", "mail/spam", "not-spam"),
    Role.TRASH: Chip("Trash", "mail/trash", "restore"),
}


@episode_view(skin="gmail")
def conversation(request: EpisodeRequest, number: int) -> HttpResponse:
    thread = open_thread(request, number)
    fresh = getattr(request, "just_read", ())
    entries = entries_of(thread.messages, own_addresses(request.mailbox), request.episode.local_now, fresh)
    letters = [entry for entry in entries if not entry.message.draft]
    context = {
        "thread": thread,
        "toolbar": thread.toolbar,
        "subject": thread.messages[0].content.subject or "(no subject)",
        "important": any(message.important for message in thread.messages),
        "chips": _chips(thread),
        "entries": entries,
        "latest": letters[-1] if letters else None,
        "foldable": len(letters) > 1,
        "any_folded": any(entry.folded for entry in letters),
        "position": thread.position(),
        # A page that an action draws again marks nothing, or it would wipe that action's Undo.
        "mark_on_load": thread.unread and not request.episode.finished and not request.notice,
    }
    if request.appearance.reading_pane != "off":
        context = list_context(request, thread.origin) | context | {"opened": str(thread.number)}
    return render_shell(request, "gmail/conversation/page.html", context)


@episode_view("POST", skin="gmail")
def open_conversation(request: EpisodeRequest, number: int) -> HttpResponse:
    """Mark a conversation as read, and show it with what was unread unfolded."""
    thread = open_thread(request, number)
    unread = vars(request)["just_read"] = thread.unread
    if unread and not request.episode.finished:
        act(request, organise.mark_read, messages=unread)
    already_there = current_url(request).partition("?")[0] == thread.path
    return show(request, None if already_there else thread.url)


def _chips(thread: Thread) -> list[Chip]:
    paths = {message.folder.path for message in thread.messages}
    keys = set(Labelling.objects.filter(message__in=thread.messages).values_list("label_id", flat=True))
    labels = [label for label in thread.toolbar.labels if label.pk in keys]
    return [
        *(chip for role, chip in _FOLDER_CHIPS.items() if role in paths),
        *(Chip(label.name, label_url(label.name), "unlabel", label.color) for label in labels),
    ]


urlpatterns = [
    path("<int:number>", conversation),
    path("<int:number>/open", open_conversation),
    path("<int:number>/unlabel", actions.unlabel),
    path("<int:number>/<slug:action>", actions.on_conversation),
    path("<int:number>/messages/<int:message>/report", actions.confirm_phishing),
    path("<int:number>/messages/<int:message>/unread", actions.unread_from_here),
    path("<int:number>/messages/<int:message>/<slug:action>", actions.on_message),
]

"""What the toolbar, the rows and the right-click menu do to conversations. Each action is one operation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpResponse

from webmail.apps import later
from webmail.apps.todos.panel import show_added, shown_list
from webmail.errors import Conflict, Refused
from webmail.gmail.lists import MailList, find_list
from webmail.mail import muting, organise, scheduling, snoozing, tabs
from webmail.mail.compose import discard_draft
from webmail.mail.conversations import is_grouped
from webmail.mail.folders import Role
from webmail.mail.labels import get_label
from webmail.mail.todos import create_todos_from
from webmail.models import Message
from webmail.store.perform import Performed
from webmail.web.navigation import ask_first, show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, posted_numbers

SELECTION_FIELDS = ("threads", "in", "whole", "back")
"""The conversations, their list, "every one in the list", and the list that an open conversation goes back to."""


@dataclass(frozen=True)
class Plan:
    op: Callable[..., Any]
    outcome: str
    """Ends the snackbar's sentence, which begins with what was selected."""
    leaves: bool = False
    """An open conversation closes."""
    pick: Callable[[list[Message]], list[Message]] = list
    """Which messages of one conversation it is done to."""
    args: dict[str, Any] = field(default_factory=dict)
    then: Callable[[EpisodeRequest, Performed], None] | None = None


def _newest(messages: list[Message]) -> list[Message]:
    return ([message for message in messages if not message.draft] or messages)[-1:]


def _received(messages: list[Message]) -> list[Message]:
    return [message for message in messages if not message.outgoing] or _newest(messages)


def _drafts(messages: list[Message]) -> list[Message]:
    return [message for message in messages if message.draft]


_PLANS = {
    "spam": Plan(organise.report_spam, "marked as spam.", leaves=True),
    "not_spam": Plan(organise.not_spam, "unmarked as spam and moved to the Inbox.", leaves=True),
    "trash": Plan(organise.trash, "moved to Trash.", leaves=True),
    "discard": Plan(discard_draft, "discarded.", leaves=True, pick=_drafts),
    "read": Plan(organise.mark_read, "marked as read."),
    "unread": Plan(organise.mark_unread, "marked as unread.", leaves=True, pick=_received),
    "star": Plan(organise.star, "starred.", pick=_newest),
    "mute": Plan(muting.mute, "muted.", leaves=True),
    "unmute": Plan(muting.unmute, "unmuted."),
    **{
        f"tab_{tab}": Plan(tabs.move_to_tab, f"moved to {tab.title()}.", leaves=True, args={"tab": tab})
        for tab in Message.Tab.values
    },
    "unsnooze": Plan(snoozing.unsnooze, "unsnoozed.", True, lambda found: [m for m in found if m.snoozed_until]),
    "cancel_send": Plan(
        scheduling.cancel_send, "moved to Drafts.", True, lambda found: [m for m in found if m.send_at]
    ),
    "unstar": Plan(organise.unstar, "unstarred."),
    "important": Plan(organise.mark_important, "marked as important."),
    "unimportant": Plan(organise.mark_important, "marked as not important.", args={"important": False}),
}


@episode_view("POST", skin="gmail")
def act_on_conversations(request: EpisodeRequest) -> HttpResponse:
    if later.wants_picker(request):
        return later.picker(request)
    mail_list = find_list(request, request.POST.get("in"))
    return carry_out(request, mail_list, _plan(request, mail_list))


def carry_out(request: EpisodeRequest, mail_list: MailList, plan: Plan) -> HttpResponse:
    """Do what is planned to the posted selection, asking first if that is a whole list."""
    whole = bool(request.POST.get("whole"))
    threads = mail_list.listing.threads() if whole else posted_numbers(request, "threads")
    if not threads:
        raise Refused("No conversations selected.")
    grouped: dict[int, list[Message]] = {}
    for message in mail_list.listing.messages(threads):
        grouped.setdefault(mail_list.listing.number_of(message), []).append(message)
    if gone := set(threads) - set(grouped):
        raise Conflict(f"Conversation {min(gone)} is not in {mail_list.title}. Refresh the list and try again.")
    picked = [chosen for messages in grouped.values() if (chosen := plan.pick(messages))]
    numbers = sorted(message.number for messages in picked for message in messages)
    if not numbers:
        raise Refused(f"None of the selected conversations can be {plan.outcome}")
    if whole and not request.POST.get("confirmed"):
        return _confirm(request, mail_list, plan, len(threads), len(numbers))
    back = find_list(request, request.POST.get("back")).url if request.POST.get("back") and plan.leaves else None
    done = act(request, plan.op, messages=numbers, **plan.args)
    if plan.then:
        plan.then(request, done)
    if not request.POST.get("quiet"):
        noun = "draft" if plan.op is discard_draft else "conversation" if is_grouped(request.mailbox) else "message"
        count = len(numbers if plan.op is discard_draft else picked)
        notify(request, f"{noun.title() if count == 1 else f'{count:,} {noun}s'} {plan.outcome}", done)
    return show(request, back)


def move_plan(mail_list: MailList, name: str) -> Plan:
    """Moving adds a label and takes the mail out of the list that it is seen in."""
    args: dict[str, Any] = {"add_labels": [name]}
    args |= {"remove_labels": [mail_list.label.name]} if mail_list.label else {"folder": Role.ARCHIVE.value}
    return Plan(organise.modify, f'moved to "{name}".', leaves=True, args=args)


def label_plan(mail_list: MailList, add: list[str], remove: list[str]) -> Plan:
    if not add and not remove:
        raise Refused("Choose a label to add or remove.")
    parts = [
        f'{verb} "{names[0]}"' if len(names) == 1 else f"{verb} {len(names)} labels"
        for verb, names in (("added to", add), ("removed from", remove))
        if names
    ]
    leaves = mail_list.label is not None and mail_list.label.name in remove
    return Plan(organise.modify, " and ".join(parts) + ".", leaves, args={"add_labels": add, "remove_labels": remove})


def _plan(request: EpisodeRequest, mail_list: MailList) -> Plan:
    def labels(field_name: str) -> list[str]:
        return [get_label(request.mailbox, name).name for name in request.POST.getlist(field_name)]

    def inside(*paths: str) -> Callable[[list[Message]], list[Message]]:
        return lambda messages: [m for m in messages if mail_list.folders.paths[m.folder_id] in paths]

    match action := request.POST.get("action", "move" if "to" in request.POST else ""):
        case "archive":
            return Plan(organise.archive, "archived.", leaves=True, pick=inside(Role.INBOX))
        case "forever":
            return Plan(organise.delete_forever, "deleted forever.", leaves=True, pick=inside(Role.TRASH, Role.JUNK))
        case "inbox" if mail_list.bin == Role.JUNK:
            return _PLANS["not_spam"]
        case "inbox":
            return Plan(organise.move_to_inbox, "moved to Inbox.", leaves=bool(mail_list.bin))
        case "tasks":
            args = {"list": str(shown_list(request) or "")}
            return Plan(create_todos_from, "added to Tasks.", pick=_newest, args=args, then=show_added)
        case _ if action.startswith(later.SNOOZE):
            outcome, args = later.snoozing(request)
            return Plan(snoozing.snooze, f"{outcome}.", leaves=True, pick=_received, args=args)
        case "label":
            return label_plan(mail_list, labels("add"), labels("remove"))
        case "move":
            return move_plan(mail_list, get_label(request.mailbox, request.POST.get("to", "")).name)
    if action not in _PLANS:
        raise Refused(f'There is no action "{action}".')
    return _PLANS[action]


def _confirm(request: EpisodeRequest, mail_list: MailList, plan: Plan, threads: int, messages: int) -> HttpResponse:
    context = {
        "list": mail_list,
        "erasing": plan.op is organise.delete_forever,
        "threads": threads,
        "messages": messages,
    }
    return ask_first(request, "gmail/toolbar/confirm.html", context)

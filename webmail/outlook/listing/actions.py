"""What the ribbon, the rows and the right-click menu do to messages. Each action is one operation."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpResponse

from webmail.apps import later
from webmail.errors import Missing, Refused
from webmail.mail import categories, filing, flags, labels, muting, organise, snoozing
from webmail.mail.access import readable_messages
from webmail.mail.folders import Role
from webmail.mail.session import set_view
from webmail.models import LABEL_COLORS, Folder, Message
from webmail.outlook.listing.places import path_name
from webmail.outlook.selection import selected
from webmail.web.dates import read_date, write_date
from webmail.web.navigation import ask_first, current_url, show
from webmail.web.request import EpisodeRequest, act, episode_view, notify, to_number


@dataclass(frozen=True)
class Plan:
    op: Callable[..., Any]
    outcome: str
    """Ends the snackbar's sentence, which begins with what was selected."""
    args: dict[str, Any] = field(default_factory=dict)
    asks: str = ""
    """The dialog to confirm it in."""


_PLANS = {
    "archive": Plan(organise.move, "moved to Archive", {"folder": Role.ARCHIVE.value}),
    "restore": Plan(organise.restore, "restored"),
    "junk": Plan(organise.report_spam, "reported as junk"),
    "not_junk": Plan(organise.not_spam, "moved to Inbox"),
    "phishing": Plan(organise.report_phishing, "reported as phishing and deleted", {"delete": True}, "phishing"),
    "ignore": Plan(muting.ignore, "ignored", asks="ignore"),
    "stop_ignoring": Plan(muting.stop_ignoring, "no longer ignored"),
    "read": Plan(organise.mark_read, "marked as read"),
    "unread": Plan(organise.mark_unread, "marked as unread"),
    "unflag": Plan(organise.unstar, "unflagged"),
    "complete": Plan(flags.complete_flag, "marked complete"),
    "unsnooze": Plan(snoozing.unsnooze, "unsnoozed"),
    "pin": Plan(flags.pin, "pinned"),
    "unpin": Plan(flags.pin, "unpinned", {"pinned": False}),
    "clear_categories": Plan(categories.clear_categories, "cleared of categories"),
    "focused": Plan(flags.set_focused, "moved to Focused", {"focused": True}),
    "other": Plan(flags.set_focused, "moved to Other", {"focused": False}),
    "always_focused": Plan(flags.set_focused, "and future mail moved to Focused", {"focused": True, "always": True}),
    "always_other": Plan(flags.set_focused, "and future mail moved to Other", {"focused": False, "always": True}),
}
_FORMS = ("new_folder", "new_category", "custom_flag")
"""Actions that first ask for a value."""


@episode_view("POST", skin="outlook")
def act_on_messages(request: EpisodeRequest) -> HttpResponse:
    numbers, action = selected(request), request.POST.get("action", "")
    if later.wants_picker(request):
        return later.picker(request)
    confirmed = request.POST.get("confirmed")
    if action in _FORMS and not confirmed:
        return _ask(request, action, numbers)
    plan = _plan(request, action, numbers)
    if plan.asks and not confirmed:
        return _ask(request, plan.asks, numbers)
    before = _open_places(request)
    done = act(request, plan.op, messages=numbers, **plan.args)
    notify(request, f"{'Message' if len(numbers) == 1 else f'{len(numbers):,} messages'} {plan.outcome}.", done)
    after = _open_places(request)
    left = {name for name, place in before.items() if after.get(name) != place}
    path, _, query = current_url(request).partition("?")
    kept = urlencode([pair for pair in parse_qsl(query) if pair[0] not in left])
    return show(request, f"{path}?{kept}".rstrip("?") if left else None)


@episode_view("POST", skin="outlook")
def split_inbox(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings={"focused_inbox": bool(request.POST.get("enabled"))})
    return show(request)


@episode_view("POST", skin="outlook")
def group_by_conversation(request: EpisodeRequest) -> HttpResponse:
    act(request, set_view, settings={"conversations": bool(request.POST.get("enabled"))})
    return show(request)


def _plan(request: EpisodeRequest, action: str, numbers: list[int]) -> Plan:
    value = request.POST.get("value", "")
    match action:
        case "delete" | "delete_permanently":
            return _deletion(request, numbers, permanently=action != "delete")
        case "move":
            folder = _destination(request, numbers)
            return Plan(organise.move, f"moved to {path_name(folder.path)}", {"folder": folder.path})
        case "new_folder":
            return Plan(filing.move_to_new_folder, f"moved to {value.strip()}", {"path": value})
        case "flag":
            flags.due_date(value or "today", request.episode.local_now.date())
            return Plan(flags.flag, "flagged", {"due": value or "today"})
        case "custom_flag":
            day = read_date(value, request.episode.local_now.date(), "due date")
            return Plan(flags.flag, f"flagged for {write_date(day, 'mdy')}", {"due": day.isoformat()})
        case _ if action.startswith(later.SNOOZE):
            return Plan(snoozing.snooze, *later.snoozing(request))
        case "importance":
            return Plan(flags.set_importance, f"marked with {value} importance", {"importance": value})
        case "categorize":
            return Plan(labels.add_label, f"categorized as {value}", {"label": value})
        case "uncategorize":
            return Plan(labels.remove_label, f"taken out of {value}", {"label": value})
        case "new_category":
            args = {"name": value, "color": request.POST.get("color", "")}
            return Plan(categories.create_category, f"categorized as {value.strip()}", args)
    if action not in _PLANS:
        raise Refused(f'There is no action "{action}".')
    return _PLANS[action]


def _deletion(request: EpisodeRequest, numbers: list[int], permanently: bool) -> Plan:
    """Each deletion takes mail one step further: to Deleted Items, to Recoverable Items, and then for good."""
    paths = {path for _, path in _places(request, numbers)}
    if paths == {Role.RECOVERABLE}:
        return Plan(organise.delete_forever, "purged", asks="purge")
    if permanently or paths == {Role.TRASH}:
        return Plan(organise.move, "permanently deleted", {"folder": Role.RECOVERABLE.value}, "delete")
    return Plan(organise.trash, "deleted")


def _destination(request: EpisodeRequest, numbers: list[int]) -> Folder:
    number = to_number(request.POST.get("folder") or request.POST.get("value"), "folder")
    folder = Folder.numbered(request.episode, [number]).exclude(path=Role.RECOVERABLE).first()
    if folder is None:
        raise Missing("That folder no longer exists.")
    if any(mailbox != folder.mailbox_id for mailbox, _ in _places(request, numbers)):
        raise Refused("Messages can only be moved to a folder of their own mailbox.")
    return folder


def _places(request: EpisodeRequest, numbers: list[int]) -> set[tuple[int, str]]:
    # A whole folder has more numbers than one query may name.
    keys = {request.episode.base + number for number in numbers}
    near = readable_messages(request.episode).filter(pk__range=(min(keys), max(keys)))
    return {(box, path) for key, box, path in near.values_list("pk", "mailbox_id", "folder__path") if key in keys}


def _open_places(request: EpisodeRequest) -> dict[str, object]:
    """Where the open message and the open draft are. One that an action takes elsewhere is closed."""
    query = dict(parse_qsl(current_url(request).partition("?")[2]))
    numbers = {name: to_number(query[name], "message") for name in ("id", "draft") if query.get(name, "new") != "new"}
    return {
        name: Message.numbered(request.episode, [number]).values_list("folder_id", "focused").first()
        for name, number in numbers.items()
    }


def _ask(request: EpisodeRequest, question: str, numbers: list[int]) -> HttpResponse:
    context = {
        "question": question,
        "count": len(numbers),
        "value": request.POST.get("value", ""),
        "colors": LABEL_COLORS,
        "today": request.episode.local_now.date(),
    }
    return ask_first(request, "outlook/list/ask.html", context, without="value")

"""The ribbon's Sweep and "Create rule", which start from the selected mail, and the list of sweep rules."""

from django.http import HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize

from webmail.errors import Refused
from webmail.mail.access import readable_messages
from webmail.mail.folders import Role
from webmail.mail.rules.spec import paths_of
from webmail.mail.rules.standing import OLD_AFTER, sweeps_of
from webmail.mail.rules.sweep import sweep
from webmail.models import Message
from webmail.outlook.listing.places import folder_options, path_name
from webmail.outlook.rules.settings import account_options
from webmail.outlook.selection import selected
from webmail.outlook.settings import render_settings
from webmail.web.mailboxes import chosen_mailbox
from webmail.web.navigation import show
from webmail.web.request import EpisodeRequest, act, episode_view, notify

_MOST = 50


def _selected(request: EpisodeRequest) -> list[Message]:
    numbers = selected(request)
    if len(numbers) > _MOST:
        raise Refused(f"Select at most {_MOST} messages.")
    keys = [request.episode.base + number for number in numbers]
    messages = readable_messages(request.episode).filter(pk__in=keys).select_related("content", "folder", "mailbox")
    if found := list(messages.order_by("-date", "-pk")):
        return found
    raise Refused("Select a message first.")


@episode_view("POST", skin="outlook")
def create_rule(request: EpisodeRequest) -> HttpResponse:
    return show(request, f"owa/settings/rules/new?message={_selected(request)[0].number}")


@episode_view("POST", skin="outlook")
def sweep_dialog(request: EpisodeRequest) -> HttpResponse:
    messages = [message for message in _selected(request) if not message.outgoing]
    if not messages:
        raise Refused("Sweep works on mail that you have received.")
    mailbox, folder = messages[0].mailbox, messages[0].folder.path
    if any(message.mailbox != mailbox for message in messages):
        raise Refused("Select messages of one mailbox.")
    context = {
        "mailbox": mailbox,
        "senders": {message.content.from_email.lower(): message.content.from_name for message in messages}.items(),
        "folder": folder,
        "folder_title": path_name(folder),
        "in_inbox": folder == Role.INBOX,
        "targets": [option for option in folder_options(mailbox) if option[0] != folder],
        "target": Role.TRASH.value,
        "days": OLD_AFTER.days,
    }
    return render(request, "outlook/rules/sweep.html", context)


@episode_view("POST", skin="outlook")
def do_sweep(request: EpisodeRequest) -> HttpResponse:
    form = {name: request.POST.get(name, "") for name in ("choice", "to", "folder")}
    done = act(request, sweep, senders=request.POST.getlist("sender"), mailbox=chosen_mailbox(request).email, **form)
    count = len(done.result["moved"])
    notify(request, f"Moved {count} message{pluralize(count)} to {path_name(form['to'])}.", done)
    return show(request)


@episode_view(skin="outlook")
def sweep_rules(request: EpisodeRequest) -> HttpResponse:
    mailbox = chosen_mailbox(request)
    paths = paths_of(mailbox)
    rows = [
        {
            "rule": rule,
            "sender": ", ".join(value for condition in rule.criteria.conditions for value in condition.values),
            "target": path_name(rule.actions.folder or Role.TRASH),
            "lost": rule.actions.lost_folder(paths),
        }
        for rule in sweeps_of(mailbox)
    ]
    context = {"mailbox": mailbox, "accounts": account_options(request), "rows": rows, "days": OLD_AFTER.days}
    return render_settings(request, "sweep", "outlook/rules/sweep_list.html", context)
